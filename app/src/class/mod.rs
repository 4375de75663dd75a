//! The rules of running a class, shared by the teacher's screens and the commands.

pub(crate) mod access_log;
pub(crate) mod assignments;
pub(crate) mod attempts;
pub(crate) mod data;
pub(crate) mod dates;
pub(crate) mod doubles;
pub(crate) mod files;
pub(crate) mod goals;
pub(crate) mod homework;
pub(crate) mod keeper;
pub(crate) mod layers;
pub(crate) mod lists;
pub(crate) mod notes;
pub(crate) mod own_screens;
pub(crate) mod path;
pub(crate) mod pin;
pub(crate) mod plan;
pub(crate) mod register;
mod students;
pub(crate) mod testing;
pub(crate) mod undo;
pub(crate) mod voices;
mod who;

pub(crate) use layers::settings_of;
pub(crate) use students::{
    PICTURES, find_student, free_picture, groups, namesakes, picture_name, spoken_name, tidy_group,
    tidy_name, tidy_set,
};
pub(crate) use who::Who;
