
## The teacher's home

teacher = Teacher
    .help =
        Start in Students: add each child and choose how they play. Then make or pick word lists, and lay them out in the Planner.

        Back returns to the sign-in screen, where each child picks their own picture. Every change is saved as you make it.
first-add-students = Welcome! Start in Students, by adding a child or bringing in your class roster.
next-set-work = Next, choose some words in the Planner or in Set work. Until then, Spelling teaches each child from their own place on the path.
upkeep = More
dismiss = Dismiss

## Students

students = Students
    .about = Add children, and fit Wordwren to each one.
    .help =
        Each card is a child. Open one to set how they play, what they hear and see, and what they practise.

        Two children may share a name. Their pictures tell them apart.
no-students-yet = There are no students yet.
add-student = Add a student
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
    Overview has this child’s work, and presets that set up a way of playing in one step. The other tabs hold every setting.

    Changes are saved at once and apply only to this child. Their switches never apply on your screens.
student-is-gone = This student has been erased.
student-added = Added { $name }.
name-with-picture = { $name }, { $picture }
namesake-warning = There is already a student called { $name }, whose picture is the { $picture }. Their pictures will tell them apart.
namesake-has-picture = The other { $name } has this picture. Choose a different one, so that each can find their own.
namesake-added = There is now more than one student called { $name }. Their pictures tell them apart; in commands, call this one { $id }.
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

presets = Presets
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
copy-from-whom = Whose settings should { $name } have?
nobody-to-copy = There is no other student to copy from.
replace-settings = Replace settings

## Work

work = Work
set-work = Set work
    .about = Give one list, test or game to a child, a group or everyone.
    .help =
        A child’s Spelling goes straight into their newest list. Anything that is set has a “Today” label on their home.

        Removing work changes no results. The Planner moves work from week to week.
set-new-work = Set new work
    .help =
        Choose one list or activity, tick who it is for, and press Assign.

        Leave the days empty to keep it until you remove it. Set as a test gives the test alone, on the first day or the test day.
no-work-yet = No work is set.
no-work-for-student = Nothing is set. In Teach, Spelling follows the path; in any other mode it reviews earlier work, or uses the built-in lists.
work-what = What
work-who = Who
work-when = When
work-state = State
work-now = Now
work-later = Later
work-ended = Ended
remove = Remove
remove-work = Remove { $what } for { $who }
find-a-list = Find a list, or type Unit
word-lists = Word lists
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
