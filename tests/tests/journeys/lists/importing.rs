use devices::KeyName;
use wordwren_tests::journey::Journey;

use super::{at_the_lists, sample, stored, words};

#[test]
fn a_list_goes_from_an_email_to_the_class_in_four_presses() {
    let mut journey = at_the_lists(&[]);
    journey.clipboard = "Hi all,\n\nWeek 4: because, friend, peeple\n\nThanks,\nHeron".into();
    journey.click("Paste words");
    ["Found 3 words. 3 skipped.", "Line 1, “Hi all,”", "“peeple”", "the dictionary lacks it"]
        .iter()
        .for_each(|words| journey.expect(words));
    assert_eq!(stored(&mut journey, "Week 4"), None);
    journey.click_through(&["Save list", "Set as work", "Assign"]);
    assert!(journey.command(&["student", "show", "Heron"]).contains("Week 4"));
    assert_eq!(words(&mut journey, "Week 4"), ["because", "friend", "peeple"]);
}

#[test]
fn the_preview_follows_the_text_as_it_is_edited() {
    let mut journey = at_the_lists(&["Paste words", "Save list"]);
    journey.expect("a list cannot be empty");
    journey.paste("cat");
    journey.type_text("\n");
    journey.paste("dog, hen");
    journey.expect("Found 3 words.");
    journey.fill("List name", " \n");
    journey.expect("A list needs a name.");
    journey.fill("List name", "Pets\n");
    assert_eq!(words(&mut journey, "Pets"), ["cat", "dog", "hen"]);
}

#[test]
fn a_workbook_is_chosen_and_some_of_its_lists_left_out() {
    let mut journey = at_the_lists(&[]);
    journey.chosen_file = Some(sample("office/lists.xlsx").into());
    journey.press("Open a file");
    journey.expect("Food, row 7, “42”");
    journey.click_through(&["Import", "Save 3 lists"]);
    assert_eq!(stored(&mut journey, "Food words"), None);
    assert_eq!(words(&mut journey, "Week 2"), ["boat", "coat"]);
    assert!(journey.offers("Tricky"));
}

#[test]
fn the_teacher_corrects_a_column() {
    let mut journey = at_the_lists(&[]);
    journey.drop_bytes("Sizes.txt", "large\tbig\nlittle\tsmall");
    journey.expect("Found 4 words. 1 to check.");
    journey.click_through(&["Column 1: Word", "Sentence", "Save list"]);
    let list = stored(&mut journey, "Sizes").unwrap();
    let pairs: Vec<_> = list.words.iter().map(|word| [&word.text, &word.sentence]).collect();
    assert_eq!(pairs, [["big", "large"], ["small", "little"]]);
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_its_cause() {
    let mut journey = at_the_lists(&[]);
    journey.drop_file(sample("gone.txt").into());
    journey.expect("There is no file at");
    journey.drop_bytes("words.pdf", "%PDF-1.7");
    journey.expect("damaged");
    journey.drop_bytes("long.txt", "cat\n".repeat(10_001));
    journey.expect("limit of 10,000 words");
}

#[test]
fn a_long_list_is_only_ever_laid_out_a_page_at_a_time() {
    let mut journey = at_the_lists(&[]);
    journey.paste(&(1..=5000).map(|number| format!("word{number}\n")).collect::<String>());
    assert!(journey.seen().len() < 800);
    journey.click_through(&["Save list", "Previous"]);
    assert!(journey.offers("Change word5000") && !journey.offers("Change word1"));
}

#[test]
fn a_roster_imported_twice_adds_each_child_once() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Children"]);
    for summary in ["2 new children. 2 skipped.", "0 new children, 2 already here."] {
        journey.press("Import a roster");
        journey.drop_file(sample("imports/roster-oneroster.csv").into());
        journey.expect(summary);
        journey.click("Show the next columns");
        journey.expect("Column 6: Discard");
        assert!(!journey.shows("discard-me") && !journey.shows("example.org"));
        journey.press("Add to the class");
    }
    journey.press("Import a roster");
    journey.type_text("Name,Class\nOtter,3B");
    journey.press("Add to the class");
    journey.key(KeyName::Escape);
    assert_eq!(journey.records().students().len(), 4);
    assert_eq!(
        (journey.student("Zoë Three").roster_id, journey.student("Otter").group),
        ("3".into(), "3B".into())
    );
}

