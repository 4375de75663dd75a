use std::time::Duration;

use lessons::task::Task;
use ui::audio::{Chime, SpeechEvent};

use super::Tour;
use super::Whose::*;
use crate::journey::Journey;
use crate::taught::Reply;

/// Otter gets there by pointer, and then has their own access method back.
fn by_pointer(journey: &mut Journey, unit: Option<&str>, go: impl FnOnce(&mut Journey)) {
    let method = journey.student("Otter").settings.get("access.method").cloned();
    journey.set("Otter", "access.method", "direct");
    // Laying out every frame on the way would only be slow.
    journey.set("Otter", "display.reduced-motion", "on");
    journey.put_on_path(unit);
    journey.click_through(&["Otter", "Spelling"]);
    go(journey);
    journey.set("Otter", "display.reduced-motion", "off");
    method.inspect(|method| journey.set("Otter", "access.method", method));
}

fn at(journey: &mut Journey, unit: &str, task: Task) {
    by_pointer(journey, Some(unit), |journey| journey.go_on_to(Some(task)));
}

fn by_sight(journey: &mut Journey, unit: &str, task: Task) {
    journey.set("Otter", "speech.by-sight", "on");
    at(journey, unit, task);
}

/// Knows the units of Reception.
fn two_days(journey: &mut Journey) {
    let knows = |unit: Option<&lessons::path::Unit>| {
        if unit.unwrap().year() == 0 { Reply::Right } else { Reply::Guess(0) }
    };
    journey.sit(knows);
    journey.come_back_tomorrow();
    journey.sit(knows);
}

/// The wren is showing how.
fn shown(journey: &mut Journey, unit: &str, words: &str) {
    by_pointer(journey, Some(unit), |journey| {
        while !(journey.shows("My turn first") && journey.shows(words)) {
            journey.reply(Reply::Right);
        }
    });
}

fn second_pick(journey: &mut Journey) {
    journey.go_on_to(Some(Task::FILL));
    while journey.games().is_empty() {
        journey.reply(Reply::Right);
    }
}

/// The last word has been spelt, and its game is ending.
fn ending(journey: &mut Journey) {
    while journey.taught().unwrap().foreseen().count() > 1 || !journey.games().is_empty() {
        journey.reply(Reply::Right);
    }
    journey.type_text(&format!("{}\n", journey.word_asked()));
    while journey.chimes.last() != Some(&Chime::SittingDone) {
        journey.wait(Duration::from_millis(100));
    }
}

fn three_days(journey: &mut Journey) {
    for _ in 0..3 {
        journey.sit(|_| Reply::Right);
        journey.come_back_tomorrow();
    }
}

