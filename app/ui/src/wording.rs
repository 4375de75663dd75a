//! What the things in the records are called.

use records::assignments::{Assignment, Work};
use records::students::{PICTURES, namesakes};
use records::{Records, Student, Who, dates, lists};

pub trait Named {
    fn name(&self, records: &Records) -> String;

    /// Without a word to say what kind of thing it is.
    fn short_name(&self, records: &Records) -> String {
        self.name(records)
    }
}

impl Named for Who {
    fn name(&self, records: &Records) -> String {
        let (kind, name) = match self {
            Self::Class(name) => (t!("class"), name),
            Self::Group(name) => (t!("group"), name),
            _ => return self.short_name(records),
        };
        let says_its_kind = name.to_lowercase().contains(&kind.to_lowercase());
        if says_its_kind { name.clone() } else { format!("{kind} {name}") }
    }

    fn short_name(&self, records: &Records) -> String {
        match self {
            Self::Everyone => t!("everyone"),
            Self::Class(name) | Self::Group(name) => name.clone(),
            Self::Student(id) => records.student(*id).map(|it| spoken_name(records, it)).unwrap_or_default(),
        }
    }
}

impl Named for Work {
    fn name(&self, records: &Records) -> String {
        match self {
            Self::List(id) => lists::name(records, id).unwrap_or_default(),
            Self::Test(id) => t!("test-of", list = lists::name(records, id).unwrap_or_default()),
            Self::Activity(name) => crate::strings::find(name, None).unwrap_or_else(|| name.clone()),
        }
    }
}

pub fn days_in_words(work: &Assignment) -> String {
    match (work.from.map(dates::write), work.until.map(dates::write)) {
        (Some(from), Some(until)) if from == until => from,
        (Some(from), Some(until)) => t!("from-until", from = from, until = until),
        (Some(from), None) => t!("from-day", from = from),
        (None, Some(until)) => t!("until-day", until = until),
        (None, None) => t!("until-removed"),
    }
}

pub fn picture_name(picture: &str) -> String {
    let known = PICTURES.iter().find(|(emoji, _)| *emoji == picture);
    known.map_or_else(|| picture.to_owned(), |(_, name)| t!(format!("picture.{name}")))
}

/// A name that tells namesakes apart when it is heard or read without its picture.
pub fn spoken_name(records: &Records, student: &Student) -> String {
    match namesakes(records, &student.name).count() {
        0 | 1 => student.name.clone(),
        _ => t!("name-with-picture", name = &student.name, picture = picture_name(&student.picture)),
    }
}

#[cfg(test)]
mod tests {
    use records::students::free_picture;

    use super::*;

    #[test]
    fn namesakes_get_different_pictures_even_when_all_are_in_use() {
        let mut records = Records::default();
        for number in 0..PICTURES.len() + 2 {
            let name =
                if number % PICTURES.len() == 0 { "Otter".to_owned() } else { format!("Heron {number}") };
            records.apply(&records::Change::AddStudent(Student::new(&name, free_picture(&records, &name))));
        }
        let mut otters: Vec<String> =
            namesakes(&records, " otter").map(|otter| spoken_name(&records, otter)).collect();
        otters.sort();
        assert_eq!(otters, ["Otter (fox)", "Otter (frog)"]);
    }

    #[test]
    fn every_picture_can_be_drawn_and_named() {
        for (picture, _) in PICTURES {
            assert!(crate::render::emoji_svg(picture).is_some(), "{picture}");
            assert!(!picture_name(picture).contains('⟦'), "{picture}");
        }
    }
}
