//! A question being answered: by choices, in a template, or as free text.

use lessons::activities::quiz::{Answer, Asking, Line, Move, Slot};

use super::super::keyboard::keyboard;
use super::super::parts::{counter, option_letter};
use super::{Message, Round, quotation};
use crate::prelude::*;

impl Round {
    pub(super) fn asking(&self, ui: &Ui<'_, Message>, asking: &Asking) -> Scene {
        let size = if ui.display.has_large_text() { 19.0 } else { 27.0 };
        let ask = text(quotation::ask(asking)).text_size(size).bold().centred().role(Role::Heading);
        let ask = match asking.nearly {
            None => ask,
            Some(_) => {
                let nearly = row([text(t!("quiz-nearly")).text_size(size).bold()]).pad_xy(20.0, 0.0);
                let nearly = nearly.flat(Tone::Plum, 20.0).rigid().role(Role::Status);
                row([nearly.named(t!("quiz-nearly")), ask.min_width(0.0)]).centre()
            }
        };
        let done = ui.done_button(Message::Play(Move::Done)).key("done");
        let skip = ui.button(icons::LuSkipForward, t!("skip"), Message::Skip);
        let (most_lines, help, place, answer) = match &asking.answer {
            Answer::Chosen { choices, picked, .. } => {
                // Once something is picked, the scan starts again from Done.
                let done = done.min_width(280.0).enabled(picked.is_some()).scan_rank(-1);
                let buttons = row([done, skip]).centre().gap(20.0).rigid();
                let place = picked.filter(|_| access::scans(&ui.settings));
                (4, t!("quiz-choice-help"), place, vec![choice_tiles(ui, choices, *picked), buttons])
            }
            Answer::Typed { lines, current } => {
                let delete = ui.button(icons::LuDelete, t!("delete"), Message::Play(Move::Delete));
                let space = ui.button(icons::LuSpace, t!("quiz-space"), Message::Play(Move::Type(' ')));
                let height = if ui.display.big_keys { 360.0 } else { 280.0 };
                let has_room = lines.len() == 1
                    && ui.display.text_scale <= 1.0
                    && !ui.display.big_keys
                    && !access::scans(&ui.settings);
                let extra = &self.extra_keys[self.game.turn().player];
                let letter = |letter| Message::Play(Move::Type(letter));
                let keys = keyboard(ui, extra, height, letter, [done, delete, space, skip]);
                let boxes = lines.iter().enumerate().map(|(index, line)| {
                    answer_line(ui, asking, line, (lines.len() > 1).then_some((index, index == *current)))
                });
                let most_lines = if has_room { 4 } else { 2 };
                (most_lines, t!("quiz-typing-help"), None, vec![column(boxes).gap(8.0).rigid(), keys])
            }
        };
        let card = quotation::card(&ui.display, &asking.question, None, most_lines).fill().work();
        let body = column([card, ask.rigid().work()]).extend(answer);
        self.question_page(ui, help, body).step((self.asked, place))
    }
}

fn choice_tiles(ui: &Ui<'_, Message>, choices: &[String], picked: Option<usize>) -> Node {
    let size = if ui.display.has_large_text() { 19.0 } else { 28.0 };
    let mut tiles = choices.iter().enumerate().map(|(index, choice)| {
        let is_picked = picked == Some(index);
        let face = row([
            counter(option_letter(index), 56.0, Tone::cycle(index)),
            text(choice).text_size(size).bold().fill_width(),
        ]);
        ui.target(choice, Message::Play(Move::Pick(index)), face.gap(18.0).pad_xy(18.0, 4.0))
            .choice(is_picked)
            .when(is_picked, |tile| tile.tone(Tone::Primary))
            .radius(26.0)
            .fill_width()
    });
    let rows: Vec<Node> = (0..choices.len().div_ceil(2))
        .map(|_| row(tiles.by_ref().take(2)).gap(16.0).align_stretch().fill())
        .collect();
    column(rows).gap(16.0).share(1.2).role(Role::Choices).named(t!("quiz-choices"))
}

/// `among` is the line's index and whether it is the one being typed on, where there is more than one.
fn answer_line(ui: &Ui<'_, Message>, asking: &Asking, line: &Line, among: Option<(usize, bool)>) -> Node {
    let (name, typed) = (quotation::part_name(line.part, &asking.question), line.entry.text());
    let is_current = among.is_none_or(|(_, is_current)| is_current);
    let height = if among.is_some() { 62.0 } else { 80.0 };
    let (entry, shape) = match line.entry.slots() {
        Some(words) => {
            let length =
                |word: &Vec<Slot>| word.iter().filter(|slot| !matches!(slot, Slot::Given(_))).count();
            let shape = t!("quiz-letters", lengths = words.iter().map(length).join(", "));
            let beside = if among.is_some() || !ui.display.is_upright() { 184.0 } else { 0.0 };
            (template(&words, is_current, (ui.display.room() - beside, height)), shape)
        }
        None => {
            let caret = if is_current { "_" } else { "" };
            let words = lettering(format!("{typed}{caret}"), height * 0.62).pad_xy(16.0, 0.0);
            let tone = if is_current { Tone::Card } else { Tone::Sunken };
            (words.fill().max_width(900.0).outlined(tone, 18.0), String::new())
        }
    };
    let entry = entry.height(height).read_as(format!("{name}{shape}: {typed}"));
    let label = among.map(|(index, is_current)| {
        let face = lettering(&name, 26.0).pad_xy(10.0, 0.0);
        let label =
            ui.target(&name, Message::Play(Move::GoToLine(index)), face).role(Role::Tab).checked(is_current);
        label.width(150.0).height(height).scan_rank(10).when(is_current, |label| label.tone(Tone::Sky))
    });
    row(label).push(entry).justify_centre().unbroken()
}

fn template(words: &[Vec<Slot>], is_current: bool, (room, height): (f32, f32)) -> Node {
    let count: usize = words.iter().map(|word| word.len() + 1).sum();
    let width = (room / count as f32 - 4.0).min(height * 0.85);
    let letter = |letter: char| lettering(letter, height * 0.66);
    let slot = |slot: &Slot| {
        let node = match slot {
            Slot::Given(mark) => return letter(*mark).width(width * 0.6),
            Slot::Filled(typed) => letter(*typed).outlined(Tone::Card, 12.0),
            Slot::Next if is_current => {
                let caret = patch(Colour::Bold(Tone::Primary), 3.0).placed(0.2, 0.78, 0.6, 0.07);
                row([caret]).outlined(Tone::Sun, 12.0)
            }
            Slot::Next | Slot::Empty => row([]).outlined(Tone::Sunken, 12.0),
        };
        node.width(width)
    };
    row(words.iter().map(|word| row(word.iter().map(slot)).gap(4.0).align_stretch()))
        .gap(width * 0.7)
        .align_stretch()
        .justify_centre()
        .fill()
}
