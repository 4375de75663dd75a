//! Holds every unit to the rules in `content/path/README.md`, in both accents.

use std::collections::HashSet;

use itertools::Itertools;
use rand::SeedableRng;

use super::catalogue::UNNAMED_COURSE;
use super::*;
use crate::diagnosis::Diagnosis;
use crate::library::{self, parse};
use crate::sounds::Grapheme;
use crate::{Chance, Word, dictionary};

const ACCENTS: [Variety; 2] = [Variety::British, Variety::American];

fn check(faults_of: impl Fn(&'static Unit, Variety) -> Vec<Option<String>>) {
    let faults =
        UNITS.iter().filter(|unit| !unit.is_mix()).cartesian_product(ACCENTS).flat_map(|(unit, variety)| {
            faults_of(unit, variety)
                .into_iter()
                .flatten()
                .map(move |fault| format!("{unit:?}, {variety:?}: {fault}"))
        });
    assert_eq!(Vec::from_iter(faults), [""; 0]);
}

fn unless(holds: bool, fault: impl Into<String>) -> Option<String> {
    (!holds).then(|| fault.into())
}

fn asked(unit: &Unit, variety: Variety) -> impl Iterator<Item = &Entry> {
    let words = unit.words(variety);
    words.practice.iter().chain(&words.check)
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphabetic() && !"'-".contains(letter));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

#[test]
fn every_unit_has_two_explanations_that_assume_no_sense() {
    check(|unit, variety| {
        let (about, again) = (unit.about(variety), unit.again(variety));
        let said = [&*about, &again, &unit.except(variety)].join(" ");
        let is_of_homophones = unit.syllabus(variety).teaches == [Pattern::Homophone];
        let sense = words_of(&said).find(|word| ["listen", "look", "watch"].contains(&word.as_str()));
        vec![
            unless(about.ends_with('.') && again.ends_with('.') && about != again, "no second explanation"),
            unless(
                unit.except(variety).is_empty() == unit.words(variety).exceptions.is_empty(),
                "exceptions",
            ),
            sense.filter(|_| !is_of_homophones),
        ]
    });
    let pictures = UNITS.iter().filter(|unit| !unit.is_mix()).map(Unit::picture);
    assert_eq!(pictures.duplicates().collect_vec(), [""; 0]);
    assert!(UNITS.iter().map(Unit::year).is_sorted());
}

#[test]
fn every_pattern_has_a_key_word_and_is_practised_and_checked() {
    check(|unit, variety| {
        let (words, syllabus, key) = (unit.words(variety), unit.syllabus(variety), unit.key_words(variety));
        let listed =
            ["teaches:", "also:", "rivals:"].map(|name| parse::in_variety(unit.field(name), variety));
        let read = syllabus.teaches.len() + syllabus.also.len() + syllabus.rivals.len();
        let mut faults = vec![
            unless(listed.join(" ").split_whitespace().count() == read, "a pattern cannot be read"),
            unless(syllabus.teaches.len() <= 3 || unit.index() == 0, "too many patterns"),
            unless(key.len() >= 2 && key.len() == words.key.len(), "too few key words"),
            // Fewer could never win it.
            unless(words.practice.len() >= 8 && words.check.len() >= 8, "too few words"),
        ];
        for pattern in &syllabus.teaches {
            let is_in = |entries: &[Entry]| entries.iter().any(|entry| entry.example(pattern).is_some());
            faults.push(unless(
                is_in(&words.practice) && is_in(&words.check),
                format!("{pattern:?} is not asked"),
            ));
            faults.push(unless(
                key.iter().any(|it| it.pattern == *pattern),
                format!("{pattern:?} has no key word"),
            ));
        }
        let holds_one = |entry: &Entry| !entry.examples(&syllabus.teaches).is_empty();
        faults.extend(asked(unit, variety).map(|entry| unless(holds_one(entry), &entry.word.text)));
        faults.extend(words.all().map(|it| unless(it.has_sounds() && has_sentence(&it.word), &it.word.text)));
        faults
    });
}

fn has_sentence(word: &Word) -> bool {
    words_of(&word.sentence).contains(&word.text.to_lowercase())
}

/// From Year 3 a word may have one spelling that no unit has taught. So may a homophone, and a word with an apostrophe.
#[test]
fn a_units_words_need_only_what_has_been_taught() {
    let beats_from = by_id("two-beats").unwrap().index();
    check(|unit, variety| {
        let is_taught =
            |pattern: &Pattern| home_of(pattern, variety).is_some_and(|home| home.index() <= unit.index());
        let taught = UNITS[..=unit.index()].iter().flat_map(|unit| &unit.syllabus(variety).teaches);
        let parts = taught.filter(|pattern| pattern.is_word_part()).collect_vec();
        let teaches = |pattern| unit.syllabus(variety).teaches.contains(&pattern);
        let allowed = usize::from(unit.year() >= 3 || teaches(Pattern::Apostrophe))
            + 2 * usize::from(teaches(Pattern::Homophone));
        let fault = |entry: &Entry| {
            let singular = Entry::new(Word::new(entry.word.text.trim_end_matches('s')), None, variety);
            let in_parts =
                parts.iter().cartesian_product([entry, &singular]).filter_map(|(part, it)| it.example(part));
            let in_parts = in_parts.flat_map(|part| part.places).collect_vec();
            let is_weak = |one: &Grapheme| {
                let is_weak = |name| ["schwa", "i", "ee", "short-oo", "y", "l"].contains(&name);
                unit.index() >= beats_from
                    && one.is_vowel()
                    && one.sounds.iter().all(|sound| is_weak(sound.name()))
            };
            let is_known = |one: &&Grapheme| {
                let is_mark = !one.letters.starts_with(char::is_alphabetic);
                is_mark
                    || is_taught(&Pattern::of(one))
                    || is_weak(one)
                    || one.places.iter().any(|place| in_parts.contains(place))
            };
            let untaught = entry
                .split
                .graphemes()
                .iter()
                .filter(|one| !is_known(one))
                .map(|one| &one.letters)
                .collect_vec();
            unless(untaught.len() <= allowed, format!("{} has {untaught:?}", entry.word.text))
        };
        asked(unit, variety).map(fault).collect()
    });
}

#[test]
fn a_check_word_has_not_just_been_practised() {
    check(|unit, variety| {
        let words = unit.words(variety);
        let lately = UNITS[..unit.index()].iter().rev().filter(|unit| !unit.is_mix()).take(4);
        // The first letters make too few words.
        let lately =
            lately.filter(|_| unit.index() >= FIRST_PAST_LETTERS).flat_map(|unit| asked(unit, variety));
        let met = words.key.iter().chain(&words.practice).chain(lately).map(|it| &it.word.text).collect_vec();
        words.check.iter().map(|it| unless(!met.contains(&&it.word.text), &it.word.text)).collect()
    });
}

#[test]
fn a_prefix_or_root_has_a_meaning_and_so_do_its_words() {
    check(|unit, variety| {
        let teaches = &unit.syllabus(variety).teaches;
        let has_part = teaches.iter().any(|it| matches!(it, Pattern::Prefix(_) | Pattern::Root(_)));
        let meant = unit.words(variety).all().filter_map(|it| unit.meaning(&it.word.text, variety)).count();
        vec![unless(!has_part || meant >= 8 && !unit.field("means:").is_empty(), "too few meanings")]
    });
}

#[test]
fn the_course_has_its_words_and_keeps_the_order_of_the_first() {
    for variety in ACCENTS {
        let words =
            every_built_in_word(variety).skip(library::all(variety).iter().map(|it| it.words.len()).sum());
        assert!(words.map(|word| word.text.to_lowercase()).unique().count() >= 3500);
    }
    let places = UNNAMED_COURSE.split(' ').map(|id| by_id(id).unwrap().index()).collect_vec();
    assert!(places.len() == 60 && places.is_sorted());
}

#[test]
fn every_statutory_and_dolch_word_is_a_common_word_with_a_sentence() {
    for variety in ACCENTS {
        let all = common::all(variety);
        let texts = HashSet::<String>::from_iter(all.iter().map(|word| word.text.to_lowercase()));
        assert_eq!(texts.len(), all.len());
        let wanted = common::required(variety);
        assert!(wanted.len() > 450);
        assert_eq!(wanted.iter().filter(|word| !texts.contains(*word)).collect_vec(), [""; 0]);
        let is_whole = |word: &&common::Common| {
            let entry = word.entry(variety);
            entry.has_sounds() && has_sentence(&entry.word)
        };
        assert_eq!(all.iter().filter(|word| !is_whole(word)).map(|word| &word.text).collect_vec(), [""; 0]);
    }
}

#[test]
fn a_common_words_odd_part_is_the_one_that_is_not_spelt_as_it_sounds() {
    for (word, odd) in [("is", &["s"][..]), ("some", &["o"]), ("said", &["ai"]), ("had", &[])] {
        let parts = common::find(word, Variety::British).unwrap().odd_parts(Variety::British);
        assert_eq!(parts.iter().map(Example::letters).collect_vec(), odd);
    }
}

#[test]
fn every_word_has_a_wrong_choice_that_has_been_taught_and_is_not_rude() {
    check(|unit, variety| {
        let teaches = &unit.syllabus(variety).teaches;
        let examples = unit.words(variety).practice.iter().flat_map(|entry| entry.examples(teaches));
        let mut faults = Vec::new();
        for example in examples.filter(|example| !matches!(example.pattern, Pattern::Joining(_))) {
            let found = rivals(
                &example,
                &UNITS[..=unit.index()].iter().collect_vec(),
                Apart::InLetters,
                variety,
                &mut Chance::seed_from_u64(1),
            );
            faults.push(unless(!found.is_empty(), &example.entry.word.text));
            for (letters, pattern) in found {
                let made = example.entry.split.with(&example.places, &letters).unwrap();
                let home = pattern
                    .filter(|pattern| !pattern.is_word_part())
                    .and_then(|pattern| home_of(&pattern, variety));
                let is_taught = home.is_none_or(|home| home.index() <= unit.index());
                faults.push(unless(is_taught && !dictionary::is_blocked(&made), made));
            }
        }
        faults
    });
}

#[test]
fn an_error_points_at_the_unit_that_teaches_it() {
    for (entered, word, unit) in [
        ("rane", "rain", Some("ai-ay")),
        ("biger", "bigger", Some("doubling")),
        ("fogy", "foggy", Some("doubling")),
        ("winer", "winner", Some("doubling")),
        ("jumpt", "jumped", Some("ing-ed")),
        ("stasion", "station", Some("tion-sion")),
        ("poshun", "potion", Some("tion-sion")),
        ("sop", "stop", Some("blends-start")),
        ("bog", "dog", None),
        ("burstt", "burst", None),
        ("winta", "winter", Some("weak-vowels")),
        ("there", "their", Some("homophones-1")),
        ("ckat", "cat", Some("ck")),
        ("zun", "sun", None),
        ("hous", "house", Some("se-ze")),
        ("happee", "happy", Some("y-ey")),
        ("rabit", "rabbit", Some("two-beats")),
        ("hil", "hill", Some("ff-ll-ss-zz")),
        ("metle", "metal", Some("al-il")),
        ("fase", "face", Some("soft-c-g")),
        ("cresp", "crisp", None),
    ] {
        let found = Diagnosis::of(&Word::new(word), None, entered, Variety::British);
        assert_eq!(unit_for(&found, Variety::British).map(|unit| unit.id), unit, "{entered}");
    }
}

#[test]
fn the_hard_part_of_a_word_is_what_comes_latest() {
    for (word, hard) in [
        ("said", "ai"),
        ("train", "ai"),
        ("station", "tion"),
        ("running", "nn"),
        ("babies", "i"),
        ("went", "nt"),
    ] {
        let entry = Entry::of_any_word(Word::new(word), None, Variety::British);
        assert_eq!(entry.hard_parts(Variety::British)[0].letters(), hard);
    }
}

/// A row for each requirement of English Appendix 1: its year, and then each unit that meets it, with one of the
/// Appendix's own examples where it gives any. Its word lists are among the common words.
const APPENDIX: &str = "\
    0 satpin sat; 0 sh-ch ship; 0 ai-ay rain; 0 blends-start stop; 1 ff-ll-ss-zz off, ck back; 1 ng-nk bank; \
    1 two-beats rabbit; 1 tch-ve catch; 1 tch-ve have; 1 plurals cats, plurals catches; 1 ing-ed hunting, ing-ed hunter; \
    1 er-est grandest; 1 ai-ay rain, oi-oy oil; 1 ai-ay day, oi-oy boy; 1 split-a-i made; 1 these-field these; \
    1 split-a-i five; 1 split-o-u home; 1 split-o-u rule, split-o-u use; 1 ar-or car; 1 ee-ea see; 1 ee-ea sea; \
    1 ea-head head; 1 er-ir-ur her; 1 weak-vowels better; 1 er-ir-ur girl; 1 er-ir-ur turn; 1 oo food; 1 oo book; \
    1 oa-ow boat; 1 ew-ue toe; 1 ou-ow out; 1 ou-ow now, oa-ow own, ew-ue blue, few-rescue rescue, ew-ue grew; \
    1 igh-ie-y lie; 1 these-field chief; 1 igh-ie-y high; 1 ar-or short; 1 aw-au-ore more; 1 aw-au-ore saw; \
    1 aw-au-ore author; 1 air-are-ear fair; 1 ear-eer dear; 1 air-are-ear bear; 1 air-are-ear bare; 1 y-ey very; \
    1 wh-ph dolphin, wh-ph when; 1 k-or-c kit; 1 prefix-un unhappy; 1 compound-words football; \
    2 soft-g badge, soft-g age, soft-g gem; 2 soft-c-g race; 2 kn-wr-mb knock, kn-wr-mb gnat; 2 kn-wr-mb write; \
    2 le-el-al table; 2 le-el-al camel; 2 al-il metal; 2 al-il pencil; 2 igh-ie-y cry; 2 y-ies flies; 2 y-to-i copied; \
    2 drop-e hiking; 2 doubling patting; 2 all-and-talk ball; 2 o-mother other; 2 y-ey key; 2 odd-vowels want; \
    2 odd-vowels word; 2 odd-vowels war; 2 sion-treasure treasure; \
    2 ness-ment enjoyment, ness-ment sadness, ful-less-ness careful, ful-less-ness hopeless, ly badly; \
    2 apostrophes can't; 2 possessives girl's; 2 tion-sion station; 2 homophones-1 there; \
    4 longer-doubling forgetting; 4 y-gym myth; 4 ou-young young; \
    4 un-dis-mis disappoint, il-ir illegal, mis-re redo, sub-super submarine, inter-anti-auto interact, inter-anti-auto autograph; \
    4 ation information; 4 ly sadly, ly-ily happily, ly-ily gently, ically basically; 4 ture-sure measure, ture-sure creature; \
    4 sion-treasure division; 4 ous poisonous, ious-eous hideous; 4 shun-by-root invention, ssion-cian expression, ssion-cian musician; \
    4 ch-sc-que scheme; 4 ch-sc-que chef; 4 sc-gue-que league, sc-gue-que antique; 4 sc-gue-que science; \
    4 ei-eigh-ey vein, ei-eigh-ey weigh, ei-eigh-ey they; 4 plural-possessives girls'; 4 homophones-2 peace; \
    6 cious-tious vicious, cious-tious ambitious; 6 cial-tial official, cial-tial partial; \
    6 ant-ent observant, ance-ence innocence, ancy-ency hesitancy; 6 able-ible adorable, ably-ibly possibly, keep-the-e noticeable; \
    6 fer referring; 6 hyphens re-enter; 6 ie-ei deceive; 6 ough-silent though, gh-f rough; 6 silent-letters doubt; \
    6 ce-or-se advice, homophones-6 stationary";

#[test]
fn every_requirement_of_the_appendix_is_taught_by_its_year() {
    let mut faults = Vec::new();
    for row in APPENDIX.split("; ") {
        let (year, units) = row.split_once(' ').unwrap();
        for (id, example) in units.split(", ").filter_map(|it| it.split_once(' ')) {
            let (unit, variety) = (by_id(id).unwrap(), Variety::British);
            let teaches = &unit.syllabus(variety).teaches;
            let own = unit.words(variety).all().find(|it| it.word.text == example).cloned();
            let entry = own.unwrap_or_else(|| Entry::of_any_word(Word::new(example), None, variety));
            let patterns = entry.examples(teaches).into_iter().map(|it| it.pattern).collect_vec();
            let is_asked = asked(unit, variety).any(|own| !own.examples(&patterns).is_empty());
            faults
                .extend(unless(is_asked && unit.year() <= year.parse().unwrap(), format!("{id} {example}")));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_apostrophe_is_lit_with_what_was_added_to_a_whole_word() {
    let lit = |word| {
        Entry::of_any_word(Word::new(word), None, Variety::British)
            .example(&Pattern::Apostrophe)
            .unwrap()
            .letters()
    };
    assert_eq!(
        ["he's", "they're", "don't", "can't", "girl's", "girls'"].map(lit),
        ["'s", "'re", "n't", "'t", "'s", "s'"]
    );
}

#[test]
fn a_picture_stands_for_one_word() {
    for variety in ACCENTS {
        let words = UNITS.iter().filter(|unit| !unit.is_mix()).flat_map(|unit| asked(unit, variety));
        let pictured = words
            .filter_map(|it| Some((format!("{:?}", it.word.picture.as_ref()?), it.word.text.to_lowercase())));
        let shared = pictured.unique().into_group_map().into_iter().filter(|(_, words)| words.len() > 1);
        assert_eq!(shared.sorted().collect_vec(), []);
    }
}
