//! How an answer was marked, and the challenge to it.

use lessons::activities::quiz::{Category, Challenge, Judgement, Marked, Move};

use super::super::parts::points;
use super::{Message, Round, quotation};
use crate::prelude::*;

fn headline(marked: &Marked) -> String {
    match (marked.challenge, marked.outcome) {
        (Some(Challenge::Discarded), _) => t!("quiz-marked.discarded"),
        (Some(Challenge::Reversed), _) if marked.is_right() => t!("quiz-marked.reversed-right"),
        (Some(Challenge::Reversed), _) => t!("quiz-marked.reversed-wrong"),
        (None, Judgement::Right) => t!("quiz-marked.right"),
        (None, Judgement::Misspelt) => t!("quiz-marked.misspelt"),
        (None, Judgement::Wrong) => t!("quiz-marked.wrong"),
        (None, Judgement::Late) => t!("quiz-marked.late"),
    }
}

/// The right spelling of what was forgiven, or else the answer in full.
fn answer(marked: &Marked) -> String {
    match &marked.misspelt[..] {
        [(_, spelling)] if !marked.asking.solution().contains(spelling) => spelling.clone(),
        _ => marked.asking.solution(),
    }
}

pub(super) fn spoken(marked: &Marked, earns_bonus: bool) -> String {
    let gained = match marked.points() {
        0 => None,
        1.. => Some(t!("quiz-you-win", points = marked.points())),
        _ => Some(t!("quiz-you-lose", points = -marked.points())),
    };
    let bonus = earns_bonus.then(|| t!("quiz-bonus-earned"));
    let answer = t!("quiz-answer-is", answer = answer(marked));
    [headline(marked), answer].into_iter().chain(gained).chain(bonus).join(" ")
}

impl Round {
    pub(super) fn marked(&self, ui: &Ui<'_, Message>, marked: &Marked) -> Scene {
        let question = &marked.asking.question;
        let filling = (question.category == Category::What).then(|| question.answer());
        let next = ui.button(icons::LuArrowRight, t!("next"), Message::Play(Move::Next)).tone(Tone::Primary);
        let challenge = marked
            .allows(Challenge::Discarded)
            .then(|| ui.button(icons::LuScale, t!("quiz-challenge"), Message::Challenge(true)));
        let card = (!ui.display.has_large_text()).then(|| quotation::card(&ui.display, question, filling, 3));
        let body = column(card.map(Node::fill))
            .push(self.verdict_card(ui, marked).share(1.7))
            .push(row([next.min_width(280.0).autofocus()]).extend(challenge).centre().gap(20.0).rigid())
            .gap(16.0);
        self.question_page(ui, t!("quiz-marked.help"), body)
            .step((self.asked, marked.challenge.is_some(), "marked"))
            .menu()
    }

    fn verdict_card(&self, ui: &Ui<'_, Message>, marked: &Marked) -> Node {
        let (is_right, is_large) = (marked.is_right(), ui.display.has_large_text());
        let size = |usual: f32| if is_large { (usual * 0.75).clamp(22.0, 34.0) } else { usual };
        let (answer, entered) = (answer(marked), marked.asking.entered());
        let yours = (marked.outcome != Judgement::Right && !entered.is_empty())
            .then(|| text(t!("quiz-your-answer", answer = entered)).text_size(size(22.0)).centred());
        let source = &marked.asking.question.source;
        let adds_nothing = source.is_empty() || *source == answer.replacen(": ", ", ", 1);
        let source = (!adds_nothing && !is_large).then_some(source);
        let answer_size = match answer.chars().count() {
            ..=22 => 52.0,
            23..=36 => 36.0,
            _ => 28.0,
        };
        let shown = column([text(&answer).text_size(size(answer_size)).bold().centred()])
            .pad_xy(24.0, 8.0)
            .self_stretch()
            .flat(Tone::Card, 22.0)
            .read_as(t!("quiz-answer-is", answer = answer));
        let words = column([title(headline(marked)).text_size(size(36.0)).centred(), shown])
            .extend(yours)
            .extend(source.map(|source| text(t!("quiz-source", source = source)).centred()))
            .extend(self.game.earns_bonus_round().then(|| {
                row([symbol("🌟", 44.0), text(t!("quiz-bonus-earned")).text_size(size(26.0)).bold()])
            }));
        let gained = format!("{}{}", if marked.points() > 0 { "+" } else { "" }, points(marked.points()));
        let gained = column(is_right.then(|| symbol("⭐", 72.0)))
            .extend([text(gained).text_size(size(48.0)).bold(), text(t!("quiz-points"))])
            .gap(0.0)
            .centre()
            .width(180.0);
        row((!is_large).then(|| mascot(if is_right { Mood::Cheering } else { Mood::Calm }, 180.0)))
            .push(words.centre().gap(10.0).fill_width())
            .push(gained)
            .pad_xy(28.0, 10.0)
            .outlined(if is_right { Tone::Leaf } else { Tone::Sky }, 28.0)
    }

    pub(super) fn challenging(&self, ui: &Ui<'_, Message>, marked: &Marked) -> Scene {
        let way = |picture, label: String, message, tone| {
            ui.tile(symbol(picture, 120.0), label, message).tone(tone).fill_width()
        };
        let challenge = |challenge| Message::Play(Move::Challenge(challenge));
        let reverse = marked.allows(Challenge::Reversed).then(|| {
            let label = match marked.is_right() {
                true => t!("quiz-challenge.count-wrong"),
                false => t!("quiz-challenge.count-right"),
            };
            way("🔄", label, challenge(Challenge::Reversed), Tone::Sun)
        });
        let ways = row(reverse).extend([
            way("🗑️", t!("quiz-challenge.discard"), challenge(Challenge::Discarded), Tone::Plum),
            way("👍", t!("quiz-challenge.drop"), Message::Challenge(false), Tone::Leaf),
        ]);
        let entered = marked.asking.entered();
        let solution = text(t!("quiz-answer-is", answer = marked.asking.solution()));
        let facts = column([solution.text_size(22.0).bold()])
            .extend(
                (!entered.is_empty()).then(|| text(t!("quiz-your-answer", answer = entered)).text_size(22.0)),
            )
            .extend((!ui.display.has_large_text()).then(|| text(t!("quiz-challenge.note")).muted()));
        let body = column([
            mascot_says(&ui.display, Mood::Calm, 170.0, facts.gap(2.0)).rigid(),
            ways.gap(24.0).align_stretch().fill_height().max_height(340.0),
        ]);
        ui.page(t!("quiz-challenge"), t!("quiz-challenge.help"), body.gap(24.0).justify_centre())
            .step((self.asked, "challenge"))
            .menu()
    }
}
