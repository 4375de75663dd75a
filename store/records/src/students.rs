//! Students' names, pictures and groups.

use std::collections::BTreeMap;

use uuid::Uuid;

use crate::{Records, StudentField, Who, register};

const LONGEST_NAME: usize = 100;

/// An empty string means that there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    pub id: Uuid,
    pub name: String,
    /// An emoji.
    pub picture: String,
    pub group: String,
    /// What the school's own records call this child.
    pub roster_id: String,
    /// The store does not interpret these.
    pub settings: BTreeMap<String, String>,
}

impl Student {
    /// A student with a fresh id.
    pub fn new(name: impl Into<String>, picture: impl Into<String>) -> Self {
        Self { id: Uuid::new_v4(), name: name.into(), picture: picture.into(), ..Self::default() }
    }

    pub(crate) fn field_mut(&mut self, field: StudentField) -> &mut String {
        match field {
            StudentField::Name => &mut self.name,
            StudentField::Picture => &mut self.picture,
            StudentField::Group => &mut self.group,
            StudentField::RosterId => &mut self.roster_id,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("The name is empty. Give the student a name.")]
    Empty,
    #[error("That name is too long. The limit is {LONGEST_NAME} characters.")]
    TooLong,
}

/// Pictures that a child who cannot read can know as their own, each with the Fluent attribute that names it.
#[rustfmt::skip]
pub const PICTURES: [(&str, &str); 36] = [
    ("🦊", "fox"), ("🐸", "frog"), ("🐼", "panda"), ("🦁", "lion"), ("🐙", "octopus"), ("🦉", "owl"),
    ("🐢", "turtle"), ("🦄", "unicorn"), ("🐝", "bee"), ("🐳", "whale"), ("🐰", "rabbit"), ("🐯", "tiger"),
    ("🐧", "penguin"), ("🦋", "butterfly"), ("🐶", "dog"), ("🐱", "cat"), ("🦖", "dinosaur"), ("🐘", "elephant"),
    ("🐞", "ladybird"), ("🦔", "hedgehog"), ("🦀", "crab"), ("🦒", "giraffe"), ("🦦", "otter"), ("🐠", "fish"),
    ("🚀", "rocket"), ("🚂", "train"), ("🚜", "tractor"), ("⛵", "boat"), ("🌈", "rainbow"), ("⭐", "star"),
    ("🌻", "sunflower"), ("🍓", "strawberry"), ("⚽", "football"), ("🎈", "balloon"), ("🥁", "drum"), ("🤖", "robot"),
];

/// The least used picture, and never one that a namesake has while there is another.
pub fn free_picture(records: &Records, name: &str) -> &'static str {
    let uses = |picture: &&str| {
        let has_it = |student: &&Student| student.picture == *picture;
        (namesakes(records, name).filter(has_it).count(), records.students().iter().filter(has_it).count())
    };
    PICTURES.iter().map(|(picture, _)| *picture).min_by_key(uses).unwrap_or(PICTURES[0].0)
}

pub fn namesakes<'a>(records: &'a Records, name: &str) -> impl Iterator<Item = &'a Student> + use<'a> {
    let name = on_one_line(name).to_lowercase();
    // They are in this order, and a screen may ask of each of thousands.
    let first = records.students().partition_point(|student| student.name.to_lowercase() < name);
    records.students()[first..].iter().take_while(move |student| student.name.to_lowercase() == name)
}

/// The name as it should be stored, or what is wrong with it.
pub fn tidy_name(name: &str) -> Result<String, NameError> {
    Some(within_limit(name)?).filter(|name| !name.is_empty()).ok_or(NameError::Empty)
}

/// A group's name, spelt as the class already spells it. Empty is no group.
pub fn tidy_group(records: &Records, name: &str) -> Result<String, NameError> {
    as_known(name, groups(records))
}

/// The same for a group or a class.
pub fn tidy_set(records: &Records, set: &Who) -> Result<Who, NameError> {
    let known = if matches!(set, Who::Class(_)) { register::classes(records) } else { groups(records) };
    Ok(set.renamed(as_known(set.set_name().unwrap_or_default(), known)?))
}

fn as_known(name: &str, known: Vec<&str>) -> Result<String, NameError> {
    let name = within_limit(name)?;
    let same = known.into_iter().find(|known| known.to_lowercase() == name.to_lowercase());
    Ok(same.map_or(name, str::to_owned))
}

fn within_limit(name: &str) -> Result<String, NameError> {
    let name = on_one_line(name);
    if name.chars().count() > LONGEST_NAME { Err(NameError::TooLong) } else { Ok(name) }
}

/// Every group that has a student in it, in order.
pub fn groups(records: &Records) -> Vec<&str> {
    register::set_names(register::present(records).map(|student| student.group.as_str()))
}

fn on_one_line(text: &str) -> String {
    let is_gap = |character: char| {
        character.is_whitespace() || character.is_control() || "\u{200b}\u{feff}".contains(character)
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_line_with_something_on_it() {
        assert_eq!(tidy_name(" Zoë\t\u{1b} Otter\n").as_deref(), Ok("Zoë Otter"));
        assert_eq!(tidy_name(" \u{200b}\n"), Err(NameError::Empty));
        assert!(tidy_name(&"é".repeat(101)).unwrap_err().to_string().contains("100"));
    }
}
