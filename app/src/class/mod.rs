//! The rules of running a class, shared by the teacher's screens and the commands.

pub(crate) mod access_log;
pub(crate) mod assignments;
pub(crate) mod attempts;
pub(crate) mod data;
pub(crate) mod dates;
pub(crate) mod files;
pub(crate) mod keeper;
pub(crate) mod lists;
pub(crate) mod notes;
pub(crate) mod own_screens;
pub(crate) mod path;
pub(crate) mod pin;
mod students;
pub(crate) mod voices;

pub(crate) use students::{
    PICTURES, find_student, free_picture, groups, namesakes, picture_name, spoken_name, tidy_group, tidy_name,
};
