## What a child may see

browser-welcome =
    Try it now opens every activity as a guest. Nothing that a guest does is kept.

    Join a class is for a child with a card from school. Homework is for a file that school has sent.
awaits-touch = Grown-ups: touch the screen or press a key once, to turn on the sound.
unsent = { $count ->
    [one] 1 answer to send
   *[other] { $count } answers to send
}

## The adult's page

grown-ups = Grown-ups
    .help =
        Every answer is kept on this device as soon as it is given, and Wordwren works with no connection.

        With a card, answers go to school by themselves. With a homework file, you send them back from this page.

        The makers of the fonts, pictures, words and sounds are named in licences.txt, at this same address.
    .may-clear = This browser may clear Wordwren’s storage if it is not used for a while. To prevent that, add Wordwren to the Home Screen or install it, and use it from there.
    .no-speech = This browser has no English voice, so words are shown and not dictated. Add one in the device’s speech settings.
school = School
    .all-sent = Every answer has reached school.
    .waiting = { $count ->
        [one] 1 answer has not reached school yet. It is safe here, and goes by itself when school can be reached.
       *[other] { $count } answers have not reached school yet. They are safe here, and go by themselves when school can be reached.
    }
    .renewed = This device’s code has been replaced. Ask the teacher for the new one. Answers are kept until then.
    .send = Send now
    .remove-class = Remove the class
    .remove-child = Remove { $name }
homework-file = Homework
    .all-sent = No new answers are waiting. Any results that you have downloaded must still be sent to school.
    .waiting = { $count ->
        [one] 1 answer has not gone back to school.
       *[other] { $count } answers have not gone back to school.
    }
    .new = New homework
    .share = Share the results
    .download = Download the results
    .shared = The results have been shared.
    .downloaded = The results are in your downloads, as { $file }. Send that file to school.
    .send-first = Send the results back first, so that no work is lost.
    .results = { $name } holds results, which the teacher opens at school. Choose the homework file that school sent.
    .other = { $name } is not a Wordwren homework file. Choose the one that school sent.
    .newer = { $name } comes from a newer Wordwren. Connect to the internet, and open Wordwren again to update it.
    .not-shared = The browser would not hand over the results. Try again, or download them.
    .has-card = This device has joined a class with a code, so its work comes from school by itself.
removal = Remove from this device?
    .child = { $name }’s name, settings and work will be taken off this device. School keeps all that it has been sent.
    .downloaded = If you downloaded the results, that file must still be sent to school.
    .class = Every child’s name, settings and work will be taken off this device. School keeps all that it has been sent.
    .loses = { $count ->
        [one] 1 answer has not reached school, and would be lost for good.
       *[other] { $count } answers have not reached school, and would be lost for good.
    }
    .code = To be sure, type the code that this device joined with
    .wrong-code = That is not the code that this device joined with.
    .unposted = Some earlier work has still to reach school. Connect to the internet, and try again.
    .action = Remove
    .done = Removed from this device.

## Joining

card = Join a class
    .about = Type the seven words on the child’s card, or point the device’s camera app at its QR code. For a device that the whole class shares, type the classroom code.
    .help = A code is typed only once on each device. Capitals and spaces do not matter. The teacher can print a lost card again.
    .no-child = That card is right, but its child’s work is not at school’s address yet. Ask the teacher to open Wordwren, and try again.
    .opening = Fetching the work from school…
server = School’s password
    .about = The school’s server asks for its own user name and password, once on each device. The teacher or school IT has them. They are not on the card.
    .name = User name
    .password = Password
    .wrong = The school’s server did not accept that user name and password.
    .action = Type the password
trouble = School cannot be reached just now. Check the connection.
    .password = The school’s server needs its password.
    .wrong-code = That code is not one of this class’s. { $advice }
    .no-folder = No class is shared at this address. Check the address with the teacher.
    .forbidden = The school’s server does not let Wordwren save there. Please tell school IT.
    .staff-code = That is the staff code, which opens every child’s records. It is only for a teacher’s own computer. Use a child’s card, or the classroom code.
    .has-homework = This device has homework from a file. Send its results back and remove the child first, on the Grown-ups page.
    .storage = This browser’s storage is full or switched off. Free some space on the device.

## On the teacher's computer

web-address = Web address, for tablets and Chromebooks
    .hint = School IT gives you this. A card’s QR code then opens that child’s work in a browser.
    .refused = That is not a web address that Wordwren can use. It must begin with https:// and hold no password.
web-written = The browser app is in { $path }. Serve that folder over HTTPS.
web-not-built = This copy of Wordwren has no browser app. Every package has it; from the source, run scripts/build-web.
web-in-class-folder = { $path } is a class folder, where pupils could change the app. Choose a folder that only school IT can write to.
web-other-site = { $path } holds another web site’s index.html. Choose an empty folder.
