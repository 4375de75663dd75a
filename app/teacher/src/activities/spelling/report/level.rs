//! The year whose spellings a child is working within.

use lessons::path::{Level, Trail};

use crate::report::prelude::*;

const DAYS_TO_LOOK_BACK: i32 = 365;

/// The level in a sentence, and what it rests on.
pub(super) fn told(trail: &Trail) -> Option<(String, String)> {
    let latest = trail.levels().last()?;
    let basis = t!(
        "level.basis",
        day = wording::date(latest.day),
        right = latest.words.count,
        words = latest.words.of
    );
    Some((in_words(trail)?, format!("{} {basis}", margin(latest))))
}

/// A change is claimed only if two checks would seldom differ so much by chance.
fn in_words(trail: &Trail) -> Option<String> {
    let (latest, earlier) = trail.levels().split_last()?;
    let mut earlier = earlier.iter().filter(|then| (latest.day - then.day).get_days() < DAYS_TO_LOOK_BACK);
    let Some(then) = earlier.clone().find(|then| latest.differs_from(then)).or(earlier.next()) else {
        return Some(t!("level.now", now = year(latest.year())));
    };
    let change = match latest.differs_from(then) {
        true if latest.year() > then.year() => "level.up",
        true => "level.down",
        false if latest.year() == then.year() => "level.same",
        false => "level.unsure",
    };
    Some(t!(
        change,
        now = year(latest.year()),
        then = year(then.year()),
        month = then.day.strftime("%B").to_string()
    ))
}

fn margin(level: &Level) -> String {
    match level.margin() {
        [lowest, highest] if lowest == highest => t!("level.sure"),
        [lowest, highest] => t!("level.margin", lowest = year(lowest), highest = year(highest)),
    }
}

/// `Year 2 (Year 1 to Year 2)`
pub(crate) fn in_brief(trail: &Trail) -> String {
    let brief = |level: &Level| match level.margin() {
        [lowest, highest] if lowest == highest => year(level.year()),
        [lowest, highest] => {
            t!("level.brief", now = year(level.year()), lowest = year(lowest), highest = year(highest))
        }
    };
    trail.levels().last().map_or(wording::NOTHING.into(), brief)
}

pub(super) fn json(trail: &Trail) -> Value {
    each(trail.levels(), |level| json!({ "day": level.day, "year": level.year(), "margin": level.margin(), "words": level.words })).into()
}

fn year(year: usize) -> String {
    t!("path-year", year = year)
}
