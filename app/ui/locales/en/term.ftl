## Days

day-hint = Such as 9 Mar or 28/12
calendar = Calendar: { $day }
    .earlier = Month before
    .later = Month after
not-a-weekday = “{ $text }” is not a day of the week. Give one such as friday or fri.
undone = Undone.

## The planner

planner = Plan
    .weeks = Weeks
    .all = All work
    .help =
        Weeks run down and groups across. Plan fills in a run of weeks from lists that you pick in order. Pick any week to change, move or remove it.

        The sun marks a holiday, and moves that week’s work and the weeks after it on. In a week with nothing set, a child reviews earlier lists or follows their own path.

        A spreadsheet becomes a plan if it has a row of headings with Week or Date, and Word. It may have Group and Sentence too, or a column of words for each group.

        Undo takes back each change that you have made since opening Plan.
plan-for = Plan for { $who }
plan-week = Week of
plan-week-or-holiday = Week (sun: holiday)
plan-week-of = Week of { $day }
plan-cell = { $who }, week of { $day }
plan-nothing = Nothing set
plan-as-for = As for { $who }
plan-goes-on = Still { $list }
plan-test-on = Test { $day }
plan-holiday = Holiday
plan-holiday-in = Holiday in the week of { $day }
plan-earlier = Earlier
plan-later = Later
plan-games = Games
plan-focus = Mostly “{ $unit }”: { $words }
plan-how = How
plan-move = Move to another week
plan-move-where = Pick where it goes. If that week has work, the two change places.
plan-moved = Moved.
plan-push = Move this and the rest one week later
plan-close = Move the rest one week earlier
plan-pick = Pick lists in order
    .first = Pick the first week’s list.
plan-following = { $count ->
    [one] Add { $last }
   *[other] Add the next { $count }, up to { $last }
}
plan-first-week = First week
plan-no-first-week = Give a day in the first week.
plan-portions = Most words in a week
    .whole = A whole list
plan-replaces = { $list }, in place of what is planned
plan-summary = { $count ->
    [one] 1 week
   *[other] { $count } weeks
} from { $from }
plan-fill = Fill in the plan
    .help =
        Pick a list for each week, in order; pick one again to take it out. After the first, one button adds those that follow it.

        Mark each holiday with its sun, in the table of weeks. They are the same for every group. A long list can be cut into even weekly portions, each of which becomes a list.
plan-filled = { $count ->
    [one] 1 week is planned.
   *[other] { $count } weeks are planned.
}
plan-too-long = That is more than the limit of { $most } weeks. Pick fewer lists, or more words in a week.
plan-sheet = Import a plan
plan-sheet-empty = No words were found, so there is nothing to plan.
plan-sheet-no-date = The week on line { $line } has no date, so it is planned for { $day }.
plan-sheet-found = { $count ->
        [one] Found 1 week.
       *[other] Found { $count } weeks.
    }
plan-sheet-no-words = No words were found for the week of { $day }, on line { $line }.
plan-sheet-words = Words
plan-sheet-replaces = This takes the place of what is planned.
plan-sheet-undated = The file has no dates, so its first week begins on { $day }.
plan-sheet-past = All of these weeks are over. To use them again, choose Begin next week.
plan-sheet-begin = Begin next week
    .earlier = Earlier
    .later = Later
plan-sheet-nobody = Nobody is in { $who } yet. Its work waits until somebody is.
plan-sheet-holiday = The week of { $day } is a holiday, and the file has words for it.
plan-sheet-routine = For the weeks that you have imported
list-counted = { $list } ({ $count } { $count ->
    [one] word
   *[other] words
})
work-mode = Mode
    .usual = Each child’s own
work-more = And { $count } more, in Plan.
no-such-set = There is no group or class called “{ $name }”. { $count ->
    [0] There are none yet.
   *[other] There are: { $known }.
}
list-has-no-words = “{ $name }” has no words.

## Tests and the markbook

