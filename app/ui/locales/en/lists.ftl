## Every list

lists = Words
    .help =
        New list is for typing words. Paste words takes them from an email, a document or a spreadsheet. You can also open a file, or drop one on this window.

        Search finds a list by its name, its number or any word in it. Enter opens the first one found.

        British or American sets the spelling of the built-in lists, and the dictionary that checks your own.
lists-new = New list
lists-paste = Paste words
lists-open-file = Open a file
lists-search = Search
lists-own = Your lists
lists-own-one = your own
lists-built-in = Built-in lists
lists-built-in-one = built-in
lists-built-in-number = built-in { $number }
lists-none-yet = None yet. Type or paste some words, drop a file here, or copy a built-in list.
lists-none-found = Nothing here matches “{ $wanted }”.
lists-british = British
lists-american = American

## One list

lists-editor-help =
    Type a word and press Enter. Put commas between words to add several, or a dash before a sentence: “whole - I ate the whole pear.” Pasting lines, or dropping a file, adds all of their words.

    The buttons beside a word say it, change it, move it and remove it. Its sentence, parts, sound and picture are behind the pencil.

    Every change is saved at once. Ctrl+Z undoes and Ctrl+Y redoes. Changing or deleting a list never alters past results.
lists-built-in-help = A built-in list is ready to set as work. To change one, make a copy: it joins your own lists.
lists-is-built-in = This list is built in. Make a copy to change it.
lists-name = List name
lists-name-taken = You already have a list called “{ $name }”. Choose another name.
lists-new-word = Add a word
lists-add = Add
lists-add-file = Add from a file
lists-added = { $count ->
        [one] Added “{ $word }”.
       *[other] Added { $count } words.
    }
lists-added-unknown = Added “{ $word }”: not in the dictionary.
lists-cannot-add = Nothing was added. Mend “{ $word }” first: { $reason }.
lists-already-in = Not added again, being already in the list: { $words }.
lists-no-words-yet = Name the list, then type each word and press Enter. You can paste a whole list, too.
lists-is-empty = The list is empty, so it cannot be saved. Add a word first.
lists-back-again = That is not saved. Go back again to leave without it.
lists-skipped-or-guessed = Skipped, or worth a check
lists-set-work = Set as work
lists-undo = Undo
lists-redo = Redo
lists-export = Save to a file
lists-copy = Make a copy
lists-copy-name = { $name } (copy)
lists-copied = This is your own copy, to change as you like.
lists-delete = Delete list
lists-deleted-title = List deleted
lists-deleted = “{ $name }” is deleted, and is no longer set as work. Everyone’s results are kept.
    .help = Bring it back undoes this. Once you leave this screen, the list is gone.
lists-restore = Bring it back
lists-find = Find
lists-find-word = Find a word
lists-words = Words
lists-number = No.
lists-actions = Listen, change, move, remove
lists-not-in-dictionary = Not in the dictionary
lists-has-recording = Has a recording
lists-picture-of = Picture for { $word }
lists-row = Actions
    .listen = Listen to { $word }
    .alter = Change { $word }
    .up = Move { $word } up
    .down = Move { $word } down
    .remove = Remove { $word }
lists-moved = “{ $word }” is now number { $number }.
lists-removed = Removed “{ $word }”. Undo brings it back.

## One word

lists-alter = Change a word
    .help =
        The sentence is read in dictation, so make it one that settles which word is meant. The parts are shown while a child is learning the word.

        A grapheme is the letters that spell one sound. Retype the graphemes to split the word differently, or pick one to change its sound. The correction holds in every list.

        If the voice says the word wrongly, correct its sounds, type a spelling that sounds right under Say as, or record it. Listen plays it as a child will hear it.

        The picture is an emoji, found by its name, or an image file. You can drop a sound or image file on this window.
lists-place = Number
lists-bad-place = The word’s number must be from 1 to { $most }.
lists-parts-hint = Such as un-help-ful, or run + ing.
lists-sentence-hint = Read aloud in dictation, between two sayings of the word.
    .borrowed = Until you write one, the built-in sentence is used: { $sentence }
lists-sounds-like = Needs a sentence: sounds like { $others }
    .advice = This sounds just like { $others }. Until it has a sentence, either spelling is marked right in dictation.
lists-need-sentences = Give these a sentence, since each sounds like another word: { $words }. Until then, either spelling is marked right.
lists-need-readings = These can be said in two ways: { $words }. Open the list in Wordwren to choose by ear.
readings = Which way is it said?
    .count = { $count ->
        [one] “{ $word }” can be said in two ways.
       *[other] “{ $word }” and { $others } more can be said in two ways.
    }
    .open = Choose by ear
    .about = Pick each way to hear it. The one that you pick last is kept.
    .help = Your choice is kept under Say as, behind the pencil beside the word. Empty that box to be asked again.
    .way = { $word }, said as “{ $way }”
    .no-sentence = It has no sentence.
