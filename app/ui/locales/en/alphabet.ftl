## The menu

alphabet = Alphabet
    .help =
        Pick a keyboard. Then find every letter from A to Z, as fast as you can.

        On the cards with a brain, the keys are blank. Can you remember them?

        Your best times are on the cards. Good times on all six Dvorak cards win the cup.
alphabet-practice = More keyboards
alphabet-dvorak = Dvorak keyboards
alphabet-layout =
    .dvorak = Dvorak, two hands
    .dvorak-left = Dvorak, left hand
    .dvorak-right = Dvorak, right hand
    .alphabetical = ABC
    .qwerty = QWERTY
    .qwertz = QWERTZ
    .azerty = AZERTY
alphabet-blind = { $layout }, from memory
alphabet-shown-row = Letters shown
alphabet-blind-row = From memory
alphabet-no-time = No time yet
alphabet-left-at = Carry on: { $count } of 26
alphabet-best = Best: { $time }
alphabet-seconds = { $seconds } s
alphabet-minutes = { $minutes } min { $seconds } s
alphabet-goal =
    .untimed = Finish all six to win the cup.
    .timed = Win the cup: all six in under { $target }.
    .beat = All six: { $total }. Beat { $target } for the cup.
    .met = All six in { $total }

## A run

alphabet-race-help =
    Find the letter that is asked for. The clock starts on A and stops on Z.

    Pick the keys on the screen, or press the keys in the same places on your own keyboard.

    Rest stops the clock. Back keeps your place for next time.
alphabet-wrong-key = Not that key.
alphabet-start-again = Start again
    .chosen = Starting again from A.
alphabet-find = Find { $letter }
alphabet-try-again = Keep looking for
alphabet-clock = Time { $time }
alphabet-reached = { $count } of 26 letters
alphabet-keys = Keys
alphabet-numbers = Numbers
alphabet-row = Row { $row }
alphabet-blank-key = Row { $row }, key { $key }
alphabet-key-number = Key { $key }

## The result

alphabet-result-help =
    Each key shows how long you took to find it. Green keys were quick.

    A tortoise marks a letter that took longer. Look at where it lives, then try again.
alphabet-finished = A to Z in { $seconds } seconds.
alphabet-new-best = Your best yet!
alphabet-wrong-keys = { $count ->
        [0] Every key right
        [one] 1 extra key
       *[other] { $count } extra keys
    }
alphabet-times = The time for each letter
alphabet-start = Start
alphabet-slow = Letters to practise: { $letters }
alphabet-steady = No slow letters. Nice and steady!
alphabet-again = Again
alphabet-ending = Grand ending
    .help = You have won the cup! You can see this again from the Alphabet menu.
alphabet-champion = { $name }, you are the Alphabet champion!

## Settings

section-alphabet = Alphabet
setting-alphabet-keyboard = Keyboard
    .about = The compact form has forty bigger keys, and moves a few letters.
    .full = Full
    .compact = Compact
setting-alphabet-practice = More keyboards
    .about = Offers alphabetical, QWERTY, QWERTZ and AZERTY as practice. They do not count towards the cup.
setting-alphabet-first = Offered first
    .about = ABC to begin with for a child who does not type.
    .abc = ABC and other keyboards
    .dvorak = The Dvorak challenges
setting-alphabet-shown = On the child’s home
setting-alphabet-target = Time to beat for the cup
    .about = The six best times must total less than this. One alphabet takes about 157 steps of a scan.
    .zero = Any time
