## Spelling a word

spelling = Spelling
spelling-test = Spelling test
spelling-no-words = This list has no words yet. Ask your teacher for some.
spelling-help = Rest stops the clock. Back keeps your place for next time. On a keyboard, just type.
    .copy = Pick the letters of the word, one by one. If you are stuck, Show me points to the next letter.
    .scramble = The letters are mixed up. Pick them in the right order. If you are stuck, pick Show me.
    .cover = Look at the word, then cover it. Spell it from memory, and pick Done to check. Delete takes a letter away.
    .dictation = Listen to the word and spell it, then pick Done. Delete takes a letter away. You can hear it again as often as you like.
    .test = Spell each word and pick Done. Delete takes a letter away. You will see how you did at the end.
spelling-instruction =
    .copy = Copy the word.
    .scramble = Put the letters in order.
    .look = Look carefully.
    .covered = Now spell it.
    .dictation = Listen, then spell it.
    .correction = Good try! Now copy it.
spelling-praise =
    .n0 = Lovely!
    .n1 = Well done!
    .n2 = You did it!
    .n3 = That’s it!
    .n4 = Brilliant!
    .n5 = Good work!
spelling-try-again = Try another letter.
spelling-refused = Not { $letter }.
spelling-deleted = Deleted { $letter }.
spelling-next-letter = The next letter is { $letter }.
spelling-skipped = Skipping this word.
spelling-tiles = Mixed-up letters
spelling-hidden = The word is hidden.
spelling-jumble = Mixed-up letters: { $letters }
spelling-parts = In parts: { $parts }
spelling-entry = So far: { $letters }
    .empty = No letters yet.
spelling-you-wrote = You wrote
    .spoken = Good try. You wrote { $letters }. { $why } Now copy the word.
spelling-the-word = The word
spelling-compared = You wrote { $entered }. The word is { $word }: { $letters }.
spelling-ribbon = Finished: { $words }
spelling-progress = { $done } of { $total } done
spelling-helps = Say again and more
spelling-show-me = Show me
spelling-read-back = Read back
spelling-picture = Picture
    .none = This word has no picture.
spelling-cover = Cover it
board-space = space
spelling-capital = Capital
    .on = Capital letter next.
    .off = Small letter next.
spelling-lists = Lists
spelling-choose = Choose your words
    .help = Pick a list to practise. Your place in each list is kept. On a keyboard, you can type a list’s number and press Enter.

## Pauses

spelling-resting = Have a rest. Your letters will wait for you.
spelling-silence = Dictation needs sound
    .muted = The sound is off, so I cannot say the words. Turn it on, or spell another way.
    .no-speech = I cannot say the words just now. Shall we spell another way?
    .muted-in-test = The sound is off, so I cannot say the words. Turn it on to go on with your test.
    .no-speech-in-test = I cannot say the words just now. Please tell your teacher. Your test will wait for you.
    .cover = Look and cover
    .copy = Copy the words

## The end of a sitting

spelling-finished = All done!
    .all = { $total ->
        [one] You got your word right first time!
        [2] You got both words right first time!
       *[other] You got all { $total } words right first time!
    }
    .some = You got { $right } of { $total } right first time, and you kept going!
    .skipped = Those words can wait. Try one next time.
    .effort = You kept going right to the end!
    .help = A star marks each word that you got right first time, and a seedling each one that is still growing. Pick More words to go on, or Back to stop.
spelling-result =
    .right = { $word }: right first time
    .learning = { $word }: still learning
    .missed = { $word }: you wrote { $entered }
    .entered = you wrote { $entered }
spelling-time = Time: { $minutes ->
        [0] {""}
        [one] 1 minute{" "}
       *[other] { $minutes } minutes{" "}
    }{ $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
spelling-more = More words
gift = Choose one for your garden!
    .new = New in your garden: { $things }!
    .heading = New in your garden!
my-scene = My garden
    .count = { $count ->
        [0] Finish some spelling to choose the first thing for your garden.
        [one] There is 1 thing in your garden. Pick it and see!
       *[other] There are { $count } things in your garden. Pick one and see!
    }
    .help = When you spell a word that has a picture, it comes to live here. If there is none, you choose a gift. Pick a thing to see it move.
say-it = Say it
    .ask = Spell anything you like, and I will say it.
    .blocked = I cannot say that one. Try another.
    .full = That is all that fits. Pick Say it.
    .controls = Say it, Delete
    .help = Spell a word, or a few with spaces between them. Then pick Say it. If a word has a picture, you will see it. Nothing here is marked.

## Settings

section-spelling = Spelling
setting-spelling-mode = Mode
    .about = Teach works on sounds and rules through choices, from a list that is set or along the path. Learn moves each word from copy to cover to dictation as the child succeeds, and brings words back at growing gaps.
    .teach = Teach
    .copy = Copy
    .cover = Look, cover, write, check
    .scramble = Scramble
    .dictation = Dictation
    .learn = Learn
setting-spelling-test = Test
    .about = No help and no feedback until the end. The words are dictated, unless the mode is cover.
setting-spelling-words = Words in a sitting
    .about = Each sitting takes the next words of the list. In Teach, this is the most that are spelt whole.
setting-spelling-board = Letter board
    .about = Common letters first saves a child who scans about one step in five.
    .alphabetical = A to Z
    .qwerty = QWERTY
    .frequency = Common letters first
setting-spelling-age = Age
    .about = It decides where the first sitting looks for their place, and how long it looks.
    .unknown = Not given
    .young = 4 to 6
    .middle = 7 to 11
    .older = 12 and over
setting-spelling-keys = Keys on the board
    .about = A small board is recorded as help, so a word spelt on it is never secure. A test always has every key.
    .all = Every letter
    .few = The word’s letters and three more
setting-spelling-say-again = Say again button
setting-spelling-read-back = Read back button
setting-spelling-show-me = Show me button
setting-spelling-picture = Picture button
setting-spelling-sound-out = Sound out button
setting-spelling-skip = Skip and Use tiles buttons
setting-spelling-shown = On the child’s home
setting-spelling-prompt = Time that the word is shown
    .about = No letter is taken until it has gone. With no limit it stays, or in cover stays until the child covers it.
    .zero = No limit
setting-spelling-scrambled = Scramble the word
setting-spelling-case = Letter case
    .as-written = As written
    .lower = lower case
    .upper = UPPER CASE
setting-spelling-capitals = Capitals must be right
setting-spelling-loop = Start over at the end
setting-spelling-timer = Show the time taken
spelling-rule = Rule
    .double = double the last letter
    .drop-e = drop the e
    .y-to-i = y changes to i
    .f-to-v = f changes to v
    .drop-le = drop the le
    .ie-to-y = ie changes to y
    .nothing = nothing changes
