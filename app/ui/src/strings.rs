//! The app's wording, from the Fluent files in `locales/`.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

macro_rules! files {
    ($($name:literal),+) => { &[$(include_str!(concat!("../locales/en/", $name, ".ftl"))),+] };
}

const FILES: &[&str] = files![
    "alphabet", "browser", "class", "common", "data", "devices", "display", "games", "grid", "lists",
    "looks", "quiz", "reports", "sharing", "speech", "spelling", "steps", "stories", "teaching", "term"
];

/// `t!("id")`, `t!("id.attribute")` or `t!("id", name = value)`. A test checks that every literal id exists.
#[macro_export]
macro_rules! t {
    ($id:expr) => {
        $crate::strings::format($id, None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::strings::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::strings::format($id, Some(&arguments))
    }};
}

/// A table's headings, each with its share of the width: `columns!["id" => 2.0, "other-id" => 1.0]`.
#[macro_export]
macro_rules! columns {
    ($($id:literal => $share:expr),+ $(,)?) => { [$((t!($id), $share)),+] };
}

type Bundle = FluentBundle<FluentResource>;

/// A parsed file takes ten times its size, so each waits until one of its messages is wanted.
static BUNDLES: [OnceLock<Bundle>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

static FILE_OF_MESSAGE: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let files = FILES.iter().enumerate();
    files.flat_map(|(index, file)| message_ids(file).map(move |id| (id, index))).collect()
});

fn message_ids(file: &str) -> impl Iterator<Item = &str> {
    let first_lines = file.lines().filter(|line| line.starts_with(char::is_alphabetic));
    first_lines.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
}

fn parsed(file: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec!["en-GB".parse().unwrap_or_default()]);
    // The marks that isolate right-to-left text would reach speech, names and exported files.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(sound_part, _)| sound_part);
    bundle.add_resource_overriding(resource);
    bundle
}

thread_local! {
    static MANNER: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// While `work` runs, the message `MANNER--ID` stands in for `ID` wherever there is one.
pub(crate) fn in_manner<T>(manner: Option<&'static str>, work: impl FnOnce() -> T) -> T {
    let before = MANNER.replace(manner);
    let result = work();
    MANNER.set(before);
    result
}

pub fn find(id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
    let own = MANNER.get().and_then(|manner| find_exactly(&format!("{manner}--{id}"), arguments));
    own.or_else(|| find_exactly(id, arguments))
}

fn find_exactly(id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
    let (name, attribute) =
        id.split_once('.').map_or((id, None), |(name, attribute)| (name, Some(attribute)));
    let file = *FILE_OF_MESSAGE.get(name)?;
    let bundle = BUNDLES[file].get_or_init(|| parsed(FILES[file]));
    let message = bundle.get_message(name)?;
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
}

/// A missing message shows as its id in brackets, which the tests of every screen look for.
pub fn format(id: impl AsRef<str>, arguments: Option<&FluentArgs<'_>>) -> String {
    let id = id.as_ref();
    find(id, arguments).unwrap_or_else(|| format!("⟦{id}⟧"))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn sources(folder: &Path) -> Vec<String> {
        let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let read = |path: &Path| {
            if path.is_dir() { sources(path) } else { vec![std::fs::read_to_string(path).unwrap()] }
        };
        entries.filter(|path| !path.ends_with("strings.rs")).flat_map(|path| read(&path)).collect()
    }

    #[test]
    fn every_file_parses_and_no_id_is_defined_twice() {
        let mut bundle = FluentBundle::new_concurrent(Vec::new());
        for &file in FILES {
            let resource = FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| errors).unwrap();
            assert_eq!(bundle.add_resource(resource), Ok(()));
        }
        assert_eq!(sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")).len(), FILES.len());
    }

    #[test]
    fn a_message_refers_only_to_others_in_its_own_file() {
        for &file in FILES {
            let placed = file.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()));
            for other in placed.filter(|it| it.starts_with(char::is_lowercase)) {
                assert!(message_ids(file).any(|id| id == other), "{other}");
            }
        }
    }

    #[test]
    fn every_id_in_the_code_has_wording() {
        let folders = ["src", "../src", "../child/src", "../teacher/src", "../web/src"];
        let code =
            folders.map(|it| sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(it))).concat().concat();
        let code = code.replace("refusal!(", "t!(");
        let calls = code.match_indices("t!(").filter(|(at, _)| !code[..*at].ends_with(char::is_alphanumeric));
        let mut ids: Vec<&str> = calls
            .filter_map(|(at, _)| code[at + 3..].trim_start().strip_prefix('"')?.split('"').next())
            .collect();
        let tables = code.split("columns![").skip(1).filter_map(|rest| rest.split(']').next());
        ids.extend(tables.flat_map(|table| table.split('"').skip(1).step_by(2)));
        assert!(ids.contains(&"back") && ids.contains(&"report-column-child"));
        let missing: Vec<_> = ids.into_iter().filter(|id| find(id, None).is_none()).collect();
        assert_eq!(missing, [""; 0]);
    }
}
