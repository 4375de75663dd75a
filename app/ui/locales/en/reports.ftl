## Figures

report-out-of = { $count } of { $of }
report-seconds = { $seconds } s
report-minutes-seconds = { $minutes } min { $seconds } s
report-minutes = { $minutes } min
report-hours-minutes = { $hours } h { $minutes } min
report-day = Day
report-week = Week beginning
report-month = Month
report-never = Never

## Names

report-task = { $task ->
    [copy] Copy
    [scramble] Scramble
    [cover] Cover
    [dictation] Dictation
    [find] Find
    [fill] Fill
    [sort] Sort
    [change] Change
    [join] Join
    [count] Count sounds
    [beats] Count beats
    [sum] Word sum
    [meaning] Meaning
    [build] Build
    [sentence] { $mode ->
        [copy] Sentence, from a clue
       *[cover] Sentence
    }
    [spell] { $mode ->
        [cover] Spell, after practice
        [copy] Spell, from a clue
       *[dictation] Spell
    }
   *[other] Another task
}
report-practice-mode = { $mode } (practice)
report-as-untaught = To find their level
report-as-test = { $mode } test
report-as-correction = Correction
report-as-again = { $mode }, again
report-help = { $help ->
    [say-again] Say again
    [show-me] Show me
    [picture] Picture
    [skip] Skip
   *[other] { $help }
}
report-access = { $method ->
    [direct] Pointing or typing
    [dwell] Dwell
    [step] Stepping
    [scan] Scanning
   *[other] { $method }
}
report-setting = { $setting ->
    [interval] scan interval
    [dwell] dwell time
    [acceptance] acceptance time
   *[ignore-repeat] ignore-repeat
} { $seconds } s
report-keyboard = { $layout ->
    [dvorak] Dvorak, two hands
    [dvorak-left] Dvorak, left hand
    [dvorak-right] Dvorak, right hand
    [alphabetical] Alphabetical
    [qwerty] QWERTY
    [qwertz] QWERTZ
    [azerty] AZERTY
   *[other] { $layout }
}
report-blind = { $keyboard }, from memory
report-new = New
report-learning = Learning
report-hard = Tricky
report-secure = Secure
report-right = Right
report-missed = Missed
report-skipped = Skipped
report-possible-slip = Possible slip
report-spelling-error = Spelling error
report-nothing-entered = (nothing)

## Columns

report-column-access = Access method
report-column-answer = Answer
report-column-best = Best
report-column-challenge = Challenge
report-column-child = Child
report-column-computer = Computer
report-column-counted = Counted as
report-column-date = Date
report-column-days = Days
report-column-due = Due
report-column-entered = Entered
report-column-examples = Examples
report-column-happened = What happened
report-column-hard-for = Children who find it hard
report-column-help = Help
report-column-keyboard = Keyboard
report-column-last = Last practised
report-column-latest = Latest first tries
report-column-letter = Letter
report-column-list = List
report-column-mode = Mode
report-column-not-words = Not in the dictionary
report-column-own-time = Without waiting
report-column-pattern = Kind of error
report-column-practised = Practised
report-column-quotation = Quotation
report-column-result = Result
report-column-right = Right first time
report-column-runs = Runs
report-column-score = Score
report-column-sittings = Sittings
report-column-standing = Standing
report-column-time = Time
report-column-time-each = Time a word
report-column-times = Attempts
report-column-unaided = Right unaided
report-column-why = Why
report-column-urgency = When
report-column-words-missed = Words missed
report-column-proof = Check words right
report-column-without-slips = Without possible slips
report-column-word = Word
report-column-words-found = Words found
report-column-written-as = Most often written as

## What a report covers

report-all-dates = All dates to { $to }
report-records-lost = Some records were lost, so results may be missing
report-records-unreadable = Some of the class’s records cannot be read, so results may be missing
report-between = { $from } to { $to }
report-of-list = List: { $list }
report-file-title = Wordwren report: { $name }

## One child

