//! The teacher's first screen: what to do now, the most urgent first, and then how far each child has got today.

mod advice;
mod children;
mod work;

use records::homework::{BACK, OUT};
use records::pin::Adult;
use records::testing::Test;

use super::lists::readings::{self, Doubt, Readings};
use super::student_form::StudentForm;
use super::student_page::StudentPage;
use super::teach_group::{self, TeachGroup};
use super::{Confirm, about_class, homework, lists, reports, sharing};

use crate::prelude::*;
use crate::report::{self, Outlook};

#[derive(Default)]
pub(super) struct Today {
    outlook: Option<Result<Outlook, Failure>>,
    doubts: Vec<Doubt>,
    /// While a loss stands, the children whom the latest backup shows it to have touched.
    lost_from: Vec<String>,
    undo_stack: UndoStack,
    page: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Read(Result<Outlook, Failure>),
    LossRead(Vec<String>),
    Refresh,
    Dismiss(String),
    Answer(about_class::Answer),
    Sharing(sharing::Errand),
    Readings,
    AddChild,
    Import,
    Child(Uuid),
    Cure(Uuid, Chosen),
    Report(Uuid),
    TeachGroup,
    TeachNow(ListId, Vec<Uuid>),
    /// Of the list in the assignment with this key.
    TestToday(String),
    Stand(Uuid, Test),
    Page(usize),
    Undo,
}

impl Today {
    fn notes(&self, ui: &Ui<'_, Message>) -> Vec<Node> {
        let note = |note: &String| {
            let dismiss = ui.button(icons::LuCheck, t!("dismiss"), Message::Dismiss(note.clone()));
            row([problem(note).fill(), dismiss])
        };
        let lost = &self.lost_from;
        let lost = (!lost.is_empty())
            .then(|| problem(t!("data-lost-from", count = lost.len(), names = lost.join(", "))));
        let is_unanswered = ui.is_staff() && about_class::is_unanswered(&ui.records);
        lost.into_iter()
            .chain(ui.teacher_notes.iter().map(note))
            .chain(sharing::notes(ui, Message::Sharing))
            .chain(readings::note(&self.doubts, ui, Message::Readings))
            .chain(is_unanswered.then(|| about_class::questions(ui, Message::Answer)))
            .collect()
    }

    fn body(&self, ui: &Ui<'_, Message>) -> Vec<Node> {
        match &self.outlook {
            _ if ui.records.holder() == Holder::Classroom => vec![card([text(t!("holder-classroom"))])],
            _ if !ui.is_staff() => vec![card([text(t!("holder-card"))])],
            _ if ui.records.students().is_empty() => {
                let add = ui.main_button(icons::LuUserPlus, t!("add-student"), Message::AddChild);
                let import = ui.button(icons::LuImport, t!("roster"), Message::Import);
                vec![section(
                    t!("first-add-students"),
                    [text(t!("first-add-students.how")), row([add, import])],
                )]
            }
            None => vec![text(t!("reports-working")).muted()],
            Some(Err(cause)) => vec![problem(cause)],
            Some(Ok(outlook)) => {
                vec![advice::cards(ui, outlook), children::table_of(ui, &outlook.children, self.page)]
            }
        }
    }
}

