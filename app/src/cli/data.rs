//! `backup`, `restore`, `check`, `student export` and `student erase`.

use std::path::Path;

use records::{Extract, Notice, Student, kinds};
use serde_json::json;
use store::{IfDamaged, Incoming, Restored, Store};
use teacher::jobs::data;
use ui::Failure;

use super::finding::find_student;
use super::{AlreadyTold, Common, sharing, tell, waiting};

pub(super) fn backup(file: &Path, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let done = waiting::during(t!("waiting.backup"), || data::back_up(&mut store, file));
    store.take_notices().iter().for_each(tell);
    common.result(&json!({ "file": file.display().to_string() }), done?)
}

pub(super) fn restore(
    file: &Path,
    salvage: bool,
    bring_back: Option<Option<String>>,
    common: &Common,
) -> Result<(), Failure> {
    let if_damaged = if salvage { IfDamaged::Salvage } else { IfDamaged::Refuse };
    let mut store = common.store()?;
    let had_loss = store.records().loss().is_some();
    let named = match &bring_back {
        Some(Some(name)) => Some(find_student(&Incoming::read(file, if_damaged)?.records, name)?.id),
        _ => None,
    };
    let is_wanted_back = |child: &Student| bring_back.is_some() && named.is_none_or(|id| id == child.id);
    let restored =
        waiting::during(t!("waiting.restore"), || store.restore_with(file, if_damaged, is_wanted_back));
    let restored = restored.map_err(|error| match error {
        store::Error::DamagedBackup { readable: 1.., .. } | store::Error::TooLong(_) => {
            refusal!("data-salvage-hint", cause = error.to_string())
        }
        _ => error.into(),
    })?;
    if had_loss {
        tell(store.records().loss().map_or(t!("data-loss-over"), |loss| loss.to_string()));
    }
    let Restored { students, lists, attempts, left_out } = &restored;
    let json =
        json!({ "students": students, "lists": lists, "attempts": attempts, "left_out": left_out.len() });
    let hint = (!left_out.is_empty()).then(|| format!(" {}", t!("data-bring-back.hint")));
    common.result(&json, data::restored(&restored) + &hint.unwrap_or_default())
}

/// It fails only while a loss stands.
pub(super) fn check(dismiss: bool, common: &Common) -> Result<(), Failure> {
    if let Some(lack) = common.lack_of_records()? {
        return common.result(&json!({ "state": "sound", "notices": [&lack] }), &lack);
    }
    let folder = common.data_folder()?;
    let (mut store, notices) = waiting::during(t!("waiting.check"), || Store::open_checked(folder))?;
    notices.iter().for_each(tell);
    if dismiss && store.records().loss().is_some() {
        store.commit(&[kinds::loss::at().remove()])?;
        tell(t!("data-loss-dismissed"));
    }
    let is_lost = store.records().loss().is_some();
    let is_mended = notices.iter().any(|notice| matches!(notice, Notice::Mended { .. }));
    let (state, words) = match () {
        () if is_lost => ("lost", t!("data-some-lost")),
        () if notices.iter().any(|it| matches!(it, Notice::WrongShape(_))) => {
            ("unreadable", t!("data-some-unreadable"))
        }
        () if is_mended => ("mended", t!("data-mended")),
        () => ("sound", t!("data-sound")),
    };
    let notices: Vec<String> = notices.iter().map(Notice::to_string).collect();
    common.result(&json!({ "state": state, "notices": notices }), words)?;
    if is_lost { Err(AlreadyTold.into()) } else { Ok(()) }
}

pub(super) fn export(name: &str, file: &Path, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let student = find_student(&store.records(), name)?.clone();
    store.export(student.id, file, &Extract::for_new_school(&store.records(), &student, super::today()))?;
    let path = file.display().to_string();
    common.result(&json!({ "file": path }), t!("data-export.done", name = student.name, path = &path))
}

pub(super) fn erase(name: &str, yes: bool, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    store.staff_only()?;
    let student = find_student(&store.records(), name)?.clone();
    data::lists_naming(&store.records(), &student).iter().for_each(tell);
    if !yes {
        return Err(refusal!("data-erase.needs-yes", name = student.name));
    }
    let done = waiting::during(t!("waiting.erasing"), || data::erase(&mut store, &student))?;
    // The erasure stands even if the class folder is away, and reaches it when it is back.
    sharing::exchange(store).err().iter().for_each(tell);
    common.result(&json!({ "erased": student.id }), done)
}
