//! The one reader of tables: it finds where each begins, what its columns hold, and has every line marked.

use crate::prelude::*;

/// Enough rows to judge a column by.
const SAMPLE: usize = 60;

/// A table, for judging what its columns hold.
pub(crate) struct Grid<'rows> {
    pub headings: Vec<&'rows Row>,
    /// Its first rows, and the first filled cells of each column.
    pub body: Vec<&'rows Row>,
    pub columns: Vec<Vec<&'rows str>>,
}

impl<'rows> Grid<'rows> {
    pub(crate) fn new(headings: Vec<&'rows Row>, mut body: Vec<&'rows Row>) -> Self {
        let mut columns =
            vec![Vec::new(); headings.iter().chain(&body).map(|row| row.cells.len()).max().unwrap_or(0)];
        for (column, cell) in body.iter().flat_map(|row| row.placed()) {
            let has_room = columns[column].len() < SAMPLE;
            columns[column].extend(has_room.then_some(cell));
        }
        body.truncate(SAMPLE);
        Self { headings, body, columns }
    }

    /// The lowest, where there are several.
    pub(crate) fn heading(&self, column: usize) -> &'rows str {
        self.headings.iter().map(|row| row.cell(column)).rfind(|cell| !cell.is_empty()).unwrap_or_default()
    }
}

/// A block's rows, with all that is known of them before they are marked.
pub(crate) struct Sheet<'block> {
    /// Without those that are set aside.
    pub rows: Vec<&'block Row>,
    pub kinds: Vec<Kind>,
    pub block: &'block Block,
    pub purpose: Purpose,
    pub settled: HashMap<usize, LineRole>,
    /// Wordwren wrote it, so its cells are taken as they stand.
    pub is_own: bool,
}

/// `name` is the sheet's, as in a [`Remark`].
pub(crate) fn read(block: &Block, name: &str, purpose: Purpose, corrections: &[Correction]) -> Vec<Table> {
    let (mut settled, mut seen, mut picks, mut has_headings) =
        (HashMap::new(), HashSet::new(), Vec::new(), None);
    for correction in corrections {
        match correction {
            Correction::Line { sheet, line, role, follows } if sheet == name => {
                settled.insert(*line, *role);
                // Nobody has looked at a line that only follows another, so its words can still be in doubt.
                seen.extend((!follows || *role != LineRole::Words).then_some(*line));
            }
            Correction::Word { sheet, .. } if sheet == name => picks.push(correction),
            Correction::Headings(has_them) => has_headings = Some(*has_them),
            _ => {}
        }
    }
    let asides = asides(block, &settled);
    let (apart, rows): (Vec<_>, Vec<_>) = block.rows.iter().partition(|row| asides.contains_key(&row.line));
    let is_own = rows.first().is_some_and(|row| export::is_heading_row(row));
    let mut sheet = Sheet { rows, kinds: Vec::new(), block, purpose, settled, is_own };
    sheet.kinds = sheet.kinds(has_headings);
    let line = |row: &Row, kind, mut marks: Vec<Mark>| {
        marks.iter_mut().for_each(|mark| mark.is_sure |= seen.contains(&row.line));
        let marks = picks.iter().fold(marks, |marks, pick| picked(row, marks, pick));
        Line::new(row, kind, sheet.settled.get(&row.line).copied(), marks)
    };
    let (prose, mut tables) = (lists::Prose::new(&sheet), Vec::new());
    for range in sheet.tables() {
        let of_kind =
            |kind| range.clone().filter(|at| sheet.kinds[*at] == kind).map(|at| sheet.rows[at]).collect();
        let grid = Grid::new(of_kind(Kind::Headings), of_kind(Kind::Body));
        let mut table =
            Table { sheet: name.to_owned(), tab: block.name.clone(), ..sheet.columns(&grid, corrections) };
        let cells = lists::Cells::new(&sheet, &grid, &table);
        let marks = |at: usize, row: &Row| match (purpose, sheet.kinds[at]) {
            (Purpose::Roster, kind) => {
                roster::marks(row, kind, &table.roles, sheet.settled.contains_key(&row.line))
            }
            (_, Kind::Text) => prose.marks(at),
            (_, Kind::Headings) => cells.of_headings(row),
            (_, Kind::Body) => cells.of_body(row),
        };
        table.lines =
            range.map(|at| line(sheet.rows[at], sheet.kinds[at], marks(at, sheet.rows[at]))).collect();
        tables.push(table);
    }
    for row in apart {
        // The rest of a roster's row may be private.
        let name = row.filled().find(|cell| !cell.contains(char::is_numeric)).unwrap_or(row.first());
        let quote = |cell| if purpose == Purpose::Roster { name } else { cell };
        let skip = |cell| Mark::new(cell, Role::Unused).noting(asides.get(&row.line).cloned(), quote(cell));
        let at = tables[1..].partition_point(|table| table.lines[0].row.line < row.line);
        tables[at].lines.push(line(row, Kind::Text, row.filled().map(skip).collect()));
    }
    tables.iter_mut().for_each(|table| table.lines.sort_by_key(|line| line.row.line));
    tables
}

