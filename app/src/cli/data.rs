//! `backup`, `restore`, `check` and `student erase`.

use super::{Common, Failure};

#[derive(clap::Args)]
pub(super) struct Backup {}

pub(super) fn backup(_: Backup, _: &Common) -> Result<(), Failure> {
    Err("This command is not built yet.".into())
}

#[derive(clap::Args)]
pub(super) struct Restore {}

pub(super) fn restore(_: Restore, _: &Common) -> Result<(), Failure> {
    Err("This command is not built yet.".into())
}

#[derive(clap::Args)]
pub(super) struct Check {}

pub(super) fn check(_: Check, _: &Common) -> Result<(), Failure> {
    Err("This command is not built yet.".into())
}

#[derive(clap::Args)]
pub(super) struct Erase {}

pub(super) fn erase(_: Erase, _: &Common) -> Result<(), Failure> {
    Err("This command is not built yet.".into())
}
