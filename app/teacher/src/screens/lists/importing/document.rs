//! The teacher's own document, with what was taken lit in it. Any word, line or column can be picked.

use import::{Correction, Kind, Line, LineRole, Mark, Purpose, Reading, Role as Use, Table};

use super::intake::Outcome;
use super::{Cx, Importing, Message, Open, Paged};
use crate::jobs::arrivals;
use crate::prelude::*;

const MOST_LINES: usize = 40;
/// Of a page, and of one cell.
const MOST_PARTS: usize = 300;
const MOST_COLUMNS: usize = 5;
const MARGIN: f32 = 116.0;
const SIDE: f32 = 32.0;

pub(super) fn page_starts(reading: &Reading) -> Vec<usize> {
    let (mut starts, mut parts) = (vec![0], 0);
    for (index, (_, line)) in reading.lines().enumerate() {
        if parts > MOST_PARTS || index - starts[starts.len() - 1] == MOST_LINES {
            starts.push(index);
            parts = 0;
        }
        parts += line
            .row
            .cells
            .iter()
            .take(MOST_COLUMNS)
            .map(|cell| cell.split_whitespace().count())
            .sum::<usize>();
    }
    starts
}

fn is_an_entry(role: Use) -> bool {
    matches!(role, Use::Word | Use::Name | Use::FirstName | Use::LastName)
}

fn tone_of(role: Use) -> Option<Tone> {
    match role {
        Use::Caption | Use::Unused => None,
        Use::Title | Use::Date | Use::Focus | Use::Group | Use::Class => Some(Tone::Sky),
        role => Some(if is_an_entry(role) { Tone::Leaf } else { Tone::Plum }),
    }
}

impl Importing {
    pub(super) fn show(&mut self, sheet: String, number: usize, cx: &mut Cx<'_>) {
        let Some(Outcome { reading, page_starts, .. }) = self.current() else { return };
        let Some(index) = reading.lines().position(|(its, line)| its == sheet && line.row.line == number)
        else {
            return;
        };
        self.pages.insert(Paged::Lines, page_starts.partition_point(|start| *start <= index) - 1);
        let open = self.open.insert(Open::Line(sheet, number));
        cx.focus(format!("{open:?} choice"));
    }

    pub(super) fn document(&self, ui: &Ui<'_, Message>, outcome: &Outcome) -> Node {
        let (Outcome { reading, page_starts, .. }, page) =
            (outcome, self.page(&Paged::Lines).min(outcome.page_starts.len() - 1));
        let lines = reading
            .tables
            .iter()
            .enumerate()
            .flat_map(|(index, table)| table.lines.iter().map(move |line| (index, line)));
        let lines = Vec::from_iter(
            lines.take(page_starts.get(page + 1).copied().unwrap_or(usize::MAX)).skip(page_starts[page]),
        );
        let (mut nodes, mut sheet) = (Vec::new(), "");
        for lines in lines.chunk_by(|one, next| one.0 == next.0) {
            let (index, table) = (lines[0].0, &reading.tables[lines[0].0]);
            nodes.extend(
                (std::mem::replace(&mut sheet, &table.sheet) != table.sheet).then(|| caption(&table.sheet)),
            );
            let is_filled = |column: &usize| {
                lines.iter().any(|(_, line)| line.row.cells.get(*column).is_some_and(|it| !it.is_empty()))
            };
            let mut columns = Vec::from_iter((0..table.roles.len()).filter(is_filled));
            if columns.len() > MOST_COLUMNS {
                columns.sort_by_key(|column| table.roles[*column] == Use::Unused);
            }
            let (columns, page, pages) = page_of(&columns, self.page(&Paged::Columns), MOST_COLUMNS);
            let least = |column: usize| if is_an_entry(table.roles[column]) { 24 } else { 19 };
            let length = |column: usize| {
                lines
                    .iter()
                    .filter(|it| it.1.kind == Kind::Body)
                    .filter_map(|it| it.1.row.cells.get(column))
                    .map(String::len)
                    .max()
            };
            let columns = Vec::from_iter(
                columns.iter().map(|it| (*it, length(*it).unwrap_or(0).clamp(least(*it), 40) as f32)),
            );
            let first = lines.iter().position(|(_, line)| line.kind != Kind::Text);
            for (at, (_, line)) in lines.iter().enumerate() {
                if first == Some(at) {
                    nodes.push(self.column_heads(
                        ui,
                        (index, table),
                        &columns,
                        (pages > 1).then_some((page + 1) % pages),
                    ));
                }
                nodes.push(self.line(ui, table, line, &columns));
            }
        }
        let pager = ui.pager(page, page_starts.len(), |page| Message::Turn(Paged::Lines, page));
        let how = small(t!(if self.purpose == Purpose::Roster { "import-how.roster" } else { "import-how" }));
        card([how, column(nodes).gap(3.0)])
            .extend(pager)
            .pad(12.0)
            .role(Role::Group)
            .named(t!("import-document"))
    }

