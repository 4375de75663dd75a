//! Entering one test's marks: from paper, as corrections, or as absences.

use lessons::reading::Tally;
use records::rulings::Ruling;
use records::testing::Test;

use crate::prelude::*;
use crate::report::{Marking, Sitter, wording};

pub(super) struct MarkEntry {
    test: Marking,
    /// For each child.
    typed: Vec<String>,
    /// Whose mark is being typed, and what they had before. A mistyped mark leaves them with that.
    editing: Option<(usize, Option<Ruling>)>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Typed(usize, String),
    Next(usize),
    Absent(usize),
}

impl MarkEntry {
    pub(super) fn new(test: Marking, records: &Records) -> Self {
        let mut entry = Self { test, typed: Vec::new(), editing: None };
        let typed = |sitter| Some(entry.ruling(sitter, records)?.mark?.count.to_string());
        entry.typed = entry.test.sitters.iter().map(|sitter| typed(sitter).unwrap_or_default()).collect();
        entry
    }

    fn ruling(&self, sitter: &Sitter, records: &Records) -> Option<Ruling> {
        let test = Test { round: sitter.round, ..Test::new(self.test.list.clone(), self.test.day) };
        kinds::test_ruling::at(sitter.child, &test).get(records)
    }

    fn withdraw(&self, sitter: &Sitter, cx: &mut Context<'_, Message>) {
        if let Some(ruling) = self.ruling(sitter, cx.records()) {
            cx.save(ruling.withdrawing(sitter.child, sitter.as_answered.is_some(), cx.world().today()));
        }
    }

    fn out_of(&self, sitter: &Sitter) -> usize {
        sitter.as_answered.map_or(self.test.words, |mark| mark.of)
    }

    /// `None` unless what is typed for the child is a possible mark.
    fn mark(&self, place: usize) -> Option<Tally> {
        let of = self.out_of(&self.test.sitters[place]);
        self.typed[place].trim().parse().ok().filter(|right| *right <= of).map(|right| Tally::new(right, of))
    }

    fn is_mistyped(&self, place: usize) -> bool {
        self.mark(place).is_none() && !self.typed[place].trim().is_empty()
    }

    fn rule(&self, sitter: &Sitter, mark: Option<Tally>) -> Vec<Change> {
        let Marking { list, name, day, .. } = &self.test;
        Ruling { list: list.clone(), list_name: name.clone(), day: *day, round: sitter.round, mark }
            .saving(sitter.child)
    }

    fn take(&mut self, place: usize, typed: String, cx: &mut Context<'_, Message>) {
        self.typed[place] = typed;
        let sitter = self.test.sitters[place];
        let before = match self.editing.take() {
            Some((edited, before)) if edited == place => before,
            _ => self.ruling(&sitter, cx.records()),
        };
        match self.mark(place).filter(|mark| Some(*mark) != sitter.as_answered) {
            Some(mark) => cx.save(self.rule(&sitter, Some(mark))),
            None => self.withdraw(&sitter, cx),
        }
        if let Some(before) = before.as_ref().filter(|_| self.is_mistyped(place)) {
            cx.save(before.saving(sitter.child));
        }
        self.editing = Some((place, before));
    }

    fn line(&self, ui: &Ui<'_, Message>, place: usize, sitter: &Sitter) -> Node {
        let (name, ruling) = (ui.name_of(sitter.child), self.ruling(sitter, &ui.records));
        let field = Field::new(t!("marks-entry.field", name = &name), &self.typed[place], move |it| {
            Message::Typed(place, it)
        });
        let field = field.bare().key(("mark", place)).on_submit(Message::Next(place));
        let field = ui.field(if place == 0 { field.autofocus() } else { field }).width(110.0).rigid();
        let standing =
            match (ruling.as_ref().map(|ruling| ruling.mark), sitter.as_answered.map(wording::out_of)) {
                _ if self.is_mistyped(place) => problem(t!("marks-entry.bad", most = self.out_of(sitter))),
                (Some(Some(_)), Some(was)) => small(t!("marks-entry.corrected", was = was)),
                (_, Some(mark)) => small(t!("marks-entry.answered", mark = mark)),
                _ if let Some(was) = sitter.earlier => {
                    small(t!("marks-entry.resit", was = wording::out_of(was)))
                }
                (Some(Some(_)), None) => small(t!("marks-entry.on-paper")),
                _ if let Some(answered) = sitter.stopped_after => {
                    small(t!("mark.unfinished", answered = answered, words = self.out_of(sitter)))
                }
                _ => space(),
            };
        let has_no_mark = sitter.as_answered.or(sitter.earlier).is_none() && self.mark(place).is_none();
        let is_absent = has_no_mark && ruling.is_some_and(|ruling| ruling.mark.is_none());
        let absent = ui.tick(t!("mark.absent"), is_absent, Message::Absent(place)).key(("absent", place));
        let absent = absent.named(t!("marks-entry.absent", name = &name)).enabled(has_no_mark);
        row([
            emoji(ui.picture_of(sitter.child), 40.0),
            text(&name).bold().width(260.0).unread(),
            field,
            text(t!("marks-entry.out-of", words = self.out_of(sitter))).width(100.0),
            absent.rigid(),
            standing.fill_width(),
        ])
    }
}

impl Screen for MarkEntry {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let lines = self.test.sitters.iter().enumerate().map(|(place, sitter)| self.line(ui, place, sitter));
        let title = t!("marks-entry", list = &self.test.name, day = dates::write(self.test.day));
        ui.page(title, t!("marks-entry.help"), card([small(t!("marks-entry.about"))]).extend(lines).gap(8.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Typed(place, typed) => self.take(place, typed, cx),
            Message::Next(place) if self.is_mistyped(place) => {}
            Message::Next(place) => {
                self.editing = None;
                cx.focus(("mark", (place + 1) % self.typed.len()));
            }
            Message::Absent(place) => {
                self.typed[place].clear();
                self.editing = None;
                let sitter = &self.test.sitters[place];
                match self.ruling(sitter, cx.records()) {
                    Some(Ruling { mark: None, .. }) => self.withdraw(sitter, cx),
                    _ => cx.save(self.rule(sitter, None)),
                }
            }
        }
    }
}
