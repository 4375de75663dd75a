//! Students' names, pictures and groups.

use store::{Class, Student};

use super::{Who, register};

const LONGEST_NAME: usize = 100;

/// Pictures that a child who cannot read can know as their own, each with the Fluent attribute that names it.
#[rustfmt::skip]
pub(crate) const PICTURES: [(&str, &str); 36] = [
    ("🦊", "fox"), ("🐸", "frog"), ("🐼", "panda"), ("🦁", "lion"), ("🐙", "octopus"), ("🦉", "owl"),
    ("🐢", "turtle"), ("🦄", "unicorn"), ("🐝", "bee"), ("🐳", "whale"), ("🐰", "rabbit"), ("🐯", "tiger"),
    ("🐧", "penguin"), ("🦋", "butterfly"), ("🐶", "dog"), ("🐱", "cat"), ("🦖", "dinosaur"), ("🐘", "elephant"),
    ("🐞", "ladybird"), ("🦔", "hedgehog"), ("🦀", "crab"), ("🦒", "giraffe"), ("🦦", "otter"), ("🐠", "fish"),
    ("🚀", "rocket"), ("🚂", "train"), ("🚜", "tractor"), ("⛵", "boat"), ("🌈", "rainbow"), ("⭐", "star"),
    ("🌻", "sunflower"), ("🍓", "strawberry"), ("⚽", "football"), ("🎈", "balloon"), ("🥁", "drum"), ("🤖", "robot"),
];

pub(crate) fn picture_name(picture: &str) -> String {
    let known = PICTURES.iter().find(|(emoji, _)| *emoji == picture);
    known.map_or_else(|| picture.to_owned(), |(_, name)| t!(format!("picture.{name}")))
}

/// The least used picture, and never one that a namesake has while there is another.
pub(crate) fn free_picture(class: &Class, name: &str) -> &'static str {
    let uses = |students: &mut dyn Iterator<Item = &Student>, picture| {
        students.filter(|student| student.picture == picture).count()
    };
    let pictures = PICTURES.iter().map(|(picture, _)| *picture);
    pictures
        .min_by_key(|picture| {
            (uses(&mut namesakes(class, name), *picture), uses(&mut class.students().iter(), *picture))
        })
        .unwrap_or(PICTURES[0].0)
}

pub(crate) fn namesakes<'a>(class: &'a Class, name: &str) -> impl Iterator<Item = &'a Student> + use<'a> {
    let name = on_one_line(name).to_lowercase();
    class.students().iter().filter(move |student| student.name.to_lowercase() == name)
}

/// A name that tells namesakes apart when it is heard or read without its picture.
pub(crate) fn spoken_name(class: &Class, student: &Student) -> String {
    match namesakes(class, &student.name).count() {
        0 | 1 => student.name.clone(),
        _ => t!("name-with-picture", name = &student.name, picture = picture_name(&student.picture)),
    }
}

/// By name, whatever its case, or by id.
pub(crate) fn find_student<'a>(class: &'a Class, wanted: &str) -> Result<&'a Student, String> {
    if let Some(student) = wanted.trim().parse().ok().and_then(|id| class.student(id)) {
        return Ok(student);
    }
    match namesakes(class, wanted).collect::<Vec<_>>().as_slice() {
        [] => Err(t!("no-such-student", name = wanted)),
        [student] => Ok(student),
        several => {
            let lines =
                several.iter().map(|student| format!("\n  {}  {}", student.id, spoken_name(class, student)));
            Err(t!("several-students", name = wanted) + &lines.collect::<String>())
        }
    }
}

/// The name as it should be stored, or what is wrong with it.
pub(crate) fn tidy_name(name: &str) -> Result<String, String> {
    Some(within_limit(name)?).filter(|name| !name.is_empty()).ok_or_else(|| t!("name-is-empty"))
}

/// A group's name, spelt as the class already spells it. Empty is no group.
pub(crate) fn tidy_group(class: &Class, name: &str) -> Result<String, String> {
    as_known(name, groups(class))
}

/// The same for a group or a class.
pub(crate) fn tidy_set(class: &Class, set: &Who) -> Result<Who, String> {
    let known = if matches!(set, Who::Class(_)) { register::classes(class) } else { groups(class) };
    Ok(set.renamed(as_known(&set.short_name(class), known)?))
}

fn as_known(name: &str, known: Vec<&str>) -> Result<String, String> {
    let name = within_limit(name)?;
    Ok(known
        .into_iter()
        .find(|known| known.to_lowercase() == name.to_lowercase())
        .map_or(name, str::to_owned))
}

fn within_limit(name: &str) -> Result<String, String> {
    let name = on_one_line(name);
    if name.chars().count() > LONGEST_NAME { Err(t!("name-too-long", most = LONGEST_NAME)) } else { Ok(name) }
}

/// Every group that has a student in it, in order.
pub(crate) fn groups(class: &Class) -> Vec<&str> {
    let groups = register::present(class).map(|student| student.group.as_str()).filter(|it| !it.is_empty());
    let mut groups = Vec::from_iter(std::collections::BTreeSet::from_iter(groups));
    groups.sort_by_cached_key(|name| lessons::name_order(name));
    groups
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
    fn every_picture_can_be_drawn_and_named() {
        for (picture, _) in PICTURES {
            assert!(crate::render::emoji_svg(picture).is_some(), "{picture}");
            assert!(!picture_name(picture).contains('⟦'), "{picture}");
        }
    }

    #[test]
    fn namesakes_get_different_pictures_even_when_all_are_in_use() {
        let mut class = Class::default();
        for number in 0..PICTURES.len() + 2 {
            let name =
                if number % PICTURES.len() == 0 { "Otter".to_owned() } else { format!("Heron {number}") };
            class.apply(&store::Change::AddStudent(Student::new(&name, free_picture(&class, &name))));
        }
        let mut otters: Vec<String> =
            namesakes(&class, " otter").map(|otter| spoken_name(&class, otter)).collect();
        otters.sort();
        assert_eq!(otters, ["Otter, fox", "Otter, frog"]);
    }

    #[test]
    fn a_name_is_one_line_with_something_on_it() {
        assert_eq!(tidy_name(" Zoë\t\u{1b} Otter\n").as_deref(), Ok("Zoë Otter"));
        assert!(tidy_name(" \u{200b}\n").unwrap_err().contains("empty"));
        assert!(tidy_name(&"é".repeat(101)).unwrap_err().contains("100"));
    }
}
