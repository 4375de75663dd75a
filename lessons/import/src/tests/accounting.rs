//! Whatever the layout, and however it is mangled, every word of a file is in its result or in a remark.

use std::collections::BTreeSet;

use lessons::{Variety, library};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{Correction, Hints, LineRole, Purpose, Reading, Role, Source};

/// Each `@` becomes a word that is nowhere else in the file, and each `^` one with a capital.
const LINES: &[&str] = &[
    "@",
    "@",
    "@",
    "^",
    "1. @",
    "• @ *",
    "@, @, @",
    "@ @",
    "@ @ @ @ @",
    "@;@",
    "@\t@\t@",
    "\t@",
    "@,@",
    ",@,,@",
    "@|@",
    "\"@, @\",@",
    "\"@\n@\"\t^ @",
    "^\t^",
    "^ @\t^ @",
    "^: @, @",
    "^ ^: @",
    "@ - @ the @",
    "@ (@)",
    "@ (@ of @) •",
    "@/@",
    "^ the @ was @.",
    "^ @, e.g. @, @, @, @, @",
    "# ^ @",
    "^:",
    ": @ @",
    "Week 1",
    "Week 2: @, @",
    "Week 3 - ^ @",
    "Week 1\tWeek 2",
    "Week,Words",
    "Word,Sentence,^",
    "Word\t^",
    "Word (@),Sentence",
    "Week,^ words",
    "Date,Words,^ group",
    "Word,^ sentence",
    "4 Jan 2027,@,@",
    "2,\"@, @\"",
    "Half term,@",
    "Red group",
    "Focus: @ @",
    "Note: @",
    "Name: ____ @",
    "^ ..... 4",
    "Dear ^,",
    "Thanks,",
    "Subject: @",
    "*",
    "",
    "",
];

fn written(templates: &[&str], cuts: &[(Index, char)]) -> String {
    let lists = library::all(Variety::British).into_iter().flat_map(|list| list.words);
    let is_plain = |word: &String| word.len() > 4 && word.chars().all(|letter| letter.is_ascii_lowercase());
    let mut words = BTreeSet::from_iter(lists.take(600).map(|word| word.text).filter(is_plain)).into_iter();
    let mut piece = |letter| match letter {
        '@' => words.next().unwrap(),
        '^' => words.next().map(|word| word[..1].to_uppercase() + &word[1..]).unwrap(),
        other => other.to_string(),
    };
    let mut pieces = Vec::from_iter(templates.join("\n").chars().map(&mut piece));
    for (at, letter) in cuts {
        let at = at.index(pieces.len().max(1));
        pieces
            .get_mut(at)
            .into_iter()
            .filter(|piece| piece.len() == 1)
            .for_each(|piece| *piece = letter.to_string());
    }
    pieces.concat()
}

/// All that the teacher is given or told.
fn told(reading: &Reading) -> String {
    let lists = reading.lists.iter().map(|list| format!("{} {:?}", list.name, list.words));
    let weeks = reading.weeks.iter().map(|week| format!("{} {:?} {:?}", week.focus, week.groups, week.words));
    let remarks = reading.skipped.iter().chain(&reading.guesses).map(|remark| remark.text.clone());
    Vec::from_iter(lists.chain(weeks).chain(remarks)).join(" ").to_lowercase()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(29), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_goes_unaccounted_for(
        templates in prop::collection::vec(select(LINES), 1..12),
        cuts in prop::collection::vec((any::<Index>(), select(&['\n', '\t', ',', ' ', '"', ':'][..])), 0..3),
        name in select(&["F.txt", "F.csv"][..]),
        purpose in select(&[Purpose::Lists, Purpose::Plan][..]),
        correction in prop::option::of((1..8_usize, select(Purpose::Lists.line_roles()), select(Purpose::Lists.roles()))),
    ) {
        let text = written(&templates, &cuts);
        let Ok(mut source) = Source::open(text.as_bytes(), name, purpose, Hints::default()) else { return Ok(()) };
        if let Some((at, (line_role, _), (role, _))) = correction {
            source.corrections = vec![super::line(at, line_role), super::column(at % 3, role)];
        }
        let Ok(reading) = source.read() else { return Ok(()) };
        let mut told = told(&reading);
        // A plan's weeks are told by the dates that they are given.
        for (_, line) in reading.lines().filter(|_| purpose == Purpose::Plan) {
            let weeks = line.marks.iter().filter(|it| matches!(it.taken_as(), Some(Role::Title | Role::Date)));
            told.extend(weeks.map(|mark| mark.text.to_lowercase()));
        }
        let fixed = LINES.concat().to_lowercase();
        let lower = text.to_lowercase();
        let words = lower.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 4 && !fixed.contains(word));
        let lost = Vec::from_iter(words.filter(|word| !told.contains(word)));
        prop_assert!(lost.is_empty(), "{lost:?} from {text:?} as {name} {purpose:?} {correction:?}");
    }
}

