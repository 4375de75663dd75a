## Choosing a look

my-look = My look
    .ask = How would you like Wordwren to look?
    .help = Pick the one that you like best. You can change it whenever you want, and you keep all that you have won.
    .garden = Welcome to the garden!
    .space = Welcome to space!
    .smart = Smart look.

## Each message below stands in for the one after its two dashes, in that look.

space--gift = Choose one for your planet!
    .new = New on your planet: { $things }!
    .heading = New on your planet!
space--my-scene = My planet
    .count = { $count ->
        [0] Finish some spelling to choose the first thing for your planet.
        [one] There is 1 thing on your planet. Pick it and see!
       *[other] There are { $count } things on your planet. Pick one and see!
    }
space--spelling-praise =
    .n0 = Stellar!
    .n2 = Lift-off!
    .n4 = Out of this world!
space--my-path =
    .help = Each stone is something to learn. The robot stands where you are. Spell a stone’s words well on two days, and it gets a star.
space--grid-computer = The robot
space--grid =
    .help =
        Make words from letters that touch. Longer words win more points.

        A game is four rounds against the robot. Pick Together to play as a team.

        You can stop at any time, and carry on another day.

smart--sign-in = Who is this?
smart--hello = Hello, { $name }
smart--leave = Quit?
smart--home-help =
    Choose an activity. “Today” marks what your teacher has set.

    Choose Back to sign out.
smart--spelling-praise =
    .n0 = Correct.
    .n1 = Good.
    .n2 = Right.
    .n3 = Correct.
    .n4 = Good.
    .n5 = Right.
smart--spelling-instruction =
    .correction = Not quite. Copy it once.
smart--spelling-you-wrote =
    .spoken = You wrote { $letters }. { $why } Copy it once.
smart--spelling-resting = Paused. Your letters are kept.
smart--spelling-silence =
    .muted = The sound is off. Turn it on, or spell another way.
    .no-speech = Speech is not working. Choose another way to spell.
smart--spelling-finished = Finished
    .all = { $total } of { $total } right first time.
    .some = { $right } of { $total } right first time.
    .skipped = Every word was skipped.
    .effort = These words need more practice.
    .help = A tick marks each word that was right first time. Choose More words to go on, or Back to stop.
smart--teach-meet =
    .placement = A few questions to find your level. Some will be new to you, so give your best guess.
    .tricky = This word is irregular. The part to remember is <{ $letters }>.
smart--teach-ask =
    .ahead = One from a later unit.
    .mend = Not quite. Correct it.
smart--game-pick = Choose a puzzle.
smart--riddles-alphabet = A quick game with letters.
smart--riddles-grid = A quick word search.
smart--riddles-quiz = A quick game of missing words.
smart--teach-thanks = Next question.
smart--teach-resting = Paused. Your place is kept.
smart--my-path = My course
    .help = Each circle is a unit. Spell its words well on two days to complete it.
smart--path-play = Start
smart--path-stone = the { $first } and { $second } unit
    .mastered = Completed: { $name }
    .passed = Skipped: { $name }
smart--path-news = You are at { $name }{ $stars ->
        [0] .
       *[other] , with { $stars } completed.
    }
    .unplaced = Start, and a few questions will find your level.
    .placed = You start at { $name }.
    .mastered = You have completed { $name }.
    .passed = Passed. Pass on another day to complete { $name }.
smart--my-progress-cheer = { $name }, so far
smart--my-progress-begin = Nothing yet, { $name }. Your progress will show here.
smart--my-progress-spelt = { $count ->
    [one] 1 word practised.
   *[other] { $count } words practised.
}
smart--my-progress-known = { $count ->
    [one] 1 word secure.
   *[other] { $count } words secure.
}
smart--my-progress-days = { $count ->
    [one] You practised on 1 day this week.
   *[other] You practised on { $count } days this week.
}
smart--alphabet =
    .help =
        Choose a keyboard. Then find every letter from A to Z, as fast as you can.

        From memory, the keys are blank.

        Your best times are on the cards. Good times on all six Dvorak cards win the cup.
smart--alphabet-result-help = Each key shows how long you took to find it. A stopwatch marks the slowest.
smart--alphabet-steady = No slow letters.
smart--alphabet-new-best = Personal best
smart--alphabet-champion = All six challenges complete, { $name }.
smart--grid-computer = Computer
smart--grid =
    .help =
        Make words from letters that touch. Longer words win more points.

        A game is four rounds against the computer. Choose Together to play as a team.

        You can stop at any time, and carry on another day.
smart--grid-challenge = Find more words than the computer.
smart--grid-left-at = Your game is at round { $round }.
smart--grid-resting = Paused
smart--grid-another = Find another.
smart--grid-unknown = Not in the dictionary
    .spoken = { $letters } is not in the dictionary. Skip it, or add it?
smart--grid-add-outright = Is it a real word? Add puts it in.
smart--grid-added = Added.
smart--grid-round-scored = You scored { $score }. The computer scored { $computer }, with { $found }.
smart--grid-outcome =
    .lost = The computer wins.
    .spoken = { $headline } You scored { $score }, and the computer { $computer }.
smart--quiz-resting = Paused
    .spoken = Paused. Choose Carry on when you are ready.
smart--first-steps =
    .press = Press your switch.
    .round-over = Good. Here are some more.
    .moved-on = You have that. Here is the next step.
    .finished = You can scan. Now choose an activity.
