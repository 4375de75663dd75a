## Being taught. Letters in angle brackets are said by name.

teach-placement = Finding your place
teach-choices = Choices
teach-key-words = Key words
teach-gap = gap
teach-meet =
    .placement = Let’s find where your path begins! Some words will be new, so just pick your best guess.
    .level = Shall we see how your spelling has grown? Some words will be easy and some hard, so just have a go.
    .letter = This is <{ $letter }>. It starts the word { $word }.
    .letter-inside = This is <{ $letter }>. It is in the word { $word }.
    .spelling = My turn first. To spell a word, I pick its letters in order. Then I pick Done.
    .sentence = My turn first. I write a sentence one word at a time, and pick Done after each.
    .tricky = Here is a tricky word. The part to remember is <{ $letters }>.
    .tricky-whole = Here is a tricky word to remember.
    .tricky-twice = Here is a tricky word. The parts to remember are <{ $first }> and <{ $second }>.
    .shared = These words all have <{ $letters }>.
    .rule = These words follow one rule: { $rule }.
    .homophones = These words sound like others, so think about what each one means.
    .hard-parts = Here are your words, each with a part to remember.
teach-ask =
    .find = How do we write this sound?
    .fill = What goes in the gap?
    .sort = Which of these is in the word?
    .change = Change the word.
    .join = What happens when they join?
    .count = How many sounds are in this word?
    .beats = How many beats are in this word?
    .sum = Build the word from its parts.
    .meaning = What does it mean?
    .build = Build the word.
    .spell = Spell the whole word.
    .sentence = Write the sentence, one word at a time.
    .in-sentence = Spell the word that is missing from the sentence.
    .another-word = That is a word too, but I mean another. Try this one.
    .ahead = A challenge from further on!
    .relative = Good try! The word { $word } gives you a clue.
    .mend = Good try! Let’s mend it.
teach-my-turn = My turn first.
    .pick = I pick { $picks }.
    .phrase = I pick: { $picks }.
    .then = , then{" "}
    .yours = Pick Next for your turn.
teach-means = { $word }: { $meaning }.
    .relative = { $word } goes with { $relative }.
teach-becomes = changes to
teach-parts = { $base }, and <{ $suffix }>, make
teach-as-in = { $letters }, as in { $word }
split-letters = split { $first }, { $last }
teach-hint = Not quite. Try again.
    .key-word = Not quite. Think of the word { $word }.
    .starts = Not quite. Think how { $word } starts.
    .part = Not quite. Here, <{ $part }> means { $meaning }.
    .slip = Did you mean that one? Pick again.
    .answer = It is <{ $letters }>, as in { $word }. Pick that one.
    .meaning = It means: { $meaning }. Pick that one.
    .rule = Here, { $rule }. Pick that one.
nudge =
    .fewer = Try one of these.
    .key-word = The next letter starts the word { $word }.
    .answer = It is <{ $letter }>. Pick that one.
teach-rule-sign =
    .double = { $last } → { $last }{ $last }
    .drop-e = − e
    .y-to-i = y → i
    .f-to-v = f → v
    .drop-le = − le
    .ie-to-y = ie → y
    .nothing = +
teach-not-offered = That is not one of the choices.
teach-you-wrote = You wrote “{ $entered }”.
    .spoken = You wrote { $letters }.
teach-use-tiles = Use tiles
    .chosen = Changing to tiles.
teach-pass = I don’t know
    .chosen = Going on to the next word.
teach-not-today = Not today
game-pick = Pick a game!
    .or = Or
    .group = Games
game-level = Level { $level }{ $best ->
        [0] {""}
       *[other] , best run { $best }
    }
    .done = Level { $level } complete.
    .best = Personal best: { $best } right in a row.
group-turn = { $name }’s turn
    .pass = Passes the turn on.
    .finished = The lesson is over. Nothing was recorded.
