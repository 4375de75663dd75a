## A child's access settings

section-access = Access
setting-access-method = Access method
    .direct = Point or type
    .dwell = Dwell
    .step = Step
    .scan = Scan
setting-access-scan-mode = Scanning mode
    .auto = Automatic
    .two-switch = Two switches
    .partner = With a partner
    .step-dwell = Step and wait
    .inverse = Hold to move
setting-access-scan-pattern = Scanning pattern
    .linear = One by one
    .row-column = Row, then key
    .group = Groups
setting-access-scan-interval = Scan interval
    .about = How long each choice stays lit.
setting-access-scan-adapt = Fit the interval to the child
    .about = It follows their own presses, within bounds. Each change is in their report.
setting-access-scan-fastest = Shortest interval
setting-access-scan-slowest = Longest interval
setting-access-scan-grace = Forgive a late press
    .about = A press this soon after a step counts for the step before.
    .zero = Off
setting-access-quick-keys = Single-key shortcuts
    .about = An underlined letter, or a number, presses its button. Turn it off if keys are hit by accident, or for voice control.
setting-access-scan-first-delay = First-item delay
    .about = Extra time on the first choice, to get ready.
    .zero = None
setting-access-scan-loops = Loops
    .about = Times round with no press before the scan waits.
    .zero = For ever
setting-access-scan-start = Start scanning
    .automatic = By itself
    .manual = On a press
setting-access-scan-select-on = A switch selects
    .press = When pressed
    .release = When let go
setting-access-highlight = Highlight
    .outline = Outline
    .fill = Filled
    .spotlight = Spotlight
setting-access-dwell-time = Dwell time
    .about = How long to keep still on a choice.
setting-access-dwell-radius = Tremor radius
    .about = A shake this far outside a key keeps the ring filling.
setting-access-dwell-resume = Resume within
    .about = Coming back this soon carries on from where the ring was.
    .zero = Never
setting-access-dwell-repeat = The same letter twice
    .leave = Move off and back
    .stay = Or stay on it
setting-access-acceptance = Acceptance time
    .about = A press must be held this long, so that a brush does nothing.
    .zero = None
setting-access-ignore-repeat = Ignore repeats for
    .about = A second hit this soon after letting go does nothing.
    .zero = Off
setting-access-filter-keys = Filter typing too
    .about = Applies those two times to letter keys and arrows.

section-pen-and-pad = Pen and pad
setting-access-pen-select-on = A pen or finger selects
    .touch = On touch
    .lift = On lift
setting-access-pen-smoothing = Tremor smoothing
    .about = Steadies the cursor, and slows it.
    .zero = Off
setting-access-pen-offset-x = Pen offset across
    .about = Moves the cursor right of the tip, or left if negative.
setting-access-pen-offset-y = Pen offset down
    .about = Moves the cursor below the tip, or above if negative.
setting-access-pad-stick = A gamepad’s stick
    .step = Steps
    .cursor = Moves a cursor
setting-access-pad-dead-zone = Dead zone
    .about = How far the stick tilts before anything happens.
setting-access-pad-repeat = Step repeat
    .about = Time between steps while a direction is held.
    .zero = Off
setting-access-pad-speed = Cursor speed
    .about = How far it goes in a second, at full tilt.

## Switches and buttons

setting-access-bind-switch-1 = Switch 1
    .about = Selects. With two switches, it moves on.
setting-access-bind-switch-2 = Switch 2
    .about = Selects.
setting-access-bind-select = Select
setting-access-bind-back = Go back
setting-access-bind-delete = Delete
setting-access-bind-say-again = Say again
setting-access-bind-up = Up
setting-access-bind-down = Down
setting-access-bind-left = Left
setting-access-bind-right = Right
setting-access-bind-pause = Teacher’s pause
    .about = Stops and starts scanning or dwell.
valid-binding = none, or controls with commas between them, such as key:Space, key:KeyA, key:Digit1, mouse:left, touch:press, pen:press, pad:south, box:1 or plugin:1

switches = Switches and buttons
    .title = Switches and buttons for { $name }
    .action = To do this
    .control = Press
    .set = Set up
    .help =
        Choose Change, then have the child press their switch. Any key, click, touch, gamepad button, stick direction or switch-box socket will do. The plus adds a second way to do the same thing.

        A key or click that is a switch does nothing else for this child. None of this applies on the teacher’s screens.
switches-none = Nothing
switches-change = Change
    .of = Change { $action }
switches-add = Add to { $action }
switches-clear = Clear { $action }
switches-reset = Back to the usual ones
switches-press-now = Press your switch now
    .for = It will be “{ $action }”.
    .cancel = To leave things as they are, press Escape or wait { $seconds } seconds.
switches-let-go = { $control }. Now let go.
switches-bound = { $action } is now: { $control }.
switches-heard-nothing = No press was heard. The Devices screen shows whether a switch is getting through.

control-key = { $name } key
    .Space = Space bar