fn report(journey: &mut Journey, tab: &str) {
    by_pointer(journey, Some("ai-ay"), |journey| journey.sit(|_| Reply::Right));
    journey.restart();
    journey.start_spelling(&[("mode", "dictation")], "boat coat hopping");
    for (missed, word) in [("bote", "boat"), ("cote", "coat"), ("hoping", "hopping")] {
        journey.type_text(missed);
        journey.click("Done");
        journey.type_text(word);
    }
    journey.restart();
    journey.click_through(&["Teacher", "Reports", tab]);
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("teach-welcome", Player, |journey| by_pointer(journey, None, |_| ())),
    Tour::new("teach-placement", Player, |journey| {
        by_pointer(journey, None, |journey| journey.reply(Reply::Right))
    }),
    Tour::new("teach-meet", Player, |journey| {
        by_pointer(journey, Some("ai-ay"), |journey| journey.speech_event(SpeechEvent::Lit(Some(1001))));
    }),
    Tour::new("teach-meet-letters", Player, |journey| by_pointer(journey, Some("satpin"), |_| ())),
    Tour::new("teach-meet-rule", Player, |journey| by_pointer(journey, Some("doubling"), |_| ())),
    Tour::new("teach-meet-long", Player, |journey| by_pointer(journey, Some("in-im-il-ir"), |_| ())),
    Tour::new("teach-meet-list", Player, |journey| {
        journey.start_spelling(&[("mode", "teach")], "said because blorft")
    }),
    Tour::new("teach-find", Player, |journey| at(journey, "sh-ch", Task::FIND)),
    Tour::new("teach-fill", Player, |journey| at(journey, "split-a-i", Task::FILL)),
    Tour::new("teach-homophone", Player, |journey| at(journey, "homophones-2", Task::FILL)),
    Tour::new("teach-sort", Player, |journey| {
        by_pointer(journey, Some("ai-ay"), |journey| {
            journey.go_on_to(Some(Task::SORT));
            (0..2).for_each(|_| journey.reply(Reply::Right));
        });
    }),
    Tour::new("teach-change", Player, |journey| at(journey, "ai-ay", Task::CHANGE)),
    Tour::new("teach-join", Player, |journey| at(journey, "y-to-i", Task::JOIN)),
    Tour::new("teach-build", Player, |journey| at(journey, "ture-sure", Task::BUILD)),
    Tour::new("teach-count", Player, |journey| at(journey, "sh-ch", Task::COUNT)),
    Tour::new("teach-sum", Player, |journey| at(journey, "port-form-press", Task::SUM)),
    Tour::new("teach-meaning", Player, |journey| at(journey, "ise-ify-ate", Task::MEANING)),
    Tour::new("teach-meet-mix", Player, |journey| by_pointer(journey, Some("mix-24"), |_| ())),
    Tour::new("teach-meet-wordy", Player, |journey| by_pointer(journey, Some("doubling"), |_| ())),
    Tour::new("teach-exceptions", Player, |journey| {
        by_pointer(journey, Some("tch-ve"), |journey| {
            journey.sit(|_| Reply::Right);
            journey.come_back_tomorrow();
            journey.reply(Reply::Right);
            while !journey.shows("much") || journey.task().is_some() {
                journey.reply(Reply::Right);
            }
        });
    }),
    Tour::new("teach-worked", Player, |journey| shown(journey, "sh-ch", "What goes in the gap?")),
    Tour::new("teach-worked-build", Player, |journey| shown(journey, "sh-ch", "Build the word.")),
    Tour::new("teach-worked-meaning", Player, |journey| shown(journey, "ise-ify-ate", "What does it mean?")),
    Tour::new("teach-worked-spell", Player, |journey| shown(journey, "sh-ch", "To spell a word")),
    Tour::new("teach-first-board", Player, |journey| at(journey, "satpin", Task::SPELL)),
    Tour::new("teach-hyphens", Player, |journey| at(journey, "hyphens", Task::BUILD)),
    Tour::new("teach-sentence", Player, |journey| {
        by_pointer(journey, Some("longer-doubling"), |journey| {
            journey.sit(|_| Reply::Right);
            journey.come_back_tomorrow();
            journey.go_on_to(Some(Task::SENTENCE));
        });
    }),
    Tour::new("teach-level", Player, |journey| by_pointer(journey, Some("ai-ay"), three_days)),
    Tour::new("teach-course", Teacher, |journey| {
        journey.click_through(&["Teacher", "Plan", "Order of units"])
    }),
    Tour::new("teach-scheme", Teacher, |journey| {
        journey.click_through(&["Teacher", "Plan", "Order of units"]);
        journey.drop_bytes(
            "Scheme.csv",
            "Week,Pattern\n1,-ation\n2,sub- and super-\n3,Review\n4,Homophones\n5,sh",
        );
    }),
    Tour::new("teach-hint", Player, |journey| {
        by_pointer(journey, Some("oa-ow"), |journey| {
            journey.go_on_to(Some(Task::FILL));
            journey.click(&journey.wrong_choice());
        });
    }),
    Tour::new("teach-answered", Player, |journey| {
        by_pointer(journey, Some("ai-ay"), |journey| {
            journey.go_on_to(Some(Task::FILL));
            journey.click(&journey.right_choice());
            journey.wait(Duration::from_millis(100));
        });
    })
    .not_scanning(|_| true),
    Tour::new("teach-spell", Player, |journey| {
        at(journey, "ai-ay", Task::SPELL);
        journey.type_text("tr");
    }),
    Tour::new("teach-repair", Player, |journey| {
        by_pointer(journey, Some("ee-ea"), |journey| {
            journey.go_on_to(Some(Task::SPELL));
            let word = journey.word_asked();
            journey.type_text(&if word.contains("ee") {
                word.replace("ee", "ea")
            } else {
                word.replace("ea", "ee")
            });
            journey.click("Done");
        });
    }),
    Tour::new("teach-sight-change", Player, |journey| by_sight(journey, "ai-ay", Task::CHANGE)),
    Tour::new("teach-sight-spell", Player, |journey| by_sight(journey, "cial-tial", Task::SPELL)),
    Tour::new("teach-sight-another", Player, |journey| {
        journey.set("Otter", "speech.by-sight", "on");
        by_pointer(journey, Some("ai-ay"), |journey| {
            journey.go_on_to(Some(Task::SPELL));
            journey.type_text("elephant\n");
            journey.expect("I mean another");
        });
    }),
    Tour::new("teach-pick", Player, |journey| by_pointer(journey, Some("ai-ay"), second_pick)),
    Tour::new("teach-ending", Player, |journey| by_pointer(journey, Some("ai-ay"), ending))
        .not_scanning(|_| true),
    Tour::new("teach-finish", Player, |journey| by_pointer(journey, Some("ai-ay"), two_days)),
    Tour::new("teach-map", Player, |journey| {
        journey.put_on_path(Some("weak-vowels"));
        journey.click("Otter");
        journey.click(if journey.offers("My course") { "My course" } else { "My path" });
    }),
    Tour::new("riddles-front", Player, |journey| front(journey, "young", "sh-ch", "Alphabet")),
    Tour::new("riddles-letter", Player, |journey| riddle(journey, "young", "satpin", "Alphabet")),
    Tour::new("riddles-order", Player, |journey| riddle(journey, "middle", "cial-tial", "Alphabet")),
    Tour::new("riddles-hunt", Player, |journey| riddle(journey, "young", "sh-ch", "Word grid")),
    Tour::new("riddles-hunt-large", Player, |journey| riddle(journey, "middle", "doubling", "Word grid")),
    Tour::new("riddles-gap", Player, |journey| riddle(journey, "young", "ai-ay", "Quotations")),
    Tour::new("teach-placing", Teacher, |journey| {
        journey.click_through(&["Teacher", "Children", "Otter", "Spelling path"])
    }),
    Tour::new("teach-report-path", Teacher, |journey| report(journey, "Path")),
    Tour::new("teach-report-errors", Teacher, |journey| report(journey, "Errors")),
];

/// Otter is this old and at this unit, and opens another activity.
fn front(journey: &mut Journey, age: &str, unit: &str, activity: &str) {
    journey.set("Otter", "spelling.age", age);
    journey.put_on_path(Some(unit));
    journey.click_through(&["Otter", activity]);
}

fn riddle(journey: &mut Journey, age: &str, unit: &str, activity: &str) {
    front(journey, age, unit, activity);
    journey.click(journey.games().first().map_or("Play", String::as_str));
}