test = Test
    .close = Close
    .reopen = Reopen
move-test = Move a test
    .help = If one child sat a test under another’s name, move the answers to the child who gave them.
    .none = No test has been sat as { $name }.
    .which = Which test did somebody else sit as { $name }?
    .go = { $list }, { $when }: { $answers } of { $words } answered
    .who = Who really sat it?
    .effect = These answers will be { $to }’s, and count as their latest go at this test. { $from } can then sit it, unless they have done so too.
    .action = Move it
    .done = The test is now { $name }’s.
test-is-yours = It’s time for your test. Is this you, { $name }?
test-of = Test: { $list }
test-today = Test today
test-day = Test day
    .none = No test
test-now = Test now
    .of = Test now: { $who }, { $what }
assign-test = Set as a test
test-was-set = The test is set for { $day }.
mark =
    .taken = { $right } of { $words }{ $slips ->
        [0] {""}
        [one] , and 1 slip
       *[other] , and { $slips } slips
    }
    .open = Not begun
    .not-taken = Not taken
    .absent = Absent
    .unfinished = { $answered } of { $words } answered
mark-in-brief =
    .open = to do
    .not-taken = –
    .absent = absent
    .unfinished = begun
way-seen-first = seen first
    .letter = s
    .key = each word was seen first, and not dictated
    .parents = { $name } saw each word, and then spelt it from memory.
way-with-adult = with an adult
    .letter = a
    .key = some answers were clicked or typed, perhaps by an adult
    .parents = An adult may have helped to enter the answers.
way-at-home = at home
    .letter = h
    .key = done at home
    .parents = This was done at home.
way-on-paper = on paper
    .letter = p
    .key = sat on paper, and entered by a teacher
    .parents = This was on paper.
way-corrected = corrected from { $was }
    .letter = c
    .key = corrected by a teacher
    .parents = The teacher corrected this mark.
marks-entry = Marks: { $list }, { $day }
    .open = Enter marks
    .about = Type how many were right, and press Enter for the next child. Each mark is saved as you type it.
    .help =
        A mark for a child who has not sat the test here is shown as on paper. One that differs from their own answers is shown as corrected, and the first mark is kept. Empty the box to take a mark back.

        A mark closes the test for that child. To give them another go, here or on paper, reopen it first, from their report. A child who was absent can still begin it in the six days after.
    .field = Mark for { $name }
    .absent = Absent: { $name }
    .out-of = out of { $words }
    .bad = Type a number from 0 to { $most }.
    .answered = Answered here: { $mark }
    .corrected = Corrected from { $was }
    .on-paper = On paper
    .resit = Another go. Their mark of { $was } is kept too.
paper-test = Add a paper test
    .no-list = Pick the list that was tested.
    .count = Words in the test
    .bad-count = Words in the test must be a number from 1 to { $most }.
    .ahead = That day is still to come.
    .exists = That test is in the markbook already. Choose Enter marks beside it.
way-either-spelling = { $allowed }
    .one = “{ $entered }” allowed for “{ $word }”, which had no sentence
    .letter = e
    .key = a word had no sentence, so another that sounds the same was marked right
    .parents = A word that sounds just the same was marked right.
mark-earlier = Earlier: { $mark }
mark-reopened = Reopened
    .letter = r
    .key = reopened, and not yet taken again
mark-left-blank = nothing for { $word }
mark-is-low = A low mark of { $mark } in the test of { $list } on { $day }{ $how }.
markbook = Markbook
    .of = Markbook: { $group }
    .ungrouped = Markbook: children in no group
    .empty = There are no tests yet. Set one from Today, give your plan a test day, or add one that was sat on paper.
    .print = Print the markbook
    .high = 80% or more
    .middling = 60% to 79%
    .low = Under 60%
    .none = Not taken
    .not-set = Not set
    .note = 7/10 +2 is seven right, and two more that were wrong only by a possible slip of the hand. Colours count those as right.
    .retakes = A star means that the test was taken again. Earlier marks: { $marks }.
    .tests = Tests
    .taken-by = Taken by
    .mean = Right
    .most-missed = Most missed
    .mark = Mark
    .missed = Missed

