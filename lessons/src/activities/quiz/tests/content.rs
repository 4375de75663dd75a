//! Checks on every built-in question.

use std::collections::HashSet;

use super::*;
use crate::activities::quiz::bank::BUILT_IN_FILES;
use crate::activities::quiz::sheet::read_built_in;
use crate::dictionary;
use crate::matching::{Mark, mark, plain_words};

fn read(text: &str) -> Vec<Question> {
    let questions = read_built_in(text).unwrap();
    for question in &questions {
        assert_eq!(question.check(), Ok(()), "{question:?}");
    }
    questions
}

#[test]
fn there_are_enough_sound_questions_of_every_sort() {
    let all = Bank::built_in();
    assert_eq!(all, BUILT_IN_FILES.iter().flat_map(|(_, text)| read(text)).collect::<Vec<_>>());
    assert_eq!(all.iter().map(Question::id).collect::<HashSet<_>>().len(), all.len());
    for (category, level) in
        Category::ALL.into_iter().flat_map(|category| Level::ALL.map(|level| (category, level)))
    {
        let these: Vec<_> =
            all.iter().filter(|question| (question.category, question.level) == (category, level)).collect();
        assert!(these.len() >= 30, "{category:?} {level:?}");
        assert!(Kind::ALL.iter().all(|kind| these.iter().any(|question| question.kind == *kind)));
    }
    for question in all {
        assert!(!question.source.is_empty(), "{question:?}");
        let mut texts =
            [&question.quotation, &question.ask].into_iter().chain(&question.answers).chain(&question.wrong);
        assert!(!texts.any(|text| dictionary::is_blocked(text)), "{question:?}");
    }
}

#[test]
fn its_own_answers_are_right_and_its_wrong_choices_are_not() {
    for question in Bank::built_in() {
        for accepted in [&question.answers, &question.titles] {
            assert!(accepted.iter().all(|answer| mark(answer, accepted) == Mark::Exact), "{question:?}");
        }
        let credits: &[_] = match question.category {
            Category::Where => &[Credit::Both, Credit::Either, Credit::Author, Credit::Title],
            _ => &[Credit::Either],
        };
        for (&credit, choices_only) in credits.iter().flat_map(|credit| [(credit, false), (credit, true)]) {
            let mut game =
                asked(question.clone(), Options { credit, choices_only, ..Options::default() }, 100);
            if let Answer::Chosen { choices, .. } = &asking(&game).answer {
                let parts = || {
                    choices
                        .iter()
                        .filter(|choice| **choice != asking(&game).solution())
                        .flat_map(|choice| choice.split(": "))
                };
                assert_eq!(choices.iter().collect::<HashSet<_>>().len(), 4, "{question:?}");
                for accepted in [&question.answers, &question.titles] {
                    assert!(
                        !parts().any(|wrong| mark(wrong, accepted).is_right()),
                        "{choices:?} {question:?}"
                    );
                }
            }
            answer_rightly(&mut game);
            assert_eq!(marked(&game).outcome, Judgement::Right, "{credit:?} {question:?}");
        }
    }
}

#[test]
fn no_prompt_gives_its_answer_away() {
    let spaced = |text: &str| format!(" {} ", plain_words(text).join(" "));
    let mut leaks = Vec::new();
    for question in Bank::built_in() {
        let prompt = spaced(&format!("{} {}", question.quotation, question.ask));
        let gives_away = |answer: &&String| {
            let answer = spaced(answer);
            let bare = [" the", " a", " an"]
                .iter()
                .find_map(|article| answer.strip_prefix(article).filter(|rest| rest.starts_with(' ')));
            prompt.contains(bare.unwrap_or(&answer))
        };
        leaks.extend(
            question
                .answers
                .iter()
                .chain(&question.titles)
                .filter(gives_away)
                .map(|answer| (answer, &question.quotation)),
        );
    }
    assert_eq!(leaks, []);
}

#[test]
#[ignore = "reads ../shared"]
fn every_quotation_is_in_the_text_that_its_file_is_named_after() {
    let letters = |text: &str| plain_words(text).concat();
    for (name, questions) in BUILT_IN_FILES.into_iter().filter(|(name, _)| *name != "other") {
        let path = format!("{}/../../shared/data/quotations/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = letters(&std::fs::read_to_string(path).unwrap());
        for question in read(questions) {
            for piece in question.verse(question.answer()).join(" ").split("...") {
                assert!(text.contains(&letters(piece)), "{name}: {piece}");
            }
        }
    }
}
