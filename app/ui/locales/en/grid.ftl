## The menu

grid = Word grid
    .help =
        Make words from letters that touch. Longer words win more points.

        A game is four rounds against the wren. Pick Together to play as a team.

        You can stop at any time, and carry on another day.
grid-challenge = Can you find more words than me?
grid-left-at = We got to round { $round }. Shall we carry on?
grid-play = Play
grid-new-game = New game
grid-together = Together
grid-carry-on = Carry on
grid-no-board = These dice cannot make a good board. Ask your teacher to change the Word grid dice.
grid-resting = Having a rest
    .help = The clock has stopped and your work is safe. Pick Carry on when you are ready.

## A round

grid-play-help =
    Make a word of three letters or more. Each letter must touch the one before. Corners count.

    Drag through the letters and let go. Or pick or type them one by one, then pick Done.

    Delete takes away your last word, and Undo puts it back. Finish ends the round.
grid-round = Round { $round } of { $rounds }
grid-round-begins = Round { $round }. { $invitation }
grid-invitation = Join letters that touch to make a word.
grid-another = Can you find another?
grid-list-word-hidden = One of your own words is hiding here!
grid-list-word-found = You found your hidden word!
grid-so-far = You have { $letters }. { $count ->
        [0] No more letters touch it.
       *[other] Next to it: { $next }.
    }
grid-board = Letters
grid-traced = Letter { $place } of the word
grid-bearing =
    .up-left = up and left
    .up = up
    .up-right = up and right
    .left = left
    .right = right
    .down-left = down and left
    .down = down
    .down-right = down and right
grid-refusal =
    .not-touching = Pick a letter that touches.
    .no-path = That letter is out of reach.
    .too-short = Use three letters or more.
    .already-found = You have that one already.
grid-scoring = Three letters win one point, four win two, five win three.
grid-counts = { $word }: { grid-points }!
    .not = { $word } is not a word that I know.
smart--grid-counts = { $word }: { grid-points }.
    .not = { $word } is not in the dictionary.
grid-hint = Hint
    .given = A word of { $count } letters starts { $start }.
    .none = You have found every word!
grid-tools = More buttons
grid-turn-left = Turn left
grid-turn-right = Turn right
grid-turned = Turned
grid-finish = Finish
    .chosen = Finishing this round.
grid-deleted = Deleted: { $word }
grid-found = { $count ->
        [0] No words yet
        [one] 1 word
       *[other] { $count } words
    }
grid-time-left = { $time } left
grid-nearly-time = Thirty seconds left.
grid-computer = The wren
grid-team = The team
grid-points = { $score ->
        [one] 1 point
       *[other] { $score } points
    }
grid-total = { $name }: { grid-points }

## Looking words up

grid-check-help =
    This word is not in the dictionary.

    Pick Skip if it was a slip. Pick Add if you are sure that it is a real word.
grid-unknown = I don’t know this word.
    .spoken = I don’t know { $letters }. Skip it, or add it?
grid-add = Add
grid-add-asks = Is it a real word? Add asks your teacher.
grid-add-outright = Is it a real word? Add teaches it to me.
grid-added = Thank you. I know it now.
grid-asked = Your teacher will look at it.
grid-skipped = Skipped

## Scores

grid-scores-help =
    Pick a word to see its path on the board.

    Pick a score to see whose words won it.

    Three letters win one point. Each letter more wins another.
grid-round-scored = You scored { $score }. I scored { $computer }, with { $found }.
grid-sides = Whose words
grid-words-of = { $name }’s words
grid-word-list = Words
grid-pick-a-word = Pick a word to see its path.
grid-next-round = Next round
grid-see-result = Who won?
grid-outcome =
    .won = You win!
    .drawn = It’s a draw!
    .lost = Well played!
    .spoken = { $headline } You scored { $score }, and I scored { $computer }.
    .help = These are the totals of all four rounds. The five best totals go in the hall of fame.
