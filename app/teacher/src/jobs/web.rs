//! The browser app, from the teacher's side: its files, and the address that goes on cards.

use std::fs;
use std::path::{Path, PathBuf};

use http::Uri;
use records::{Change, Records, kinds};
use ui::Failure;

use super::files;

/// They name the rest, so they are written once the rest is there.
const WRITTEN_LAST: [&str; 2] = ["index.html", "service-worker.js"];
const VERSION_FOLDER: &str = "app-";
const OWN_MARK: &str = r#"<meta name="generator" content="Wordwren">"#;

/// Puts the app's files in `folder`, in place of any earlier version. Nothing else there is touched.
pub fn write_site(folder: &Path) -> Result<(), Failure> {
    let source = files::near_program("web").into_iter().find(|place| place.join(WRITTEN_LAST[0]).is_file());
    let source = source.ok_or_else(|| refusal!("web-not-built"))?;
    let shown = folder.display().to_string();
    if folder.join(store::CLASS_FOLDER_NAME).exists() {
        return Err(refusal!("web-in-class-folder", path = shown));
    }
    if fs::read(folder.join(WRITTEN_LAST[0]))
        .is_ok_and(|page| !String::from_utf8_lossy(&page).contains(OWN_MARK))
    {
        return Err(refusal!("web-other-site", path = shown));
    }
    let write = || {
        copy(&source, folder)?;
        let is_earlier = |old: &PathBuf| {
            let name = files::name_of(old);
            name.starts_with(VERSION_FOLDER)
                && old.join("wordwren.pack").is_file()
                && !source.join(name).exists()
        };
        entries(folder)?.into_iter().filter(is_earlier).try_for_each(fs::remove_dir_all)
    };
    write().map_err(|error| refusal!("lists-cannot-write", path = &shown, cause = error.kind().to_string()))
}

/// No browser installs a file that is half written, since it checks each against its digest.
fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::create_dir_all(to)?;
    let mut sources = entries(from)?;
    sources.sort_by_key(|source| WRITTEN_LAST.iter().position(|name| source.ends_with(name)));
    for source in sources {
        let place = to.join(files::name_of(&source));
        if source.is_dir() { copy(&source, &place)? } else { fs::write(&place, fs::read(&source)?)? }
    }
    Ok(())
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// The change that gives the class this address, or with nothing typed takes it away.
pub fn addressing(typed: &str) -> Result<Change, Failure> {
    let (typed, slot) = (typed.trim(), kinds::web_address::at());
    if typed.is_empty() {
        return Ok(slot.remove());
    }
    let whole = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    let refused = || refusal!("web-address.refused");
    let address: Uri = whole.parse().map_err(|_| refused())?;
    let (scheme, host) = address.scheme_str().zip(address.authority()).ok_or_else(refused)?;
    if !(scheme == "https" || host.host() == "localhost") || host.as_str().contains('@') {
        return Err(refused());
    }
    let path = address.path().trim_end_matches("index.html").trim_end_matches('/');
    Ok(slot.put(&format!("{scheme}://{}{path}/", host.as_str().to_lowercase())))
}

/// What opens the browser app with this code. A browser sends nothing after the # to any server.
pub fn link(records: &Records, code: &str) -> Option<String> {
    Some(format!("{}#code={}", kinds::web_address::at().get(records)?, code.replace(' ', "-")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_type_it_and_only_if_it_is_safe() {
        let link_of = |typed| link(&Records::default().after(&[addressing(typed).ok()?]), "red hen");
        for typed in [
            " School.example/y3",
            "https://school.example/y3/",
            "https://school.example/y3/index.html#code=x",
        ] {
            assert_eq!(link_of(typed).unwrap(), "https://school.example/y3/#code=red-hen");
        }
        for typed in ["", "http://school.example/", "https://me:secret@school.example/", "our web site"] {
            assert_eq!(link_of(typed), None, "{typed}");
        }
    }
}
