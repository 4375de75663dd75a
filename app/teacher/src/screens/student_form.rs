//! Adds a child and asks how they play, or changes one's name, picture, group and class.

use records::StudentField;
use records::students::{self, PICTURES};
use ui::wording::picture_name;

use super::devices;
use super::settings_tabs::{self, Edit};
use super::student_page::StudentPage;
use crate::prelude::*;

pub(super) struct StudentForm {
    draft: Student,
    /// Their class on the register.
    class: String,
    is_new: bool,
    problem: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Name(String),
    Group(String),
    Class(String),
    Picture(&'static str),
    Edit(Edit),
    Save,
    SaveAndAddAnother,
}

impl StudentForm {
    pub(super) fn adding(world: &World, group: String) -> Self {
        let draft = Student { group, ..Student::new("", students::free_picture(&world.records, "")) };
        Self { draft, class: String::new(), is_new: true, problem: None }
    }

    pub(super) fn changing(student: Student, records: &Records) -> Self {
        let class = register::class_of(records, student.id).to_owned();
        Self { class, draft: student, is_new: false, problem: None }
    }

    fn namesakes<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Student> {
        students::namesakes(&world.records, &self.draft.name).filter(|other| other.id != self.draft.id)
    }

    fn checked(&self, world: &World) -> Result<Student, Failure> {
        let name = students::tidy_name(&self.draft.name)?;
        if self.namesakes(world).any(|other| other.picture == self.draft.picture) {
            return Err(refusal!("namesake-has-picture", name = name));
        }
        let group = students::tidy_group(&world.records, &self.draft.group)?;
        Ok(Student { name, group, ..self.draft.clone() })
    }

    fn save(&mut self, add_another: bool, cx: &mut Context<'_, Message>) -> Result<(), Failure> {
        let student = self.checked(cx.world())?;
        let class = students::tidy_set(cx.records(), &Who::Class(self.class.clone()))?;
        let with_class = |mut changes: Vec<Change>, world: &World| {
            changes.extend(register::joining(student.id, &class));
            records::joining::dated(&world.records, changes, world.today())
        };
        if !self.is_new {
            let fields = [
                (StudentField::Name, student.name),
                (StudentField::Picture, student.picture),
                (StudentField::Group, student.group),
            ];
            let changes =
                fields.map(|(field, value)| Change::SetStudent { student: student.id, field, value });
            cx.save(with_class(changes.into(), cx.world()));
            cx.nav().close();
            return Ok(());
        }
        let adding = cx.world().features.welcoming(Change::AddStudent(student.clone()));
        cx.save(with_class(vec![adding], cx.world()));
        cx.notify(t!("student-added", name = &student.name));
        if add_another {
            *self =
                Self { class: std::mem::take(&mut self.class), ..Self::adding(cx.world(), student.group) };
            cx.focus("name");
        } else {
            cx.nav().replace(StudentPage::new(student.id).boxed());
            if let Some(door) = devices::fitting_for(&cx.world().settings_of(student.id)) {
                cx.nav().enter(door, Some(student.id));
            }
        }
        Ok(())
    }
}

impl Screen for StudentForm {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let field = |label: String, value: &str, change: fn(String) -> Message| {
            Field::new(label, value, change).on_submit(Message::Save)
        };
        let fields = row([
            ui.field(field(t!("name"), &self.draft.name, Message::Name).key("name").autofocus()).share(3.0),
            ui.field(field(t!("group"), &self.draft.group, Message::Group).hint(t!("group.hint"))).share(2.0),
            ui.field(field(t!("class"), &self.class, Message::Class).hint(t!("class.hint"))).share(2.0),
        ]);
        let warning = self.namesakes(ui).next().map(|other| {
            advice(t!("namesake-warning", name = &other.name, picture = picture_name(&other.picture)))
        });
        let pictures = PICTURES.iter().map(|(picture, _)| {
            let chosen = *picture == self.draft.picture;
            let tick = chosen.then(|| icon(icons::LuCheck).square(18.0).at(0.05, 0.05));
            let face = row([emoji(*picture, 44.0)]).centre().pad(8.0).extend(tick);
            let choice = ui.target(picture_name(picture), Message::Picture(picture), face);
            choice.choice(chosen).when(chosen, |choice| choice.tone(Tone::Leaf))
        });
        let save = ui.main_button(icons::LuCheck, t!("save"), Message::Save);
        let another = || ui.button(icons::LuUserPlus, t!("save-and-add-another"), Message::SaveAndAddAnother);
        let body = card([fields.align_start().gap(20.0)])
            .extend(self.problem.as_ref().map(problem).or(warning))
            .extend(self.is_new.then(|| {
                labelled(t!("plays-by.ask"), |_| {
                    settings_tabs::presets(ui, &[Settings(self.draft.settings.clone())], Message::Edit)
                })
            }))
            .push(caption(t!("choose-picture")))
            .push(grid(12, pictures).gap(10.0).role(Role::Choices).named(t!("choose-picture")))
            .push(row([save]).extend(self.is_new.then(another)))
            .gap(16.0);
        let name = if self.is_new { t!("add-student") } else { t!("change-student") };
        ui.page(name, t!("add-student.help"), body.middle_width(1040.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::Name(name) => self.draft.name = name,
            Message::Group(group) => self.draft.group = group,
            Message::Class(name) => self.class = name,
            Message::Picture(picture) => picture.clone_into(&mut self.draft.picture),
            Message::Edit(Edit::Preset(preset)) => {
                let values = preset.to_apply().into_iter();
                self.draft
                    .settings
                    .extend(values.map(|Chosen(setting, value)| (setting.key.to_owned(), value)));
            }
            Message::Edit(Edit::UndoPreset(preset)) => self
                .draft
                .settings
                .retain(|key, _| (preset.values)().iter().all(|Chosen(setting, _)| setting.key != key)),
            Message::Edit(_) => {}
            Message::Save => self.problem = self.save(false, cx).err(),
            Message::SaveAndAddAnother => self.problem = self.save(true, cx).err(),
        }
    }
}