split-graphemes = Graphemes
    .hint = Such as sh i p, or c a_e k.
split-missing = sounds not known
split-unknown = Wordwren does not know this word’s sounds. Type its graphemes, press Enter, and check the sound of each.
split-guessed = These sounds are only guesses. Pick any grapheme that is wrong, and choose its sound.
split-as-in = as in { $words }
split-no-sound = no sound
split-which-sound = Which sound does { $letters } spell here?
split-reset = Undo correction
lists-say-as-hint = Such as “red” for “read”. A child never sees this.
lists-unknown-word = This is not in the dictionary. Check its spelling; you can still keep it.
lists-sound = Sound
lists-listen = Listen
lists-listen-sentence = Listen with the sentence
lists-sound-is-off = Sound is off. Press Alt+S to turn it on.
lists-no-voice = This computer’s voice is not working, so there is nothing to hear.
lists-voice-used = Wordwren says this word.
lists-recording-used = Your recording is played in place of the voice.
    .sentence = Your recording of the sentence is played in place of the voice.
    .both = Your recordings of the word and its sentence are played.
lists-recording-dropped = The recording of “{ $word }” is removed, since the word has changed. Undo brings both back.
lists-choose-sound = Choose a sound file
lists-remove-sound = Remove recording
lists-sound-too-big = The recording is over the limit of { $most } MB. Cut it down to the one word.
lists-not-a-sound = { $name } is not a sound that Wordwren can play. Choose a wav, mp3 or ogg file.
lists-find-emoji = Find an emoji
lists-emoji = Emoji
lists-no-emoji = No emoji has that name. Try another, such as “cat” or “sun”.
lists-choose-picture = Choose an image
lists-remove-picture = Remove picture
lists-picture-too-big = { $name } has too many pixels to open. Make it smaller, to under 100 megapixels, and try again.
lists-not-a-picture = { $name } is not a picture that Wordwren can show. Choose a PNG, JPEG, GIF or WebP file. ({ $cause })

## Importing

lists-import = Import words
    .save = { $count ->
        [one] Save list
       *[other] Save { $count } lists
    }
    .text = Your words
    .waiting = Paste or type your words, or drop a file here. Numbers, bullets, headings and the rest of an email are all fine.
    .help =
        Your document is at the left, with the words that were taken lit in green. The right shows the lists that they make, and all that was skipped. Nothing is kept until you save.

        Pick a word to take it or drop it. Pick the button beside a line, or above a column, to say what that is. Others like it follow.

        A heading such as “Week 1” starts a new list. A dash or a colon after a word starts its sentence.
plan-import = Import a plan
    .save = Plan these weeks
    .text = Your plan
    .waiting = Open a spreadsheet or document of weeks and their words, or paste one. It may have a week a row, a week a column, or a heading for each week.
    .help =
        Your plan is at the left, with the words that were taken lit in green. The right shows the weeks that they make. Nothing is planned until you say so.

        Pick a word to take it or drop it. Pick the button beside a line, or above a column, to say what that is. Others like it follow.

        “Half term” marks a holiday. With no dates, the plan begins next Monday.
lists-pasted-name = Pasted words
lists-paste-now = Paste
lists-clear = Start again
lists-reading = Reading…
lists-found = Found { $words ->
        [one] 1 word
       *[other] { $words } words
    }{ $lists ->
        [one] {""}
       *[other] {" "}in { $lists } lists
    }.
lists-remark-counts = { $skipped ->
        [0] {""}
       *[other] { $skipped } skipped.{" "}
    }{ $guesses ->
        [0] {""}
       *[other] { $guesses } to check.
    }
lists-nothing-found = No words were found, and a list cannot be empty. Put each word on its own line, or put commas between them.
lists-nothing-to-save = There are no words to save, and a list cannot be empty.
lists-unknown-words = Not in the dictionary: { $words }.
lists-and-more = { $words } and { $more } more
lists-skipped = Skipped
lists-guesses = To check
lists-line = Line { $line }
lists-sheet-line = { $sheet }, row { $line }
lists-include = Import
lists-already-here = You already have this list, so no copy will be made.
lists-replace = Replace the words of “{ $name }”
lists-none-replaced = There was no list called “{ $name }” to replace, so this is a new one.
lists-renamed = The name “{ $name }” cannot be used as it is, so this list is called “{ $free }”.
lists-saved = { $count ->
        [one] The list is saved.
       *[other] { $count } lists are saved.
    }