grid-join-hall = Sign the hall of fame
grid-initials = Your initials
    .help = Pick up to three letters to go beside your score. Then pick Done.
    .so-far = Initials: { $initials }
    .spoken = Your initials are { $letters }. Pick Done, or pick other letters.
    .other = Pick a different letter.
    .full = There is room for three letters. Pick Done, or Delete.
grid-hall = Hall of fame
    .help = These are the five best games by children who choose in the same way as you.
    .method = Best games · { $method }
    .open = This could be you!
    .entry = { $place }. { $initials }: { grid-points }
    .spoken = Hall of fame. { $count ->
        [0] Play a game to be the first one in it.
       *[other] { $entries }.
    }

## The teacher's dice

grid-dice = Word grid dice
    .help =
        Every board is rolled from these sixteen dice. Each has six faces, and q stands for Qu. You can paste a whole set, with spaces or new lines between the dice.

        A board is used only if it holds at least thirty common words and nothing rude, so a set that seldom rolls one is refused.

        Save, or Back, keeps your changes for the whole class.
    .set = The class’s dice
    .hint = Six letters on each die. Write q for Qu.
    .sample = A sample board
    .words = { $count } words, { $common } of them common.
grid-die = Die { $die }
grid-dice-standard = Standard dice
grid-dice-roll = Roll again
grid-dice-saved = The dice are saved.
grid-dice-refused = This set cannot be used: { $cause }.
grid-dice-unsaved = { $cause } Mend it, or choose Back again to keep the old dice.

## The teacher's words

grid-words = Word grid words
    .help =
        When a child plays a word that the dictionary lacks and picks Add, it waits here. An approved word scores for the whole class from the next game on.

        To let a child add words with no approval, change Adding a word in their Word grid settings. Their words then appear under Added to the dictionary.
    .news = { $count } to approve
    .waiting = Waiting for you
    .none-waiting = No words are waiting.
    .added = Added to the dictionary
    .added-about = These words score for the whole class. Choose one to remove it.
    .own = A word of your own
    .more = More words (page { $page } of { $pages })
grid-column =
    .word = Word
    .who = Asked by
    .note = Note
    .decision = Decision
grid-note =
    .name = A name
    .abbreviation = An abbreviation
    .american = American spelling
    .british = British spelling
    .class = In the class’s dictionary
    .unknown = In neither dictionary
grid-approve = Approve
    .word = Approve { $word }
grid-decline = Decline
    .word = Decline { $word }
grid-remove-word = Remove { $word }
grid-word-approved = “{ $word }” now scores.
grid-word-declined = “{ $word }” was not added.
grid-word-removed = “{ $word }” was removed.
grid-word-unplayable = No board can hold that. A word has { $least } to 16 letters from a to z, with u after any q.
grid-word-blocked = That word is on the block list, so it cannot be added.

## Settings

section-grid = Word grid
setting-grid-time = Time for a round
    .about = With no limit, a round ends on Finish.
    .zero = No limit
setting-grid-rules = Rules
    .about = Friendly says at once whether a word counts, keeps a running score and offers hints. Classic looks words up when the round is over.
    .friendly = Friendly
    .classic = Classic
setting-grid-shown = On the child’s home
setting-grid-level = The wren’s level
    .about = From three little words a round, up to every word in the dictionary.
    .gentle = Gentle
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
    .champion = Champion
setting-grid-dictionary = Dictionary
    .class = As the class
    .british = British
    .american = American
setting-grid-list-word = Hide a list word
    .about = Each board holds a word from the lists set for this child, if one can be fitted.
setting-grid-add = Adding a word
    .ask = Ask the teacher
    .allow = Allow it outright
setting-grid-drag = Dragging
    .about = Tapping, typing and scanning always work. It starts off for a child who selects by lifting.
    .enter = Lifting enters the word
    .trace = Done enters the word
    .off = No dragging

## The command

grid-solved = { $board }: { $words }, { grid-points }
grid-bad-board = “{ $board }” is not a board: { $cause }.
grid-bad-line = Line { $line }: { $cause }
grid-unreadable-dictionary = The dictionary { $path } cannot be read: { $cause }.
grid-empty-dictionary = { $path } holds no word that a board could: give a word a line, of three or more letters from a to z.
