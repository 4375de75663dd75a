//! One pack: its name, its questions, and what an import left out.

use child::play::quiz::options::PACK;
use child::play::quiz::parts::{category_look, category_name};
use import::SkippedRow;
use lessons::activities::quiz::{BLANK, Pack, Question};

use super::files::{self, Imported};
use super::form::QuestionForm;
use crate::prelude::*;
use crate::screens::Confirm;

const ON_A_PAGE: usize = 20;

#[derive(Default)]
pub(super) struct PackPage {
    key: String,
    pack: Pack,
    name: String,
    page: usize,
    problem: Option<Failure>,
    /// How many questions the last import added, and the rows that it left out.
    import: Option<(usize, Vec<SkippedRow>)>,
    skipped_page: usize,
    removed: Vec<Question>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Name(String),
    Rename,
    Edit(Option<usize>),
    Remove(usize),
    Undo,
    Page(usize),
    SkippedPage(usize),
    Import,
    ImportFrom(PathBuf),
    Imported(Result<Imported, Failure>),
    Export,
    ExportTo(PathBuf),
    Exported(Result<String, Failure>),
    Delete,
}

impl PackPage {
    pub(super) fn new(key: String) -> Self {
        Self { key, ..Self::default() }
    }

    pub(super) fn after_import(key: String, imported: Imported) -> Self {
        Self { import: Some((imported.added, imported.skipped)), ..Self::new(key) }
    }

    fn saving(&self) -> Change {
        kinds::quiz_pack::at(&self.key).put(&self.pack)
    }

    /// Keeps the students who were set this pack in step with its new name, or with its going.
    fn following(&self, world: &World, name: Option<&String>) -> Vec<Change> {
        let has_pack = |it: &&Student| self.pack.is_named(&settings_of(&world.records, it).get(&PACK));
        let students = world.records.students().iter().filter(has_pack);
        students.map(|student| PACK.change(student.id, name.cloned())).collect()
    }

    fn rename(&mut self, cx: &mut Context<'_, Message>) {
        if self.name == self.pack.name {
            return;
        }
        match super::checked_name(cx.records(), &self.key, &self.name) {
            Ok(name) => {
                let students = self.following(cx.world(), Some(&name));
                self.pack.name = name;
                cx.save(students.into_iter().chain([self.saving()]));
            }
            Err(problem) => self.problem = Some(problem),
        }
    }

    fn import_report(&self, ui: &Ui<'_, Message>) -> Option<Node> {
        let (added, skipped) = self.import.as_ref()?;
        let (shown, pager) = ui.paged(skipped, self.skipped_page, ON_A_PAGE, Message::SkippedPage);
        let rows = shown.iter().map(|row| {
            let start = String::from_iter(row.text.chars().take(90));
            vec![text(row.line.to_string()), text(row.fault.to_string()), small(start)]
        });
        let columns = columns![
            "quiz-skipped.line" => 1.0, "quiz-skipped.cause" => 6.0, "quiz-skipped.row" => 5.0,
        ];
        let summary = text(t!("quiz-import.done", added = *added, skipped = skipped.len()));
        let table = (!skipped.is_empty()).then(|| table(t!("quiz-skipped"), &columns, rows));
        Some(card([summary.bold().role(Role::Status)]).extend(table).extend(pager))
    }

    fn questions(&self, ui: &Ui<'_, Message>) -> Node {
        let numbered = Vec::from_iter(self.pack.questions.iter().enumerate());
        let (shown, pager) = ui.paged(&numbered, self.page, ON_A_PAGE, Message::Page);
        let rows = shown.iter().copied().map(|(index, question)| {
            let answer = [question.answer(), question.title()];
            let answer = answer.join(if question.titles.is_empty() { "" } else { ": " });
            let tool = |picture, id, message| ui.icon_button(picture, t!(id, number = index + 1), message);
            let edit = tool(icons::LuPencil, "quiz-edit-number", Message::Edit(Some(index)));
            let tools = row([edit, tool(icons::LuTrash2, "quiz-remove-number", Message::Remove(index))]);
            let category = badge(category_name(question.category), category_look(question.category).1);
            let verse = text(question.verse(BLANK).join(" / "));
            vec![text((index + 1).to_string()), category, verse, text(answer), tools]
        });
        let columns = columns![
            "quiz-number" => 0.7, "quiz-category" => 1.4, "quiz-quotation" => 6.0, "quiz-part.answer" => 3.0,
            "quiz-change" => 1.5,
        ];
        let add = ui.main_button(icons::LuPlus, t!("quiz-add-question"), Message::Edit(None));
        let undo =
            (!self.removed.is_empty()).then(|| ui.button(icons::LuUndo2, t!("quiz-undo"), Message::Undo));
        let buttons = row([add.autofocus()]).extend(undo);
        let list = match shown {
            [] => empty_state(t!("quiz-no-questions")),
            _ => table(t!("quiz-questions"), &columns, rows),
        };
        section(t!("quiz-question-count", count = self.pack.questions.len()), [buttons, list]).extend(pager)
    }
}

