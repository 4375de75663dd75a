//! The class folder that a school has named for every login of this computer.
//!
//! Only an administrator can write to the places that are looked in, so no pupil can send a class's records elsewhere.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use store::{ClassFolder, Store};
use ui::Failure;

const FILE: &str = "class-folder.txt";

/// Makes this login share through it. A failure leaves things as they were.
pub(crate) fn follow(store: &mut Store) -> Result<(), Failure> {
    let changes = ClassFolder::follow(named()?.as_deref(), &store.records());
    if changes.is_empty() { Ok(()) } else { store.commit(&changes).map_err(Failure::from) }
}

fn named() -> Result<Option<PathBuf>, Failure> {
    let beside_program = std::env::current_exe().ok().map(|program| program.with_file_name(FILE));
    for file in beside_program.into_iter().chain(cfg!(unix).then(|| Path::new("/etc/wordwren").join(FILE))) {
        let source = file.display().to_string();
        let unreadable = |cause: String| refusal!("data-named.unreadable", source = &source, cause = cause);
        match std::fs::read(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(unreadable(error.to_string())),
            Ok(bytes) if bytes.is_empty() => return Ok(None),
            Ok(bytes) => {
                let decoded = import::decode(&bytes, None).map_err(|error| unreadable(error.to_string()))?;
                return place_in(&decoded.text, &source);
            }
        }
    }
    #[cfg(windows)]
    if let Ok(text) = windows_registry::LOCAL_MACHINE
        .open(r"Software\Wordwren")
        .and_then(|key| key.get_string("ClassFolder"))
    {
        return place_in(&text, r"HKLM\Software\Wordwren");
    }
    Ok(None)
}

fn place_in(text: &str, source: &str) -> Result<Option<PathBuf>, Failure> {
    let lines =
        Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')));
    match lines.iter().map(|line| teacher::jobs::files::typed_path(line)).collect::<Vec<_>>().as_slice() {
        [] => Ok(None),
        [place] if place.is_absolute() => Ok(Some(place.clone())),
        _ => Err(refusal!("data-named.not-one-path", source = source)),
    }
}
