## Before a game

quiz = Quotations
    .help =
        You hear some famous words, and answer a question about them. Pick Play to begin.

        Up to four can play. Pick Add a player, and you will take turns, each in your own way.

        Pick a player’s picture to change their level or their typing time.
quiz-rules = { $rounds } rounds of { $questions } questions.
    .bonus = Bonus rounds at { $first }, { $second } and { $third } points!
    .short = { $questions ->
        [one] 1 question.
       *[other] { $questions } questions.
    }
    .from-pack = They are from your teacher’s pack.
quiz-play = Play
quiz-players = Players
quiz-add-player = Add a player
quiz-typing-time = Typing time { $time }
quiz-no-clock = No clock
quiz-teachers-pack = Teacher’s pack
quiz-who-else = Who else is playing?
    .help = Pick a friend’s picture. Pick A guest for somebody who is not in your class.
quiz-a-guest = A guest
quiz-guest-number = Guest { $number }
quiz-seat-help =
    Choose how this player will play, and then pick Done.

    These choices last until you leave Quotations.
quiz-not-playing = Not playing
quiz-plays-by = Plays by
quiz-by-pointing = Pointing or typing
quiz-by-switch = One switch
quiz-your-name = What is your name?
    .help = Spell your name, and then pick Done.
quiz-another-name = Please choose another name.

## A turn

quiz-your-turn = Your turn, { $name }!
quiz-round = Round { $round } of { $rounds }
quiz-bonus-round = Bonus round { $round }
quiz-choose-both = Choose your bet, and then a kind of question.
quiz-choose-category = Choose a kind of question.
quiz-choosing-help =
    Pick the kind of question that you would like. Most of your next four will be that kind.

    If you are playing with bets, a right answer wins your bet and more. A wrong one loses your bet. A bigger bet gives you less time.

    On a keyboard, 1 to 5 choose a bet, and A to D choose the kind.
quiz-bet = Your bet
quiz-bet-of = Bet { $bet }
quiz-why = Why
    .about = Why was it said?
    .ask = What was the occasion?
quiz-who = Who
    .about = Who said it?
    .ask = Who said it?
quiz-where = Where
    .about = Where is it from?
quiz-what = What
    .about = What is missing?
    .ask = What is missing?
quiz-ask-book =
    .both = Who wrote it, and what is it called?
    .either = Who wrote it, or what is it called?
    .author = Who wrote it?
    .title = What is it called?
quiz-ask-film =
    .both = Which actor said it, and in which film?
    .either = Which actor said it, or in which film?
    .author = Which actor said it?
    .title = Which film is it from?
quiz-part =
    .answer = Answer
    .author = Author
    .actor = Actor
    .title = Title
    .either = Answer
quiz-blank = blank
quiz-letters = , { $lengths } letters
quiz-controls = Done and more
quiz-space = Space
quiz-choices = Choices
quiz-question-of = Question { $number } of { $questions }
quiz-seconds-left = { $seconds } s left
quiz-scored = { $name }: { $points } points.
quiz-answer-first = Give an answer first, or pick Skip.
quiz-nearly = Nearly! One more try.
quiz-choice-help =
    Pick the answer that you think is right, and then pick Done.

    On a keyboard, press A, B, C or D, and then Enter.

    Skip counts as a wrong answer. Rest stops the clock.
quiz-typing-help =
    Spell your answer, and then pick Done or press Enter. Your spelling need not be perfect.

    Where there are boxes, each takes one letter. You do not need spaces or commas.

    Skip counts as a wrong answer. Rest stops the clock.
quiz-resting = Having a rest
    .spoken = Having a rest. Pick Carry on when you are ready.
    .help = The clock has stopped. Carry on goes back to the game. Leave keeps your place for next time.
quiz-carry-on = Carry on
quiz-leave = Leave

## Marking

quiz-marked =
    .right = That’s right!
    .misspelt = Right! Here is how it is spelt.
    .wrong = Not this time.
    .late = Time is up.
    .reversed-right = It counts as right!
    .reversed-wrong = It counts as wrong.
    .discarded = This one does not count.
    .help =
        Pick Next to go on.

        If the marking is not fair, pick Challenge or press F10.
quiz-answer-is = The answer is: { $answer }.
quiz-your-answer = You put: { $answer }
quiz-source = From { $source }
quiz-points = points
quiz-you-win = You win { $points } points.
quiz-you-lose = That costs { $points } points.
quiz-bonus-earned = You have earned a bonus round!
quiz-challenge = Challenge
    .ask = Was the marking unfair? Choose what should happen.
    .note = If you change the marking, your teacher can see that.
    .count-right = I was right
    .count-wrong = I was wrong
    .discard = New question
    .drop = It was fair
    .help =
        “I was right” or “I was wrong” turns the marking round, and changes your points to match.

        “New question” throws this one out, so that it wins nothing and costs nothing. “It was fair” changes nothing.

## Scores

quiz-scores = Final scores
    .help = Pick Top ten to see the best scores, or New game to play again.
quiz-well-played = Well played, { $name }!
quiz-wins = { $name } wins!
quiz-hard-game = Those were hard ones. Thank you for playing.
quiz-right = { $right } right
quiz-skipping = Skipping this question.
quiz-draw = It’s a draw!
quiz-right-of = { $right } right out of { $answered }
quiz-new-game = New game
quiz-top-ten = Top ten
    .help = These are the best scores. Each way of playing has a table of its own, so that it is fair.