    fn column_heads(
        &self,
        ui: &Ui<'_, Message>,
        (index, table): (usize, &Table),
        columns: &[(usize, f32)],
        next_page: Option<usize>,
    ) -> Node {
        let role_name = |role| {
            let name = self
                .purpose
                .roles()
                .into_iter()
                .find(|(known, _)| *known == role)
                .map_or("other", |(_, name)| name);
            t!(format!("lists-role.{name}"))
        };
        let head = |&(column, share): &(usize, f32)| {
            let (role, open) = (role_name(table.roles[column]), Open::Column { table: index, column });
            let name = format!("{}: {role}", t!("lists-column", number = column + 1));
            self.opener(ui, name, role, open).described(&table.headings[column]).share(share).min_width(0.0)
        };
        let more = next_page.map(|page| {
            let face = row([
                text(t!("import-columns.short")).text_size(15.0).bold(),
                icon(icons::LuChevronRight).square(16.0),
            ]);
            ui.target(t!("import-columns"), Message::Turn(Paged::Columns, page), face.gap(2.0).centre())
                .min_height(SIDE)
                .key(("columns", index))
        });
        let heads = row([more.unwrap_or_else(|| row([])).width(MARGIN).rigid()])
            .extend(columns.iter().map(head))
            .gap(8.0);
        let open = columns
            .iter()
            .find(|(column, _)| self.open == Some(Open::Column { table: index, column: *column }));
        let choices = open.map(|(column, _)| {
            let choice = |&(role, _): &(Use, &str)| {
                (
                    role_name(role),
                    role == table.roles[*column],
                    Message::Correct(Correction::of_column(table, *column, role)),
                )
            };
            ui.choices(t!("lists-column", number = column + 1), self.purpose.roles().iter().map(choice))
                .pad(6.0)
        });
        column([heads]).extend(choices).pad_xy(0.0, 4.0).gap(4.0)
    }

    fn opener(&self, ui: &Ui<'_, Message>, name: String, label: String, open: Open) -> Node {
        let (is_open, key) = (self.open.as_ref() == Some(&open), format!("{open:?}"));
        let chevron = icon(if is_open { icons::LuChevronUp } else { icons::LuChevronDown }).square(16.0);
        let face = row([text(label).text_size(15.0).bold().fill_width(), chevron]).gap(2.0).pad_xy(7.0, 2.0);
        ui.bare_target(name, Message::Open(open), face.outlined(Tone::Page, 8.0).min_height(SIDE)).key(key)
    }

