//! What a file, and each part of it, can be.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Lists,
    Plan,
    Roster,
}

/// What a column, or a piece of text, holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    Word,
    Sentence,
    Parts,
    SayAs,
    Picture,
    Sound,
    /// A list's name, or a plan's week or term.
    Title,
    Date,
    Focus,
    Group,
    Name,
    FirstName,
    LastName,
    /// The register's class, where the group is something else.
    Class,
    Id,
    /// Only students are taken.
    Job,
    /// Those who have left are not taken.
    Status,
    /// It only says what other text is, as the heading `Word` does.
    Caption,
    #[default]
    Unused,
}

/// What the teacher says that a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRole {
    /// A word or phrase, a child, or an ordinary row.
    Entry,
    /// Several words, with spaces between.
    Words,
    /// A word, and then a note that is not wanted.
    FirstWord,
    /// It begins the next list, where a file has its titles apart from its words.
    Next,
    /// The name of a list or group, or the headings of columns.
    Heading,
    LeftOut,
}

impl Role {
    pub(crate) fn is_label(self) -> bool {
        matches!(self, Self::Title | Self::Date | Self::Focus | Self::Group)
    }

    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }
}

impl Purpose {
    /// What a column can be, by the name that words it, that a command takes, and under which it is remembered.
    pub fn roles(self) -> Vec<(Role, &'static str)> {
        use Role::*;
        let spelt = [(Word, "word"), (Sentence, "sentence")];
        let of_lists = [(Parts, "parts"), (SayAs, "say-as"), (Picture, "picture"), (Title, "list")];
        let of_plans = [(Title, "week"), (Date, "date"), (Focus, "focus"), (Group, "group")];
        let names = [(Name, "name"), (FirstName, "first-name"), (LastName, "last-name")];
        let of_children = [(Group, "group"), (Class, "class"), (Id, "id"), (Job, "role"), (Status, "status")];
        match self {
            Self::Lists => [&spelt[..], &of_lists, &[(Unused, "unused")]].concat(),
            Self::Plan => [&spelt[..], &of_plans, &[(Unused, "unused")]].concat(),
            Self::Roster => [&names[..], &of_children, &[(Unused, "discarded")]].concat(),
        }
    }

    pub fn line_roles(self) -> &'static [(LineRole, &'static str)] {
        use LineRole::*;
        match self {
            Self::Roster => &[(Entry, "child"), (Heading, "group"), (LeftOut, "skip")],
            _ => &[
                (Entry, "word"),
                (Words, "words"),
                (FirstWord, "first"),
                (Next, "next"),
                (Heading, "list"),
                (LeftOut, "skip"),
            ],
        }
    }
}