report-at-a-glance = At a glance
report-no-attempts = No attempts yet. Results appear here as soon as a word is finished.
report-none-in-scope = Nothing matches these dates, this list and this activity. The last practice was on { $date }.
report-at-home = Attempts done at home, where someone may have helped: { $count } of { $of }.
report-seen-first = Unaided words that the child had just seen: { $count } of { $of }.
report-with-adult = Answers that were clicked or typed, and not given in the child’s own way: { $count } of { $of }. An adult may have entered them, so they do not count as unaided.
report-units-mastered = Units mastered
report-units-unproven = { $count ->
    [0] by dictated check words
   *[other] and { $count } won, but not yet proven
}
report-only-copied = Copying, unscrambling and picking from choices never count as knowing a word. No word has been spelt from memory yet.
report-unaided = Right first time, unaided
report-without-slips = { $raw }; { $percent } without possible slips
report-sequences = Correct letter sequences
report-no-wrong-letter = { $mode }: no wrong letter
report-secure-words = Secure words
report-other-words = { $learning } learning, { $new } new
report-time-practising = Time practising
report-on-days = { $days ->
    [one] on 1 day
   *[other] on { $days } days
}
report-own-time = { $days }; { $own } without waiting
report-accuracy = Words right first time
report-by-mode = First tries by mode
report-accuracy-note = Only a word's first try in a sitting counts, and a try that used Show me is not right. Each point has at least ten words. “Unaided” is cover, dictation and Spell together. Copying, unscrambling and choices never count as knowing.
report-sequences-over-time = Correct letter sequences
report-sequences-note = Partial credit: the share of neighbouring pairs of letters that are right, the word's two ends included. “frend” earns 5 of the 7 in “friend”.
report-trend-share = { $percent } of { $words } words
report-trend-line = { $name }: from { $first } in the first half to { $last } in the second.
report-trend-level = { $name }: { $share }, with no clear change.
report-harder-words = The words get harder along the path, so a level line goes with progress. Units mastered shows that progress.
report-settings-changed = Mark { $number }: access settings changed on { $date }. { $settings }.
report-goal-line = Goal
report-goal = Goal: from { $baseline }% on { $start } to { $target }% by { $end }. { $verdict }
report-goal-too-early = Too soon to tell.
report-goal-behind = Behind.
report-goal-not-met = Not met.
report-goal-nearly = Nearly met.
report-goal-on-track = On track.
report-goal-met = Met.
report-goal-figures = { $reached } over { $words ->
        [one] 1 word
       *[other] { $words } words
    } from { $from } to { $to }, where the line is at { $expected }.
    .slips = Without possible slips it is { $percent }.
    .count = { $reached } by { $to }, where the line is at { $expected }.
    .none = No word has been spelt unaided since the start.

report-work = Assigned work
report-work-progress = { $list }: { $practised } of { $words } words practised, { $secure } secure.
report-practise-next = Practise next: { $words }
report-each-word = Each word
report-words-note = A word is secure once it has been spelt unaided from dictation on two separate days, and not missed since. A tricky word is still being learnt and has been missed.
report-attempts = Every spelling attempt
report-brackets-note = A letter in [brackets] was picked and then refused or deleted.

report-patterns = Error patterns
report-no-errors = No spelling errors.
report-example = { $entered } ({ $word })
report-patterns-note = A pattern is named only where a word has one error. Possible access slips and picks from choices are left out.

report-changes = Changes made by Wordwren
    .setting = Setting
    .from = From
    .to = To
    .note = The scan interval follows the child’s presses where you allow it, and First steps moves by success.
