//! Word lists and rosters.

use crate::prelude::*;

mod all_lists;
mod editor;
mod importing;
pub(super) mod readings;

pub(super) use importing::{Given, importer};

pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::SideBar, "lists", icons::LuListOrdered, all_lists::AllLists::fresh)
        .news(|world| world.doors(Place::Words).find_map(|door| (door.news)(world))),
    Door::new(Place::Class, "roster", icons::LuImport, |_, _| {
        importer(Some(import::Purpose::Roster), Given::Text(String::new()))
    }),
]);

pub(crate) fn file_to_import() -> FileRequest {
    let known = (t!("lists-kind-known"), "txt csv tsv tab md xlsx xls ods docx odt pdf kvtml zip");
    FileRequest::Open { title: t!("lists-open-file"), filters: vec![known, (t!("lists-kind-any"), "*")] }
}

/// A reason that is worded to follow a colon, as a sentence of its own.
fn sentence(reason: impl ToString) -> Failure {
    let reason = reason.to_string();
    let mut letters = reason.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    Failure::Refused(capital.chain(letters).chain(['.']).collect())
}

/// Whether pasted text is more than a field is meant for.
fn is_a_list(text: &str) -> bool {
    text.trim().contains(['\n', '\r', '\t', ',', ';']) || text.split_whitespace().count() > 4
}
