//! A report's blocks as parts of a scene.

use super::screen::Message;
use crate::prelude::*;
use crate::report::{Block, Cell, Chart, Figure, Grid, Mark, Patch, Row, Section, Subject, Table};

const ROWS_ON_A_PAGE: usize = 15;
const CHILDREN_ON_A_PAGE: usize = 40;
const WORDS_ACROSS: usize = 8;
const SCORES_ACROSS: usize = 12;
const CELL_TEXT: f32 = 18.0;
const CHART_WIDTH: f32 = 1100.0;

/// A block, by its section and its place in that.
pub(super) type Spot = (usize, usize);

/// How the teacher has chosen to look at the blocks.
#[derive(Default)]
pub(super) struct Viewing {
    pub pages: HashMap<Spot, usize>,
    pub as_tables: HashSet<Spot>,
    pub only_word: Option<String>,
}

impl Viewing {
    pub(super) fn section(&self, index: usize, shown: &Section, ui: &Ui<'_, Message>) -> Node {
        let block = |(place, block): (usize, &Block)| match block {
            Block::Text(words) => text(words),
            Block::Note(words) => small(words).muted(),
            Block::Callout(tone, words) => row([text(words).fill()]).pad_xy(14.0, 8.0).outlined(*tone, 12.0),

            Block::Words(words) => text(words.join(", ")).bold(),
            Block::Lines(_) => Node::default(),
            Block::Figures(figures) => row(figures.iter().map(figure)).align_stretch(),
            Block::Chart(chart) => self.chart((index, place), chart, ui),
            Block::Table(table) => self.table((index, place), table, ui),
            Block::Grid(grid) => self.grid((index, place), grid, ui),
        };
        section(&shown.heading, shown.blocks.iter().enumerate().map(block))
    }

    fn chart(&self, spot: Spot, chart: &Chart, ui: &Ui<'_, Message>) -> Node {
        let as_table = self.as_tables.contains(&spot);
        let (width, height) = (chart.drawing.width, chart.drawing.height);
        let shown = match as_table {
            true => self.table(spot, &chart.table, ui),
            false => drawing(chart.drawing.clone())
                .width(CHART_WIDTH)
                .height(CHART_WIDTH * height / width)
                .self_centre()
                .named(&chart.description),
        };
        let toggle =
            ui.toggle(t!("report-as-table"), as_table, Message::AsTable(spot)).key(("as-table", spot));
        column([shown, row([toggle.described(&chart.table.name)]).justify_end()]).gap(4.0)
    }

    fn table(&self, spot: Spot, shown: &Table, ui: &Ui<'_, Message>) -> Node {
        let is_wanted = |row: &&Row| match (&row.subject, &self.only_word) {
            (Some(Subject::AttemptAt(word)), Some(wanted)) => word == wanted,
            _ => true,
        };
        let rows: Vec<&Row> = shown.rows.iter().filter(is_wanted).collect();
        let is_of_children =
            matches!(rows.first().and_then(|row| row.subject.as_ref()), Some(Subject::Child(_)));
        let size = if is_of_children { CHILDREN_ON_A_PAGE } else { ROWS_ON_A_PAGE };
        let page = self.pages.get(&spot).copied().unwrap_or(0);
        let (rows, pager) = ui.paged(&rows, page, size, |page| Message::Turn(spot, page));
        let mut columns = shown.columns.clone();
        let line = |row: &&Row| row.cells.iter().map(cell).chain(action(row, ui)).collect::<Vec<_>>();
        let mut lines: Vec<Vec<Node>> = rows.iter().map(line).collect();
        if lines.iter().any(|line| line.len() > columns.len()) {
            columns.push((String::new(), columns.iter().map(|(_, share)| share).sum::<f32>() * 0.17));
            lines.iter_mut().for_each(|line| line.resize(columns.len(), Node::default()));
        }
        column([table(&shown.name, &columns, lines)]).extend(pager)
    }