report-slips = Possible access slips
report-no-slips = No wrong letter looks like a slip of the hand.
report-slips-note = A wrong letter, Done or Delete is flagged when it came from a press at the edge of a scan step, followed the last press too soon, or was next to the wanted key with nothing else to explain it. The raw score never changes. The rules were checked by simulation, and not yet with children.
report-overruled-count = { $count } overruled
report-raw-score = Raw score
report-in-all-modes = { $score } first tries, in all modes
report-slip = { $kind ->
    [late] “{ $picked }” for “{ $wanted }”: pressed { $seconds } s late
    [early] “{ $picked }” for “{ $wanted }”: pressed { $seconds } s early
    [bounce] “{ $picked }”: a second press after { $seconds } s
   *[neighbour] “{ $picked }” for “{ $wanted }”: the next key to it
}
report-advice = { $slips } of the last { $letters } letters may be access slips, mostly { $kind ->
    [late] late presses
    [early] early presses
    [bounce] second presses
   *[neighbour] neighbouring keys
}. { $remedy }
report-try-interval = Try a scan interval of { $time } seconds.
report-try-ignore-repeat = Try an ignore-repeat time of { $time } seconds.
report-try-dwell = Try a dwell time of { $time } seconds.
report-try-acceptance = Try an acceptance time of { $time } seconds, or selecting on lift.
report-try-step-scanning = Try the scanning mode “Two switches” or “Step and wait”, where the child sets the pace.
report-try-keyguard = Try a keyguard, or an acceptance time that applies to typed keys.

report-time-note = Waiting is the time that the scanner, dwell or acceptance time would have cost anybody. Rests are never counted.
report-own-minutes = Minutes, without waiting
report-waiting-minutes = Unavoidable waiting
report-time-chart = Time practising from { $first } to { $last }: { $all }, or { $own } without waiting.
report-each-list = Each list

report-alphabet-bests = Best times
report-no-finished-run = No run has reached Z yet.
report-letter-seconds = Seconds to find each letter, without waiting
report-slow = Slow
report-slow-letters = Slow letters in the latest runs: { $letters }.
report-no-slow-letters = No letter stands out as slow.
report-grid-summary = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} played. Best score in a round: { $best }.
report-grid-best-game = Best total for a whole game: { $best }.
report-grid-rounds = Word grid rounds
report-group-score = { $score } (group)
report-quiz-summary = Right answers: { $score }. Known but misspelt: { $misspelt }. Challenges: { $challenges }.
report-quiz-questions = Quotations asked
report-misspelt = Misspelt
report-late = Out of time
report-made-right = Made right
report-made-wrong = Made wrong
report-discarded = Discarded

## The class

report-class = Class report
report-no-children = There are no children yet. Once they are added and have practised, their results appear here.
report-of-children = { $children ->
    [one] of 1 child
   *[other] of { $children } children
}
report-attempt-count = { $count ->
    [one] 1 attempt
   *[other] { $count } attempts
}
report-need-attention = Need attention
report-attention = Who needs attention
    .also = Also: { $names }.
report-nobody = Nobody stands out.
report-urgency = { $urgency ->
    [now] Now
    [soon] Soon
   *[watch] Watch
}
report-not-started = Has not practised yet.
report-away = Has not practised for { $days } days.
report-struggling = Only { $lately } recent words were right unaided, even allowing for slips. The work may be too hard.
report-falling = Unaided accuracy has fallen from { $before } to { $lately }, allowing for slips.
report-overdue = { $list } was due on { $due }, and { $words ->
    [one] 1 word has
   *[other] { $words } words have
} not been practised.
report-stuck = Missed three times running: { $words }.
report-each-child = Each child
report-no-work = None
report-work-in-brief = { $practised } of { $words } practised,
    { $secure } secure
report-hardest = Hardest words
report-grid = Children by words

## The HTML file

report-as-table = Show as a table
report-unfold = { $rows } rows. Open this in the file to read or print them.

## Tabs

report-part-overview = Overview
report-part-children = Each child
report-part-words = Words
report-part-errors = Errors
report-part-slips = Slips
report-part-time = Time
report-part-games = Games
report-part-attempts = Attempts

## The made-up class

sample-class = Made-up class
    .on-path = Made-up path group