#[test]
fn a_file_dropped_on_the_teachers_home_goes_where_it_belongs() {
    let mut journey = Journey::with_class();
    for (text, shown) in [
        ("rain\ntrain", "2 words"),
        ("Name,Class\nNewt One,3B", "Newt One"),
        ("Newt One\nVole Two\nHare Three", "3 new children"),
        ("Monday\nTuesday\nMay\nJune", "4 words"),
        ("Date,Word\n9 Mar 2026,rain\n16 Mar 2026,snow", "Found 2 weeks"),
    ] {
        journey.restart();
        std::fs::write(journey.file("dropped.csv"), text).unwrap();
        journey.click("Teacher");
        journey.drop_named("dropped.csv");
        journey.expect(shown);
    }
}

#[test]
fn the_preview_and_the_command_settle_the_same_things() {
    let mut journey = Journey::with_class();
    std::fs::write(journey.file("words.txt"), b"Because\nfriend\nhen pig\n\xb3za\nsheep\ngoat").unwrap();
    journey.click("Teacher");
    journey.drop_named("words.txt");
    journey.click_through(&[
        "Central European",
        "Line 1: Heading",
        "One word or phrase",
        "Line 3: Words",
        "Several words",
    ]);
    journey.click_through(&["sheep", "Save list"]);
    let saved = journey.records().lists().iter().find(|list| list.name == "words").unwrap().clone();
    assert_eq!(
        Vec::from_iter(saved.words.iter().map(|word| word.text.as_str())),
        ["Because", "friend", "hen", "pig", "łza", "goat"]
    );
    let options = "list import words.txt --encoding windows-1250 --line 1=word --line 3=words --line 5=skip";
    journey.command(&Vec::from_iter(options.split(' ')));
    assert_eq!(journey.records().lists().len(), 2);

    std::fs::write(journey.file("class.txt"), "Pup/Newt/3B\nKit/Vole/3B").unwrap();
    let options =
        "student import class.txt --separator / --headings no --column 1=last-name --column 2=first-name";
    assert!(journey.command(&Vec::from_iter(options.split(' '))).starts_with("Newt Pup\t3B"));
}

#[test]
fn utf_16_with_no_mark_is_read_once_the_teacher_names_it() {
    let mut journey = Journey::with_class();
    let bytes = Vec::from_iter("café\r\ndog".encode_utf16().flat_map(u16::to_le_bytes));
    std::fs::write(journey.file("wide.txt"), bytes).unwrap();
    journey.click("Teacher");
    journey.drop_named("wide.txt");
    journey.expect("not text");
    journey.click_through(&["UTF-16", "Save list"]);
    let saved = journey.records().lists().iter().find(|list| list.name == "wide").unwrap();
    assert_eq!(Vec::from_iter(saved.words.iter().map(|word| word.text.as_str())), ["café", "dog"]);
}

#[test]
fn a_misreading_is_two_clicks_from_right_and_its_like_follow() {
    let mut journey = at_the_lists(&[]);
    journey.paste("Unit 1\ncat\nextra\nhorse\nUnit 2\ndog\nextra\nzebra\nBring a pencil to school.");
    assert_eq!([journey.target("cat").checked, journey.target("pencil").checked], [Some(true), Some(false)]);
    journey.click_through(&["Line 3: Words", "Heading"]);
    journey.expect("One other like it has followed.");
    journey.click("Undo");
    assert_eq!(journey.target("extra").checked, Some(true));
    journey.click_through(&["Line 3: Words", "Heading"]);
    // Back closes a line's choices, and then warns once.
    journey.click_through(&["Line 2: Words", "Back", "Back"]);
    journey.expect("Your corrections are not saved.");
    journey.click_through(&["pencil", "Save 4 lists"]);
    assert_eq!(words(&mut journey, "Unit 2 – extra"), ["zebra", "pencil"]);
}

