//! A child's goals, and the dated notes on each.

use records::goals::{self, Aim, Note};

use super::goal_form::{GoalForm, MOST_CHARACTERS};
use super::screen::Reports;
use crate::prelude::*;
use crate::report::{self, Sheet};

#[derive(Default)]
pub(super) struct Goals {
    student: Uuid,
    /// The note that is being written on each goal, by its key.
    drafts: HashMap<String, String>,
    day: Days<1>,
    undo_stack: UndoStack,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    /// With no key, it is a new one.
    Edit(Option<String>),
    Remove(String),
    Draft(String, String),
    Day(DayEdit),
    AddNote(String),
    RemoveNote(Uuid),
    Print,
    Undo,
}

impl Goals {
    pub(super) fn new(student: Uuid) -> Self {
        Self { student, ..Self::default() }
    }

    fn goal(&self, ui: &Ui<'_, Message>, aim: &Aim) -> Node {
        let (name, key) = (report::goals::title(aim), || aim.key.clone());
        let button = |icon, label, message| ui.button_about(icon, label, &name, message).rigid();
        let remove = button(icons::LuTrash2, t!("remove"), Message::Remove(key())).enabled(!ui.is_assistant);
        let words = column([heading(&name), small(report::goals::span(aim))]).gap(2.0).fill_width();
        let note = |note: &Note| {
            let day = dates::write(note.day);
            let remove =
                ui.icon_button(icons::LuX, t!("goal-note.remove", day = &day), Message::RemoveNote(note.id));
            let words = text(&note.words).fill_width();
            row([text(day).bold().min_width(130.0), words, remove.enabled(!ui.is_assistant)])
        };
        let (draft, for_field) = (self.drafts.get(&aim.key).map_or("", String::as_str), key());
        let field =
            Field::new(t!("goal-note.new"), draft, move |words| Message::Draft(for_field.clone(), words));
        let field = ui.field(field.key(("note", &aim.key)).on_submit(Message::AddNote(key()))).fill();
        let edit = button(icons::LuPencil, t!("goal-edit"), Message::Edit(Some(key())));
        card([row([words, edit, remove]).align_start()])
            .extend(aim.notes.iter().map(note))
            .push(
                row([field, button(icons::LuPlus, t!("goal-note.add"), Message::AddNote(key()))]).align_end(),
            )
            .named(name)
    }

    fn note(&self, goal: &str, world: &World) -> Result<Note, Failure> {
        let (words, [day]) =
            (self.drafts.get(goal).map_or("", |it| it.trim()), self.day.read(world.today())?);
        match words.chars().count() {
            0 => Err(refusal!("goal-note.empty")),
            1..=MOST_CHARACTERS => Ok(Note {
                id: Uuid::new_v4(),
                goal: goal.to_owned(),
                day: day.unwrap_or(world.today()),
                written: world.timestamp(),
                words: words.to_owned(),
            }),
            _ => Err(refusal!("goal-too-long", most = MOST_CHARACTERS)),
        }
    }
}

impl Screen for Goals {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let aims = goals::of(&ui.records, self.student);
        let day = || self.day.node(ui, [t!("goal-note.day")], Message::Day, |field| field);
        let body = match aims[..] {
            [] => empty_state(t!("goals.none")),
            _ => column(aims.iter().map(|aim| self.goal(ui, aim))).push(card([day()])),
        };
        let print = ui.button(icons::LuPrinter, t!("goals.print"), Message::Print);
        let tools = [
            ui.main_button(icons::LuPlus, t!("goals.add"), Message::Edit(None)),
            print.enabled(!aims.is_empty() && !ui.is_assistant),
            self.undo_stack.button(ui, Message::Undo),
        ];
        let name = t!("goals.of", name = ui.name_of(self.student));
        ui.tool_page(name, t!("goal-help"), tools, scroll(body.gap(18.0)))
    }

    fn opened(&mut self, cx: &mut Context<'_, Message>) {
        self.day.set([Some(cx.world().today())]);
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let aims = goals::of(cx.records(), self.student);
        let find = |key: String| aims.iter().find(|aim| aim.key == key);
        match message {
            Message::Edit(key) => cx
                .nav()
                .open(GoalForm::new(self.student, key.and_then(find).cloned(), cx.world().today()).boxed()),
            Message::Remove(key) => {
                self.undo_stack.save(find(key).map(|aim| aim.removal(self.student)).unwrap_or_default(), cx)
            }
            Message::Draft(key, words) => drop(self.drafts.insert(key, words)),
            Message::Day(edit) => self.day.update(edit, cx),
            Message::AddNote(key) => match self.note(&key, cx.world()) {
                Ok(note) => {
                    self.undo_stack.save(vec![note.saving(self.student)], cx);
                    self.drafts.remove(&key);
                }
                Err(cause) => cx.warn(cause),
            },
            Message::RemoveNote(id) => {
                let notes = aims.iter().flat_map(|aim| &aim.notes).filter(|note| note.id == id);
                self.undo_stack.save(notes.map(|note| note.removal(self.student)).collect(), cx);
            }
            Message::Print => cx.nav().open(Reports::on(Some(self.student)).printing(Sheet::Goals).boxed()),
            Message::Undo => self.undo_stack.undo(cx),
        }
    }

    /// A note that was typed and not added is kept all the same.
    fn closed(&mut self, cx: &mut Context<'_, Message>) {
        let aims = goals::of(cx.records(), self.student);
        let notes = Vec::from_iter(aims.iter().filter_map(|aim| self.note(&aim.key, cx.world()).ok()));
        self.undo_stack.save(notes.iter().map(|note| note.saving(self.student)).collect(), cx);
    }
}
