//! What Spelling opens on: a test, a set list in the mode that was set with it, review, or the path.

use lessons::WordList;
use lessons::activities::spelling::Plan;
use records::testing::Test;
use ui::settings::speech::BY_SIGHT;

use super::own_lists;
use super::settings::{MODE, TEST};
use crate::prelude::*;

/// The oldest open one. A child with `spelling.test` on has one for each list that they have not been tested on.
pub(super) fn test(world: &World) -> Option<(Test, WordList)> {
    let (student, today) = (world.student()?, world.today());
    let by_setting = || {
        let is_asked = world.settings.get(&TEST) && !homework::at_home(&world.records).contains(&student.id);
        let list = own_lists::current(world).filter(|list| is_asked && !list.words.is_empty())?.id;
        let is_new = testing::of(&world.records, student, today).iter().all(|(test, _)| test.list != list);
        is_new.then(|| Test { by_setting: Some(TEST.key.to_owned()), ..Test::new(list, today) })
    };
    let test = testing::open(&world.records, student, today).next().or_else(by_setting)?;
    let list = own_lists::list(world, &test.list)?;
    Some((test, list))
}

/// A child who cannot hear a word is shown it, and covers it.
pub(super) fn test_settings(world: &World) -> Settings {
    let settings = world.settings.clone().with(TEST.to(true));
    if settings.get(&BY_SIGHT) { settings.with(MODE.to(Plan::Cover)) } else { settings }
}

pub(super) fn practice_settings(world: &World) -> Settings {
    let settings = world.settings.clone().with(TEST.to(false));
    let Some(student) = world.student() else { return settings };
    let list = own_lists::current(world).map(|list| list.id);
    let mut current = assignments::current(&world.records, student, world.today()).into_iter();
    match current.find(|assignment| list.is_some() && assignment.work.list() == list.as_ref()) {
        Some(work) => work.mode.into_iter().map(|mode| Chosen(&MODE, mode)).fold(settings, Settings::with),
        None if own_lists::ended(world).is_empty() && has_lists_to_come(world, student) => {
            settings.with(MODE.to(Plan::Teach))
        }
        None => settings,
    }
}

fn has_lists_to_come(world: &World, student: &Student) -> bool {
    let work = assignments::of(&world.records, student);
    work.iter().any(|it| it.work.list().is_some() && it.begins() > world.today())
}
