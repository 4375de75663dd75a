//! `devices show`, `watch` and `decode`.

use super::{Common, Failure};

#[derive(clap::Args)]
pub(super) struct Arguments {}

pub(super) fn run(_: Arguments, _: &Common) -> Result<(), Failure> {
    Err("This command is not built yet.".into())
}