## Today

today = Today
    .help =
        The four cards say what to do now, with the most urgent first. Pick a name to see more. Lock hands the computer over to the children.

        Test now gives a group a test of their list today. It is the first thing that each child meets in Spelling, and they take it once, over as many visits as they need.

        A child who is away can begin it for six days more. Close ends it for one child, and Reopen lets them finish it or take it again, if they start within six days.
    .holiday = It is a holiday. Children review earlier lists, or follow their own path.
    .played = { $count } of { $of } have practised today
    .so-far = So far today
    .change = Close or reopen
    .not-yet = Not yet
    .done = { $time }{ $of ->
        [0] {""}
       *[other] , { $right } of { $of } right by themselves
    }
    .refresh = Refresh

## Settings for many

shared-settings = Class settings
    .about = These reach every child here who has no setting of their own. A group’s override a class’s, and a class’s override everyone’s.
    .of = Settings: { $who }
    .of-several = { $count ->
        [one] Settings of 1 child
       *[other] Settings of { $count } children
    }
settings-differ = These children differ. The first one’s is shown.
settings-from = As set for { $who }.
settings-follow = Follow { $who }
settings-unset = Unset
settings-impose = { $count ->
    [one] Also for the 1 child with their own
   *[other] Also for the { $count } with their own
}
several = Change several
    .help = Tick children, or a whole group or class, and then choose what to change. Settings that you change here become each child’s own.
    .ticked = { $count } ticked
    .settings = Their settings
    .move = Move to { $who }
    .moved = Moved { $count } to { $who }.
    .archive = Archive as leavers
    .archived = Archived { $count }. They are under Leavers, with all of their records.
about-class = About the class
    .spelling = Which spelling do you teach?
    .age = How old is the class?
    .help = The spelling decides the built-in lists, the path and the dictionary. The age gives everyone a few settings, which you can change in Children, under More and Class settings.
class-age-young = 4 to 6
    .about = Placement is short, sittings have five words, and Quotations is hidden.
class-age-middle = 7 to 11
    .about = Placement opens with Reception’s later words.
class-age-older = 12 and over
    .about = Placement opens in Year 1. Children start with the smart look, and may bet in Quotations.

## Groups and the year

rename = Rename
    .to = New name
    .merge = Merge into { $into }
    .about = Its children, work and settings go with it. In a merge, the children keep their settings and take the other’s plan.
    .done = { $from } is now { $to }.
    .merged = { $from } has been merged into { $to }.
leavers = Leavers
    .about = Leavers keep their records, and are off sign-in and the class’s reports. To archive single children, use Change several.
left-on = Left on { $day }
year = End of year
    .about = Each class and group takes its new name, with its settings and planned work. Those that leave are archived. Work with no last day is ended, and open tests are closed.
    .move-up = Move up
    .moved = The year has ended. Undo takes it back.
    .last = You last moved up on { $day }.
    .next = Next year
    .becomes = Next year’s name for { $name }
    .leaves = Leaving
    .leaves-named = Leaving: { $name }
    .archived = Archived as leavers
    .left = { $name }, left { $year }
    .left-on = Left on
    .records = Records
    .sign-in = Sign-in
    .bring-back = Bring back
roster-strands = { $count ->
    [one] 1 child
   *[other] { $count } children
} would move, and lose the work that is set for { $sets }.
    .keep = Keep children in their present groups
    .command = To leave them where they are, use --keep-groups, or name the right column with --column HEADING=group.
roster-sets = Class and group

## Paper

