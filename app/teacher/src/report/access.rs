//! How a child's way of choosing stands, and each change that Wordwren has made to it.

use ui::scene::Tone;
use ui::settings::AnySetting;
use ui::settings::access::{FIRST_STEPS, FirstStep, INTERVAL};

use super::{Block, Cell, Part, Pupil, Scope, Section, Table, wording};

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
        let is_in_scope = scope.filter.from.is_none_or(|from| at.date() >= from)
            && scope.filter.to.is_none_or(|to| at.date() <= to);
        is_in_scope.then(|| {
            let when = format!("{}, {}", wording::date(at.date()), at.strftime("%H:%M"));
            let [from, to] = [&change.from, &change.to].map(|value| setting.wording(value));
            [when.into(), setting.label().into(), from.into(), Cell::Strong(to)]
        })
    });
    let columns = columns![
        "report-column-date" => 1.2, "report-changes.setting" => 1.0, "report-changes.from" => 1.0,
        "report-changes.to" => 1.0,
    ];
    Section::of_table(
        Part::Slips,
        Table::new(t!("report-changes"), columns, rows),
        Some(t!("report-changes.note")),
    )
}
