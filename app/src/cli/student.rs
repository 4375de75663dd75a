//! `student add`, `show`, `set`, `assign` and `place`.

use std::path::PathBuf;

use jiff::Timestamp;
use records::assignments::{self, Assignment, Work};
use records::{Change, Records, Student, Who, lists, path, register, students};
use serde_json::{Value, json};
use ui::Failure;
use ui::settings::{self, Chosen, settings_of};

use super::finding::{find_list, find_student, find_unit};
use super::{Common, data, doubles, roster, tell};
use crate::registry::FEATURES;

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
    Export {
        name: String,
        /// The file to write, which the new school restores
        file: PathBuf,
    },
    /// Make one student of two who are the same child, or list the likely doubles
    Merge {
        /// The name or id of the one whose name, picture and settings are kept [default: list the likely doubles]
        #[arg(requires = "other")]
        kept: Option<String>,
        /// The name or id of the other
        other: Option<String>,
        /// Confirm it
        #[arg(long)]
        yes: bool,
        /// Separate again whoever was merged into this student
        #[arg(long, value_name = "NAME", conflicts_with = "kept")]
        undo: Option<String>,
    },
    /// Erase a student and all of their records, for good
    Erase {
        name: String,
        /// Confirm that it cannot be undone
        #[arg(long)]
        yes: bool,
    },
}

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    match command {
        Command::Add { name, group } => add(&name, group.as_deref(), common),
        Command::Show { name } => show(name.as_deref(), common),
        Command::Set { name, settings } => set(&name, &settings, common),
        Command::Assign { name, list } => assign(&name, &list, common),
        Command::Place { name, unit } => place(&name, unit.as_deref(), common),
        Command::Import(arguments) => roster::run(arguments, common),
        Command::Export { name, file } => data::export(&name, &file, common),
        Command::Merge { undo: Some(name), .. } => doubles::undo(&name, common),
        Command::Merge { kept, other, yes, undo: None } => doubles::run(kept.zip(other), yes, common),
        Command::Erase { name, yes } => data::erase(&name, yes, common),
    }
}

fn add(name: &str, group: Option<&str>, common: &Common) -> Result<(), Failure> {
    let name = students::tidy_name(name)?;
    let mut store = common.store()?;
    let records = store.records();
    let group = students::tidy_group(&records, group.unwrap_or_default())?;
    let student = Student { group, ..Student::new(&name, students::free_picture(&records, &name)) };
    let adding = vec![FEATURES.welcoming(Change::AddStudent(student.clone()))];
    store.commit(&records::joining::dated(&records, adding, super::today()))?;
    if students::namesakes(&records, &name).next().is_some() {
        tell(t!("namesake-added", name = &name, id = student.id.to_string()));
    }
    report(&store.records(), student.id, t!("student-added", name = name), common)
}

fn show(name: Option<&str>, common: &Common) -> Result<(), Failure> {
    let records = common.store()?.records();
    let line = |student: &Student| {
        let method = settings_of(&records, student).text(&settings::access::METHOD);
        [student.name.clone(), student.picture.clone(), student.group.clone(), method, student.id.to_string()]
            .join("\t")
    };
    let Some(name) = name else {
        let students: Vec<Value> =
            records.students().iter().map(|student| to_json(&records, student)).collect();
        let lines: Vec<String> = records.students().iter().map(line).collect();
        let plain = if lines.is_empty() { t!("no-students-yet") } else { lines.join("\n") };
        return common.result(&json!({ "students": students }), plain);
    };
    let student = find_student(&records, name)?;
    let own = settings_of(&records, student);
    let mut lines = vec![line(student)];
    lines.extend(list_names(&records, student).iter().map(|list| t!("assigned-list", list = list)));
    lines.extend(FEATURES.settings().map(|setting| format!("{}={}", setting.key, own.text(setting))));
    report(&records, student.id, lines.join("\n"), common)
}

fn set(name: &str, pairs: &[String], common: &Common) -> Result<(), Failure> {
    let checked = pairs.iter().map(|pair| {
        let (key, value) = pair.split_once('=').ok_or_else(|| refusal!("not-a-pair", text = pair))?;
        FEATURES.check(key.trim(), value)
    });
    let checked = checked.collect::<Result<Vec<_>, Failure>>()?;
    let mut store = common.existing_store()?;
    let student = find_student(&store.records(), name)?.id;
    let lines: Vec<String> =
        checked.iter().map(|Chosen(setting, value)| format!("{}={value}", setting.key)).collect();
    let changes = checked.into_iter().map(|chosen| chosen.saving(student));
    store.commit(&changes.collect::<Vec<_>>())?;
    report(&store.records(), student, lines.join("\n"), common)
}

fn assign(name: &str, list: &str, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let records = store.records();
    let student = find_student(&records, name)?;
    let list = find_list(&records, list)?;
    store.commit(&[Assignment::new(Who::Student(student.id), Work::List(list.id), Timestamp::now())
        .newest_in(&records)
        .saving()])?;
    report(&store.records(), student.id, t!("list-assigned", list = list.name, name = &student.name), common)
}

fn place(name: &str, unit: Option<&str>, common: &Common) -> Result<(), Failure> {
    let unit = unit.map(find_unit).transpose()?;
    let mut store = common.existing_store()?;
    let records = store.records();
    let Student { id, name, .. } = find_student(&records, name)?;
    store.commit(&path::steering(&records, *id, unit, Timestamp::now()))?;
    let told = match unit {
        Some(unit) => t!("path-steered", name = name, unit = format!("{}, {}", unit.number(), unit.name())),
        None => t!("path-steered.afresh", name = name),
    };
    report(&store.records(), *id, told, common)
}

fn report(records: &Records, student: uuid::Uuid, plain: String, common: &Common) -> Result<(), Failure> {
    let students = Vec::from_iter(records.student(student).map(|student| to_json(records, student)));
    common.result(&json!({ "students": students }), plain)
}

fn to_json(records: &Records, student: &Student) -> Value {
    let own = settings_of(records, student);
    let settings: serde_json::Map<_, _> =
        FEATURES.settings().map(|setting| (setting.key.to_owned(), own.text(setting).into())).collect();
    json!({
        "name": student.name,
        "id": student.id,
        "picture": student.picture,
        "group": student.group,
        "class": register::class_of(records, student.id),
        "left": register::left_on(records, student.id),
        "roster_id": student.roster_id,
        "lists": list_names(records, student),
        "settings": settings,
    })
}

fn list_names(records: &Records, student: &Student) -> Vec<String> {
    assignments::lists_for(records, student, super::today())
        .iter()
        .filter_map(|id| lists::name(records, id))
        .collect()
}
