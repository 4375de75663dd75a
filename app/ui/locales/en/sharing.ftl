## Joining a class

joining = Join a class
    .help =
        A class is shared through a folder in which everything is sealed. A code opens as much of it as this computer should have, and is typed only once.

        The teacher has the codes: on any staff computer, open Settings, then Backups and sharing, then Codes and cards. Capitals and spaces do not matter.
    .folder = First choose the folder through which the class is shared. It is on your school’s network drive or sync service, and the teacher’s Backups and sharing page shows where.
    .where = Folder: { $path }
    .card = A child’s card gives this login that child’s own work, and nobody else’s.
    .classroom = The classroom code is for a computer at which any child signs in.
    .staff = The staff code gives everything. Use it only on an adult’s own login.
    .code = Code
    .hint = Seven words
    .action = Join
    .done = This computer has joined the class.
    .type = Type a code
    .another = Use another code
    .code-needed = Code needed
    .with-code = { $cause } Give it with --code.
    .which-folder = Say which folder the class is shared through: class-folder FOLDER --code CODE

start-sharing = Start sharing
    .about =
        No class is shared in this folder yet. Wordwren will put this computer’s class there, sealed so that nobody can read it without a code.

        If the class is already shared from another computer, this is the wrong folder, or its files have yet to arrive.
    .done = The class is shared. Print the staff code, and keep it safe.

afresh = Nobody has a code
    .about =
        Some other login has put a class in this folder. If that was another teacher, go back and ask them for the staff code.

        If it was a pupil, and this is the teacher’s own login, share your class from here instead. It gets codes of its own, and the other login can read none of it.
    .action = Share my class from here

upgrade = Upgrade the class folder
    .about =
        Anyone who can open this class’s folder can read it and change it. Upgrading seals it, and removes the readable files. No work is lost.

        Do this once, on the teacher’s own computer. It becomes a staff computer, and shows the codes next.

        Every other computer then needs this version of Wordwren, and asks once for a code. Children can go on working there meanwhile.
    .action = Upgrade now
    .done = The folder is sealed. Print the staff code, and keep it safe.
    .command = The class folder is now sealed, and this is a staff computer, which holds every child’s records. Every other computer needs this version of Wordwren, and one of the codes that “wordwren codes” shows.

## What stops sharing

hitch-needs-code = This computer needs a code before it can share. Work done here is kept until then.
    .command = Give it with class-folder --code CODE.
hitch-renewed = The code that this computer joined with no longer works. Work done here is kept until it has a new one.
    .command = Give it with class-folder --code CODE.
hitch-needs-upgrade = The class folder needs upgrading, and nothing is shared until then. Work done here is kept.
    .command = On the teacher’s own computer, run class-folder with the folder’s name.
    .pupil = Your class will be here once your teacher has upgraded its folder.
hitch-another-class = The class folder holds another class than the one on this computer, so nothing is shared.
    .command = Choose this class’s own folder.

holder-classroom = This is a classroom computer. Here you can change how each child plays. Lists, work and reports are on staff computers.
holder-card = This login belongs to one child. Their settings, work and reports are on the teacher’s computer.

## Codes

codes = Codes and cards
    .help =
        Each computer joins the class once, with a code. On it, choose Join a class, or Code needed.

        Keep a printed staff code somewhere safe. If this computer is lost, it opens the class on another.

        If a card or a code is lost, renew it. The old one then opens nothing new.
    .reminder = This class is shared. Print its staff code and keep it safe, and print a card for each child who has their own login.
    .origin = For the class in “{ $folder }”. Printed on { $day }.
    .adults = For adults
    .cards = Children’s cards
    .staff = Staff code
    .classroom = Classroom code
    .show = Show
    .hide = Hide
    .print-all = Print every card
    .renew = Renew
    .question = Replace the code?
    .renewed = There is a new code.
    .not-yet = A new code does not work, and a renewed one does not stop, until this computer has shared. { $cause }
code-of-staff = Opens everything, on another teacher’s computer. Keep it from children.
    .how = Opens every record of the class in Wordwren. Keep it locked away.
    .renewing = The staff code can show all the others, so every code and every card is replaced. Each of the other computers will ask for its new one, and keeps its work until then.
code-of-classroom = For a computer at which any child signs in. It gets no goals, notes or reports.
    .how = For a shared computer: in Wordwren, choose Join a class and type these words. Keep it from children.
    .on-the-web = For a shared tablet or computer: scan this, or open { $address } and choose Join a class. Keep it from children.
    .renewing = The classroom code is replaced. Each classroom computer will ask for the new one, and keeps its work until then.
code-of-child = A card is for one child’s own login. It gets that child’s work, and nobody else’s.
    .how = On your own login, open Wordwren and ask an adult to type these words. Keep this card safe.
    .on-the-web = Scan this with a camera, or open { $address } and choose Join a class. Keep this card safe.
    .renewing = { $name }’s card stops working, and there is a new one to print. Their login will ask for it, and keeps its work until then.

## What other staff have done

news-erased = A child has been erased on another staff computer. This was their picture. If that was a mistake, a backup that you saved elsewhere can bring them back.
    .in-group = A child in { $group } has been erased on another staff computer. This was their picture. If that was a mistake, a backup that you saved elsewhere can bring them back.
    .named = { $name } has been erased on another staff computer.
news-merged = Another child has been merged into { $name } on another staff computer. Merge, on their page, can undo it.
    .gone = Two children were merged on another staff computer.
news-offer = { $from } has sent work that its code does not allow: { $what }.
    .about = It would change the records of: { $names }.
    .advice = Add it only if you know that it was done there before that computer had its code.
    .settings = { $count ->
        [one] 1 change to a child’s settings
       *[other] { $count } changes to children’s settings
    }
    .children = { $count ->
        [one] 1 new child
       *[other] { $count } new children
    }
    .lists = { $count ->
        [one] 1 list
       *[other] { $count } lists
    }
    .attempts = { $count ->
        [one] 1 answer by another child
       *[other] { $count } answers by other children
    }
    .others = { $count ->
        [one] 1 other change
       *[other] { $count } other changes
    }
    .card = The login with { $name }’s card
    .a-child = a child
    .classroom = A classroom computer
    .add = Add it
    .discard = Discard it
    .added = The work has been added.
    .command = To add it, restore { $path }