paper = Paper
    .help =
        Choose a sheet and its words. It opens in your browser, to print or to save as a PDF. Each list has its own page.

        The markbook, a page for parents and goals for a review are under Print, in Reports.
    .sheet = Sheet
    .words = Words
    .rest = All planned weeks
    .summary = { $count ->
        [0] No list is set for then. Choose another week, or a list.
        [one] { $lists }
        [2] { $lists }
        [3] { $lists }
       *[other] { $count } lists: { $lists } …
    }
large-print = Large print
    .on = Large print is on.
    .off = Large print is off.
paper-take-home = Words to learn
    .about = A list to take home, with sentences.
    .how = A few minutes each day is enough. Read a word together, and talk about its tricky part. Hide it, and let your child spell it in whatever way suits them. Then check it together.
paper-practice = Look, cover, write, check
    .about = Boxes to write each word in.
    .how = Look at the word and say it. Cover it. Write it. Check it, and tick it if it is right.
    .look = Look and say
    .write = Cover and write
paper-marking = Marking sheet
    .about = Children by words, to mark by hand.
    .how = To read out: the word, its sentence, and the word again.
parents-words = { $words ->
    [0] {""}
    [one] , and has worked on one word
   *[other] , and has worked on { $words } different words
}
parents = Page for parents
    .title = { $name }’s spelling
    .practice = Practice
    .effort = { $days ->
        [0] { $name } has not practised in this time.
        [one] { $name } has practised on one day{ parents-words }.
       *[other] { $name } has practised on { $days } days, for about { $minutes ->
            [one] a minute
           *[other] { $minutes } minutes
        } in all{ parents-words }.
    }
    .slips = Of { $words } words, { $raw } came out right first time. Many of the wrong letters look like slips of the hand, and not spelling mistakes. Without those, { $name } would have had { $meant } right.
    .patterns = Sounds and rules
    .mastered = { $count ->
        [one] { $name } has mastered one spelling pattern: { $units }.
       *[other] { $name } has mastered { $count } spelling patterns. The latest are: { $units }.
    }
    .unproven = { $count ->
        [one] { $name } has won a star for this, which we are still checking: { $units }.
       *[other] { $name } has won stars for { $count } patterns that we are still checking, such as: { $units }.
    }
    .learning = { $name } is now learning: { $unit }.
    .can-spell = Words that { $name } can spell
    .known = { $count ->
        [one] { $name } has spelt this word from memory on two different days.
       *[other] { $name } has spelt { $count } words from memory on two different days. These are the newest.
    }
    .tests = Latest tests
    .test = { $day }: { $right } right out of { $words }.{ $slips ->
        [0] {""}
        [one] {" "}One more may have been a slip of the hand, and not a spelling mistake.
       *[other] {" "}{ $slips } more may have been slips of the hand, and not spelling mistakes.
    }
    .to-practise = Words to practise
    .hard = These are still being learnt. A little help at home would go a long way.
    .helping = How you can help
    .how = Choose two or three words at a time. Look at one together and talk about its tricky part. Hide it, and let { $name } spell it by writing, pointing or saying the letters. Check it together, and praise the letters that were right.
    .message = From the teacher

## Goals

goals = Goals
    .of = { $name }’s goals
    .review = Review of goals: { $name }
    .none = No goal has been written yet.
    .add = Add a goal
    .print = Print
    .for-review = Goals, for a review
goal-wording = The goal, in your own words
    .hint = Such as: Spell the days of the week from dictation.
goal-no-wording = Write the goal in your own words.
goal-too-long = That is over the limit of { $most } characters.
goal-span = { $measure }: from { $baseline } on { $start } to { $target } by { $end }
goal-standing = How it stands
goal-is-behind = Behind the goal “{ $goal }”: { $figures }
goal-edit = Edit
goal-notes = Notes
goal-no-notes = There are no notes on this goal.
goal-agreed = Agreed at the review
goal-note = Note
    .new = New note
    .add = Add note
    .day = Date of new notes
    .remove = Remove the note of { $day }
    .empty = The note is empty. Type it first.

## Homework

