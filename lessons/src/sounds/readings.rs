//! Words that can be said in two ways, and about which only a teacher can be sure.

use itertools::{Itertools, chain};

use super::{Pronunciation, homophones};
use crate::{Variety, Word, library};

/// A `say_as` for each way to say a teacher's word. There are none if it has only one, or if something settles it.
pub fn readings_in_doubt(word: &Word, variety: Variety) -> Vec<String> {
    if !word.say_as.is_empty() || word.sound.is_some() {
        return Vec::new();
    } else if let Some(initials) = word.initials() {
        return vec![initials, word.text.to_lowercase()];
    }
    let ways = Pronunciation::all(&word.text, variety);
    let is_borrowed = || word.sentence.is_empty() && !library::lend(word, variety).sentence.is_empty();
    if ways.len() < 2 || Pronunciation::is_settled(word, variety) || is_borrowed() {
        return Vec::new();
    }
    let respelt = ways.iter().filter_map(|way| respelling(word, way, variety)).unique().collect_vec();
    // Ways that differ only in stress have the same sounds to spell.
    if respelt.len() < 2 { Vec::new() } else { respelt }
}

/// A real word is best, since any voice knows how to say it.
fn respelling(word: &Word, way: &Pronunciation, variety: Variety) -> Option<String> {
    let by_sound = String::from_iter(way.sounds().iter().map(|(sound, _)| sound.spelling()));
    let real = homophones(&word.text, variety).into_iter().map(str::to_owned);
    let is_said_so = |say_as: &String| {
        let is_plain = Pronunciation::all(say_as, variety).len() < 2;
        let respelt = Word { say_as: say_as.clone(), ..word.clone() };
        is_plain && Pronunciation::of(&respelt, variety).is_some_and(|said| said.codes() == way.codes())
    };
    let others =
        [("oa", "oe"), ("ow", "ough"), ("ow", "ou")].map(|(usual, other)| by_sound.replace(usual, other));
    chain!(real, [by_sound], others).find(is_said_so)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn readings(text: &str, sentence: &str) -> Vec<String> {
        let word = Word { sentence: sentence.into(), ..Word::new(text) };
        let [british, american] =
            [Variety::British, Variety::American].map(|it| readings_in_doubt(&word, it));
        assert_eq!(british.len(), american.len(), "{british:?} {american:?}");
        british
    }

    #[test]
    fn a_teacher_is_asked_unless_the_sentence_is_certain() {
        for (word, sentence) in [
            ("lead", "The old pipe is made of lead."),
            ("wound", "She wound the string round it."),
            ("live", "The match is shown live."),
            ("bow", "He took a bow."),
            ("row", "They had a row."),
            ("tear", "There is a tear in it."),
            ("read", "We read it at school."),
            ("minute", "It was a minute speck."),
            ("US", "She lives in the US."),
        ] {
            assert_eq!(readings(word, sentence).len(), 2, "{word}");
        }
        for (word, sentence) in
            [("live", "I want to live here."), ("wind", "The wind blew."), ("wind", ""), ("us", "")]
        {
            assert_eq!(readings(word, sentence), [""; 0], "{word}");
        }
        assert_eq!(readings("lead", ""), ["leed", "led"]);
    }
}