teach-yes = Yes.
teach-thanks = Thank you!
teach-resting = Have a rest. Your place will wait for you.
teach-help = Rest stops the clock. Back keeps your place for next time. On a keyboard, type the letters of a choice, or its number from the left.
    .meet = Pick a word to have it again, and pick Next, or a game, when you are ready.
    .pick = Pick the game that you would like. Each answer moves it on.
    .find = You are given a sound and its key word. Pick the letters that spell the sound.
    .fill = Pick the letters that are missing from the word. If it is not right, I will help.
    .sort = Pick the box with the letters that the word has.
    .change = One sound changes to make a new word. Pick its letters.
    .join = Two parts join to make a word. Pick what happens where they meet.
    .count = Say the word slowly, and count its sounds, not its letters. Pick the number.
    .beats = Say the word slowly, and count its beats. Rabbit has two. Pick the number.
    .sum = Each part of this word means something. Pick its parts in order.
    .meaning = Think what each part of the word means, and pick what they mean together.
    .build = Pick the tiles in order to make the word. Some tiles are not needed.
    .spell = Spell the word, then pick Done. Delete takes a letter away. If you are stuck, pick Use tiles.
    .sentence = Spell the word for the long gap, then pick Done. You need no spaces or full stops.
    .worked = I am showing you how. Pick Next when you are ready for your turn.
    .level = This shows your teacher which words you are ready for. Nobody gets them all right. Pick Next to begin, or Not today for your usual lesson.
    .cheer = The next word is on its way.

## Why a word was missed

why =
    .same-sound = That sound can be <{ $wrote }>, but in this word it is <{ $wanted }>.
    .weak-vowel = That vowel is said very lightly, so remember that it is <{ $wanted }>.
    .left-out = One sound is missing, and it is <{ $wanted }>.
    .part-left-out = That sound needs all of its letters: <{ $wanted }>.
    .doubling = This word has a double letter: <{ $wanted }>.
    .not-doubled = That letter is not doubled here, so it is just <{ $wanted }>.
    .swapped = Two letters changed places, and they should go <{ $wanted }>.
    .split-e = That vowel is long, so it needs its <e> to make <{ $wanted }>.
    .not-split = That vowel is short, so it needs no <e> at the end.
    .reversal = It is easy to mix up <{ $wrote }> and <{ $wanted }>, and this word has <{ $wanted }>.
    .homophone = You wrote a word that sounds the same but means something else.
    .apostrophe = This word needs an apostrophe, in just the right place.
    .no-apostrophe = This word has no apostrophe.
    .prefix = Add <{ $prefix }> to { $base }, and change nothing in either.
    .sound-confusion = Those two sounds are much alike, but this one is <{ $wanted }>.
    .ending = That ending is not spelt as it sounds. It is <{ $wanted }>.
clue =
    .same-sound = That sound can be <{ $wrote }>, but not in this word. Which other way is it?
    .weak-vowel = That vowel is said very lightly, and here it is not <{ $wrote }>.
    .left-out = One sound is missing. Which is it?
    .part-left-out = That sound needs more than <{ $wrote }>.
    .doubling = Is that letter single or double in this word?
    .swapped = Two letters changed places.
    .split-e = Is that vowel long or short? An <e> after it can make it long.
    .reversal = It is easy to mix up <{ $wrote }> with a letter like it.
    .sound-confusion = That sound is very like <{ $wrote }>, but it is a different one.
    .ending = That ending is not spelt as it sounds. Which one is it?
    .suffix = That ending is spelt the same way, however it sounds.
    .join = Think what happens to { $base } when you add <{ $suffix }>.
    .two-letters = After a short vowel, at the end of a short word, that sound takes two letters.
    .three-letters = After a short vowel, at the end of a short word, that sound usually takes three letters.
    .twin = After a short vowel, at the end of a short word, that letter is usually doubled.
    .hyphen = The letters are right. What joins the parts of this word?
    .missing = Something is missing. What goes in the gap?
    .not-that = That part is not <{ $wrote }> in this word.
    .another-word = You wrote a word that means something else.
    .suffix-by-sight = That ending is spelt the same way in every word.
    .no-last-v = English words hardly ever end in <v>.
why-suffix =
    .ending = However it sounds, the ending here is <{ $suffix }>.
    .nothing = Nothing changes in { $base }, so just add <{ $suffix }>.
    .double = Double the last letter of { $base } before you add <{ $suffix }>.
    .drop-e = Drop the <e> from { $base } before you add <{ $suffix }>.
    .y-to-i = Change the <y> of { $base } to <i> before you add <{ $suffix }>.
    .f-to-v = Change the <f> of { $base } to <v> before you add <{ $suffix }>.
    .drop-le = Drop the <le> from { $base } before you add <{ $suffix }>.
    .ie-to-y = Change the <ie> of { $base } to <y> before you add <{ $suffix }>.
