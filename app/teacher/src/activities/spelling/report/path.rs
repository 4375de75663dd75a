//! Where children are on the path.

use lessons::path::{self, Stage, Trail, Unit};

use crate::activities::spelling::placing::{numbered, stage_name};
use crate::report::prelude::*;

const STAGES: [Stage; 6] =
    [Stage::Mastered, Stage::Unproven, Stage::Learning, Stage::Reopened, Stage::Passed, Stage::Ahead];

pub(super) fn units((pupil, _): &Child) -> Option<Section> {
    let trail = pupil.trail();
    let row = |unit: &Unit| {
        let (stage, days) = (trail.stage(unit), trail.days_on(unit));
        let date = |day: Option<&_>| Cell::Text(day.copied().map_or(wording::NOTHING.into(), wording::date));
        let badge = Cell::Badge(mark(stage).tone(), stage_name(stage));
        let mastered = date(trail.mastered_on(unit).as_ref());
        [
            Cell::Strong(numbered(unit)),
            badge,
            wording::score(trail.proof(unit)).into(),
            days.len().into(),
            date(days.last()),
            mastered,
        ]
    };
    let columns = columns![
        "report-column-unit" => 3.0, "report-column-standing" => 2.6, "report-column-proof" => 2.4, "report-column-days" => 1.0,
        "report-column-last" => 2.0, "report-column-mastered-on" => 2.0,
    ];
    let met = trail.course().units().rev().filter(|unit| is_met(unit, trail));
    let table = Table::new(t!("report-path-units"), columns, met.map(row));
    Section::of_table(Part::Path, table, Some(t!("report-path-note")))
}

pub(super) fn places(children: &[Brief]) -> Option<Section> {
    let row = |Brief { pupil, .. }: &Brief| {
        let (trail, unit) = (pupil.trail(), pupil.trail().place()?);
        let reopened = trail.at_stage(Stage::Reopened);
        let cells = [
            Cell::Strong(pupil.label.clone()),
            wording::bar(Tally::new(trail.course().place(unit) + 1, path::units().len()), numbered(unit)),
            super::level::in_brief(trail).into(),
            trail.mastered().count().into(),
            reopened.map(numbered).join(", ").into(),
        ];
        Some(Row::about(Subject::Child(pupil.id), cells))
    };
    let columns = columns![
        "report-column-child" => 3.0, "report-column-place" => 4.0, "level" => 3.0, "report-column-mastered" => 1.5,
        "report-column-reopened" => 3.0,
    ];
    let table = Table::new(t!("report-path"), columns, children.iter().filter_map(row));
    Section::of_table(Part::Path, table, None)
}

/// Only the units that somebody has met, and the children who have met one.
pub(super) fn grid(children: &[Brief]) -> Option<Section> {
    let is_met_by_any = |unit: &&Unit| children.iter().any(|child| is_met(unit, child.pupil.trail()));
    let units = Vec::from_iter(path::units().iter().filter(is_met_by_any));
    units.first()?;
    let has_met_one = |pupil: &&Pupil| units.iter().any(|unit| is_met(unit, pupil.trail()));
    let pupils = children.iter().map(|child| &child.pupil).filter(has_met_one);
    let marks = |trail: &Trail| units.iter().map(|unit| mark(trail.stage(unit)).into()).collect();
    let grid = Grid {
        name: t!("report-path-grid"),
        columns: units.iter().map(|unit| numbered(unit)).collect(),
        children: pupils.map(|pupil| (pupil.label.clone(), marks(pupil.trail()))).collect(),
        key: STAGES.map(|stage| (mark(stage), stage_name(stage))).into(),
        has_scores: false,
    };
    Some(Section::of_grid(Part::Path, grid, t!("report-path-note")))
}

pub(super) fn json(trail: &Trail) -> Value {
    let Some(place) = trail.place() else { return Value::Null };
    let units = each(
        path::units(),
        |unit| json!({ "unit": unit.id, "stage": trail.stage(unit), "mastered_on": trail.mastered_on(unit), "checked": trail.proof(unit), "star": trail.has_star(unit) }),
    );
    json!({ "course": trail.course().id(), "unit": place.id, "number": place.number(), "name": place.name(), "units": units })
}

fn is_met(unit: &Unit, trail: &Trail) -> bool {
    !matches!(trail.stage(unit), Stage::Ahead | Stage::Passed) || trail.proof(unit).of > 0
}

fn mark(stage: Stage) -> Mark {
    match stage {
        Stage::Mastered => Mark::Secure,
        Stage::Unproven => Mark::Unproven,
        Stage::Learning => Mark::Learning,
        Stage::Reopened => Mark::Hard,
        Stage::Passed => Mark::Presumed,
        Stage::Ahead => Mark::New,
    }
}