impl Screen for PackPage {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = Field::new(t!("quiz-pack-name"), &self.name, Message::Name)
            .on_submit(Message::Rename)
            .on_leave(Message::Rename);
        let tools = row([
            ui.field(name).share(4.0),
            space(),
            ui.button(icons::LuFileUp, t!("quiz-import"), Message::Import),
            ui.button(icons::LuFileDown, t!("quiz-export"), Message::Export),
            ui.button(icons::LuTrash2, t!("quiz-delete-pack"), Message::Delete).enabled(!ui.is_assistant),
        ]);
        let body = column([card([tools.align_end()])])
            .extend(self.problem.as_ref().map(problem))
            .extend(self.import_report(ui))
            .push(self.questions(ui));
        ui.page(&self.pack.name, t!("quiz-pack-help"), body.gap(16.0).middle_width(1140.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::Name(name) => self.name = name,
            Message::Rename => self.rename(cx),
            Message::Edit(index) => {
                cx.nav().open(QuestionForm::new(self.key.clone(), &self.pack, index).boxed())
            }
            Message::Remove(index) if index < self.pack.questions.len() => {
                self.removed.push(self.pack.questions.remove(index));
                cx.save([self.saving()]);
                cx.notify(t!("quiz-removed", number = index + 1));
            }
            Message::Remove(_) => {}
            Message::Undo => match self.removed.pop().map(|question| self.pack.put(None, question)) {
                Some(Err(fault)) => self.problem = Some(fault.into()),
                _ => cx.save([self.saving()]),
            },
            Message::Page(page) => self.page = page,
            Message::SkippedPage(page) => self.skipped_page = page,
            Message::Import => cx.desk().choose_file(files::import_request(), Message::ImportFrom),
            Message::ImportFrom(path) => {
                let pack = self.pack.clone();
                cx.desk().work(move || Message::Imported(files::import(pack, &path)));
            }
            Message::Imported(Ok(Imported { mut pack, added, skipped })) => {
                // Only the new ones, in case the pack was changed while the file was being read.
                self.pack.questions.extend(pack.questions.drain(pack.questions.len() - added..));
                self.import = Some((added, skipped));
                self.skipped_page = 0;
                cx.save([self.saving()]);
            }
            Message::Export => {
                cx.desk().choose_file(files::export_request(&self.pack.name), Message::ExportTo)
            }
            Message::ExportTo(path) => {
                let pack = self.pack.clone();
                cx.desk().work(move || Message::Exported(files::export(&pack, &path)));
            }
            Message::Exported(Ok(news)) => cx.notify(news),
            Message::Imported(Err(problem)) | Message::Exported(Err(problem)) => self.problem = Some(problem),
            Message::Delete => {
                let mut changes = self.following(cx.world(), None);
                changes.push(kinds::quiz_pack::at(&self.key).remove());
                let confirm = Confirm {
                    question: t!("quiz-delete-pack.ask", name = &self.pack.name),
                    consequence: t!("quiz-delete-pack.consequence"),
                    action: t!("quiz-delete-pack"),
                    changes,
                    news: t!("quiz-delete-pack.done", name = &self.pack.name),
                };
                cx.nav().open(confirm.boxed());
            }
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        match kinds::quiz_pack::at(&self.key).get(cx.records()) {
            Some(pack) => {
                self.name = pack.name.clone();
                self.pack = pack;
            }
            None => cx.nav().close(),
        }
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Message>) -> bool {
        self.update(Message::ImportFrom(path), cx);
        true
    }
}
