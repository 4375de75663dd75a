//! A question's words, to see and to hear.

use lessons::activities::quiz::{Answer, Asking, Category, Part, Question};

use super::super::parts::{category_look, option_letter};
use crate::prelude::*;

const GAP: &str = "______";

/// The quotation on a card that takes whatever height is spare. `most_lines` is how many it can expect to have.
pub(super) fn card(display: &Display, question: &Question, filling: Option<&str>, most_lines: usize) -> Node {
    let verse = question.verse(filling.unwrap_or(GAP));
    let (is_large, is_cramped) = (display.has_large_text(), most_lines < 4);
    let most_lines = if is_large { 1 } else { most_lines };
    let lines: Vec<String> =
        verse.chunks(verse.len().div_ceil(most_lines)).map(|lines| lines.join(" / ")).collect();
    let length: usize = lines.iter().map(|line| line.chars().count()).sum();
    let usual: f32 = match (length, lines.len()) {
        (..=50, ..=2) => 44.0,
        (..=110, ..=3) => 34.0,
        (..=160, _) => 28.0,
        _ => 24.0,
    };
    let least = match length {
        ..=40 => 32.0,
        41..=90 if !is_cramped => 25.0,
        _ => 20.0,
    };
    // The layout adds to every size as the child's text grows, so this keeps the quotation from shrinking.
    let size = if is_large { (usual - 20.0 * (display.text_scale - 1.0)).max(least) } else { usual };
    let last = lines.len() - 1;
    let lines = lines.iter().enumerate().map(|(index, line)| {
        let (open, close) = (if index == 0 { "“" } else { "" }, if index == last { "”" } else { "" });
        text(format!("{open}{}{close}", line.replace("...", "…"))).text_size(size).centred()
    });
    let (picture, tone) = category_look(question.category);
    let emblem = (!is_large).then(|| row([symbol(picture, 76.0)]).centre().square(108.0).flat(tone, 54.0));
    row(emblem)
        .push(column(lines).gap(0.0).fill_width())
        .gap(20.0)
        .pad_xy(26.0, 10.0)
        .outlined(Tone::Card, 28.0)
        .read_as(question.verse(filling.unwrap_or(&t!("quiz-blank"))).join(" "))
}

pub(super) fn ask(asking: &Asking) -> String {
    let question = &asking.question;
    if !question.ask.is_empty() {
        return question.ask.clone();
    }
    if question.category != Category::Where {
        return t!(format!("quiz-{}.ask", question.category.name()));
    }
    let wanted = match &asking.answer {
        Answer::Typed { lines, .. } if lines.len() > 1 => "both",
        Answer::Chosen { part: Part::AuthorOrTitle, .. } => "both",
        Answer::Typed { lines, current } => part_key(lines[*current].part),
        Answer::Chosen { part, .. } => part_key(*part),
    };
    t!(format!("{}.{wanted}", if question.film { "quiz-ask-film" } else { "quiz-ask-book" }))
}

pub(super) fn part_name(part: Part, question: &Question) -> String {
    if part == Part::Author && question.film {
        t!("quiz-part.actor")
    } else {
        t!(format!("quiz-part.{}", part_key(part)))
    }
}

fn part_key(part: Part) -> &'static str {
    match part {
        Part::Answer => "answer",
        Part::Author => "author",
        Part::Title => "title",
        Part::AuthorOrTitle => "either",
    }
}

pub(super) fn spoken(asking: &Asking) -> String {
    let quotation = asking.question.verse(&t!("quiz-blank")).join(" ");
    let stop = if quotation.ends_with(char::is_alphanumeric) { "." } else { "" };
    let mut words = format!("{quotation}{stop} {}", ask(asking));
    if let Answer::Chosen { choices, .. } = &asking.answer {
        for (index, choice) in choices.iter().enumerate() {
            words += &format!(" {}: {choice}.", option_letter(index));
        }
    }
    words
}