impl Screen for Today {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let mut tools = Vec::new();
        if ui.is_staff() && !ui.records.students().is_empty() {
            tools.push(ui.button(icons::LuRefreshCw, t!("today.refresh"), Message::Refresh));
            tools.push(self.undo_stack.button(ui, Message::Undo));
            tools.push(ui.main_button(icons::LuPresentation, t!("teach-group"), Message::TeachGroup));
        }
        let body = scroll(column(self.notes(ui)).extend(self.body(ui)).gap(16.0));
        ui.page_with(t!("today"), t!("today.help"), title(dates::in_full(ui.today())), tools, body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let changes_the_outlook = matches!(
            message,
            Message::Refresh | Message::TestToday(_) | Message::Stand(..) | Message::Cure(..) | Message::Undo
        );
        match message {
            Message::Read(outlook) => self.outlook = Some(outlook),
            Message::LossRead(names) => self.lost_from = names,
            Message::Refresh => cx.computer().share(),
            Message::Dismiss(note) => dismiss(&note, cx),
            Message::Answer(answer) => about_class::answer(answer, cx),
            Message::Sharing(errand) => sharing::run(errand, cx, Message::Sharing),
            Message::Readings => cx.nav().open(Readings(self.doubts.clone()).boxed()),
            Message::AddChild => cx.nav().open(StudentForm::adding(cx.world(), String::new()).boxed()),
            Message::Import => cx
                .world()
                .doors(Place::Class)
                .filter(|door| door.label == "roster")
                .for_each(|door| cx.nav().enter(door, None)),
            Message::Child(student) => cx.nav().open(StudentPage::new(student).boxed()),
            Message::Cure(student, cure) => {
                let (setting, value) = (cure.0.label(), cure.0.wording(&cure.1));
                let name = cx.world().name_of(student);
                self.undo_stack.save(vec![cure.saving(student)], cx);
                UndoStack::focus(cx);
                cx.notify(t!("today-access.cured", setting = setting, name = name, value = value));
            }
            Message::Report(student) => cx.nav().open(reports::on_child(student)),
            Message::TeachGroup => cx.nav().open(TeachGroup::on(None).boxed()),
            Message::TeachNow(list, children) => teach_group::begin(&list, children, cx),
            Message::TestToday(key) => {
                self.undo_stack.save(work::testing_today(cx.world(), &key), cx);
                UndoStack::focus(cx);
                cx.notify(t!("test-was-set", day = dates::in_full(cx.world().today())));
            }
            Message::Stand(student, test) => {
                self.undo_stack.save(vec![test.left_on(cx.world().today()).saving(student)], cx)
            }
            Message::Page(page) => self.page = page,
            Message::Undo => self.undo_stack.undo(cx),
        }
        if changes_the_outlook {
            self.shown(cx);
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        // On a card's login no PIN need have led here, but it must still close when it is left.
        if !Adult::Teacher.pin().is_filled(cx.records()) {
            cx.computer().admit(Some(Adult::Teacher));
        }
        if !cx.world().is_staff() {
            return;
        }
        self.doubts = readings::doubts(cx.records().lists().iter(), cx.records());
        let (today, zone) = (cx.world().today(), cx.world().clock.zone.clone());
        cx.desk().with_store(move |store| {
            Message::Read(report::read_today(store, today, zone).map_err(Failure::from))
        });
        cx.desk().with_store(|store| Message::LossRead(store.children_with_losses().unwrap_or_default()));
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Message>) -> bool {
        if !cx.world().is_staff() {
            return false;
        }
        // A phone adds an ending of its own to the results that it shares.
        let name = crate::jobs::files::name_of(&path);
        let is_from_a_phone = name.contains(&format!(".{BACK}")) && name.ends_with(".txt");
        match if is_from_a_phone {
            Some(BACK)
        } else {
            path.extension().and_then(|extension| extension.to_str())
        } {
            Some("wordwren") => cx.warn(t!("dropped-backup")),
            Some(OUT | BACK) if cx.world().is_assistant => cx.warn(t!("assistant-may-not")),
            Some(OUT | BACK) => cx.nav().open_with_file(homework::AtSchool::default().boxed(), path),
            _ => cx.nav().open(lists::importer(None, lists::Given::File(path))),
        }
        true
    }
}

fn dismiss(note: &str, cx: &mut Context<'_, Message>) {
    if cx.records().loss().is_none_or(|loss| loss.to_string() != note) {
        return cx.computer().dismiss_teacher_note(note);
    }
    let confirm = Confirm {
        question: t!("data-accept-loss.question"),
        consequence: t!("data-accept-loss.effect"),
        action: t!("data-accept-loss"),
        changes: vec![kinds::loss::at().remove()],
        news: t!("data-loss-dismissed"),
    };
    cx.nav().open(confirm.boxed());
}