homework = Homework
    .help =
        Each child’s file holds their own work, settings and past results, and nothing of any other child. Tests, goals and your notes stay at school.

        A file opens only with that child’s homework code, so one that reaches the wrong family shows them nothing. Print the codes once, and send them home on paper. The results are locked in the same way, and open here by themselves.

        At home, the family opens it with Wordwren, on a computer or in a phone’s browser, and later saves a file of results for you to open here.
    .out = Send homework
    .out-about = Each child gets a file of their own, with their lists and settings. It opens only with their homework code, which you print once and send home on paper.
    .send = { $count ->
        [0] Tick some children
        [one] Save 1 file
       *[other] Save { $count } files
    }
    .where = Choose a folder for the homework files
    .in = Take results in
    .in-about = Open a file that has come back, or drop several here. Opening one twice does no harm.
    .open-results = Open results
    .last-back = { $name }: results up to { $day }
    .at-home = Open the homework file that came from school. It brings your child’s words and the settings that they use there.
    .going-back = Save the results as a file, and send it to school on a memory stick or by email. When school sends new homework, open it here.
    .open = Open homework
    .send-back = Save { $name }’s results
    .sent-back = The results are saved in { $path }. Send that file to school.
homework-code = Homework code
    .about = Type your child’s homework code, which school sends home on paper. It is asked for only once.
    .action = Open the homework
    .wrong = That code does not open this file. Check the order of its words. If they are right, ask school: the code may have been renewed, or this may be another child’s file.
    .mistyped = That is not a homework code. { $advice }
    .not-ours = No homework code of this class opens { $name }. It belongs to another class, or to a child who has been erased.
    .not-given = { $name } opens with the child’s homework code. Give that with --code.
    .is = Their homework code is: { $code }
    .needed = { $count ->
        [0] Each family needs the homework code that you printed for them.
        [one] 1 child has a new homework code. Print it and send it home, or their file will not open.
       *[other] { $count } children have new homework codes. Print those and send them home, or their files will not open.
    }
    .print = { $count ->
        [0] Print codes
        [one] Print 1 code
       *[other] Print { $count } codes
    }
    .replace = { $count ->
        [0] Renew codes
        [one] Renew 1 code
       *[other] Renew { $count } codes
    }
    .replace-question = { $count ->
        [one] Renew the homework code of { $name }?
       *[other] Renew { $count } homework codes?
    }
    .replaced = { $count ->
        [one] { $name } has a new code. Save their file again, and print the code.
       *[other] { $count } children have new codes. Save their files again, and print the codes.
    }
    .replacing = Do this if the wrong person has seen a code. Then save the child’s file again, print the new code, and send both home. A file that you have already saved opens only with the old code. Results that are on their way will still open. If a code is only lost, print it again instead.
    .how = When school sends a homework file, open it in Wordwren and type these words. They are asked for only once. Keep this card safe.
    .origin = Homework code, printed { $day }
homework-saved = { $count ->
    [one] Saved in { $path }.
   *[other] { $count } files are saved in { $path }.
}
homework-ready = The homework is ready.
homework-back = { $count ->
    [0] Nothing in { $name }’s results is new.
    [one] Added 1 answer of { $name }’s.
   *[other] Added { $count } answers of { $name }’s.
}
homework-at-school = This is { $name }’s homework, and this computer has a class of its own. Open it at home. What comes back is a file of results, saved there from Homework.
homework-erased = This is { $name }’s homework, and { $name } has been erased from this computer.
homework-stranger = These are { $name }’s results, and they are not in the class on this computer.
homework-other-file = { $name } is neither homework nor its results. A backup opens with Restore a backup, in Settings, under Backups and sharing.
homework-too-large = { $name } is over { $most } MB, which is more than homework can be.
homework-newer = { $name } comes from a newer Wordwren. Update Wordwren on this computer, and open it again.
homework-damaged = { $name } is damaged or cut short. Ask for it to be sent again.