    fn line(&self, ui: &Ui<'_, Message>, table: &Table, line: &Line, columns: &[(usize, f32)]) -> Node {
        let (place, open) =
            (arrivals::place_of(&table.sheet, line.row.line), Open::Line(table.sheet.clone(), line.row.line));
        let filled = Vec::from_iter(
            (0..line.row.cells.len()).filter(|at| !line.row.cells[*at].is_empty()).take(MOST_PARTS),
        );
        let uses = Vec::from_iter(line.marks.iter().filter_map(Mark::taken_as));
        let what = t!(match uses.iter().copied().any(is_an_entry) {
            true if self.purpose == Purpose::Roster => "line-is.child",
            true => "line-is.words",
            false if uses.contains(&Use::Sentence) => "line-is.sentence",
            false if uses.is_empty() => "line-is.skipped",
            false => "line-is.heading",
        });
        let opener =
            self.opener(ui, format!("{place}: {what}"), format!("{} {what}", line.row.line), open.clone());
        let cell = |column: usize| {
            // The other columns of a roster may be birth dates and passwords, so each shows only while it is picked.
            let is_private = self.purpose == Purpose::Roster
                && !matches!(self.open, Some(Open::Column { column: picked, .. }) if picked == column)
                && line.kind != Kind::Headings
                && filled.len() > 1
                && table.roles.get(column) == Some(&Use::Unused)
                && !table.headings[column].is_empty();
            let marks = line.marks.iter().filter(|mark| mark.column == column && !is_private);
            let parts = Vec::from_iter(
                marks
                    .flat_map(|mark| mark.parts().into_iter().map(move |part| (mark, part)))
                    .take(MOST_PARTS + 1),
            );
            let more = (is_private || parts.len() > MOST_PARTS).then(|| text("…").muted().unread());
            row(parts.iter().take(MOST_PARTS).map(|(mark, part)| self.part(ui, table, line, mark, *part)))
                .extend(more)
                .wrap()
                .gap(3.0)
                .min_width(0.0)
        };
        let cells = match line.kind == Kind::Text && (filled.len() == 1 || columns.is_empty()) {
            true => filled.iter().take(MOST_COLUMNS).map(|column| cell(*column).fill_width()).collect(),
            false => Vec::from_iter(columns.iter().map(|(column, share)| cell(*column).share(*share))),
        };
        let choice = |&(role, name): &(LineRole, &str)| {
            let correction =
                Correction::Line { sheet: table.sheet.clone(), line: line.row.line, role, follows: false };
            (t!(format!("line-role.{name}")), line.settled == Some(role), Message::Correct(correction))
        };
        let choices = (self.open.as_ref() == Some(&open)).then(|| {
            let mut choices =
                ui.choices(&place, self.purpose.line_roles().iter().map(choice)).gap(6.0).pad(6.0);
            choices.children[0].id = Some(Id::of(format!("{open:?} choice")));
            choices
        });
        column([row([opener.width(MARGIN).rigid()]).extend(cells).align_start().gap(8.0)])
            .extend(choices)
            .gap(4.0)
    }

    fn part(
        &self,
        ui: &Ui<'_, Message>,
        table: &Table,
        line: &Line,
        mark: &Mark,
        (start, written): (usize, &str),
    ) -> Node {
        let (column, taken_as) = (mark.column, mark.taken_as());
        let is_in_doubt = taken_as.is_some() && mark.verdict().is_some();
        if taken_as == Some(Use::Picture) && !written.is_ascii() {
            return emoji(written, SIDE);
        }
        let (is_taken, tone) = (taken_as.is_some_and(is_an_entry), taken_as.and_then(tone_of));
        let words = text(arrivals::shortened(written)).text_size(17.0).min_width(0.0);
        let words = words.when(is_taken, Node::bold).when(taken_as.is_none(), Node::muted);
        let doubt = (is_in_doubt && is_taken).then(|| text("?").text_size(17.0).unread());
        let face = row([words])
            .extend(doubt)
            .gap(4.0)
            .pad_xy(if is_taken { 8.0 } else { 3.0 }, 2.0)
            .min_height(SIDE)
            .max_width(420.0)
            .centre();
        let face = match if is_in_doubt { Some(Tone::Sun) } else { tone } {
            Some(tone) if is_taken => face.outlined(tone, 10.0),
            Some(tone) => face.flat(tone, 4.0),
            None => face,
        };
        let (sheet, number, range) = (table.sheet.clone(), line.row.line, start..start + written.len());
        let key = (sheet.clone(), number, column, range.start);
        let correction = match self.purpose {
            _ if !written.contains(char::is_alphabetic) => return face,
            Purpose::Roster
                if !table.roles.get(column).is_some_and(|role| is_an_entry(*role))
                    || line.kind == Kind::Headings =>
            {
                return face;
            }
            Purpose::Roster => Correction::Line {
                sheet,
                line: number,
                role: if is_taken { LineRole::LeftOut } else { LineRole::Entry },
                follows: false,
            },
            _ => Correction::Word { sheet, line: number, column, range, is_wanted: !is_taken },
        };
        let target = ui.bare_target(
            arrivals::shortened(written),
            Message::Correct(correction),
            face.min_width(SIDE - 6.0),
        );
        target.role(Role::Toggle).checked(is_taken).key(key)
    }
}
