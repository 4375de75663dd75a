use std::time::Duration;

use lessons::{ListId, Variety, WordList, library};
use ui::audio::{SpeechEvent, SpeechFailure};

use super::Tour;
use super::Whose::*;
use crate::journey::Journey;

pub(super) const TOURS: &[Tour] = &[
    Tour::new("spelling-copy", Player, |journey| {
        journey.start_spelling(&[], "sunflower rabbit said");
        journey.click_through(&["s", "u", "t", "n"]);
    }),
    Tour::new("spelling-ribbon", Player, |journey| {
        journey.start_spelling(&[("loop", "on"), ("timer", "on"), ("show-me", "on")], "cat hat bat");
        journey.type_text("cathxatbatcathatbatcat");
        journey.wait(Duration::from_secs(15));
        journey.click("Show me");
    }),
    Tour::new("spelling-sounding-out", Player, |journey| {
        journey.start_spelling(&[("sound-out", "on")], "shining");
        journey.click("Sound out");
        journey.speech_event(SpeechEvent::Lit(Some(0)));
    }),
    Tour::new("spelling-cheer", Player, |journey| {
        journey.start_spelling(&[("board", "qwerty")], "cat hat");
        journey.click_through(&["c", "a", "t"]);
        journey.wait(Duration::from_millis(300));
    }),
    Tour::new("spelling-scramble", Player, |journey| {
        journey.start_spelling(
            &[("mode", "scramble"), ("case", "upper"), ("board", "frequency")],
            "butterfly don't",
        );
    }),
    Tour::new("spelling-look", Player, |journey| journey.start_spelling(&[("mode", "cover")], "unhelpful")),
    Tour::new("spelling-timed-look", Player, |journey| journey.start_spelling(&[("prompt", "600")], "frog")),
    Tour::new("spelling-dictation", Player, |journey| {
        journey.start_spelling(&[("mode", "dictation"), ("capitals", "on")], "February frog don't");
        journey.click_through(&["Capital", "F", "e", "b"]);
    }),
    Tour::new("spelling-correction", Player, |journey| {
        journey.start_spelling(&[("mode", "dictation")], "friend");
        journey.type_text("frendd");
        journey.click("Done");
    }),
    Tour::new("spelling-explained", Player, |journey| {
        journey.start_spelling(&[("mode", "dictation")], "hopping");
        journey.type_text("hoping");
        journey.click("Done");
    }),
    Tour::new("spelling-nudged", Player, |journey| {
        journey.start_spelling(&[], "rabbit");
        journey.click_through(&["r", "z"]);
    })
    // Help has taken most of the letters out of the scan.
    .not_scanning(|name| name.len() == 1 && name != "a"),
    Tour::new("spelling-long-words", Player, |journey| {
        let words =
            ["Llanfairpwllgwyngyllgogerychwyrndrobwll station", "съешь же ещё этих мягких французских булок"];
        journey.assign_words("Otter", "Places and phrases from a long way away that few can spell", &words);
        journey.click_through(&["Otter", "Spelling", "l", "l"]);
    }),
    Tour::new("spelling-no-words", Player, |journey| {
        journey.assign_words("Otter", "Empty", &[]);
        journey.click_through(&["Otter", "Spelling"]);
    }),
    Tour::new("spelling-rest", Player, |journey| journey.click_through(&["Otter", "Spelling", "Rest"])),
    Tour::new("spelling-silence", Player, |journey| {
        journey.start_spelling(&[("mode", "dictation")], "cat");
        journey.speech_event(SpeechEvent::Unavailable(SpeechFailure::NoService));
        journey.wait(Duration::from_secs(15));
    }),
    Tour::new("spelling-finish", Player, |journey| {
        journey.start_spelling(&[("timer", "on"), ("words", "10")], "a I at on up us it in am go");
        journey.type_text("aiatoxnupusitinaxmgo");
    }),
    Tour::new("spelling-test-results", Player, |journey| {
        journey.start_spelling(&[("test", "on")], "said cat");
        for answer in ["sed", "cat"] {
            journey.type_text(answer);
            journey.click("Done");
        }
    }),
    Tour::new("spelling-scene", Player, |journey| {
        journey.start_spelling(&[("loop", "on")], "a");
        journey.type_text("aaaaaaaaaaaaaa");
        journey.wait(Duration::from_secs(15));
        journey.click("Back");
        journey.open_scene();
    }),
    Tour::new("spelling-say-it", Player, |journey| {
        journey.click_through(&["Otter", "Say it"]);
        journey.type_text("dragon\nmy cat and a dog\nfi");
        journey.wait(Duration::from_secs(2));
    }),
    Tour::new("spelling-scene-empty", Player, |journey| {
        journey.click("Otter");
        journey.open_scene();
    }),
    Tour::new("spelling-gift-chosen", Player, |journey| {
        journey.start_spelling(&[], "a");
        journey.type_text("a");
        let gift = journey.targets().into_iter().find(|target| target.name.starts_with(char::is_lowercase));
        gift.into_iter().for_each(|gift| journey.click_seen(&gift));
    }),
    Tour::new("spelling-undo", Player, |journey| {
        journey.start_spelling(&[("skip", "on")], "cat");
        journey.set("Otter", "access.scan.interval", "10");
        journey.click("Skip");
    })
    // With one switch, it goes on by itself.
    .not_scanning(|name| name == "Next"),
    Tour::new("spelling-few-keys", Player, |journey| {
        journey.start_spelling(&[("keys", "few"), ("mode", "dictation")], "rabbit");
        journey.click_through(&["r", "a"]);
    }),
    Tour::new("spelling-plain", Player, |journey| {
        journey.set("Otter", "display.layout", "plain");
        journey.start_spelling(&[], "ship");
        journey.click("s");
    }),
    Tour::new("spelling-lists", Player, |journey| {
        journey.delete_lists();
        journey.click_through(&["Otter", "Spelling", "Lists", "Next"]);
    }),
];

impl Journey {
    /// Opens Spelling as Otter, with these `spelling.` settings and these words of the built-in lists.
    pub fn start_spelling(&mut self, settings: &[(&str, &str)], words: &str) {
        let built_in: Vec<_> =
            library::all(Variety::British).into_iter().flat_map(|list| list.words).collect();
        let find = |text| {
            built_in.iter().find(|word| word.text == text).cloned().unwrap_or(lessons::Word::new(text))
        };
        let list = WordList {
            id: ListId("week-1".into()),
            name: "Week 1".into(),
            words: words.split(' ').map(find).collect(),
        };
        self.delete_lists();
        self.assign_list("Otter", list);
        settings.iter().for_each(|(key, value)| self.set("Otter", &format!("spelling.{key}"), value));
        self.click_through(&["Otter", "Spelling"]);
        if settings.contains(&("test", "on")) {
            self.click("Yes, it’s me");
        }
    }

    /// From home, in any look that has one.
    fn open_scene(&mut self) {
        ["My garden", "My planet"]
            .into_iter()
            .find(|name| self.offers(name))
            .inspect(|name| self.click(name));
    }

    pub fn delete_lists(&mut self) {
        let deletions =
            self.records().lists().iter().map(|list| records::Change::DeleteList(list.id.clone())).collect();
        self.save(deletions);
    }
}