quiz-no-scores = No scores yet. You could be first!
quiz-place = { $place }. { $name }, { $points } points.
quiz-by = Way of playing
    .direct = Direct
    .dwell = Dwell
    .step = Step
    .scan = Scan

## Settings

section-quiz = Quotations
setting-quiz-level = Level
    .about = Young is rhymes, fables and children’s books. Classic is literature, history and science.
    .young = Young
    .classic = Classic
    .both = Both levels
setting-quiz-pack = Questions
    .zero = Built-in and all packs
setting-quiz-answers = Answers
    .about = A child who scans starts with choices.
    .mixed = Typing and choices
    .choices = Choices only
setting-quiz-credit = Author and title
    .about = What a Where question asks for.
    .either = Either
    .both = Both
    .author = Author
    .title = Title
setting-quiz-shown = On the child’s home
setting-quiz-bets = Bets
    .about = With bets off, a right answer scores as a bet of 200 and a wrong one costs nothing.
setting-quiz-clock = Time limit
    .about = Scanning and dwell start with no limit.
    .normal = Normal
    .double = Double
    .triple = Triple
    .five-times = Five times
    .off = None
setting-quiz-typing = Typing time
    .about = Added to the time for each line of an answer.
setting-quiz-help-stops-clock = Help stops the clock

## Packs

quiz-packs = Quotation packs
    .help =
        A pack holds questions of your own. Children meet them among the built-in ones of the same level. To have a child play one pack alone, go to Quotations in their settings and pick Choose questions.

        A CSV file needs a row of headings, with at least “quotation” and “answer”. The others are category, level, kind, question, title, wrong, film and source. Put | between accepted answers and between wrong choices. Export the built-in questions to see examples.
quiz-new-pack = Start a pack
quiz-create-pack = Create pack
quiz-your-packs = Your packs
quiz-no-packs = No packs yet. Write questions about the book that your class is reading, or import a spreadsheet of them.
quiz-open-pack = Open { $name }
quiz-pack-name = Name of the pack
    .empty = The pack’s name is empty. Type one first.
    .long = The pack’s name is too long. Keep it to { $most } characters.
    .taken = The name “{ $name }” is in use. Choose another.
quiz-built-in = Built-in questions
    .about = There are { $count }, in two levels. Export them to read them through, or to see how a file is laid out.
    .export = Export built-in questions
    .only = Built-in only
quiz-csv = CSV files
quiz-import = Import CSV
    .failed = { $name } was not imported. { $cause }
    .done = { $added ->
            [one] 1 question was added.
           *[other] { $added } questions were added.
        }{ $skipped ->
            [0] {""}
            [one] {" "}1 row was left out.
           *[other] {" "}{ $skipped } rows were left out.
        }
quiz-export = Export CSV
    .done = Saved to { $path }.
    .failed = { $path } could not be written: { $cause }. Choose another folder.
quiz-skipped = Rows left out
    .line = Line
    .cause = Why
    .row = Row
quiz-pack-help =
    Every change is saved as you make it. Import CSV adds a file’s questions to this pack, and lists any row that it leaves out, with its line and the reason.

    To have a child play only this pack, go to Quotations in their settings and pick Choose questions.
quiz-questions = Questions
quiz-question-count = { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
quiz-no-questions = This pack has no questions yet.
quiz-number = No.
quiz-change = Change
quiz-add-question = Add a question
quiz-edit-number = Change question { $number }
quiz-remove-number = Remove question { $number }
quiz-removed = Question { $number } was removed.
quiz-undo = Put it back
quiz-delete-pack = Delete pack
    .ask = Delete “{ $name }”?
    .consequence = Its questions will be gone. Children who were set it will get the other questions. Their past answers are kept.
    .done = “{ $name }” is deleted.
quiz-question-help =
    Why asks what occasioned the words, Who asks who said them, Where asks for the author and title, and What asks for missing words.

    A template shows a box for each letter of the first answer. Free text shows an empty line. Both forgive misspelling, and ignore capitals, accents, punctuation and a leading “the” or “a”.

    A child who is given choices in place of typing sees your wrong choices. If you write none, they are borrowed from other questions.
quiz-category = Category
quiz-kind = Kind of answer
    .template = Template
    .free = Free text
    .choice = Choices
quiz-film = From a film
quiz-quotation = Quotation
    .hint = For a What question, type ___ where the missing words go.
quiz-answers = Accepted answers
    .hint = One on each line. The first is the one shown.
quiz-authors = Author
    .hint = Each accepted form on a line, such as the surname alone.
quiz-actors = Actor
    .hint = Each accepted form on a line, such as the surname alone.
quiz-titles = Title
    .hint = Each accepted form on a line.
quiz-wrong = Wrong choices
    .hint = One on each line. Up to three are shown.
quiz-wrong-titles = Wrong titles
    .hint = Optional. One on each line.
quiz-own-question = Question
    .hint = Optional. It replaces the usual one, such as “Who said it?”
quiz-source-field = Source
    .hint = Optional. It is shown with the answer.
quiz-save-and-add = Save and add another
quiz-question-saved = The question is saved.
quiz-not-saved = { $fault } To leave without saving, choose Cancel.
quiz-choose-pack = Choose questions
    .about = Where this child’s questions come from. One pack is played whole, whatever the child’s level.
quiz-for-everyone = Use for every child
    .done = Set for { $count ->
            [one] 1 child.
           *[other] { $count } children.
        }

## The command

quiz-mark =
    .no-answer = Line { $line } has no answer. Each line should be what was typed, a tab, and the answer.
    .too-long = Line { $line } has an answer of over { $most } characters. Shorten it or take it out.
