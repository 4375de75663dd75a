//! `student merge`.

use records::doubles;
use serde_json::json;
use teacher::jobs::data::merge;
use ui::wording::spoken_name;

use super::{Common, Error};
use crate::cli::finding::find_student;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The name or id of the one whose name, picture and settings are kept [default: list the likely doubles]
    #[arg(requires = "other")]
    kept: Option<String>,
    /// The name or id of the other
    other: Option<String>,
    /// Confirm that it cannot be undone
    #[arg(long)]
    yes: bool,
}

pub(super) fn run(Arguments { kept, other, yes }: Arguments, common: &Common) -> Result<(), Error> {
    let mut store = common.existing_store()?;
    let records = store.records();
    let Some((kept, other)) = kept.zip(other) else {
        let pairs = doubles::likely(&records);
        let described = |child: &records::Student| format!("{}  {}", child.id, spoken_name(&records, child));
        let lines = Vec::from_iter(pairs.iter().map(|pair| pair.map(described).join("\n")));
        let pairs = pairs.iter().map(|pair| pair.map(|child| json!({ "id": child.id, "name": child.name })));
        let words = if lines.is_empty() { t!("doubles.none") } else { lines.join("\n\n") };
        return common.result(&json!({ "doubles": Vec::from_iter(pairs) }), words);
    };
    let (kept, other) = (find_student(&records, &kept)?, find_student(&records, &other)?);
    if kept.id == other.id {
        return Err(t!("doubles.same", name = &kept.name).into());
    }
    if !yes {
        return Err(t!("doubles.needs-yes", kept = &kept.name, other = &other.name).into());
    }
    merge(&mut store, kept.id, other.id)?;
    common.result(&json!({ "kept": kept.id, "merged": other.id }), t!("doubles.done", name = &kept.name))
}
