use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[track_caller]
fn assert_marks(expected: Mark, pairs: &[(&str, &str)]) {
    let others: Vec<_> = pairs
        .iter()
        .map(|(typed, answer)| (typed, mark(typed, &[answer])))
        .filter(|(_, mark)| *mark != expected)
        .collect();
    assert_eq!(others, [], "these should be {expected:?}");
}

#[test]
fn case_accents_punctuation_articles_and_spaces_do_not_matter() {
    assert_marks(
        Mark::Exact,
        &[
            ("MOLIERE", "Molière"),
            ("  tempest. ", "The Tempest"),
            ("an albatross", "albatross"),
            ("hare & tortoise", "The Hare and the Tortoise"),
            ("jm barrie", "J. M. Barrie"),
            ("pilgrims progress", "The Pilgrim’s Progress"),
            ("candle stick", "candlestick"),
            ("Edward the seventh", "Edward VII"),
            ("edward 7th", "Edward VII"),
            ("3 blind mice", "Three Blind Mice"),
            ("20000 leagues", "20,000 Leagues"),
            ("flavor", "flavour"),
            ("twenty-one", "21"),
        ],
    );
}

#[test]
fn spelling_by_ear_and_slips_of_the_finger_are_forgiven() {
    assert_marks(
        Mark::Forgiven,
        &[
            ("shakspeer", "Shakespeare"),
            ("tortus", "tortoise"),
            ("cubberd", "cupboard"),
            ("dimund", "diamond"),
            ("humptydumpy", "Humpty Dumpty"),
            ("romio and joolyet", "Romeo and Juliet"),
            ("edwerd vii", "Edward VII"),
            ("spdier", "spider"),
            ("edward the sevnth", "Edward VII"),
            ("sevn dwarfs", "Seven Dwarfs"),
        ],
    );
}

#[test]
fn a_different_word_name_or_number_is_only_nearly() {
    assert_marks(
        Mark::Nearly,
        &[
            ("Prussia", "Russia"),
            ("Poe", "Pope"),
            ("Edward VI", "Edward VII"),
            ("Edward the sixth", "Edward VII"),
            ("Edward", "Edward VII"),
            ("edwardvi", "Edward VII"),
            ("1805", "1815"),
            ("XI", "XII"),
            ("invisable", "visible"),
            ("visable", "invisible"),
            ("hypotension", "hypertension"),
            ("3.14", "31.4"),
            ("-40", "40"),
            ("sixteen", "sixty"),
            ("horse", "hose"),
            ("pickled papers", "pickled peppers"),
            ("vitamin", "vitamin A"),
        ],
    );
}

#[test]
fn anything_else_is_wrong() {
    assert_marks(
        Mark::Wrong,
        &[
            ("", "owl"),
            ("?!", "owl"),
            ("the", "The Owl"),
            ("xqzzy", "owl"),
            ("shakspeer", "Dickens"),
            ("cat dog owl hen fox", "owl"),
            ("b", "c"),
        ],
    );
    assert_eq!(mark(&"owl ".repeat(50_000), &["owl"]), Mark::Wrong);
}

#[test]
fn similarity_counts_the_longest_run_and_then_each_side() {
    assert_eq!(similarity("wikimedia", "wikimania"), 14.0 / 18.0);
    assert_eq!((similarity("tide", "diet"), similarity("diet", "tide")), (0.25, 0.5));
    assert_eq!((similarity("", ""), similarity("é", "")), (1.0, 0.0));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_can_be_marked_and_matches_itself(typed in "\\PC{0,12}|[a-z ]{0,12}", answer in "\\PC{0,12}|[a-z ]{0,12}") {
        let accepted = [&typed, &answer];
        prop_assert!(mark(&typed, &accepted) >= mark(&typed, &[&answer]));
        prop_assert_eq!(mark(&typed, &[&typed]) == Mark::Exact, !plain_words(&typed).is_empty());
    }
}

fn outside_rows(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../../shared/data/marking/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}

#[test]
#[ignore = "reads ../shared"]
fn similarity_agrees_with_difflib() {
    let rows = outside_rows("similarity");
    assert!(rows.len() > 1000);
    for row in &rows[1..] {
        assert!((similarity(&row[0], &row[1]) - row[2].parse::<f64>().unwrap()).abs() < 1e-9, "{row:?}");
    }
}

/// The thresholds were chosen on the odd-numbered lines, so the even-numbered ones are the fair test.
#[test]
#[ignore = "reads ../shared"]
fn childrens_misspellings_are_right_and_wrong_answers_are_not() {
    for (name, allowed) in
        [("misspelt", 0.85..=1.0), ("wrong-nearest", 0.0..=0.02), ("wrong-hard", 0.0..=0.1)]
    {
        let right: Vec<bool> =
            outside_rows(name).iter().map(|row| mark(&row[0], &[&row[1]]).is_right()).collect();
        let share = |skip, step| {
            let part = right.iter().skip(skip).step_by(step);
            part.clone().filter(|right| **right).count() as f64 / part.count() as f64
        };
        println!(
            "{name}: all {:.3}, odd lines {:.3}, even lines {:.3}",
            share(0, 1),
            share(0, 2),
            share(1, 2)
        );
        assert!(allowed.contains(&share(0, 1)), "{name}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn a_misspelling_is_seldom_right_for_another_childs_word() {
    let rows = outside_rows("misspelt");
    let others = rows.iter().zip(rows.iter().cycle().skip(20)).filter(|(row, other)| row[1] != other[1]);
    let fooled = others.filter(|(row, other)| mark(&row[0], &[&other[1]]).is_right()).count();
    println!("right for the word 20 lines on: {fooled} of {}", rows.len());
    assert!(fooled * 20 < rows.len());
}