sample-child = { $name } (made up)
sample-list = Made-up list { $number }: { $name }
sample-door = For teachers: a made-up class
sample-working = Simulated children are practising, to make some results to look at. Your own records are not touched.
sample-not-empty = { $folder } already holds records. The made-up class goes only into an empty data folder: name one with --data-dir.
sample-resumed = Finishing the made-up class that was begun here, which has { $days } days.
sample-made = Made up { $students } children and { $attempts } attempts in { $folder }.

## The teacher's screens

reports = Reports
reports-one = Report
reports-help =
    The tabs lead to each part of the report. Filter narrows it to some dates, an activity or a list, and applies to printing and saving too.

    Only a word's first try from memory counts as knowing it. Possible access slips are shown beside the raw score, and you can overrule any of them.
reports-working = Working out the figures…
reports-parts = Parts of the report
reports-filter = Filter
reports-dates = Dates
reports-all-dates = All dates
reports-last-days = Last { $days } days
reports-from = First day
reports-to = Last day
reports-activity = Activity
reports-all-activities = All activities
reports-all-lists = All lists
reports-no-date = A date is missing. Type it as 1 Sep 2026.
reports-bad-order = The first day, { $from }, is after the last day, { $to }.
reports-print = Print
reports-print-summary = Class summary, on two pages
reports-print-page = Summary, on one page
reports-print-each = A page for each child
reports-print-whole = Everything, in full
reports-printing = It is opening in your browser, ready to print.
reports-cannot-print = The report could not be written to the data folder: { $cause }. Use Save, and print that file.
reports-save = Save
reports-save-as = Save the report
reports-as-marks = Markbook (CSV)
reports-only =
    .both = Tests and practice
    .tests = Only tests
    .practice = Only practice
reports-as-html = Whole report (HTML)
reports-as-pages = A page each (HTML)
reports-as-page = One page (HTML)
reports-as-attempts = Attempts (CSV)
reports-as-words = Words (CSV)
reports-as-totals = Totals (CSV)
reports-as-json = Everything (JSON)
reports-file-name = Report on { $name }
reports-saved = Saved { $path }
reports-tries = Tries
reports-all-words = All words
reports-overrule = Overrule
reports-restore = Restore
reports-practise = Make a practice list
reports-practice-list = Practise { $words } ({ $date })
reports-practice-set = “{ $list }” has been made and assigned: { $words }.
reports-wrong-option = --pages and --sheet go only with --format html, and --rows only with --format csv.
reports-unknown-activity = “{ $activity }” is not an activity. Choose from: { $valid }.

goal-title = Goal for { $name }
goal-about = A goal is drawn on the chart as a line from the baseline to the target. It is judged on unaided first tries.
    .count = Give the totals, as the child’s report shows them now and as you hope to see them.
goal-help = Take the baseline from the child's report. A goal is judged on the last four weeks, and is called behind or on track only when there are enough words to be sure.
goal-measure = What is measured
    .none = I will judge it
goal-baseline = Baseline (%)
    .count = Baseline (how many)
goal-start = Start date
goal-target = Target (%)
    .count = Target (how many)
goal-end = Target date
goal-save = Save the goal
goal-bad-number = { $name } must be a whole number from 0 to { $most }.
goal-bad-order = The target date must be after the start date.

## The child's own page

my-progress = My progress
my-progress-help = This page shows how much you have practised, and the words that you know. Choose Say again to hear it.
my-progress-cheer = Well done, { $name }!
my-progress-begin = Hello, { $name }! Spell a word, and watch this page grow.
my-progress-spelt = { $count ->
    [one] You have had a go at 1 word.
   *[other] You have had a go at { $count } words.
}
my-progress-known = { $count ->
    [one] You know 1 word by heart.
   *[other] You know { $count } words by heart.
}
my-progress-days = { $count ->
    [0] A new star is waiting for you today.
    [one] You practised on 1 day this week.
   *[other] You practised on { $count } days this week.
}
my-progress-latest-known = Some words you know:
my-progress-latest-practised = Some words you are learning:
