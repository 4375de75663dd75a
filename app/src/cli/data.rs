//! `backup`, `restore`, `check`, `class-folder`, `student export` and `student erase`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde_json::json;
use store::{ClassFolder, Exchanged, IfDamaged, Notice, Store};

use super::{Common, Failure, tell};
use crate::class::{self, data};

#[derive(clap::Args)]
pub(super) struct Backup {
    /// The file to write, such as class.wordwren
    file: PathBuf,
}

pub(super) fn backup(Backup { file }: Backup, common: &Common) -> Result<(), Failure> {
    common.existing_store()?.backup(&file)?;
    let path = file.display().to_string();
    common.result(&json!({ "file": path }), t!("data-backed-up", path = &path))
}

#[derive(clap::Args)]
pub(super) struct Restore {
    /// A backup, or an exported student
    file: PathBuf,
    /// If the file is damaged, restore whatever can be read
    #[arg(long)]
    salvage: bool,
}

pub(super) fn restore(Restore { file, salvage }: Restore, common: &Common) -> Result<(), Failure> {
    let if_damaged = if salvage { IfDamaged::Salvage } else { IfDamaged::Refuse };
    let restored = common.store()?.restore(file, if_damaged).map_err(|error| match error {
        store::Error::DamagedBackup { readable: 1.., .. } => {
            t!("data-salvage-hint", cause = error.to_string())
        }
        _ => error.to_string(),
    })?;
    common.result(&restored, data::restored(&restored))
}

#[derive(clap::Args)]
pub(super) struct Check {}

/// It fails only if records have been lost.
pub(super) fn check(_: Check, common: &Common) -> Result<(), Failure> {
    if let Some(lack) = common.lack_of_records()? {
        return common.result(&json!({ "state": "sound", "notices": [&lack] }), &lack);
    }
    let (_, notices) = Store::open_checked(common.data_folder()?)?;
    notices.iter().for_each(tell);
    let is_lost = notices.iter().any(|notice| matches!(notice, Notice::Lost { .. }));
    let (state, words) = match notices[..] {
        [] => ("sound", t!("data-sound")),
        _ if is_lost => ("lost", t!("data-some-lost")),
        _ => ("mended", t!("data-mended")),
    };
    let notices: Vec<String> = notices.iter().map(Notice::to_string).collect();
    common.result(&json!({ "state": state, "notices": notices }), words)?;
    if is_lost { Err(Failure::already_told()) } else { Ok(()) }
}

#[derive(clap::Args)]
pub(super) struct Sharing {
    /// The folder to share through from now on; with none, it exchanges with the one already chosen
    folder: Option<PathBuf>,
    /// Stop sharing, and leave the folder as it is
    #[arg(long, conflicts_with = "folder")]
    stop: bool,
}

pub(super) fn class_folder(Sharing { folder, stop }: Sharing, common: &Common) -> Result<(), Failure> {
    let mut store = common.store()?;
    if let Some(folder) = folder {
        store.commit(&[ClassFolder::join(&folder, store.folder())?])?;
    } else if stop {
        store.commit(&[ClassFolder::leave()])?;
    }
    let Some(folder) = ClassFolder::chosen(&store.class()) else {
        return common.result(&json!({ "folder": null }), t!("data-not-sharing"));
    };
    let Exchanged { received, sent, .. } = exchange(store)?;
    let path = folder.display().to_string();
    let lines =
        [t!("data-sharing-through", path = &path), t!("data-shared", received = received, sent = sent)];
    common.result(&json!({ "folder": path, "received": received, "sent": sent }), lines.join("\n"))
}

fn exchange(store: Store) -> Result<Exchanged, store::Error> {
    let store = Arc::new(Mutex::new(store));
    let exchanged = ClassFolder::new(Arc::downgrade(&store)).exchange()?;
    data::files_passed_over(&exchanged).for_each(tell);
    Ok(exchanged)
}

#[derive(clap::Args)]
pub(super) struct Export {
    name: String,
    /// The file to write, which the new school restores
    file: PathBuf,
}

pub(super) fn export(Export { name, file }: Export, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let student = class::find_student(&store.class(), &name)?.clone();
    data::export(&mut store, &student, &file)?;
    let path = file.display().to_string();
    common.result(&json!({ "file": path }), t!("data-export.done", name = student.name, path = &path))
}

#[derive(clap::Args)]
pub(super) struct Erase {
    name: String,
    /// Confirm that it cannot be undone
    #[arg(long)]
    yes: bool,
}

pub(super) fn erase(Erase { name, yes }: Erase, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let student = class::find_student(&store.class(), &name)?.clone();
    data::lists_naming(&store.class(), &student).iter().for_each(tell);
    if !yes {
        return Err(t!("data-erase.needs-yes", name = student.name).into());
    }
    let done = data::erase(&mut store, &student)?;
    // The erasure stands even if the class folder is away, and reaches it when it is back.
    exchange(store).err().iter().for_each(tell);
    common.result(&json!({ "erased": student.id }), done)
}
