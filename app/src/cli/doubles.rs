//! `student merge`.

use records::doubles;
use serde_json::json;
use teacher::jobs::data::{merge, separate};
use ui::Failure;
use ui::wording::spoken_name;

use super::Common;
use super::finding::find_student;

pub(super) fn run(names: Option<(String, String)>, yes: bool, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let records = store.records();
    let Some((kept, other)) = names else {
        let pairs = doubles::likely(&records);
        let described = |child: &records::Student| format!("{}  {}", child.id, spoken_name(&records, child));
        let lines = Vec::from_iter(pairs.iter().map(|pair| pair.map(described).join("\n")));
        let pairs = pairs.iter().map(|pair| pair.map(|child| json!({ "id": child.id, "name": child.name })));
        let words = if lines.is_empty() { t!("doubles.none") } else { lines.join("\n\n") };
        return common.result(&json!({ "doubles": Vec::from_iter(pairs) }), words);
    };
    let (kept, other) = (find_student(&records, &kept)?, find_student(&records, &other)?);
    if kept.id == other.id {
        return Err(refusal!("doubles.same", name = &kept.name));
    }
    if !yes {
        return Err(refusal!("doubles.needs-yes", kept = &kept.name, other = &other.name));
    }
    merge(&mut store, kept.id, other.id)?;
    common.result(&json!({ "kept": kept.id, "merged": other.id }), t!("doubles.done", name = &kept.name))
}

pub(super) fn undo(name: &str, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let records = store.records();
    let kept = find_student(&records, name)?;
    let others = records.ids_of(kept.id).split_off(1);
    if others.is_empty() {
        return Err(refusal!("doubles.nothing-to-undo", name = &kept.name));
    }
    let told = others.iter().map(|other| separate(&mut store, *other)).collect::<Result<Vec<_>, _>>()?;
    common.result(&json!({ "kept": kept.id, "separated": others }), told.join("\n"))
}
