use std::fs;

use super::*;
use crate::Variety::{American, British};

fn kind(word: &str) -> Option<Kind> {
    look_up(word, British).map(|entry| entry.kind)
}

#[test]
fn each_kind_of_word_is_told_apart() {
    for word in ["a", "at", "friend", "May", "café", "cafe\u{301}", "cafe", "zygote"] {
        assert_eq!(kind(word), Some(Kind::Word), "{word}");
    }
    for word in ["they're", "they’re", "o'clock", "it's", "children's", "girls'"] {
        assert_eq!(kind(word), Some(Kind::Contraction), "{word}");
    }
    for word in ["February", "austria", "I", "Shakespeare"] {
        assert_eq!(kind(word), Some(Kind::Name), "{word}");
    }
    assert_eq!(kind("Mrs"), Some(Kind::Abbreviation));
    for word in ["", "'", "'s", "freind", "becuase", "zzzzzz", "two words", "\0", "猫", "a1"] {
        assert_eq!(kind(word), None, "{word}");
    }
}

#[test]
fn each_variety_has_its_own_spellings() {
    for (british, american) in [("colour", "color"), ("centre", "center"), ("favourite", "favorite")] {
        assert!(contains(british, British) && !contains(british, American), "{british}");
        assert!(contains(american, American) && !contains(american, British), "{american}");
    }
}

#[test]
fn tiers_follow_what_a_child_knows() {
    let tier = |word| look_up(word, British).unwrap().tier;
    assert_eq!(
        ["frog", "badger", "qua", "realize"].map(tier),
        [Tier::Everyday, Tier::Common, Tier::Uncommon, Tier::Rare]
    );
}

#[test]
fn the_search_finds_what_the_file_holds_and_none_of_it_is_blocked() {
    let (mut count, mut before) = (0, String::new());
    for_each(American, |word, entry| {
        assert!(before.as_str() <= word, "{word} is out of order");
        assert!(!is_blocked(word), "{word}");
        if count % 37 == 0 || !word.is_ascii() {
            assert!(packed::find(word, American).contains(&entry), "{word}");
        }
        word.clone_into(&mut before);
        count += 1;
    });
    assert!(count > 120_000, "{count}");
}

#[test]
fn inflections_and_disguises_are_blocked() {
    for text in [
        "Retards",
        "spazzes",
        "cripples",
        "crapping",
        "raped",
        "sexier",
        "mong's",
        "unfuckable",
        "SHÍT",
        "you arse!",
    ] {
        assert!(is_blocked(text), "{text}");
        assert!(!contains(text, British), "{text}");
    }
}

#[test]
fn innocent_words_are_not_blocked() {
    for text in [
        "class",
        "Scunthorpe",
        "spiced",
        "butter",
        "titter",
        "who're",
        "the pen is",
        "wristwatch",
        "Jesus",
        "grape",
    ] {
        assert!(!is_blocked(text), "{text}");
    }
}

#[test]
fn rude_runs_are_found_inside_letters() {
    for letters in ["ASS", "k.k.k", "xtitx", "FUK", "upoo"] {
        assert!(contains_rude(letters), "{letters}");
    }
    for letters in ["", "ABC", "dnierf"] {
        assert!(!contains_rude(letters), "{letters}");
    }
}

fn shared_words(folder: &str) -> Vec<String> {
    let files = fs::read_dir(format!("{}/../../shared/data/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let text: Vec<_> = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    text.iter().flat_map(|text| text.lines()).map(str::to_owned).collect()
}

/// Long coinages that are in no dictionary need no listing: the computer cannot play them.
#[test]
#[ignore = "reads ../shared"]
fn public_block_lists_hold_no_playable_or_short_word_that_ours_lacks() {
    let words = shared_words("blocked");
    assert!(words.len() > 700);
    let missed: Vec<_> = words
        .iter()
        .filter(|word| word.len() <= 6 || contains(word, British) || contains(word, American))
        .filter(|word| !is_blocked(word) && !unwelcome_words().any(|ours| ours == *word))
        .collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
#[ignore = "reads ../shared"]
fn curriculum_words_are_known_and_allowed() {
    let words = shared_words("curriculum");
    assert!(words.len() > 500);
    let known =
        |word: &str| word.split([' ', '-']).all(|part| contains(part, British) || contains(part, American));
    let refused: Vec<_> = words.iter().filter(|word| is_blocked(word) || !known(word)).collect();
    assert!(refused.is_empty(), "{refused:?}");
}
