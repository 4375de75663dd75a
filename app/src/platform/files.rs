//! The system's file dialogs.

use std::path::Path;
use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;
use teacher::jobs::files::file_name;
use ui::session::{FileFilter, FileRequest, Happening, PendingFile};

/// On Linux a dialog needs a desktop portal or zenity, and without them `rfd` answers as if it had been
/// cancelled. Nobody can see and cancel a dialog this quickly.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(500);

/// `owned` is [`owned_by`] the window. Nothing happens if the dialog is cancelled.
pub(crate) async fn choose(owned: AsyncFileDialog, pending: PendingFile) -> Option<Happening> {
    let opened = Instant::now();
    let dialog = |title: String, filters: Vec<FileFilter>| {
        filters.into_iter().fold(owned.set_title(title), |dialog, (name, extensions)| {
            dialog.add_filter(name, &Vec::from_iter(extensions.split(' ')))
        })
    };
    let file = match pending.request.clone() {
        FileRequest::Open { title, filters } => dialog(title, filters).pick_file().await,
        FileRequest::Save { title, name, filters } => {
            dialog(title, filters).set_file_name(file_name(&name)).save_file().await
        }
        FileRequest::Folder { title } => dialog(title, Vec::new()).pick_folder().await,
    };
    match file {
        Some(file) => Some(Happening::Answer((pending.answer)(file.path().to_owned()))),
        None if opened.elapsed() < TOO_QUICK_FOR_A_PERSON => Some(Happening::NoFileDialog(pending)),
        None => None,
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_suggested_name_is_never_a_path() {
        assert_eq!(super::file_name("../Year 3/4: -tion?.txt"), "Year 3-4- -tion-.txt");
    }
}
