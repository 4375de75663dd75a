//! Everything that plugs into the app.

use std::path::PathBuf;

use child::{Home, SignIn, play};
use teacher::{activities, screens};
use ui::session::{Aside, Features, Screen, Session, World};
use uuid::Uuid;

pub static FEATURES: Features = Features {
    all: &[
        &screens::FEATURE,
        &screens::lists::FEATURE,
        &screens::reports::FEATURE,
        &screens::devices::FEATURE,
        &screens::speech::FEATURE,
        &screens::display::FEATURE,
        &child::FEATURE,
        &play::spelling::FEATURE,
        &play::alphabet::FEATURE,
        &play::grid::FEATURE,
        &play::quiz::FEATURE,
        &activities::spelling::FEATURE,
        &activities::grid::FEATURE,
        &activities::quiz::FEATURE,
        &screens::data::FEATURE,
    ],
    open_aside: |aside, world| {
        child::own_aside(aside, |aside| match aside {
            Aside::PathPrompt(pending) => screens::PathPrompt::new(pending).boxed(),
            Aside::JoinClass => screens::sharing::with_a_code(world),
            Aside::Homework(file) => screens::at_home(file),
            _ => screens::way_in(world),
        })
    },
    is_in_browser: false,
};

/// A session at sign-in, or with that behind a student's home or a homework file. One child's own home computer
/// needs no signing in.
pub fn start(world: World, student: Option<Uuid>, homework: Option<PathBuf>) -> Session {
    let mut stack = vec![(SignIn::default().boxed(), None)];
    let at_home = records::homework::at_home(&world.records);
    let student = student.or(at_home.first().copied().filter(|_| world.records.students().len() == 1));
    if homework.is_some() {
        stack.push((screens::at_home(homework), None));
    } else if let Some(student) = student {
        stack.push((Home::way_in(&world, student, None), Some(student)));
    }
    Session::new(world, stack)
}
