//! The system's file dialogs, and paths that are typed where there are none.

pub(crate) use std::fs::FileType;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;

/// On Linux a dialog needs a desktop portal or zenity, and without them `rfd` answers as if it had been
/// cancelled. Nobody can see and cancel a dialog this quickly.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Chosen(PathBuf),
    Cancelled,
    /// This computer has no file dialog, so the path must be typed.
    NoDialog,
}

/// A kind of file to offer: its name, and its extensions, without dots and with spaces between.
pub(crate) type Filter = (String, &'static str);

#[derive(Clone, Debug)]
pub(crate) enum FileRequest {
    Open { title: String, filters: Vec<Filter> },
    Save { title: String, name: String, filters: Vec<Filter> },
    Folder { title: String },
}

/// `owned` is [`owned_by`] the window.
pub(crate) async fn choose(owned: AsyncFileDialog, request: FileRequest) -> Choice {
    let opened = Instant::now();
    let dialog = |title: String, filters: Vec<Filter>| {
        filters.into_iter().fold(owned.set_title(title), |dialog, (name, extensions)| {
            dialog.add_filter(name, &Vec::from_iter(extensions.split(' ')))
        })
    };
    let file = match request {
        FileRequest::Open { title, filters } => dialog(title, filters).pick_file().await,
        FileRequest::Save { title, name, filters } => {
            dialog(title, filters).set_file_name(file_name(&name)).save_file().await
        }
        FileRequest::Folder { title } => dialog(title, Vec::new()).pick_folder().await,
    };
    match file {
        Some(file) => Choice::Chosen(file.path().to_owned()),
        None if opened.elapsed() < TOO_QUICK_FOR_A_PERSON => Choice::NoDialog,
        None => Choice::Cancelled,
    }
}

/// A dialog with no owner can get lost behind the window.
pub(crate) fn owned_by(window: &dyn iced::Window) -> AsyncFileDialog {
    AsyncFileDialog::new().set_parent(window)
}

/// Opens a file in its usual program. On Windows this asks the shell, since schools block PowerShell. It may block.
pub(crate) fn show(path: &Path) -> std::io::Result<()> {
    if cfg!(windows) { open::that_detached(path) } else { open::that(path) }
}

/// A path as a person types or pastes it.
pub(crate) fn typed_path(typed: &str) -> PathBuf {
    // File managers put quotes round a path that they copy.
    let typed = Path::new(typed.trim().trim_matches(['"', '\'']));
    let home = typed.strip_prefix("~").ok().zip(std::env::home_dir());
    home.map_or_else(|| typed.to_owned(), |(rest, home)| home.join(rest))
}

/// What is at a path, if anything. It may block.
pub(crate) fn look_at(path: &Path) -> Option<FileType> {
    Some(path.metadata().ok()?.file_type())
}

/// A suggestion often holds the name of a list or child, which must not be read as a path.
pub(crate) fn file_name(suggestion: &str) -> String {
    let name = suggestion.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
    name.trim_start_matches(['.', '-', ' ']).to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_suggested_name_is_never_a_path() {
        assert_eq!(super::file_name("../Year 3/4: -tion?.txt"), "Year 3-4- -tion-.txt");
    }
}
