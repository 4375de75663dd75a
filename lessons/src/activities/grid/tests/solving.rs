use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Shares nothing with the solver: it tries each word from each cell, by rows and columns.
fn brute_force(board: &[u8], words: &[String]) -> Vec<String> {
    fn spells(board: &[u8], rest: &str, path: &[usize]) -> bool {
        let touches = |cell: usize, last: &usize| {
            (cell / 4).abs_diff(last / 4) < 2 && (cell % 4).abs_diff(last % 4) < 2
        };
        rest.is_empty()
            || (0..16)
                .filter(|cell| !path.contains(cell) && path.last().is_none_or(|last| touches(*cell, last)))
                .any(|cell| {
                    let face = char::from(board[cell]).to_string().replace('q', "qu");
                    rest.strip_prefix(&face)
                        .is_some_and(|rest| spells(board, rest, &[path, &[cell]].concat()))
                })
    }
    let found = words.iter().filter(|word| word.len() >= 3 && spells(board, word, &[]));
    found.cloned().collect::<BTreeSet<_>>().into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_solver_agrees_with_brute_force(
        boards in prop::collection::vec("[aijqsuz]{16}", 2),
        words in prop::collection::vec("([aijqsuz]|qu){1,6}", 0..150),
    ) {
        let lexicon = Lexicon::from_words(words.iter().map(String::as_str));
        let mut solver = Solver::new(&lexicon);
        for text in boards {
            let board: Board = text.parse().unwrap();
            let found: Vec<String> = solver.words(&board).into_iter().map(|(word, _)| word).collect();
            prop_assert_eq!(&found, &brute_force(text.as_bytes(), &words));
            for word in found {
                prop_assert_eq!(board.spell(&board.trace(&word).unwrap()), word);
            }
        }
    }
}

#[test]
fn a_word_may_fill_the_board_and_qu_is_two_letters() {
    let lexicon =
        Lexicon::from_words(["abcdhgfeijklponqu", "abcdhgfeijklponqua", "QUI", "qi", "qin", "ab", "a-b", ""]);
    assert_eq!(solve(&lexicon, "abcdefghijklqnop"), ["abcdhgfeijklponqu", "qui"]);
    assert_eq!(points("abcdhgfeijklponqu"), 15);
}

#[test]
fn a_word_with_thousands_of_paths_is_found_once() {
    assert_eq!(solve(&Lexicon::from_words(["aaa", "aaaaaa"]), "aaaaaaaaaaaaaaaa"), ["aaa", "aaaaaa"]);
}

#[test]
fn the_built_in_words_leave_out_names_abbreviations_and_anything_rude() {
    assert_eq!(british().tier("colour"), Some(crate::dictionary::Tier::Everyday));
    for word in ["color", "february", "they're", "mrs", "at", "arse", "retards", "sucked"] {
        assert_eq!(british().tier(word), None, "{word}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_listed_boards_give_the_listed_counts_and_scores() {
    let lexicon = Lexicon::from_words(shared("grid/enable.txt").lines());
    let boards = shared("grid/boards.tsv");
    assert_eq!(boards.lines().skip(1).count(), 203);
    for line in boards.lines().skip(1) {
        let words = solve(&lexicon, &line[..16]);
        let score: u32 = words.iter().map(|word| points(word)).sum();
        assert_eq!(format!("{}\t{}\t{score}", &line[..16], words.len()), line);
    }
}
