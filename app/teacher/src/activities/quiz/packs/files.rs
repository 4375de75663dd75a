//! Packs to and from files. These block, so they run through `Desk::work`.

use std::path::Path;

use import::{SkippedRow, add_to_pack, export_pack};
use lessons::activities::quiz::Pack;

use crate::prelude::*;

#[derive(Clone, Debug)]
pub(in super::super) struct Imported {
    pub pack: Pack,
    pub added: usize,
    pub skipped: Vec<SkippedRow>,
}

pub(super) fn import_request() -> FileRequest {
    FileRequest::Open { title: t!("quiz-import"), filters: vec![(t!("quiz-csv"), "csv tsv txt")] }
}

pub(super) fn export_request(name: &str) -> FileRequest {
    let filters = vec![(t!("quiz-csv"), "csv")];
    FileRequest::Save { title: t!("quiz-export"), name: format!("{name}.csv"), filters }
}

/// Adds the file's sound rows to `pack`.
pub(super) fn import(mut pack: Pack, path: &Path) -> Result<Imported, Failure> {
    let before = pack.questions.len();
    let skipped = add_to_pack(&mut pack, &files::read(path)?).map_err(|error| {
        refusal!("quiz-import.failed", name = files::name_of(path), cause = error.to_string())
    })?;
    Ok(Imported { added: pack.questions.len() - before, pack, skipped })
}

/// What to tell the teacher, either way.
pub(super) fn export(pack: &Pack, path: &Path) -> Result<String, Failure> {
    let shown = path.display().to_string();
    match export_pack(pack).and_then(|bytes| store::replace_file(path, &bytes)) {
        Ok(()) => Ok(t!("quiz-export.done", path = shown)),
        Err(error) => Err(refusal!("quiz-export.failed", path = shown, cause = error.kind().to_string())),
    }
}