#[test]
fn last_years_plan_is_said_to_be_over_and_can_be_moved() {
    let mut journey = at_the_lists(&[]);
    journey.paste("Date,Words\n2018-11-05,cat\n2018-11-12,dog");
    journey.click("A plan");
    journey.expect("All of these weeks are over.");
    journey.click_through(&["Begin next week", "Later"]);
    assert!(!journey.shows("are over"));
    let today = jiff::tz::TimeZone::UTC.to_datetime(journey.timestamp()).date();
    [2, 3]
        .into_iter()
        .for_each(|weeks| journey.expect(&records::dates::write(records::dates::week(today, weeks).0)));
}

#[test]
fn a_doubt_leads_to_its_line_on_a_later_page() {
    let mut journey = at_the_lists(&[]);
    let words =
        lessons::library::all(lessons::Variety::British).into_iter().take(8).flat_map(|list| list.words);
    journey.paste(&format!("{}yak elk", String::from_iter(words.map(|word| word.text + "\n"))));
    let doubt = journey.seen().into_iter().find(|it| it.name.contains("“yak elk”")).unwrap().name;
    journey.click_through(&[&doubt, "Several words"]);
    assert!(!journey.shows("“yak elk”"));
    assert_eq!(["yak", "elk"].map(|word| journey.target(word).checked), [Some(true); 2]);
}

#[test]
fn files_that_are_dropped_together_open_one_after_another() {
    let mut journey = Journey::with_class();
    journey.click("Teacher");
    let files = [("Pets.txt", "cat\ndog"), ("Class.txt", "Newt One\nVole Two"), ("Farm.txt", "hen\npig")]
        .map(|(name, text)| {
            std::fs::write(journey.file(name), text).unwrap();
            journey.file(name)
        });
    journey.drop_files(files);
    journey.expect("Class.txt opens when you have saved this, and then 1 more.");
    journey.click_through(&["Save list", "Add to the class", "Save list"]);
    assert_eq!([words(&mut journey, "Pets"), words(&mut journey, "Farm")], [["cat", "dog"], ["hen", "pig"]]);
    assert_eq!(journey.student("Vole Two").name, "Vole Two");
}

#[test]
fn names_dropped_among_the_lists_open_as_children_until_the_teacher_says_otherwise() {
    let mut journey = at_the_lists(&[]);
    journey.drop_bytes("Cities.txt", "London\nParis\nRome");
    journey.expect("3 new children");
    journey.click_through(&["Word lists", "Save list"]);
    assert_eq!(words(&mut journey, "Cities"), ["London", "Paris", "Rome"]);
}

/// A PDF whose page draws one small form, which unpacks to 640 MB.
fn swelling_pdf() -> Vec<u8> {
    let (content, resources, form) =
        ("/F Do", "/Resources<</XObject<</F 5 0 R>>>>", [129, b' '].repeat(5_000_000));
    let start = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n\
         3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R{resources}>>endobj\n\
         4 0 obj<</Length {}>>stream\n{content}\nendstream endobj\n\
         5 0 obj<</Subtype/Form/BBox[0 0 9 9]{resources}/Filter/RunLengthDecode/Length {}>>stream\n",
        content.len(),
        form.len()
    );
    [start.as_bytes(), &form, b"\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF"].concat()
}

#[test]
fn no_pdf_takes_the_program_down() {
    let commands = wordwren_tests::command::Commands::default();
    let fixture = |name| std::fs::read(sample(&format!("kinds/pdf/{name}"))).unwrap();

    for (bytes, why) in [
        (swelling_pdf(), "limit of 20 MB"),
        (fixture("unpacks-to-60-mb.pdf"), "limit of 20 MB"),
        (fixture("password.pdf"), "needs a password"),
    ] {
        std::fs::write(commands.file("words.pdf"), bytes).unwrap();
        let refusal = commands.refusal(&["list", "import", "words.pdf"]);
        assert!(refusal.contains(why), "{refusal}");
    }
    std::fs::write(commands.file("words.pdf"), fixture("draws-itself.pdf")).unwrap();
    commands.run(&["list", "import", "words.pdf"]);
    std::fs::write(commands.file("words.pdf"), fixture("text-box.pdf")).unwrap();
    assert!(commands.run(&["list", "import", "words.pdf"]).contains("enough"));
}