/// The lines that are not to be read, and why.
fn asides(block: &Block, settled: &HashMap<usize, LineRole>) -> HashMap<usize, Reason> {
    let is_star = |row: &&Row| row.filled().map(|cell| cell.trim_matches([',', ';', '"', ' '])).eq(["*"]);
    let ended = block.rows.iter().skip_while(|row| !is_star(row)).skip(1);
    let mut asides = HashMap::from_iter(ended.map(|row| (row.line, Reason::AfterEnd)));
    let rows = |kind| if block.kind == kind { &block.rows[..] } else { &[] };
    asides.extend(email::envelope(rows(BlockKind::Paragraphs)).map(|line| (line, Reason::Email)));
    asides.extend(rows(BlockKind::Margin).iter().map(|row| (row.line, Reason::Margin)));
    asides.retain(|line, _| !settled.contains_key(line));
    asides.extend(settled.iter().filter(|it| *it.1 == LineRole::LeftOut).map(|it| (*it.0, Reason::LeftOut)));
    asides
}

/// A word that the teacher has picked takes the place of whatever it was part of.
fn picked(row: &Row, mut marks: Vec<Mark>, pick: &Correction) -> Vec<Mark> {
    let Correction::Word { line, column, range, is_wanted, .. } = pick else { return marks };
    let Some(text) = row.cell(*column).get(range.clone()).filter(|_| *line == row.line) else { return marks };
    let own = if *is_wanted {
        Mark::new(lists::bare(text), Role::Word)
    } else {
        Mark::skipped(text, Reason::LeftOut)
    };
    marks
        .retain(|mark| mark.start >= own.start + own.text.len() || mark.start + mark.text.len() <= own.start);
    marks.push(own.sure(true));
    marks
}

impl Sheet<'_> {
    fn kinds(&self, has_headings: Option<bool>) -> Vec<Kind> {
        let is_headed = self.is_own || self.block.kind == BlockKind::Headed;
        let kinds = match self.purpose {
            _ if is_headed => vec![Kind::Body; self.rows.len()],
            Purpose::Roster => roster::kinds(&self.rows),
            _ => lists::kinds(self),
        };
        let needs_headings = has_headings.unwrap_or(is_headed) && !kinds.contains(&Kind::Headings);
        let first = self.rows.iter().position(|row| row.lone().is_none()).unwrap_or(0);
        let corrected = |(at, (row, kind)): (usize, (&&Row, Kind))| match self.settled.get(&row.line) {
            Some(LineRole::Heading) if row.lone().is_none() => Kind::Headings,
            Some(LineRole::Heading) => Kind::Text,
            Some(LineRole::Next) => kind,
            Some(_) if row.lone().is_none() || kind != Kind::Text || self.purpose == Purpose::Roster => {
                Kind::Body
            }
            None if needs_headings && at == first => Kind::Headings,
            None if kind == Kind::Headings && has_headings == Some(false) => Kind::Body,
            _ => kind,
        };
        self.rows.iter().zip(kinds).enumerate().map(corrected).collect()
    }

    /// A table begins at its headings. Below a title or a note it goes on only if the next row fits those.
    fn tables(&self) -> Vec<std::ops::Range<usize>> {
        let (mut starts, mut headings) = (vec![0], None);
        for (at, row) in self.rows.iter().enumerate() {
            let fits = || self.purpose == Purpose::Roster || headings.is_some_and(|it| lists::fits(it, row));
            let begins = match self.kinds[at.saturating_sub(1)..=at] {
                [Kind::Text | Kind::Body, Kind::Headings] => true,
                [Kind::Text, Kind::Body] => !fits(),
                _ => false,
            };
            starts.extend(begins.then_some(at));
            headings = (self.kinds[at] == Kind::Headings).then_some(*row).or(headings.filter(|_| !begins));
        }
        starts.push(self.rows.len());
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    /// A table with no lines yet.
    fn columns(&self, grid: &Grid<'_>, corrections: &[Correction]) -> Table {
        let mut roles = match self.purpose {
            Purpose::Roster => roster::roles(grid, self.block.kind == BlockKind::Paragraphs),
            _ if self.is_own => export::COLUMNS.map(|(_, role)| role).to_vec(),
            purpose => lists::roles(grid, purpose),
        };
        roles.resize(grid.columns.len(), Role::Unused);
        let headings = Vec::from_iter((0..roles.len()).map(|column| one_line(grid.heading(column))));
        let mut is_corrected = false;
        for (column, heading) in headings.iter().enumerate() {
            let Some(role) = corrections.iter().rev().find_map(|it| it.role_of(column, heading)) else {
                continue;
            };
            // A child has one group and one class. A column that was taken for the group, and is not, names the class.
            let displaced = if roles.contains(&Role::Class) { Role::Unused } else { Role::Class };
            let is_unique = self.purpose == Purpose::Roster && matches!(role, Role::Group | Role::Class);
            roles.iter_mut().filter(|other| is_unique && **other == role).for_each(|it| *it = displaced);
            (roles[column], is_corrected) = (role, true);
        }
        Table { roles, headings, is_corrected, ..Table::default() }
    }
}
