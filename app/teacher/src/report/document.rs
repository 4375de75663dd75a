//! A report as worded, plain data. The screens and the HTML file both show this, so they cannot disagree.

use jiff::civil::Date;
use lessons::ListId;
use lessons::reading::Tally;
use records::testing::Test;
use ui::scene::{Drawing, Tone};
use uuid::Uuid;

use super::wording;

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub title: String,
    /// The dates, list and activity that it covers.
    pub scope: String,
    pub sections: Vec<Section>,
}

/// The tab that a section stands under on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Part {
    #[default]
    Overview,
    Children,
    Tests,
    Path,
    Words,
    Errors,
    Slips,
    Time,
    Games,
    Attempts,
}

impl Part {
    pub fn name(self) -> String {
        match self {
            Self::Overview => t!("report-part-overview"),
            Self::Children => t!("report-part-children"),
            Self::Tests => t!("markbook"),
            Self::Path => t!("report-part-path"),
            Self::Words => t!("report-part-words"),
            Self::Errors => t!("report-part-errors"),
            Self::Slips => t!("report-part-slips"),
            Self::Time => t!("report-part-time"),
            Self::Games => t!("report-part-games"),
            Self::Attempts => t!("report-part-attempts"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Section {
    pub part: Part,
    pub heading: String,
    pub blocks: Vec<Block>,
}

impl Section {
    pub fn new(part: Part, heading: String, blocks: impl IntoIterator<Item = Block>) -> Self {
        Self { part, heading, blocks: blocks.into_iter().collect() }
    }

    pub(crate) fn of_text(part: Part, heading: String, words: String) -> Self {
        Self::new(part, heading, [Block::Text(words)])
    }

    /// A grid under its own name, with its small print.
    pub(crate) fn of_grid(part: Part, grid: Grid, note: String) -> Self {
        Self::new(part, grid.name.clone(), [Block::Grid(grid), Block::Note(note)])
    }

    /// A table under its own name, with any small print. There is none if the table is empty.
    pub(crate) fn of_table(part: Part, table: Table, note: Option<String>) -> Option<Self> {
        let heading = (!table.rows.is_empty()).then(|| table.name.clone())?;
        Some(Self::new(part, heading, [Block::Table(table)].into_iter().chain(note.map(Block::Note))))
    }
}

#[derive(Clone, Debug)]
pub enum Block {
    Text(String),
    /// Small print: how a figure is worked out.
    Note(String),
    /// Something to act on.
    Callout(Tone, String),
    Figures(Vec<Figure>),
    Chart(Chart),
    Table(Table),
    Grid(Grid),
    /// Words to learn, set large.
    Words(Vec<String>),
    /// So many ruled lines, to write on.
    Lines(usize),
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub label: String,
    pub value: String,
    pub detail: String,
    pub tone: Tone,
}

impl Figure {
    pub(crate) fn new(label: String, value: impl ToString, detail: String, tone: Tone) -> Self {
        Self { label, value: value.to_string(), detail, tone }
    }

    /// A percentage, over what it is a percentage of.
    pub(crate) fn percent(label: String, tally: Tally, tone: Tone) -> Self {
        Self::new(label, wording::percent(tally), wording::out_of(tally), tone)
    }
}

#[derive(Clone, Debug)]
pub struct Chart {
    pub drawing: Drawing,
    /// What the picture shows, in a sentence or two.
    pub description: String,
    /// Every value that is drawn.
    pub table: Table,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub name: String,
    /// Each heading, and its share of the width on the screen.
    pub columns: Vec<(String, f32)>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn new<R: Into<Row>>(
        name: String,
        columns: impl IntoIterator<Item = (String, f32)>,
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        let rows = rows.into_iter().map(Into::into).collect();
        Self { name, columns: columns.into_iter().collect(), rows }
    }

    pub(crate) fn or_if_empty(self, other: Block) -> Block {
        if self.rows.is_empty() { other } else { Block::Table(self) }
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub cells: Vec<Cell>,
    pub subject: Option<Subject>,
}

impl Row {
    pub(crate) fn about(subject: Subject, cells: impl Into<Row>) -> Self {
        Self { subject: Some(subject), ..cells.into() }
    }
}

impl<const N: usize> From<[Cell; N]> for Row {
    fn from(cells: [Cell; N]) -> Self {
        Vec::from(cells).into()
    }
}

impl From<Vec<Cell>> for Row {
    fn from(cells: Vec<Cell>) -> Self {
        Self { cells, subject: None }
    }
}

/// What a row is about, so that a screen can offer to act on it.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Child(Uuid),
    TestsOf(Uuid),
    /// How a test would stand once it was closed or reopened.
    Test(Test),
    Marks(Box<Marking>),
    Word(String),
    AttemptAt(String),
    Slip {
        attempt: Uuid,
        pick: usize,
        overruled: bool,
    },
    /// A list that these children could be set.
    Work(ListId, Vec<Uuid>),
}

/// One test, and the children whose marks can be entered for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub list: ListId,
    pub name: String,
    pub day: Date,
    pub words: usize,
    pub sitters: Vec<Sitter>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sitter {
    pub child: Uuid,
    pub round: u32,
    /// What their own answers came to, if they finished.
    pub as_answered: Option<Tally>,
    /// How many words they answered, if they began and did not finish.
    pub stopped_after: Option<usize>,
    /// Their mark from before the test was reopened.
    pub earlier: Option<Tally>,
}

#[derive(Clone, Debug)]
pub enum Cell {
    /// It may run to several lines.
    Text(String),
    Strong(String),
    Badge(Tone, String),
    /// A bar filled to a fraction, and the same in words. Only a bar of something good is green.
    Bar(f32, Tone, String),
}

impl Cell {
    pub fn words(&self) -> &str {
        match self {
            Self::Text(words) | Self::Strong(words) | Self::Badge(_, words) | Self::Bar(.., words) => words,
        }
    }
}

impl From<String> for Cell {
    fn from(words: String) -> Self {
        Self::Text(words)
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Text(count.to_string())
    }
}

/// Children by words, units or tests.
#[derive(Clone, Debug)]
pub struct Grid {
    pub name: String,
    pub columns: Vec<String>,
    /// Each child's name, and a mark for each column.
    pub children: Vec<(String, Vec<Patch>)>,
    /// What each mark means here.
    pub key: Vec<(Mark, String)>,
    /// Its patches hold figures, and its columns run from the oldest to the latest.
    pub has_scores: bool,
}

#[derive(Clone, Debug)]
pub struct Patch {
    pub mark: Mark,
    /// What it shows in place of a symbol, the same in full, and what it leads to.
    pub score: Option<Box<(String, String, Subject)>>,
}

impl From<Mark> for Patch {
    fn from(mark: Mark) -> Self {
        Self { mark, score: None }
    }
}

impl Grid {
    pub(crate) fn meaning(&self, mark: &Mark) -> &str {
        self.key.iter().find(|(other, _)| other == mark).map_or("", |(_, meaning)| meaning)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    New,
    Learning,
    /// Being learnt, and missed at least once.
    Hard,
    /// Taken as known, and never checked.
    Presumed,
    /// Won, on too little to say that it is known.
    Unproven,
    Secure,
}

impl Mark {
    pub(crate) const ALL: [Self; 4] = [Self::Secure, Self::Learning, Self::Hard, Self::New];

    pub fn name(self) -> String {
        match self {
            Self::New | Self::Presumed => t!("report-new"),
            Self::Learning | Self::Unproven => t!("report-learning"),
            Self::Hard => t!("report-hard"),
            Self::Secure => t!("report-secure"),
        }
    }

    pub(crate) fn tone(self) -> Tone {
        match self {
            Self::New => Tone::Card,
            Self::Presumed => Tone::Sunken,
            Self::Learning => Tone::Sky,
            Self::Unproven => Tone::Sun,
            Self::Hard => Tone::Berry,
            Self::Secure => Tone::Leaf,
        }
    }
}
