//! Every pack, and the ways to start another.

use lessons::activities::quiz::{Bank, Pack};
use records::quiz;

use super::files::{self, Imported};
use super::page::PackPage;
use crate::prelude::*;

#[derive(Default)]
pub(in super::super) struct PackList {
    /// Each with its key.
    packs: Vec<(String, Pack)>,
    name: String,
    problem: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(in super::super) enum Message {
    Name(String),
    Create,
    Open(String),
    Import,
    ImportFrom(PathBuf),
    Imported(Result<Imported, Failure>),
    ExportBuiltIn,
    ExportTo(PathBuf),
    Exported(Result<String, Failure>),
}

impl Screen for PackList {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = Field::new(t!("quiz-pack-name"), &self.name, Message::Name).on_submit(Message::Create);
        let start = row([
            ui.field(name).fill(),
            ui.main_button(icons::LuPlus, t!("quiz-create-pack"), Message::Create),
            ui.button(icons::LuFileUp, t!("quiz-import"), Message::Import),
        ]);
        let rows = self.packs.iter().map(|(key, Pack { name, questions, .. })| {
            let open = ui.button(icons::LuPencil, t!("open"), Message::Open(key.clone()));
            let open = open.named(t!("quiz-open-pack", name = name));
            vec![text(name).bold(), text(t!("quiz-question-count", count = questions.len())), open]
        });
        let columns = columns!["name" => 4.0, "quiz-questions" => 2.0, "quiz-change" => 1.0];
        let packs = match self.packs[..] {
            [] => empty_state(t!("quiz-no-packs")),
            _ => table(t!("quiz-your-packs"), &columns, rows),
        };
        let built_in = row([
            text(t!("quiz-built-in.about", count = Bank::built_in().len())).fill(),
            ui.button(icons::LuFileDown, t!("quiz-built-in.export"), Message::ExportBuiltIn),
        ]);
        let body = column(self.problem.as_ref().map(problem)).extend([
            section(t!("quiz-new-pack"), [start.align_end()]),
            section(t!("quiz-your-packs"), [packs]),
            section(t!("quiz-built-in"), [built_in]),
        ]);
        ui.page(t!("quiz-packs"), t!("quiz-packs.help"), body.gap(16.0).middle_width(1040.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        let key = Uuid::new_v4().to_string();
        match message {
            Message::Name(name) => self.name = name,
            Message::Create => match super::checked_name(cx.records(), &key, &self.name) {
                Ok(name) => {
                    cx.save([kinds::quiz_pack::at(&key).put(&Pack { name, ..Pack::default() })]);
                    self.name.clear();
                    cx.nav().open(PackPage::new(key).boxed());
                }
                Err(problem) => self.problem = Some(problem),
            },
            Message::Open(key) => cx.nav().open(PackPage::new(key).boxed()),
            Message::Import => cx.desk().choose_file(files::import_request(), Message::ImportFrom),
            Message::ImportFrom(path) => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                let name = if self.name.trim().is_empty() { name } else { self.name.clone() };
                cx.desk()
                    .work(move || Message::Imported(files::import(Pack { name, ..Pack::default() }, &path)));
            }
            Message::Imported(Ok(mut imported)) => {
                imported.pack.name = super::free_name(cx.records(), &imported.pack.name);
                cx.save([kinds::quiz_pack::at(&key).put(&imported.pack)]);
                self.name.clear();
                cx.nav().open(PackPage::after_import(key, imported).boxed());
            }
            Message::ExportBuiltIn => {
                cx.desk().choose_file(files::export_request(&t!("quiz-built-in")), Message::ExportTo)
            }
            Message::ExportTo(path) => cx.desk().work(move || {
                let pack = Pack { questions: Bank::built_in().to_vec(), ..Pack::default() };
                Message::Exported(files::export(&pack, &path))
            }),
            Message::Exported(Ok(news)) => cx.notify(news),
            Message::Imported(Err(problem)) | Message::Exported(Err(problem)) => self.problem = Some(problem),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.packs = quiz::packs(cx.records());
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Message>) -> bool {
        self.update(Message::ImportFrom(path), cx);
        true
    }
}