lists-column = Column { $number }
lists-role = What a column holds
    .class = Class
    .week = Week
    .date = Date
    .focus = Focus
    .word = Word
    .sentence = Sentence
    .parts = Parts
    .say-as = Say as
    .picture = Picture
    .list = List name
    .unused = Not used
    .other = Sound file
    .name = Whole name
    .first-name = First name
    .last-name = Last name
    .group = Group
    .id = Id
    .role = Role
    .status = Status
    .discarded = Discard

## Rosters

roster = Import a roster
    .save = Add to the class
    .text = Names
    .waiting = Paste or type one name a line, or open a spreadsheet, a CSV file or a OneRoster export.
    .help =
        Wordwren keeps each child’s name, group and roster id. Birth dates, emails, passwords and all other columns are discarded.

        Importing a roster again adds only the new children, and moves others to their new groups. Nobody is ever removed.

        Pick a name to take it or leave it out. Pick the button above a column to say what that holds.
roster-standing = In Wordwren
roster-new = New
roster-updated = Updated
roster-unchanged = Already here
roster-summary = { $new ->
        [one] 1 new child
       *[other] { $new } new children
    }{ $updated ->
        [0] {""}
       *[other] , { $updated } updated
    }{ $unchanged ->
        [0] {""}
       *[other] , { $unchanged } already here
    }.
roster-privacy = Only names, groups, classes and the roster’s own ids are kept.
roster-nothing-found = No children were found. Put each name on its own line, or head a column “Name”.
roster-nothing-to-save = There are no names to add yet.

## Files and commands

lists-kind-known = Text, spreadsheets and documents
lists-kind-any = All files
lists-kind-csv = Spreadsheet (CSV)
lists-kind-text = Plain text
lists-kind-zip = With sounds and pictures (zip)
lists-kind-sound = Sounds
lists-kind-picture = Images
lists-cannot-read = { $path } cannot be read: { $cause }.
lists-cannot-write = { $path } cannot be written: { $cause }. Check the folder, or choose another.
lists-exported = Saved “{ $name }” to { $path }.
lists-exported-without-media = Saved “{ $name }” to { $path }. To take its sounds and images to another computer, save it as .zip.
lists-dry-run = This was a dry run: nothing has been changed.
lists-told-skipped = Skipped: { $remark }.
lists-told-guess = To check: { $remark }.

## Settling how a file is read

import-more = Change how it is read
import-document = Your document
import-how = Pick a word to take or drop it. Pick a line or column to say what it is.
    .roster = Pick a name to take or drop it. Pick a line or column to say what it is.
import-as = This is
    .lists = Word lists
    .plan = A plan
    .roster = Children
import-typing = Edit the text
    .hide = Hide the text
import-columns = Show the next columns
    .short = Columns
import-followed = { $count ->
        [one] One other like it has followed. Undo takes both back.
       *[other] The { $count } others like it have followed. Undo takes them all back.
    }
import-unsaved = Your corrections are not saved. Go back again to leave without them.
import-waiting = { $others ->
        [0] { $name } opens when you have saved this.
       *[other] { $name } opens when you have saved this, and then { $others } more.
    }
    .skip = Skip to it
line-is =
    .words = Words
    .child = Child
    .sentence = Sentence
    .heading = Heading
    .skipped = Skipped
line-role =
    .word = One word or phrase
    .words = Several words
    .first = First word only
    .next = Begins the next list
    .list = Heading
    .child = A child
    .group = Group name
    .skip = Leave out
separator = Between columns
    .auto = Work it out
    .comma = Comma
    .semicolon = Semicolon
    .tab = Tab
    .bar = Bar
    .space = Space
    .other = Or type what stands between them
encoding = The file’s letters
    .auto = Work them out
    .utf-8 = Unicode
    .windows-1252 = Western
    .windows-1250 = Central European
    .windows-1251 = Cyrillic
    .windows-1254 = Turkish
    .windows-1257 = Baltic
    .windows-1256 = Arabic
    .macintosh = Mac Roman
    .utf-16le = UTF-16
import-no-such-role = “{ $text }” gives no role. After the = put one of: { $valid }.
import-no-such-column = The file has no column “{ $column }”. Give its number, counted from 1, or its heading.
import-no-such-line = The file has nothing on line { $line } that can be changed.
dropped-backup = That is a backup. To merge it into these records, choose Restore a backup in Settings, under Backups and sharing.
