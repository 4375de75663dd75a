//! Takes a typed path, on a computer that has no file dialog.

use std::path::Path;

use ui::session::PendingFile;

use crate::prelude::*;

pub struct PathPrompt {
    request: FileRequest,
    pending: Option<PendingFile>,
    typed: String,
    problem: Option<Failure>,
    /// The teacher has been told that saving here replaces a file.
    may_replace: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Typed(String),
    Submit,
    Looked(Option<std::fs::FileType>, PathBuf),
}

impl PathPrompt {
    pub fn new(pending: PendingFile) -> Self {
        let request = pending.request.clone();
        let typed = match &request {
            FileRequest::Save { name, .. } => {
                Path::new("~").join(files::file_name(name)).display().to_string()
            }
            _ => String::new(),
        };
        Self { request, pending: Some(pending), typed, problem: None, may_replace: false }
    }
}

impl Screen for PathPrompt {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let (title, label, action) = match &self.request {
            FileRequest::Open { title, .. } => (title, t!("path-of-file"), t!("open")),
            FileRequest::Save { title, .. } if self.may_replace => (title, t!("path-of-file"), t!("replace")),
            FileRequest::Save { title, .. } => (title, t!("path-of-file"), t!("save")),
            FileRequest::Folder { title } => (title, t!("path-of-folder"), t!("choose")),
        };
        let field =
            Field::new(label, &self.typed, Message::Typed).hint(t!("path-hint")).on_submit(Message::Submit);
        let body = card([ui.field(field.autofocus())])
            .extend(self.problem.as_ref().map(problem))
            .push(row([ui.main_button(icons::LuCheck, action, Message::Submit)]));
        ui.page(title, t!("path-hint"), body.middle_width(900.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Typed(typed) => {
                self.typed = typed;
                self.problem = None;
                self.may_replace = false;
            }
            Message::Submit if self.typed.trim().is_empty() => self.problem = Some(refusal!("path-is-empty")),
            Message::Submit => {
                let path = files::typed_path(&self.typed);
                cx.desk().work(move || Message::Looked(files::look_at(&path), path));
            }
            Message::Looked(found, path) => {
                let (is_file, is_folder) =
                    found.map(|kind| (kind.is_file(), kind.is_dir())).unwrap_or_default();
                let shown = path.display().to_string();
                self.problem = match self.request {
                    FileRequest::Folder { .. } => {
                        (!is_folder).then(|| refusal!("no-such-folder", path = shown))
                    }
                    _ if is_folder => Some(refusal!("path-is-a-folder", path = shown)),
                    FileRequest::Open { .. } => (!is_file).then(|| refusal!("no-such-file", path = shown)),
                    FileRequest::Save { .. } => (is_file && !std::mem::replace(&mut self.may_replace, true))
                        .then(|| refusal!("file-exists", path = shown)),
                };
                if let Some(pending) = self.pending.take_if(|_| self.problem.is_none()) {
                    cx.nav().close();
                    cx.desk().answer_file(pending, path);
                }
            }
        }
    }

    fn on_file_dropped(&mut self, path: PathBuf, _: &mut Context<'_, Message>) -> bool {
        self.typed = path.display().to_string();
        true
    }
}