control-mouse = Mouse button { $name }
    .left = Left click
    .right = Right click
    .middle = Middle click
control-touch = A touch
control-pen = Pen button { $name }
    .press = Pen tip
    .barrel = Pen’s side button
control-pad = Pad button { $name }
    .south = Pad: bottom button
    .east = Pad: right button
    .west = Pad: left button
    .north = Pad: top button
    .up = D-pad up
    .down = D-pad down
    .left = D-pad left
    .right = D-pad right
    .stick-up = Stick up
    .stick-down = Stick down
    .stick-left = Stick left
    .stick-right = Stick right
control-box = Switch box { $name }
control-further-box = Box { $place }, switch { $name }
control-plugin = Plug-in button { $name }

## The Devices screen and commands

devices = Devices
    .about = Test switches, pens and gamepads, and add plug-ins.
    .help =
        Pens, touch screens, gamepads and switch boxes appear here a moment after they are plugged in. Many switch interfaces act as a keyboard or mouse: they are not listed, but their presses show under Live events.

        What each switch does is set for each child, on their page in Children.
devices-problems = { $count } to look at
devices-connected = Connected
devices-window = Keyboard, mouse and touch
    .about = And any switch interface that acts as one of them
devices-none = No pen, gamepad or switch box is plugged in.
devices-gone = { $name } has disconnected.
devices-back = { $name } is back.
devices-flapping = { $name } keeps disconnecting. Try another cable or socket.
devices-watching = watching for pens, gamepads and switch boxes; Ctrl+C stops
devices-need-a-window = Windows gives gamepads, pens and touch screens only to a window, so this may see none. Use Teacher, Devices in the app.
devices-declined = This device cannot be used: { $reason }.
devices-not-hex = “{ $text }” is not hexadecimal. Write each byte as two digits, as in 050d0902.
device-kind =
    .key = Keyboard
    .mouse = Mouse
    .touch = Touch
    .pen = Pen
    .pad = Gamepad
    .box = Switch box
    .plugin = Plug-in
live = Live events
    .about = Press a switch or move a pen. The newest is at the top.
live-pressed = { $name }, pressed
live-released = { $name }, let go
live-released-after = { $name }, let go after { $seconds } s
live-pointer = { $x }% across, { $y }% down
live-stick = Stick { $x }% across, { $y }% down
live-connected = Connected
live-disconnected = Disconnected
plugins = Plug-ins
    .about = A plug-in is a program that reads another device, such as an eye tracker. It runs whenever Wordwren does on this computer, so add only one that you trust.
plugins-command = Plug-in command
plugins-add = Add plug-in
plugins-browse = Find the program
plugins-restart = Start again
plugins-remove = Remove { $name }
plugins-refused = Not added, because { $reason }.

## Calibration

calibrate = Calibrate pen
    .touch = Touch the middle of the target ({ $number } of { $of })
    .target = Target
    .done = All done! The cursor should now follow the pen.
    .again = Calibrate again
    .failed = Not saved, because { $reason }.
    .no-pen = No pen is connected. One that works as the mouse can be lined up with the pen offset.
    .help =
        Touch the middle of each target with the pen.

        Do it again if the window or the screen is moved.
calibrated = Calibrated
calibration-forget = Forget the calibration of { $name }

## The fitting wizard

fitting = Fitting wizard
    .title = Pop the balloons
    .ready = When you see the balloon, press your switch once. Who is hiding inside?
    .start = Start
    .wait = Wait for it…
    .now = Pop it!
    .popped = Pop!
    .count = { $count } of { $of } balloons popped
    .finished = Well done! Look who you found.
    .too-few = The balloons got away. Check the switch, then try again.
    .again = Play again
    .results = See the results
    .help =
        Wait for the balloon, then press your switch once.

        For grown-ups: this times each press, and then proposes a scanning speed. Set the switch first, under Switches and buttons.
proposal = Proposed settings
    .title = Fitting for { $name }
    .was = Now: { $value }
    .try = Try them
    .accept = Use these settings
    .saved = The new settings are saved.
    .help =
        The interval is the mean press time divided by 0.65, so that a usual press comes about two-thirds of the way through a step.

        The acceptance time is just longer than the child’s brushes and shorter than any press that they meant. The time for ignoring repeats is a quarter longer than their slowest bounce.

        Change any of them and try them with the child. Nothing is saved until you choose Use these settings.
proposal-press-time = Mean press time
    .about = From the balloon to the press
proposal-bounces = Bounces
    .about = Second hits just after a press
proposal-strays = Stray presses
    .about = Presses with no balloon
practice = Try it out
    .find = Find the { $animal }
    .score = { $found } of { $picks } right
    .help = Pick the animal that is asked for. This is only for practice. Pick Back when you have had enough.
practice-animal =
    .cat = cat
    .dog = dog
    .fox = fox
    .frog = frog
    .pig = pig
    .lion = lion
    .bee = bee
    .duck = duck
    .whale = whale
