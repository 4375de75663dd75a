//! What is said and chimed in a game.

use lessons::activities::grid::{Effect, Game, Phase, Refusal, points};
use lessons::dictionary;

use super::Message;
use super::scores::Browsing;
use crate::play::grid::is_friendly;
use crate::prelude::*;

/// A level that plays more words than this has only their number read out.
const MOST_READ_OUT: usize = 6;

/// Where the game stands: for when it appears, and for Say again.
pub(super) fn situation(game: &Game, cx: &Context<'_, Message>) {
    let detail = game.detail();
    let words = match game.phase() {
        Phase::Playing if game.route().is_empty() => {
            t!("grid-round-begins", round = detail.round, invitation = invitation(game))
        }
        Phase::Playing => {
            let letters = letters::spell_out(&game.word());
            let next = Vec::from_iter(game.route().free().map(|cell| letters::name(game.board().face(cell))));
            t!("grid-so-far", letters = letters, count = next.len(), next = next.join(", "))
        }
        Phase::Checking => return unknown_word(game, cx),
        Phase::Scored => {
            let words = game.computer_words();
            let count = words.len();
            let found =
                if count <= MOST_READ_OUT { words.join(", ") } else { t!("word-count", count = count) };
            t!("grid-round-scored", score = detail.score, computer = detail.computer_score, found = found)
        }
    };
    cx.voice().prompt(words);
}

pub(super) fn unknown_word(game: &Game, cx: &Context<'_, Message>) {
    if let Some(word) = game.unknown_word() {
        cx.voice().prompt(t!("grid-unknown.spoken", letters = letters::spell_out(word)));
    }
}

pub(super) fn effect(effect: &Effect, game: &Game, cx: &Context<'_, Message>) {
    match effect {
        Effect::Traced(cell) => {
            cx.voice().chime(Chime::LetterPlaced);
            cx.voice().echo(game.board().face(*cell));
        }
        Effect::Undone => {
            game.route().cells().last().into_iter().for_each(|&cell| cx.voice().echo(game.board().face(cell)))
        }
        Effect::Refused(cause) => {
            cx.voice().chime(Chime::TryAgain);
            // Typing past a dead end refuses every letter, and saying so each time would fall far behind.
            if *cause != Refusal::NoPath {
                cx.voice().say(refusal(*cause));
            }
        }
        Effect::Entered(word) if is_friendly(cx.world()) => {
            cx.voice().chime(if game.knows(word) { Chime::WordDone } else { Chime::TryAgain });
            verdict(game, |word| pronounceable(word, game))
                .into_iter()
                .for_each(|verdict| cx.voice().say(verdict));
        }
        Effect::Entered(word) => {
            cx.voice().chime(Chime::WordDone);
            cx.voice().finished_word(&Word::new(pronounceable(word, game)));
        }
        Effect::Deleted(word) => cx.voice().say(t!("grid-deleted", word = pronounceable(word, game))),
        Effect::Turned => cx.voice().say(t!("grid-turned")),
        Effect::Stopped => cx.voice().chime(Chime::TimeUp),
        Effect::Added(_) => cx.voice().say(t!("grid-added")),
        Effect::Asked(_) => cx.voice().say(t!("grid-asked")),
        Effect::Scored(_) => situation(game, cx),
    }
}

pub(super) fn browsed(game: &Game, browsing: Browsing, cx: &Context<'_, Message>) {
    if let Some(word) = browsing.word(game) {
        cx.voice().say(pronounceable(word, game));
    }
}

/// Whether the latest word counts. `wording` gives it for the eye or for the ear.
pub(super) fn verdict(game: &Game, wording: impl Fn(&str) -> String) -> Option<String> {
    let word = &game.detail().words.last()?.word;
    Some(match game.knows(word) {
        true if game.detail().list_word.as_ref() == Some(word) => invitation(game),
        true => t!("grid-counts", word = wording(word), score = points(word)),
        false => t!("grid-counts.not", word = wording(word)),
    })
}

pub(super) fn hint(game: &Game, wording: fn(&str) -> String) -> Option<String> {
    let hint = game.hint()?;
    Some(t!("grid-hint.given", count = hint.word.len(), start = wording(&game.board().spell(&hint.cells))))
}

pub(super) fn invitation(game: &Game) -> String {
    let detail = game.detail();
    match &detail.list_word {
        Some(hidden) if detail.words.last().is_some_and(|played| played.word == *hidden) => {
            t!("grid-list-word-found")
        }
        Some(hidden) if detail.words.iter().all(|played| played.word != *hidden) => {
            t!("grid-list-word-hidden")
        }
        _ if detail.words.is_empty() => t!("grid-invitation"),
        _ => t!("grid-another"),
    }
}

pub(super) fn refusal(cause: Refusal) -> String {
    match cause {
        Refusal::NotTouching => t!("grid-refusal.not-touching"),
        Refusal::NoPath => t!("grid-refusal.no-path"),
        Refusal::TooShort => t!("grid-refusal.too-short"),
        Refusal::AlreadyFound => t!("grid-refusal.already-found"),
    }
}

/// A made-up word is spelt out, since it could be made up to sound like a blocked one.
fn pronounceable(word: &str, game: &Game) -> String {
    let is_real =
        dictionary::contains(word, game.rules().variety) || game.detail().list_word.as_deref() == Some(word);
    if is_real { word.to_owned() } else { letters::spell_out(word) }
}
