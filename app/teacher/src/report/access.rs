//! How a child's way of choosing stands, and each change that Wordwren has made to it.

use ui::settings::AnySetting;
use ui::settings::access::{FIRST_STEPS, FirstStep, INTERVAL};

use super::prelude::*;

static CHANGED: [&AnySetting; 2] = [&INTERVAL, &FIRST_STEPS];

pub(super) fn first_steps(pupil: &Pupil) -> Option<Block> {
    let step = FIRST_STEPS.wording(&pupil.settings.text(&FIRST_STEPS));
    let is_on = pupil.settings.get(&FIRST_STEPS) != FirstStep::Off;
    is_on.then(|| Block::Callout(Tone::Sky, t!("report-first-steps", step = step)))
}

pub(super) fn section(pupil: &Pupil, scope: &Scope) -> Option<Section> {
    let rows = pupil.access_changes.iter().filter_map(|change| {
        let setting = CHANGED.iter().find(|setting| setting.key == change.setting)?;
        let at = scope.zone.to_datetime(change.at);
        if !scope.filter.admits_day(at.date()) {
            return None;
        }
        let when = format!("{}, {}", wording::date(at.date()), at.strftime("%H:%M"));
        let [from, to] = [&change.from, &change.to].map(|value| setting.wording(value));
        Some([when.into(), setting.label().into(), from.into(), Cell::Strong(to)])
    });
    let columns = columns![
        "report-column-date" => 1.2, "report-changes.setting" => 1.0, "report-changes.from" => 1.0,
        "report-changes.to" => 1.0,
    ];
    let table = Table::new(t!("report-changes"), columns, rows);
    Section::of_table(Part::Slips, table, Some(t!("report-changes.note")))
}
