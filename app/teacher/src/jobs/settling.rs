//! The teacher's word on how a file is to be read, for lists and rosters alike.

use std::fmt::Debug;

use import::{Hints, ImportError, Layout, Line, LineRole, ListSource, Role};
use records::Records;

/// A file that has been opened, and can be corrected.
pub trait Settleable: Clone + Debug + Send + Sync + 'static {
    type Role: Copy + Debug + PartialEq + Send + Sync + 'static;

    /// What a column and a line can be, each by the name that words it and that a command takes.
    const ROLES: &'static [(Self::Role, &'static str)];
    const LINE_ROLES: &'static [(LineRole, &'static str)];

    fn read(bytes: &[u8], file_name: &str, hints: &Hints, records: &Records) -> Result<Self, ImportError>;
    fn layouts(&self) -> Vec<Layout<Self::Role>>;
    fn lines(&self) -> Vec<Line>;
    fn correct(&mut self, correction: Correction<Self::Role>);
}

#[derive(Clone, Debug)]
pub enum Correction<Role> {
    Column { table: usize, column: usize, role: Role },
    Headings { table: usize, has_them: bool },
    Line { sheet: String, line: usize, role: LineRole },
}

/// Those that have a name, and the text of each.
pub const SEPARATORS: [(&str, &str); 5] =
    [("comma", ","), ("semicolon", ";"), ("tab", "\t"), ("bar", "|"), ("space", " ")];

impl Settleable for ListSource {
    type Role = Role;

    const ROLES: &'static [(Role, &'static str)] = &[
        (Role::Word, "word"),
        (Role::Sentence, "sentence"),
        (Role::Parts, "parts"),
        (Role::SayAs, "say-as"),
        (Role::Picture, "picture"),
        (Role::ListName, "list"),
        (Role::Unused, "unused"),
    ];
    const LINE_ROLES: &'static [(LineRole, &'static str)] = &[
        (LineRole::Entry, "word"),
        (LineRole::Words, "words"),
        (LineRole::FirstWord, "first"),
        (LineRole::Heading, "list"),
        (LineRole::LeftOut, "skip"),
    ];

    fn read(bytes: &[u8], file_name: &str, hints: &Hints, _: &Records) -> Result<Self, ImportError> {
        ListSource::read(bytes, file_name, hints)
    }

    fn layouts(&self) -> Vec<Layout<Role>> {
        self.layouts()
    }

    fn lines(&self) -> Vec<Line> {
        self.lines()
    }

    fn correct(&mut self, correction: Correction<Role>) {
        match correction {
            Correction::Column { table, column, role } => self.set_role(table, column, role),
            Correction::Headings { table, has_them } => self.set_has_headings(table, has_them),
            Correction::Line { sheet, line, role } => self.set_line(&sheet, line, role),
        }
    }
}
