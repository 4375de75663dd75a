
## The teacher's home

teacher = Teacher
    .help =
        Start in Students: add each child and choose how they play. Then make or pick a word list, and set it as work.

        Back returns to the sign-in screen, where each child picks their own picture. Every change is saved as you make it.
first-add-students = Welcome! Start in Students, by adding a child or bringing in your class roster.
next-set-work = Next, choose some words in Set work. Until then, Spelling uses the first built-in list.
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
change-student = Name, picture and group
save-and-add-another = Save and add another
choose-picture = Sign-in picture
group = Group
    .hint = Optional, such as 3B or Robins.
groups = Groups
everyone = Everyone
overview = Overview
student-page-help =
    Overview has this child’s work, and presets that set up a way of playing in one step. The other tabs hold every setting.

    Changes are saved at once and apply only to this child. Their switches never apply on your screens.
student-is-gone = This student has been erased.
student-added = Added { $name }.
name-is-empty = The name is empty. Give the student a name.
name-too-long = That name is too long. The limit is { $most } characters.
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
pin-removed = The teacher’s screens now have no PIN.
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
