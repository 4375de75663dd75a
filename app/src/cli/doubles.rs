//! `student merge`.

use serde_json::json;

use super::{Common, Failure};
use crate::class::{doubles, find_student, spoken_name};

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

pub(super) fn run(Arguments { kept, other, yes }: Arguments, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let class = store.class();
    let Some((kept, other)) = kept.zip(other) else {
        let pairs = doubles::likely(&class);
        let described = |child: &store::Student| format!("{}  {}", child.id, spoken_name(&class, child));
        let lines = Vec::from_iter(pairs.iter().map(|pair| pair.map(described).join("\n")));
        let pairs = pairs.iter().map(|pair| pair.map(|child| json!({ "id": child.id, "name": child.name })));
        let words = if lines.is_empty() { t!("doubles.none") } else { lines.join("\n\n") };
        return common.result(&json!({ "doubles": Vec::from_iter(pairs) }), words);
    };
    let (kept, other) = (find_student(&class, &kept)?, find_student(&class, &other)?);
    if kept.id == other.id {
        return Err(t!("doubles.same", name = &kept.name).into());
    }
    if !yes {
        return Err(t!("doubles.needs-yes", kept = &kept.name, other = &other.name).into());
    }
    doubles::merge(&mut store, kept.id, other.id)?;
    common.result(&json!({ "kept": kept.id, "merged": other.id }), t!("doubles.done", name = &kept.name))
}