explain-line =
    .no-word = line { $line } has no word. Put what was typed, a tab, and then the word.
    .bad-word = the word on line { $line } cannot be spelt: { $problem }.
    .too-long = what was typed on line { $line } is over the limit of { $most } characters.

## Short games with a child’s own words

riddles-alphabet = Let’s play with your letters!
    .classic = A to Z race
riddles-grid = Let’s hunt for your words!
    .classic = Big word grid
riddles-quiz = Let’s find the missing words!
    .classic = Quotation quiz
riddles-help = Pick a picture to play a short game with words that you have learnt. Nothing in it is marked. The button at the bottom opens the longer game.
riddle =
    .first-letter = Which letter does it start with?
    .capital = Which small letter goes with this capital?
    .order = Which word comes first in a dictionary?
    .hunt = Find this word. Pick its letters in order.
    .gap = Which word is missing?
    .answer = It is { $letters }. Pick that one.
    .help = Pick the answer. If it is not right, pick another. On a keyboard, type its first letter, or its number from the left.

## The map

my-path = My path
    .help = Each stone is something to learn. The wren stands where you are. Spell a stone’s words well on two days, and it gets a star.
path-play = Play
path-land =
    .meadow = Letter Meadow
    .farm = Blend Farm
    .wood = Vowel Wood
    .river = Sound River
    .orchard = Apple Orchard
    .lake = Swan Lake
    .caves = Silent Caves
    .shore = Ending Shore
    .reef = Coral Reef
    .island = Parrot Island
    .desert = Golden Desert
    .jungle = Prefix Jungle
    .city = Root City
    .castle = Suffix Castle
    .ice = Ice Fields
    .mountain = Word Mountain
    .stars = The Stars
    .numbered = Stage { $number }
    .before = Back to { $land }
    .after = On to { $land }
path-stone = the { $first } and { $second } stone
    .mastered = You have a star for { $name }
    .here = You are at { $name }
    .passed = You hopped over { $name }
    .growing = You are learning { $name }
    .ahead = Still to come: { $name }
path-news = You are at { $name }{ $stars ->
        [0] .
        [one] , and you have 1 star!
       *[other] , and you have { $stars } stars!
    }
    .unplaced = Play, and we will find where your path begins.
    .placed = Thank you! Your path begins at { $name }.
    .checked = Thank you! Every try helped.
    .mastered = You won the star for { $name }!
    .passed = Well done! Do that on another day to win the star for { $name }.

## For the teacher

path-place = Spelling path
    .of = Spelling path: { $name }
    .help = A child in Teach with no list set follows the path. Pick a unit to start them there. Their answers can still move them if they are far out. Units that are won are kept, and are passed over.
path-set = Start from a unit
path-year = { $year ->
    [0] Reception
   *[other] Year { $year }
}
path-skip = Skip placement
path-place-again = Repeat placement
path-has-list = A list is set, so that is taught. The path waits until none is.
path-not-taught = Only Teach follows the path and teaches sounds and rules.
path-switch = Switch to Teach
path-at = At unit { $number } of { $units }, “{ $name }”, with { $mastered } mastered.
    .reopened = Recent misspellings sent them back to it, from “{ $furthest }”.
    .unproven = Won, but not yet proven by enough dictated words: { $count }.
    .passed = Skipped, and so not proven: { $count }.
    .unplaced = Not placed yet. The first sitting on the path finds a place.
    .placing = Part of the way through placement, with { $answers } choices made.
path-stage = { $stage ->
    [mastered] Mastered
    [unproven] Won, not yet proven
    [learning] Learning
    [reopened] Needs more work
    [passed] Skipped, not proven
   *[ahead] Not yet
}
no-such-unit = there is no unit called “{ $name }”. Give its number, from 1 to { $units }, or its name.
path-steered = { $name } will go on from unit { $unit }.
    .afresh = { $name } will be placed afresh.

