//! Teach next: the units that children's errors show that they need.

use lessons::path::Unit;
use lessons::progress::Need;
use uuid::Uuid;

use crate::activities::spelling::placing::numbered;
use crate::report::prelude::*;

const EXAMPLES: usize = 4;

/// One unit, and each child who needs it, the surest first.
struct Shared<'a> {
    unit: &'static Unit,
    children: Vec<(&'a Pupil, &'a Need)>,
}

impl Shared<'_> {
    fn missed(&self) -> Tally {
        let mut all = Tally::default();
        self.children.iter().for_each(|(_, need)| all += need.missed);
        all
    }

    fn examples(&self) -> impl Iterator<Item = &(String, String)> {
        self.children.iter().flat_map(|(_, need)| &need.examples).unique_by(|(word, _)| word).take(EXAMPLES)
    }
}

/// Each child counts by how sure their need is, so one clear need can outweigh two faint ones.
fn most_needed_first(children: &[Brief]) -> Vec<Shared<'_>> {
    let needs = children.iter().flat_map(|child| child.pupil.needs.iter().map(|need| (&child.pupil, need)));
    let mut by_unit = BTreeMap::new();
    for (pupil, need) in
        needs.sorted_by(|(_, one), (_, other)| other.missed.at_least().total_cmp(&one.missed.at_least()))
    {
        let new = || Shared { unit: need.unit, children: Vec::new() };
        by_unit.entry(need.unit.number()).or_insert_with(new).children.push((pupil, need));
    }
    let weight =
        |shared: &Shared| shared.children.iter().map(|(_, need)| need.missed.at_least()).sum::<f64>();
    by_unit.into_values().sorted_by(|one, other| weight(other).total_cmp(&weight(one))).collect()
}

pub(crate) fn section(children: &[Brief], most: usize) -> Option<Section> {
    let is_class = children.len() > 1;
    let row = |shared: Shared| {
        let (unit, pupils) = (shared.unit, || shared.children.iter().map(|(pupil, _)| pupil));
        let is_set = pupils().all(|pupil| pupil.has_been_set(&unit.list_id()));
        let name = if is_set { t!("report-already-set", unit = numbered(unit)) } else { numbered(unit) };
        let mut examples =
            shared.examples().map(|(word, written)| t!("report-example", entered = written, word = word));
        let mut cells =
            vec![Cell::Strong(name), wording::out_of(shared.missed()).into(), examples.join(", ").into()];
        cells.extend(is_class.then(|| pupils().map(|pupil| &pupil.label).join(", ").into()));
        let students = pupils().map(|pupil| pupil.id).collect();
        Row { cells, subject: (!is_set).then(|| Subject::Work(unit.list_id(), students)) }
    };
    let columns = columns![
        "report-column-unit" => 3.0, "report-column-words-missed" => 1.6, "report-column-examples" => 5.0,
        "report-column-children" => 4.0,
    ];
    let columns = columns.into_iter().take(3 + usize::from(is_class));
    let table = Table::new(
        t!("report-teach-next"),
        columns,
        most_needed_first(children).into_iter().take(most).map(row),
    );
    let part = if is_class { Part::Overview } else { Part::Errors };
    Section::of_table(part, table, Some(t!("report-teach-next-note")))
}

/// Each unit that children are stuck on or need, with those children. Those that they are stuck on come first.
pub(crate) fn small_groups(children: &[Brief]) -> Vec<(&'static Unit, Vec<Uuid>)> {
    let stuck = children.iter().flat_map(|it| it.pupil.trail().stuck().map(|(unit, _)| (unit, it.pupil.id)));
    let needed = most_needed_first(children);
    let needed = needed.iter().flat_map(|it| it.children.iter().map(|(pupil, _)| (it.unit, pupil.id)));
    let all = stuck.chain(needed).collect_vec();
    let with =
        |unit| all.iter().filter(|(other, _)| *other == unit).map(|(_, child)| *child).unique().collect();
    all.iter().map(|(unit, _)| *unit).unique_by(|unit| unit.id).map(|unit| (unit, with(unit))).collect()
}

pub(super) fn json(children: &[Brief]) -> Vec<Value> {
    each(most_needed_first(children), |shared| {
        json!({
            "unit": shared.unit.id, "name": shared.unit.name(), "missed": shared.missed(),
            "students": each(&shared.children, |(pupil, _)| json!(pupil.id)),
            "examples": each(shared.examples(), |(word, written)| json!({ "word": word, "entered": written })),
        })
    })
}