#[test]
fn a_row_of_words_that_is_taken_as_a_title_or_a_sentence_is_a_guess() {
    for (text, name) in [
        ("cat, dog, hen, pig:\ncow\nram\nfox", "F.txt"),
        ("cow\tcat dog hen pig\nram\ta male sheep\nfox\ta wild dog", "F.txt"),
    ] {
        let reading = super::import(text, name);
        assert!(
            reading.guesses.iter().any(|guess| guess.text.contains("hen")),
            "{text}: {}",
            super::summary(&reading)
        );
    }
}

#[test]
fn a_word_is_taken_or_dropped_and_lines_like_a_corrected_one_follow() {
    let text = "Unit 1\ncat\nextra\nhorse\nUnit 2\ndog\nextra\nzebra\nBring a pencil, please.";
    let mut source = super::open(text, "F.txt", Purpose::Lists);
    let heading = super::line(3, LineRole::Heading);
    source.corrections = source.read().unwrap().like(&heading);
    let pick =
        |line, range, is_wanted| Correction::Word { sheet: String::new(), line, column: 0, range, is_wanted };
    [heading, pick(9, 8..15, true), pick(2, 0..3, false), pick(6, 0..3, false), pick(6, 0..3, true)]
        .into_iter()
        .for_each(|it| source.correct(it));
    let reading = source.read().unwrap();
    assert_eq!(
        super::summary(&reading),
        "Unit 1 – extra: horse / Unit 2: dog / Unit 2 – extra: zebra, pencil"
    );
    assert_eq!(
        Vec::from_iter(reading.skipped.iter().map(|it| it.text.as_str())),
        ["cat", "Bring a, please."]
    );
}

#[test]
fn words_that_stand_apart_from_their_weeks_are_shared_out_by_one_correction() {
    let text = "Week 1\nWeek 2\nWeek 3\nHalf term\nWeek 4\ncat\nhat\nmat\ndog\nlog\nfog\nhen\npen\nten";
    let mut source = super::open(text, "F.txt", Purpose::Lists);
    let next = super::line(9, LineRole::Next);
    source.corrections = source.read().unwrap().like(&next);
    source.correct(next);
    let summary = super::summary(&source.read().unwrap());
    assert_eq!(summary, "Week 1: cat, hat, mat / Week 2: dog, log, fog / Week 4: hen, pen, ten");
}

#[test]
fn a_short_form_is_no_word_in_parts() {
    let reading = super::import("cat\nn/a\nd/o/g", "F.txt");
    assert_eq!((super::summary(&reading).as_str(), super::lines(&reading.skipped)), ("F: cat, dog", vec![2]));
}

#[test]
fn a_labelled_line_can_join_the_list_above_and_levels_are_a_plans_groups() {
    let text = "Week 1\ncat, hat\nChallenge Words: money, youngest\nWeek 2\ndog, log\nChallenge Words: their, question";
    let mut source = super::open(text, "F.txt", Purpose::Lists);
    let join = super::line(3, LineRole::Words);
    source.corrections = source.read().unwrap().like(&join);
    source.correct(join);
    assert_eq!(
        super::summary(&source.read().unwrap()),
        "Week 1: cat, hat, money, youngest / Week 2: dog, log, their, question"
    );

    let plan = super::open("Week 1\nOn Level - cat, hat\nBeyond Level - catch, hand", "F.txt", Purpose::Plan)
        .read()
        .unwrap();
    assert_eq!(
        Vec::from_iter(plan.weeks.iter().map(|it| (it.week, it.groups.concat()))),
        [(0, "On Level".into()), (0, "Beyond Level".into())]
    );
}