course = Order of units
    .help = Children on the path meet the units in this order. Import your scheme from a spreadsheet or document with a pattern for each week, such as “ai, ay” or “-ture”, or move units yourself. A unit uses only words that the units before it have made ready. Children keep their stars, and are not taught again what they have passed.
    .how = To move a unit, pick it, and then pick the one that it should come before.
    .moving = Now pick the unit that “{ $unit }” should come before.
    .own = In your order
    .reset = Use the usual order
    .import = Import a scheme
    .yours = Your scheme
    .found = { $unmatched ->
        [0] Every line has its unit.
       *[other] No unit was found for { $unmatched } of { $lines } lines.
    } Check each unit, since it is a guess. Those that you leave out come at the end of their year.
    .drop = Leave out { $unit }
    .add = Add a unit for “{ $line }”
    .follow = Follow this order
    .changed = The order is changed.
    .unchanged = The order is as it was.
course-nothing-found = No spelling pattern was found. Give each week a pattern, such as “ai, ay”, “-ture” or “Homophones”, under the heading Pattern.
course-too-long = The file has over { $most } entries, which is too many for a scheme. Keep just its weeks and their patterns.
course-no-unit = No unit
    .at = { $place }, “{ $text }”: no unit teaches this.
course-sooner = Taught sooner, because the words of “{ $later }” need them: { $units }.
    .revision = Left among earlier years’ units, and revised from there: { $units }.

## Reports

opening = In short
opening-level = There is no level yet. Teach checks it every six weeks, for a child who can hear the words.
    .unchecked = Working on { $year } units of the path. No check has confirmed a level yet.
opening-progress = { $secure } of the { $practised } words practised { $secure ->
        [one] is
       *[other] are
    } secure.
    .none = No work has been done in these dates.
    .only-marks = There is no practice in these dates. The latest test, of { $list }, was { $mark }.
    .units = { $units ->
        [one] 1 unit is
       *[other] { $units } units are
    } mastered, { $lately } of them in the last four weeks, and { $secure ->
        [one] 1 word is
       *[other] { $secure } words are
    } secure.
opening-next = Next comes more practice, since nothing yet points to one thing to teach.
    .stuck = Next, teach “{ $unit }” yourself, since its checks keep being failed.
    .need = Next, teach “{ $unit }”: { $missed } words that call for it were missed lately.
    .path = Next, carry on with “{ $unit }” in Teach.
    .words = Next, practise { $words }.
    .test = Next, go over the words of { $list }, since that mark was low.
level = Level
    .now = Working within { $now } spellings.
    .up = Working within { $now } spellings, up from { $then } in { $month }.
    .down = Working within { $now } spellings, down from { $then } in { $month }.
    .same = Working within { $now } spellings, as in { $month }.
    .unsure = Working within { $now } spellings. The check in { $month } gave { $then }, but two checks can differ that much by chance.
    .sure = The margin is within that year.
    .margin = The margin is { $lowest } to { $highest }.
    .brief = { $now } ({ $lowest } to { $highest })
    .basis = From a check that ended on { $day }: { $words } dictated words, chosen so that about half are missed, with { $right } right. The years are those of England’s curriculum. It is no spelling age, since nothing is normed. This is the latest check, whatever the filter.
report-part-path = Path
report-stuck-on-unit = Stuck on { $unit }: { $count } checks failed. They need it taught by an adult.
report-path = Place on the path
report-path-note = A unit is mastered by dictated words that were kept out of its practice, spelt unaided at school over two days or more: a right word scores one, a miss takes off up to three, and the score must reach ten. Choices never count. A star can also be won from clues, at home or with an adult, and is never taken away. Only units that have been met are shown. This is as of today, whatever the filter.
report-path-units = Units met
report-path-grid = Children by units
report-column-unit = Unit
report-column-place = Place
report-column-mastered = Mastered
report-column-mastered-on = Mastered on
report-column-reopened = Needs more work
report-column-children = Children
report-teach-next = Teach next
report-teach-next-note = These are the units that the last four weeks’ errors point at, the surest first. Words missed is out of the different words that called for the unit. Set gives those children the unit as work for two weeks.
reports-set = Set
report-already-set = { $unit } (set)
reports-unit-set = “{ $name }” is set for { $count ->
    [one] 1 child
   *[other] { $count } children
}, for two weeks.
error-writes = Writes { $wrote } for { $wanted }
error-leaves-out = Leaves out { $wanted }
error-apostrophe = Apostrophes
error-suffix = { $rule ->
    [double] Does not double before an ending
    [drop-e] Keeps the e before an ending
    [y-to-i] Does not change y to i
    [nothing] Adds -{ $suffix } wrongly
   *[other] Does not change a word before -{ $suffix }
}
error-other = Other errors, or several at once
