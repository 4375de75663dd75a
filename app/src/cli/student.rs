//! `student add`, `show`, `set`, `assign` and `place`.

use jiff::Timestamp;
use serde_json::{Value, json};
use store::{Change, Class, Student};

use super::{Common, Failure, data, roster, tell};
use crate::class::assignments::{self, Assignment, Work};
use crate::class::{self, Who, lists, register, settings_of};
use crate::registry::FEATURES;
use crate::session::AddedBy;
use crate::settings::{self, Chosen};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Add a student
    Add {
        name: String,
        /// The group they are in
        #[arg(long)]
        group: Option<String>,
    },
    /// Show every student, or one with their settings
    Show { name: Option<String> },
    /// Change a student's settings
    Set {
        name: String,
        #[arg(required = true, value_name = "KEY=VALUE")]
        settings: Vec<String>,
    },
    /// Give a student a list to practise
    Assign {
        name: String,
        /// Your own list's name, or a built-in list's name or number
        list: String,
    },
    /// Start a student from a unit of the spelling path, or have them placed afresh
    Place {
        name: String,
        /// Its number or name [default: the next sitting finds the place]
        unit: Option<String>,
    },
    /// Add the students in a roster file
    Import(roster::Arguments),
    /// Write one student's record to a file, for a move to another school
    Export(data::Export),
    /// Make one student of two who are the same child, or list the likely doubles
    Merge(super::doubles::Arguments),
    /// Erase a student and all of their records, for good
    Erase(data::Erase),
}

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    match command {
        Command::Add { name, group } => add(&name, group.as_deref(), common),
        Command::Show { name } => show(name.as_deref(), common),
        Command::Set { name, settings } => set(&name, &settings, common),
        Command::Assign { name, list } => assign(&name, &list, common),
        Command::Place { name, unit } => place(&name, unit.as_deref(), common),
        Command::Import(arguments) => roster::run(arguments, common),
        Command::Export(arguments) => data::export(arguments, common),
        Command::Merge(arguments) => super::doubles::run(arguments, common),
        Command::Erase(arguments) => data::erase(arguments, common),
    }
}

fn add(name: &str, group: Option<&str>, common: &Common) -> Result<(), Failure> {
    let name = class::tidy_name(name)?;
    let mut store = common.store()?;
    let class = store.class();
    let group = class::tidy_group(&class, group.unwrap_or_default())?;
    let student = Student { group, ..Student::new(&name, class::free_picture(&class, &name)) };
    store.commit(&[FEATURES.welcoming(Change::AddStudent(student.clone()), AddedBy::Command)])?;
    if class::namesakes(&class, &name).next().is_some() {
        tell(t!("namesake-added", name = &name, id = student.id.to_string()));
    }
    report(&store.class(), student.id, t!("student-added", name = name), common)
}

fn show(name: Option<&str>, common: &Common) -> Result<(), Failure> {
    let class = common.store()?.class();
    let line = |student: &Student| {
        let method = settings_of(&class, student).text(&settings::access::METHOD);
        [student.name.clone(), student.picture.clone(), student.group.clone(), method, student.id.to_string()]
            .join("\t")
    };
    let Some(name) = name else {
        let students: Vec<Value> = class.students().iter().map(|student| to_json(&class, student)).collect();
        let lines: Vec<String> = class.students().iter().map(line).collect();
        let plain = if lines.is_empty() { t!("no-students-yet") } else { lines.join("\n") };
        return common.result(&json!({ "students": students }), plain);
    };
    let student = class::find_student(&class, name)?;
    let own = settings_of(&class, student);
    let mut lines = vec![line(student)];
    lines.extend(list_names(&class, student).iter().map(|list| t!("assigned-list", list = list)));
    lines.extend(FEATURES.settings().map(|setting| format!("{}={}", setting.key, own.text(setting))));
    report(&class, student.id, lines.join("\n"), common)
}

fn set(name: &str, pairs: &[String], common: &Common) -> Result<(), Failure> {
    let checked = pairs.iter().map(|pair| {
        let (key, value) = pair.split_once('=').ok_or_else(|| t!("not-a-pair", text = pair))?;
        FEATURES.check(key.trim(), value)
    });
    let checked = checked.collect::<Result<Vec<_>, String>>()?;
    let mut store = common.existing_store()?;
    let student = class::find_student(&store.class(), name)?.id;
    let lines: Vec<String> =
        checked.iter().map(|Chosen(setting, value)| format!("{}={value}", setting.key)).collect();
    let changes = checked.into_iter().map(|chosen| chosen.saving(student));
    store.commit(&changes.collect::<Vec<_>>())?;
    report(&store.class(), student, lines.join("\n"), common)
}

fn assign(name: &str, list: &str, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let class = store.class();
    let student = class::find_student(&class, name)?;
    let list = lists::find(&class, list)?;
    store.commit(&[Assignment::new(Who::Student(student.id), Work::List(list.id), Timestamp::now())
        .newest_in(&class)
        .saving()])?;
    report(&store.class(), student.id, t!("list-assigned", list = list.name, name = &student.name), common)
}

fn place(name: &str, unit: Option<&str>, common: &Common) -> Result<(), Failure> {
    let unit = unit
        .map(|unit| lessons::path::find(unit).ok_or_else(|| t!("no-such-unit", name = unit)))
        .transpose()?;
    let mut store = common.existing_store()?;
    let class = store.class();
    let Student { id, name, .. } = class::find_student(&class, name)?;
    store.commit(&class::path::steering(*id, unit, Timestamp::now()))?;
    let told = match unit {
        Some(unit) => t!("path-steered", name = name, unit = format!("{}, {}", unit.number(), unit.name())),
        None => t!("path-steered.afresh", name = name),
    };
    report(&store.class(), *id, told, common)
}

fn report(class: &Class, student: uuid::Uuid, plain: String, common: &Common) -> Result<(), Failure> {
    let students: Vec<Value> =
        class.student(student).map(|student| to_json(class, student)).into_iter().collect();
    common.result(&json!({ "students": students }), plain)
}

pub(super) fn to_json(class: &Class, student: &Student) -> Value {
    let own = settings_of(class, student);
    let settings: serde_json::Map<_, _> =
        FEATURES.settings().map(|setting| (setting.key.to_owned(), own.text(setting).into())).collect();
    json!({
        "name": student.name,
        "id": student.id,
        "picture": student.picture,
        "group": student.group,
        "class": register::class_of(class, student.id),
        "left": register::left_on(class, student.id),
        "roster_id": student.roster_id,
        "lists": list_names(class, student),
        "settings": settings,
    })
}

fn list_names(class: &Class, student: &Student) -> Vec<String> {
    assignments::lists_for(class, student, super::today())
        .iter()
        .filter_map(|id| lists::name(class, id))
        .collect()
}
