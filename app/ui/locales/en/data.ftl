## Backups and sharing

data = Backups and sharing
    .about = Backups, and sharing between the school’s computers.
    .help =
        Every change is saved at once, in two copies that can mend each other. Both are on this computer’s disk, so keep a backup somewhere else too.

        Restore merges a backup, or a child exported from another school, into what is here. Where a list was edited in two places, both versions are kept.

        To share a class, choose a class folder here. Every other computer joins it with one of the codes. If the folder is away, lessons carry on and the work is shared later.

        To export or erase one child, open their page in Children, and choose More.
data-working = Working…
data-file-kind = Wordwren backup

data-backups = Backups
    .about = One file holds every child, list, sound, picture and result. Keep it away from this computer.
data-back-up = Save a backup
data-backup-name = Wordwren backup { $day }.wordwren
data-backed-up = Everything is saved in { $path }.
data-backed-up-in-part = What is left is saved in { $path }. The lost records are not in it, so keep your older backups.
data-restore = Restore a backup
data-salvage = Restore what can be read
data-automatic = Automatic backups on this computer
data-no-automatic-yet = There is none yet. Wordwren makes one on each day that it is used.
data-restore-day = Restore { $day }
data-no-automatic-backup = Today’s automatic backup could not be made. { $cause }
data-restored = Restored { $students ->
        [one] 1 child
       *[other] { $students } children
    }, { $lists ->
        [one] 1 list
       *[other] { $lists } lists
    } and { $attempts ->
        [one] 1 attempt
       *[other] { $attempts } attempts
    }.
data-restored-nothing = That backup holds nothing new.
data-restored-not-all = Records are still missing. Try an earlier backup.
data-restored-left-out = { $count ->
        [one] { $names } has been erased, and was left out.
       *[other] These have been erased, and were left out: { $names }.
    }
data-bring-back = Bring back { $name }
    .card = A child who is brought back needs a new card.
    .hint = To have them after all, restore it again with --bring-back.

data-class-folder = Class folder
    .about = Choose a folder on the school’s network drive or sync service. Each child’s work and settings then follow them to any computer that has a code.
data-choose-folder = Choose the class folder
data-change-folder = Change folder
data-share-now = Share now
data-stop-sharing = Stop sharing
data-named = Your school has chosen this folder for everyone who uses this computer.
    .unreadable = The class folder for this computer is named in { $source }, which cannot be read: { $cause }
    .not-one-path = { $source } should hold one line, with the whole path of the class folder. Please tell whoever looks after this computer.
    .fetching = Fetching your class…
data-not-sharing = This computer does not share its work.
data-sharing-through = Sharing through { $path }
data-sharing = Looking in the class folder…
data-shared-at = Last shared at { $time }.
data-shared = Records received: { $received }. Records sent: { $sent }.
data-files-incomplete = { $count ->
        [one] 1 file there is still arriving, or is damaged. It will be read again.
       *[other] { $count } files there are still arriving, or are damaged. They will be read again.
    }
data-files-readable = { $count ->
        [one] 1 readable file from before the upgrade is
       *[other] { $count } readable files from before the upgrade are
    } still in “Wordwren class”. Wordwren may not remove them, so please have that folder deleted.
data-files-newer = Another computer has a newer Wordwren. Update this one to see its work.
data-news-not-shared = Not being shared
data-news-unsaved = Work not saved

data-health = This computer’s copy
    .about = The records are in { $path }. They are checked each time Wordwren opens.
data-check = Check now
data-sound = Every record is sound.
data-some-unreadable = Nothing is lost, but some records cannot be read.
data-mended = The data has been mended.
data-some-lost = Some records are lost. Restore a backup, or accept the loss with check --dismiss.
data-lost-from = { $count ->
    [one] 1 child has
   *[other] { $count } children have
} lost records that an automatic backup still holds: { $names }. Restore it in Settings, under Backups and sharing.
data-accept-loss = Go on without them
    .question = Go on without the lost records?
    .effect = New backups will replace older ones again, and an older one may hold what was lost. If you have a backup, restore it first.
data-loss-dismissed = Wordwren will go on without the lost records.
data-loss-over = The lost records are back.

## A child who was added twice

doubles = Merge doubles
    .one = Merge
    .help = Make one child of two who are the same. Nothing of either is lost.
    .none = No two children look like the same one.
    .likely = Each pair may be one child, added twice. To merge them, pick the one to keep.
    .hint =
        { $count ->
            [one] One child may
           *[other] { $count } children may
        } have been added twice. See Merge doubles.
    .command =
        { $count ->
            [one] One child may
           *[other] { $count } children may
        } have been added twice. “student merge” lists them.
    .all = Merge the { $count } with the same name and picture
    .apart = Different children
    .which = Who else is really { $name }?
    .question = Merge { $other } into { $kept }?
    .question-twins = Make one child of the two called { $name }?
    .question-all = Merge { $count } pairs of children?
    .effect = One child will have the results and work of both, on every computer. A setting made for either stays. Where they disagree on a name, picture or setting, the one who is kept is followed. You can undo it later, here.
    .merge = Merge them
    .same = Those are both { $name } already.
    .needs-yes = This merges { $other } into { $kept }, on every computer. Add --yes to go ahead.
    .done = Merged. { $name } has the records of both.
    .done-all = Merged { $count } pairs.
    .at-home = Children who have homework on this computer can be merged only at school.
    .merged = Already merged
    .was-merged = { $other } was merged into { $kept }.
    .undo = Undo the merge
    .undone = { $kept } and { $other } are two children again. Work that was done while they were one stays with { $kept }.
    .nothing-to-undo = Nobody has been merged into { $name }.

## On a terminal, while a long command runs

waiting =
    .opening = Opening the records
    .reading = Reading the records
    .report = Writing the report
    .backup = Backing up
    .restore = Restoring
    .check = Checking
    .sharing = Sharing
    .erasing = Erasing
    .sample = Making up children

## Work that the disk refuses

data-unsaved = { $cause } The work is being kept, and will be saved as soon as it can be. Leave Wordwren open until then.
data-saved-again = All of the work is now saved.
data-quit-unsaved = Some work is not saved yet. Please ask a teacher. Quitting again will lose it.

## One child

data-export = Export
    .title = Export { $name }
    .about = For a move to another school. The file holds { $name }’s settings and results, and the lists that they use. It holds no other child’s records.
    .next = The new school opens it with Restore a backup, in Settings, under Backups and sharing. The file is not encrypted, so send it as you would any child’s record.
    .action = Save the file
    .done = { $name }’s record is saved in { $path }.
data-erase = Erase
    .title = Erase { $name }?
    .about = This removes { $name } and all of their settings and results from this computer and its automatic backups. It cannot be undone, unless you have saved a backup or an export elsewhere.
    .shared = The other computers that use the class folder will erase { $name } too, when they next open Wordwren, and other staff will be told. { $name }’s card will stop working.
    .elsewhere = Backups and reports that you saved elsewhere are not changed.
    .lists = The name is also in these lists, which erasing leaves as they are: { $lists }.
    .edit-first = Edit or delete them first.
    .export = Export first
    .action = Erase for good
    .done = { $name } has been erased.
    .unfinished = { $name } is erased, but the files could not all be rewritten yet. { $cause } Then check the data, to finish.
    .needs-yes = Erasing { $name } and all of their results cannot be undone. Add --yes to go ahead.
data-salvage-hint = { $cause } Add --salvage to restore those.
