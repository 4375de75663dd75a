//! Reports on the class and on one child.

mod blocks;
mod export;
mod filters;
mod goal_form;
mod goals;
mod mark_entry;
mod paper_test;
mod practice;
mod screen;

use records::testing::Test;

use self::screen::Reports;
use crate::prelude::*;
use crate::report::Sheet;

pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::SideBar, "reports", icons::LuChartLine, |_, _| Reports::on(None).boxed()),
    Door::new(Place::Student, "reports-one", icons::LuChartLine, |_, student| on_child(student)),
    Door::new(Place::Student, "print-review", icons::LuPrinter, |_, student| {
        Reports::on(Some(student)).printing(Sheet::Goals).boxed()
    })
    .teachers_own(),
    Door::new(Place::Student, "goals", icons::LuTarget, |_, student| goals::Goals::new(student).boxed()),
    Door::new(Place::Trial, "sample-door", icons::LuChartLine, |_, _| Reports::on_made_up_class().boxed()),
]);

pub(super) fn on_child(student: Uuid) -> BoxedScreen {
    Reports::on(Some(student)).boxed()
}

/// The button that makes a test stand so.
pub(super) fn test_action(then: &Test) -> (Icon, String) {
    if then.is_taken { (icons::LuLock, t!("test.close")) } else { (icons::LuLockOpen, t!("test.reopen")) }
}
