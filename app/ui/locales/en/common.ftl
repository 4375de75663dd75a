## Words that many screens use

app-name = Wordwren
window-title = { $screen } – Wordwren
back = Back
help = Help
done = Done
delete = Delete
rest = Rest
skip = Skip
undo = Undo
    .help = Pick Undo to go back to your work, just as it was. Pick Next, or wait, to go on.
    .by-switch = Press to undo.
giving-up-game = Starting a new game, in place of the one that you left.
say-again = Say again
next = Next
previous = Previous
save = Save
open = Open
close = Close
cancel = Cancel
choose = Choose
replace = Replace
quit = Quit
name = Name
settings = Settings
on = On
off = Off
pages = Pages
page-of = Page { $page } of { $pages }
page-controls = Back and more
less-of = Less: { $name }
more-of = More: { $name }
word-count = { $count ->
        [one] 1 word
       *[other] { $count } words
    }
in-seconds = { $value } s
in-percent = { $value }%
in-pixels = { $value } px

## Signs over any screen

access-paused = Paused. Press F8 to go on.
press-to-start = Press your switch
back-out = Not these
just-look = Just look
    .sign = Just looking. Nothing will be picked.
    .on = Just looking. Rest on the same button to pick again.
    .off = You can pick again.

## Welcome, sign-in and home

welcome = Welcome to Wordwren
    .help =
        Try it now opens every activity as a guest. Nothing that a guest does is kept.

        Set up my class is for a teacher: add the children, choose how each one plays, and give them words.
tagline = Spelling for every child, however they play
try-it-now = Try it now
set-up-my-class = Set up my class
guest = Guest
try-switch = Try one switch
    .how = The space bar is your switch. Press it when what you want is lit.
stop-switch = Stop scanning
sign-in = Who is playing?
    .help =
        Find your picture and pick it.

        For grown-ups: if the pictures are lighting up in turn, press Tab or move the mouse to take over.
is-it-you = Is this you, { $name }?
    .short = Is this you?
    .yes = Yes, it’s me
    .first = { $waiting }, press your switch again. { $name }, press the one that chooses.
    .two-switches = Choose for yes, or move on for somebody else.
    .help = If this is your picture and your name, pick Yes. If it is not, pick Not me.
not-me = Not me
home-is-empty = There is nothing to play just now. Ask your teacher.
hello = Hello, { $name }!
home-help =
    Pick something to play. A label that says “Today” shows what your teacher has chosen for you.

    Pick Back when you have finished, so that the next child can have a turn.
set-for-today = Today
leave = Time to stop?
    .help = Pick Quit to close Wordwren. All of your work is saved. Pick Back to go on playing.

## Help

help-tools = Sound and settings
turn-sound-on = Sound on
turn-sound-off = Sound off
settings-in-force = My settings
    .help = These are your settings. Your teacher can change them for you.
no-settings-in-force = No child’s settings apply on the teacher’s screens.
keys = Keys
key-tab = Tab, arrows
    .does = Move between controls. Page Up and Page Down scroll.
key-enter = Enter, Space
    .does = Press the control that has the ring. On a menu, an underlined letter presses its button.
key-escape = Escape
    .does = Go back.
key-help = F1
    .does = Help for the screen that you are on.
key-sound = Alt+S
    .does = Turn sound off or on.
key-again = Alt+R
    .does = On a child’s screen, say the word or question again.
key-pause = F8
    .does = On a child’s screen, pause scanning or dwell.
key-settings = Alt+P
    .does = On a child’s screen, show the settings in force.
key-quit = Alt+X
    .does = Quit, with everything saved.

## Starting, files and settings

cannot-start = Wordwren cannot start
crashed = Sorry, Wordwren had to stop
    .explanation = Wordwren met a fault of its own and had to stop. Nothing that you did caused it, and finished work is saved. Please open it again. The details, with no child’s data in them, are in { $log }.
    .in-background = Part of Wordwren met a fault of its own. Please quit and open it again. The details are in { $log }.
no-display = There is no display to open a window on. Commands work without one: see wordwren --help.
no-data-folder = This user has no data folder. Name one with --data-dir.
no-records = There are no records in { $folder }: that folder does not exist.
student-flag-with-command = --student opens the window, so it cannot be used with a command
not-opened = This computer has no program to show { $path }. The file is there for you to open yourself.
path-of-file = Path of the file
path-of-folder = Path of the folder
path-hint = This computer has no file chooser, so type or paste the path. A ~ at the start stands for your home folder.
path-is-empty = The path is empty. Type one first.
path-is-a-folder = { $path } is a folder. Add the name of a file.
no-such-file = There is no file at { $path }.
no-such-folder = There is no folder at { $path }.
file-exists = There is already a file at { $path }. Change the name, or choose Replace.
unknown-setting = There is no setting “{ $key }”. The settings are: { $keys }.
bad-setting = “{ $value }” is not valid for { $key }. Valid: { $valid }.
not-a-pair = “{ $text }” is not of the form KEY=VALUE.
valid-seconds = seconds from { $least } to { $most }
valid-whole-number = a whole number from { $least } to { $most }
