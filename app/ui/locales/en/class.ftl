## The teacher's desk

teacher = Teacher
side-bar = Sections
lock = Lock
upkeep = More
dismiss = Dismiss
this-computer = This computer
no-such-path = that folder or file does not exist
first-add-students = Add your children
    .how = Add them one at a time, saying how each one plays, or bring in your class list from a spreadsheet. They can begin at once: Spelling finds each child’s level, and teaches from there.
today-stuck = Who is stuck
    .none = Nobody’s answers show that they are stuck.
    .also = Also:
    .more = and { $count } more, in Reports.
today-groups = Small groups to teach
    .none = No group has yet made enough errors of one kind.
    .teach = Teach now
today-access = Switches and access
    .none = Nobody’s presses show any trouble.
    .cure = Do that
    .cured = { $setting } is now { $value } for { $name }.
    .devices = Devices to look at, in Settings: { $count }.
today-due = Due now
    .none = No work is set, so children in Teach follow their own path. To set some, open Plan.
    .next = The next work begins on { $day }.
    .not-started = Yet to practise at all:
    .left-out = None of this is set for: { $names }.
    .absent = Behind with their practice:
teach-group = Teach a group
    .who = Who takes turns
    .turns = Each child answers in their own way, such as by their switch. After them comes a turn for a guest, which is anyone at the board. Tick nobody to work it all yourself.
    .begin = Start the lesson
    .help = Choose a unit or a list for a lesson on the big screen. You can click or type at any time. Nothing is kept on anybody’s record. Your screens lock when the lesson starts.

## Children

students = Children
    .help =
        Choose how each child plays from the list beside their name, and then fit their switch or pen. Open a child for their work and their other settings.

        Two children may share a name. Their pictures tell them apart.
no-students-yet = There are no children yet.
plays-by = How they play
    .of = How { $name } plays
    .ask = How does this child play?
    .fit = Fitting
    .other = Their own way
more-settings = More settings
    .search = Find a setting
    .none = No setting that applies has those words.
print-review = Print a review
add-student = Add a child
    .help =
        Type the name that the child knows, and let them choose a picture. They sign in by picking it, so they need not read.

        A group is optional. Work can be set for a whole group at once.
change-student = Name, picture and groups
save-and-add-another = Save and add another
choose-picture = Sign-in picture
group = Group
    .hint = Optional, such as Robins.
class = Class
    .hint = Optional, such as 3B.
groups = Groups
    .help =
        Name a group or a class, then tick who is in it. A child is in one class, and in one group, which may cut across classes.

        Work and settings go to whoever is in it on the day. One with nobody in it disappears.
new-group = New group or class
add-group = Add group
add-class = Add class
group-is-empty = The name is empty. Type one first.
name-in-group = { $name } ({ $group })
tick-members = Tick who is in it.
everyone = Everyone
overview = Overview
student-page-help =
    Overview has how this child plays, and their work. More settings has the rest, with a search. More has rarer things, such as Export and Erase.

    Changes are saved at once and apply only to this child. Their switches never apply on your screens.
student-is-gone = This child has been erased.
student-added = Added { $name }.
name-with-picture = { $name } ({ $picture })
namesake-warning = There is already a child called { $name }, whose picture is the { $picture }. Their pictures will tell them apart.
namesake-has-picture = The other { $name } has this picture. Choose a different one, so that each can find their own.
namesake-added = There is now more than one child called { $name }. Their pictures tell them apart; in commands, call this one { $id }.
no-such-student = There is no student called “{ $name }”. To see them all, run: wordwren student show
several-students = More than one student is called “{ $name }”. Give an id in place of the name:
no-such-list = There is no list called “{ $name }”. To see them all, run: wordwren list show
several-lists = More than one list is called “{ $name }”. Give an id in place of the name:
assigned-list = Assigned: { $list }
list-assigned = { $name } will practise { $list }.
picture =
    .fox = fox
    .frog = frog
    .panda = panda
    .lion = lion
    .octopus = octopus
    .owl = owl
    .turtle = turtle
    .unicorn = unicorn
    .bee = bee
    .whale = whale
    .rabbit = rabbit
    .tiger = tiger
    .penguin = penguin
    .butterfly = butterfly
    .dog = dog
    .cat = cat
    .dinosaur = dinosaur
    .elephant = elephant
    .ladybird = ladybird
    .hedgehog = hedgehog
    .crab = crab
    .giraffe = giraffe
    .otter = otter
    .fish = fish
    .rocket = rocket
    .train = train
    .tractor = tractor
    .boat = boat
    .rainbow = rainbow
    .star = star
    .sunflower = sunflower
    .strawberry = strawberry
    .football = football
    .balloon = balloon
    .drum = drum
    .robot = robot

