//! The preview's choices of separator and encoding, and of what each line is.

use import::{Line, Reason, Remark};

use super::intake::{Given, Intake, Source, Step};
use crate::jobs::arrivals;
use crate::jobs::settling::{Correction, SEPARATORS};
use crate::prelude::*;

const LINES_ON_A_PAGE: usize = 8;
const UTF_16: &str = "utf-16le";
/// The command takes any other.
const ENCODINGS: [&str; 8] = [
    "utf-8",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1254",
    "windows-1257",
    "windows-1256",
    "macintosh",
];

impl<S: Source> Intake<S> {
    /// The choices that would settle a remark.
    pub(super) fn settling(&self, ui: &Ui<'_, S::Message>, remark: &Remark) -> Option<Node> {
        if matches!(remark.reason, Reason::Encoding(_)) {
            return (!self.shows_more).then(|| self.encodings(ui));
        }
        let lines = &self.current().filter(|_| remark.reason.is_about_its_line())?.lines;
        let line = lines.iter().find(|line| (&line.sheet, line.line) == (&remark.sheet, remark.line))?;
        Some(Self::roles(ui, line, Some(&remark.text), remark.reason == Reason::LeftOut))
    }

    /// Beside a remark about some `text`, a guess is not shown as chosen, so that picking it says that it is right.
    fn roles(ui: &Ui<'_, S::Message>, line: &Line, text: Option<&str>, shows_role: bool) -> Node {
        let place = arrivals::place_of(&line.sheet, line.line);
        let option = |&(role, name): &(_, &str)| {
            let correction = Correction::Line { sheet: line.sheet.clone(), line: line.line, role };
            (
                t!(format!("line-role.{name}")),
                shows_role && role == line.role,
                Step::Correct(correction).into(),
            )
        };
        let mut choices = ui.choices(&place, S::LINE_ROLES.iter().map(option)).gap(6.0);
        for choice in &mut choices.children {
            *choice = std::mem::take(choice).described(&line.text);
            choice.name = format!("{place}: {}", choice.name);
            choice.id = Some(Id::of((&choice.name, text)));
        }
        choices
    }

    fn encodings(&self, ui: &Ui<'_, S::Message>) -> Node {
        // With no byte-order mark it looks like no text at all, so only then is it worth offering.
        let may_be_utf_16 = self.current().is_none() || self.hints.encoding.as_deref() == Some(UTF_16);
        let offered = ENCODINGS.into_iter().chain(may_be_utf_16.then_some(UTF_16));
        let options = [None].into_iter().chain(offered.map(Some)).map(|encoding| {
            let label = t!(format!("encoding.{}", encoding.unwrap_or("auto")));
            (label, self.hints.encoding.as_deref() == encoding, Step::Encoding(encoding).into())
        });
        labelled(t!("encoding"), |name| ui.choices(name, options))
    }

    pub(super) fn more(&self, ui: &Ui<'_, S::Message>) -> Option<Node> {
        let toggle = card([row([ui.toggle(t!("import-more"), self.shows_more, Step::ToggleMore.into())])]);
        if !self.shows_more {
            return self.reading.as_ref().map(|_| toggle);
        }
        let chosen = self.hints.separator.as_deref();
        let named = [("auto", None)].into_iter().chain(SEPARATORS.map(|(name, text)| (name, Some(text))));
        let separators = named.map(|(name, text)| {
            (t!(format!("separator.{name}")), chosen == text, Step::Separator(text.map(str::to_owned)).into())
        });
        let other = Field::new(t!("separator.other"), chosen.unwrap_or_default().trim_matches('\t'), |it| {
            Step::Separator(Some(it)).into()
        });
        let all = self.current().map_or(&[][..], |reading| &reading.lines);
        let (shown, pager) = ui.paged(all, self.pages[3], LINES_ON_A_PAGE, |page| Step::Turn(3, page).into());
        let line = |line: &Line| {
            let words = format!("{}: {}", arrivals::place_of(&line.sheet, line.line), line.text);
            column([text(words).text_size(18.0).min_width(0.0), Self::roles(ui, line, None, true)]).gap(4.0)
        };
        let separators = labelled(t!("separator"), |name| ui.choices(name, separators));
        let encodings = matches!(self.given, Given::File(_)).then(|| self.encodings(ui));
        let choices = toggle.extend([separators, ui.field(other)]).extend(encodings);
        Some(choices.extend(shown.iter().map(line)).extend(pager))
    }
}
