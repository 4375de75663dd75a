use super::Tour;
use super::Whose::*;
use crate::journey::Journey;

const EMAIL: &str = "Hi all,\n\nPlease practise these at home.\n\nWeek 1\n1. badge\n2. edge\n3. brige\n4. ice cream\n\n\
    Week 2\nknock – Knock on the door.\nknee – I hurt my knee.\n\nThanks,\nHeron";

const PLAN: &str = "Spring term\nWeek,w/c,Spelling rule,Words,Notes\n1,4 May,Silent letters,\"knee, knock, gnaw, wrist, lamb\",\n\
    2,11 May,Adding -ing,\"running, hopping, swiming\",Trip on Tuesday\n3,18 May,,,Half term\n4,25 May,,\"said, were, come, some\",";

impl Journey {
    /// Writes a file beside the data folder, and drops it on the window.
    pub fn drop_bytes(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.file(name);
        std::fs::write(&path, bytes).unwrap();
        self.drop_file(path);
    }

    pub fn paste(&mut self, text: &str) {
        text.clone_into(&mut self.clipboard);
        self.control('v');
    }
}

fn open(journey: &mut Journey, names: &[&str]) {
    journey.click_through(&["Teacher", "Words"]);
    journey.click_through(names);
}

fn import_compound_words(journey: &mut Journey) {
    open(journey, &[]);
    journey.drop_bytes("Compound words.csv", include_bytes!("../../../examples/lists/compound-words.csv"));
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("lists-shelf", Teacher, |journey| open(journey, &[])),
    Tour::new("lists-new", Teacher, |journey| open(journey, &["New list"])),
    Tour::new("lists-editor", Teacher, |journey| {
        import_compound_words(journey);
        journey.click("Save list");
        journey.type_text("raincote\nstake\nr@in\n");
    }),
    Tour::new("lists-built-in", Teacher, |journey| {
        open(journey, &[]);
        journey.fill("Search", "7\n");
    }),
    Tour::new("lists-word", Teacher, |journey| open(journey, &["Garden", "Change cat", "cat face"])),
    Tour::new("lists-word-sounds", Teacher, |journey| {
        open(journey, &["Garden"]);
        journey.fill("Add a word", "stake\n");
        journey.click_through(&["Change stake", "a_e, as in rain"]);
    }),
    Tour::new("lists-deleted", Teacher, |journey| open(journey, &["Garden", "Delete list"])),
    Tour::new("lists-paste-nothing", Teacher, |journey| open(journey, &["Paste words"])),
    Tour::new("lists-paste", Teacher, |journey| {
        open(journey, &[]);
        journey.paste(EMAIL);
    }),
    Tour::new("lists-settling", Teacher, |journey| {
        std::fs::write(journey.file("words.txt"), b"Animals\ncat\nhen pig\ncaf\xe9\nsheep\nTest on Friday!")
            .unwrap();
        journey.click("Teacher");
        journey.drop_named("words.txt");
        journey.click_through(&["Change how it is read", "Line 3: Words"]);
    }),
    Tour::new("lists-columns", Teacher, |journey| {
        import_compound_words(journey);
        journey.click("Column 2: Sentence");
    }),
    Tour::new("lists-plan", Teacher, |journey| {
        journey.click("Teacher");
        journey.drop_bytes("Spring.csv", PLAN);
    }),
    Tour::new("lists-grid", Teacher, |journey| {
        open(journey, &[]);
        journey.drop_bytes(
            "Terms.tsv",
            include_bytes!("../../../lessons/import/fixtures/kinds/stacked-tables.tsv"),
        );
    }),
    Tour::new("lists-roster", Teacher, |journey| {
        journey.click_through(&["Teacher", "Children", "Import a roster"]);
        let roster =
            "First name,Last name,Class,Role\nOtter,,3B,student\nZoë,Wren,3B,student\nLark,Two,3B,teacher";
        journey.drop_bytes("class.csv", roster);
    }),
];