## Presets and copying

preset-blind-typist = Blind typist
    .about = Types, with everything spoken.
preset-partner = With a partner
    .about = An adult presses Space to step through the spoken choices, and Enter at the child’s yes.
preset-deaf = Deaf or hard of hearing
    .about = Pictures and sentences stand for spoken words.
preset-keyboard = Keyboard or mouse
    .about = Types, clicks or touches.
preset-one-switch = One switch
    .about = Choices light up in turn.
preset-two-switches = Two switches
    .about = One moves and one selects.
preset-by-ear = By ear
    .about = One switch, with every choice spoken.
preset-pen = Pen
    .about = Steadied, and selects on lift.
preset-gamepad = Gamepad
    .about = Steps from key to key.
preset-dwell = Dwell
    .about = Rests a pointer or a gaze to select.
preset-low-vision = Low vision
    .about = Large, high-contrast text and keys.
preset-first-steps = First steps
    .about = Learns to use a switch, and then to scan.
preset-plain = Plain layout
    .about = One huge word and a few keys, for CVI.
preset-older = Older pupil
    .about = A smart look, with no mascot.
preset-dyslexia = Dyslexia
    .about = Tinted paper and wide spacing.
copy-settings = Copy settings
    .help = Pick the child whose settings you want. Access, speech, display and activity options are all copied.
    .consequence = All of { $to }’s settings will be replaced by { $from }’s. { $to }’s work and records stay as they are.
    .done = { $to } now has { $from }’s settings.
copy-from-whom = Whose settings should { $name } have?
nobody-to-copy = There is no other child to copy from.
replace-settings = Replace settings

## Work

work = Work
set-work = All work
set-new-work = Set new work
    .help =
        Choose one list or activity, tick who it is for, and press Assign.

        Leave the days empty to keep it until you remove it. Set as a test gives the test alone, on the first day or the test day.
no-work-yet = No work is set.
no-work-for-student = Nothing is set. In Teach mode they go on through the built-in units, at their own level. In any other mode they review earlier work, or use the built-in lists.
work-what = What
work-who = Who
work-when = When
work-state = State
work-now = Now
work-later = Later
work-ended = Ended
remove = Remove
remove-work = Remove { $what } for { $who }
find-a-list = Search
word-lists = Lists
path-units = Units
no-list-found = No list has that in its name.
or-an-activity = Or an activity
until-removed = Until removed
this-week = This week
next-week = Next week
first-day = First day
last-day = Last day
from-until = { $from } to { $until }
from-day = From { $from }
until-day = Until { $until }
assign = Assign
work-summary = { $what }, for { $who }.
work-was-set = The work is set.
choose-work-and-who = Choose the work and who it is for.
choose-work-first = No work is chosen. Pick a list or an activity.
choose-who-first = Nobody is ticked. Tick a child, a group or Everyone.
ends-too-soon = The last day is before the first day, or has already passed.

## The PIN

teacher-pin = Teacher PIN
    .about = Change it, or give an assistant one of their own.
    .help =
        A PIN keeps children out of the teacher’s screens, which lock again after five minutes without a click or a key. Each computer has its own PIN. Anyone who can use this computer’s login can still read its data folder.

        If it is forgotten, close Wordwren and run this in a terminal: wordwren reset-pin
pin = PIN
unlock = Unlock
wrong-pin = That is not the PIN. If it is forgotten, Help says how to reset it.
new-pin = New PIN
new-pin-again = New PIN again
remove-pin = Remove the PIN
pin-is-set = The teacher’s screens ask for a PIN.
pin-is-not-set = Choose a PIN, to keep children out of the teacher’s screens.
pin-removed = The PIN is removed. Open the teacher’s screens now, to choose a new one.
pin-is-a-gate = At least four digits or letters. It is for this computer only.
pin-too-short = That PIN is too short. Use at least { $least } digits or letters.
assistant = Assistant
assistant-pin-is-set = An assistant has a PIN of their own. With it they can neither erase nor export, nor change a PIN.
assistant-pin-is-not-set = An assistant can have a second PIN, with which they can neither erase nor export.
assistant-pin-removed = The assistant’s PIN has been removed.
assistant-may-not = That needs the teacher’s PIN.
pins-alike = The teacher and the assistant need different PINs.
pins-differ = The two PINs differ. Type the same one in both.