    fn grid(&self, spot: Spot, grid: &Grid, ui: &Ui<'_, Message>) -> Node {
        let places: Vec<usize> = (0..grid.columns.len()).collect();
        let (across, usual) = if grid.has_scores { (SCORES_ACROSS, usize::MAX) } else { (WORDS_ACROSS, 0) };
        let page = self.pages.get(&spot).copied().unwrap_or(usual);
        let (places, pager) = ui.paged(&places, page, across, |page| Message::Turn(spot, page));
        let words = places.iter().map(|&place| (grid.columns[place].clone(), 1.0));
        let spare = (across - places.len()) as f32;
        let columns = Vec::from_iter([(t!("report-column-child"), 2.0)].into_iter().chain(words));
        let shown = |cell: &Patch| match cell.score.as_deref() {
            None if grid.has_scores => Node::default().read_as(t!("markbook.not-set")),
            None => patch(cell.mark, true).read_as(grid.meaning(&cell.mark)),
            Some((score, reading, subject)) => {
                let low = (cell.mark == Mark::Hard).then(|| icon(icons::LuCircleAlert).square(16.0));
                let face = row(low).push(fitted(score, 18.0).bold()).gap(0.0);
                let face = face.height(46.0).pad_xy(6.0, 0.0).fill().key(reading);
                ui.target(reading, Message::Act(subject.clone()), face).tone(cell.mark.tone())
            }
        };
        let line = |(name, marks): &(String, Vec<Patch>)| {
            let marks = places.iter().map(|&place| shown(&marks[place]));
            [caption(name)].into_iter().chain(marks).collect()
        };
        let key = row(grid.key.iter().map(|(mark, meaning)| {
            row([patch(*mark, !grid.has_scores || *mark == Mark::Hard), small(meaning)]).gap(6.0)
        }));
        let key = key.gap(20.0).wrap().unread();
        let table = table(&grid.name, &columns, grid.children.iter().map(line));
        let table = table.share(places.len() as f32 + 2.0).min_width(0.0);
        column([key, row([table, Node::default().share(spare / 3.0)]).gap(0.0)]).extend(pager)
    }
}

fn figure(figure: &Figure) -> Node {
    column([caption(&figure.label), text(&figure.value).text_size(38.0).bold(), small(&figure.detail)])
        .gap(0.0)
        .pad_xy(16.0, 10.0)
        .fill()
        .flat(Tone::Page, 16.0)
        .read_as(format!("{}: {}, {}", figure.label, figure.value, figure.detail))
}

fn cell(cell: &Cell) -> Node {
    let plain = |words: &String| text(words).text_size(CELL_TEXT);
    match cell {
        Cell::Text(words) => plain(words),
        Cell::Strong(words) => plain(words).bold(),
        Cell::Badge(tone, words) => badge(words, *tone).read_as(words),
        Cell::Bar(fraction, tone, words) => {
            row([bar(*fraction, *tone, "").width(80.0).rigid(), plain(words)]).gap(8.0).wrap().read_as(words)
        }
    }
}

fn action(row: &Row, ui: &Ui<'_, Message>) -> Option<Node> {
    let subject = row.subject.as_ref()?;
    let about = row.cells.iter().find(|cell| matches!(cell, Cell::Strong(_))).map_or("", Cell::words);
    let button = |picture, label: String| {
        ui.link(Some(icon(picture).square(20.0).ink(Tone::Primary)), &label, Message::Act(subject.clone()))
            .named(format!("{label}: {about}"))
    };
    Some(match subject {
        Subject::Child(_) => button(icons::LuChartLine, t!("reports-one")),
        Subject::Word(_) => button(icons::LuHistory, t!("reports-tries")),
        Subject::Slip { attempt, pick, overruled: false } => {
            button(icons::LuGavel, t!("reports-overrule")).key((attempt, pick))
        }
        Subject::Slip { attempt, pick, .. } => {
            button(icons::LuUndo2, t!("reports-restore")).key((attempt, pick))
        }
        Subject::Marks(test) => button(icons::LuPencil, t!("marks-entry.open")).key((
            &test.list,
            test.day,
            &test.sitters[0].child,
        )),
        Subject::Work(..) => button(icons::LuPin, t!("reports-set")),
        Subject::Test(then) => {
            let (icon, label) = super::test_action(then);
            button(icon, label).key((&then.list, then.day))
        }
        Subject::TestsOf(_) | Subject::AttemptAt(_) => return None,
    })
}

fn patch(mark: Mark, has_symbol: bool) -> Node {
    let picture = match mark {
        Mark::New => icons::LuMinus,
        Mark::Presumed => icons::LuChevronsRight,
        Mark::Learning => icons::LuCircleDashed,
        Mark::Unproven => icons::LuStar,
        Mark::Hard => icons::LuCircleAlert,
        Mark::Secure => icons::LuCheck,
    };
    let symbol = has_symbol.then(|| icon(picture).square(20.0));
    row(symbol).centre().width(52.0).height(30.0).outlined(mark.tone(), 8.0)
}
