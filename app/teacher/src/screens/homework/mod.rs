//! Homework: sending it and taking it back at school, and opening and returning it at home.

mod at_home;
mod at_school;

pub(super) use at_home::AtHome;
pub(super) use at_school::AtSchool;

use crate::prelude::*;

fn file_to_open(extension: &'static str) -> FileRequest {
    let filters = vec![(t!("homework"), extension), (t!("lists-kind-any"), "*")];
    FileRequest::Open { title: t!("lists-open-file"), filters }
}
