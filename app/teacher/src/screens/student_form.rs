//! Adds a student, or changes one's name, picture, group and class.

use records::StudentField;
use records::students::{self, PICTURES};
use ui::wording::picture_name;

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
        Ok(Student {
            name,
            group: students::tidy_group(&world.records, &self.draft.group)?,
            ..self.draft.clone()
        })
    }

    fn save(&mut self, add_another: bool, cx: &mut Context<'_, Message>) {
        let in_class = students::tidy_set(cx.records(), &Who::Class(self.class.clone()));
        let (student, joining) = match self.checked(cx.world()).and_then(|student| Ok((student, in_class?))) {
            Ok((student, in_class)) => (student.clone(), register::joining(student.id, &in_class)),
            Err(problem) => return self.problem = Some(problem),
        };
        if !self.is_new {
            let fields = [
                (StudentField::Name, student.name),
                (StudentField::Picture, student.picture),
                (StudentField::Group, student.group),
            ];
            let changes =
                fields.map(|(field, value)| Change::SetStudent { student: student.id, field, value });
            cx.save(changes.into_iter().chain(joining));
            return cx.nav().close();
        }
        cx.save(
            [cx.world().features.welcoming(Change::AddStudent(student.clone()))].into_iter().chain(joining),
        );
        if add_another {
            cx.notify(t!("student-added", name = student.name));
            *self =
                Self { class: std::mem::take(&mut self.class), ..Self::adding(cx.world(), student.group) };
            cx.focus("name");
        } else {
            cx.nav().replace(StudentPage::new(student.id).boxed());
        }
    }
}

impl Screen for StudentForm {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = Field::new(t!("name"), &self.draft.name, Message::Name)
            .key("name")
            .autofocus()
            .on_submit(Message::Save);
        let group = Field::new(t!("group"), &self.draft.group, Message::Group)
            .hint(t!("group.hint"))
            .on_submit(Message::Save);
        let in_class = Field::new(t!("class"), &self.class, Message::Class)
            .hint(t!("class.hint"))
            .on_submit(Message::Save);
        let warning = self.namesakes(ui).next().map(|other| {
            advice(t!("namesake-warning", name = &other.name, picture = picture_name(&other.picture)))
        });
        let pictures = PICTURES.iter().map(|(picture, _)| {
            let chosen = *picture == self.draft.picture;
            let face = row([emoji(*picture, 44.0)])
                .centre()
                .pad(8.0)
                .extend(chosen.then(|| icon(icons::LuCheck).square(18.0).at(0.05, 0.05)));
            let choice = ui
                .target(picture_name(picture), Message::Picture(picture), face)
                .role(Role::Choice)
                .checked(chosen);
            choice.when(chosen, |choice| choice.tone(Tone::Primary))
        });
        let buttons =
            row([ui.main_button(icons::LuCheck, t!("save"), Message::Save)]).extend(self.is_new.then(|| {
                ui.button(icons::LuUserPlus, t!("save-and-add-another"), Message::SaveAndAddAnother)
            }));
        let body = card([row([
            ui.field(name).share(3.0),
            ui.field(group).share(2.0),
            ui.field(in_class).share(2.0),
        ])
        .align_start()
        .gap(20.0)])
        .extend(self.problem.as_ref().map(problem).or(warning))
        .push(caption(t!("choose-picture")))
        .push(grid(12, pictures).gap(10.0).role(Role::Choices).named(t!("choose-picture")))
        .push(buttons)
        .gap(16.0);
        ui.page(
            if self.is_new { t!("add-student") } else { t!("change-student") },
            t!("add-student.help"),
            body.middle_width(1040.0),
        )
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::Name(name) => self.draft.name = name,
            Message::Group(group) => self.draft.group = group,
            Message::Class(name) => self.class = name,
            Message::Picture(picture) => picture.clone_into(&mut self.draft.picture),
            Message::Save => self.save(false, cx),
            Message::SaveAndAddAnother => self.save(true, cx),
        }
    }
}
