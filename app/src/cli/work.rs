//! `work set`, `show`, `import` and `print`.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::{Date, Weekday};
use records::assignments::{self, Assignment};
use records::dates::{self, Lean};
use records::plan::{self, Routine};
use records::{Change, Records, Who, lists};
use serde_json::json;
use store::Store;
use teacher::report::{Handout, Paper};
use ui::Failure;
use ui::wording::{Named, days_in_words};

use super::finding::{find_list, find_student};
use super::list::tell_remarks;
use super::settling::Settling;
use super::{Common, print, tell, today};
use crate::registry::FEATURES;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Set lists for a child, a group, a class or everyone
    Set(Set),
    /// Show all work, or one child's: past, present and future
    Show { name: Option<String> },
    /// Plan a term from a spreadsheet or document of weeks and their words
    Import {
        file: PathBuf,
        /// Show the plan, and change nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        settling: Settling,
    },
    /// Write a list as a sheet to print, in HTML
    Print(Print),
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Whom {
    #[arg(long = "student", id = "child", value_name = "NAME")]
    student: Option<String>,
    /// A group's name, or a class's
    #[arg(long)]
    group: Option<String>,
    #[arg(long)]
    everyone: bool,
}

#[derive(clap::Args)]
pub(super) struct Set {
    /// Your own list's name, a built-in list's name or number, or a unit such as "unit ai-ay"
    #[arg(required = true, value_name = "LIST")]
    lists: Vec<String>,
    #[command(flatten)]
    whom: Whom,
    /// The first day [default: today]
    #[arg(long, value_name = "DATE", value_parser = |text: &str| super::day(text, Lean::Ahead))]
    from: Option<Date>,
    /// A list a week, in order, passing over the holidays [default: all at once, until removed]
    #[arg(long)]
    weekly: bool,
    /// Test each list on this day of its week
    #[arg(long, value_name = "DAY", value_parser = weekday)]
    test_day: Option<Weekday>,
    /// How the lists are worked, as for spelling.mode [default: each child's own way]
    #[arg(long)]
    mode: Option<String>,
    /// Cut longer lists into portions of at most this many words
    #[arg(long, value_name = "N", requires = "weekly", value_parser = clap::value_parser!(u16).range(1..))]
    words: Option<u16>,
}

#[derive(clap::Args)]
pub(super) struct Print {
    list: String,
    #[arg(long, value_enum, default_value = "take-home")]
    sheet: Paper,
    /// The group or class whose names go on a sheet for marking
    #[arg(long)]
    group: Option<String>,
    #[arg(long)]
    large_print: bool,
    /// Write to this file, and not to stdout
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn weekday(text: &str) -> Result<Weekday, Failure> {
    dates::weekday(text.trim()).ok_or_else(|| refusal!("not-a-weekday", text = text))
}

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    match command {
        Command::Set(arguments) => set(arguments, common),
        Command::Show { name } => {
            let records = common.existing_store()?.records();
            let student = name.map(|name| find_student(&records, &name)).transpose()?;
            let work = student.map_or_else(|| assignments::all(&records), |it| assignments::of(&records, it));
            show(&records, work, common)
        }
        Command::Import { file, dry_run, settling } => import(&file, &settling, dry_run, common),
        Command::Print(arguments) => print_list(arguments, common),
    }
}

pub(super) fn set_named(records: &Records, name: &str) -> Result<Who, Failure> {
    let known = Vec::from_iter(Who::sets(records).iter().map(|set| set.short_name(records)));
    Who::set_named(records, name)
        .ok_or_else(|| refusal!("no-such-set", name = name, count = known.len(), known = known.join(", ")))
}

fn set(arguments: Set, common: &Common) -> Result<(), Failure> {
    let mode =
        FEATURES.list_mode().zip(arguments.mode).map(|(setting, mode)| FEATURES.check(setting.key, &mode));
    let routine = Routine { mode: mode.transpose()?.map(|chosen| chosen.1), test_day: arguments.test_day };
    let mut store = common.existing_store()?;
    let records = store.records();
    let who = match arguments.whom {
        Whom { student: Some(name), .. } => Who::Student(find_student(&records, &name)?.id),
        Whom { group: Some(name), .. } => set_named(&records, &name)?,
        Whom { .. } => Who::Everyone,
    };
    let mut planned = Vec::new();
    for name in &arguments.lists {
        let list = find_list(&records, name)?;
        if list.words == 0 {
            return Err(refusal!("list-has-no-words", name = list.name));
        }
        planned.extend(plan::portions(&records, &list.id, arguments.words.map(usize::from)));
    }
    let (from, now) = (arguments.from.unwrap_or_else(today), Timestamp::now());
    let work: Vec<Assignment> = match arguments.weekly {
        true if planned.len() > plan::MOST_WEEKS => {
            return Err(refusal!("plan-too-long", most = plan::MOST_WEEKS));
        }
        true => {
            let weeks = planned.iter().zip(plan::school_weeks(&records, from));
            weeks.flat_map(|(list, from)| routine.week(&who, &list.id, from, now)).collect()
        }
        false => planned.iter().flat_map(|list| routine.between(&who, &list.id, (from, None), now)).collect(),
    };
    let changes = plan::saving_new(&records, &planned).into_iter().chain(work.iter().map(Assignment::saving));
    store.commit(&Vec::<Change>::from_iter(changes))?;
    show(&store.records(), work, common)
}

fn show(records: &Records, mut work: Vec<Assignment>, common: &Common) -> Result<(), Failure> {
    work.sort_by_cached_key(|it| (it.begins(), it.work.is_test(), it.who.clone(), it.work.name(records)));
    let (mut of_lists, mut games) = (Vec::new(), Vec::new());
    for it in &work {
        let mut entry = json!({ "from": it.from, "to": it.until, "for": it.who.short_name(records) });
        if let Some(id) = it.work.list() {
            entry["list"] = json!(lists::name(records, id));
            entry["test"] = json!(it.work.is_test());
            entry["mode"] = json!(it.mode);
            of_lists.push(entry);
        } else {
            entry["activity"] = json!(it.work.name(records));
            games.push(entry);
        }
    }
    let lines =
        work.iter().map(|it| [days_in_words(it), it.who.name(records), it.work.name(records)].join("\t"));
    let plain = if work.is_empty() { t!("no-work-yet") } else { Vec::from_iter(lines).join("\n") };
    common.result(&json!({ "work": of_lists, "activities": games }), plain)
}

fn import(file: &Path, settling: &Settling, dry_run: bool, common: &Common) -> Result<(), Failure> {
    // A file that is refused must not leave a new data folder behind.
    let existing = common.store_unless_new(true)?;
    let records = existing.as_ref().map(Store::records).unwrap_or_default();
    let reading = settling.read(file, import::Purpose::Plan, &records)?.read()?;
    tell_remarks(&reading.skipped, &reading.guesses);
    let imported = teacher::jobs::plan_sheet::import(&records, &reading, None, today(), Timestamp::now())?;
    let store = existing.map_or_else(|| common.store_unless_new(dry_run), |store| Ok(Some(store)))?;
    imported.notes.iter().for_each(tell);
    match store {
        Some(mut store) if !dry_run => store.commit(&imported.changes)?,
        _ => tell(t!("lists-dry-run")),
    }
    let (mut weeks, mut lines) = (Vec::new(), Vec::new());
    for (week, list) in &imported.weeks {
        let (list, words) = (&list.name, Vec::from_iter(list.words.iter().map(|word| word.text.as_str())));
        weeks.push(
            json!({ "from": week.monday, "for": week.who.short_name(&records), "list": list, "words": words }),
        );
        lines.push([dates::write(week.monday), list.clone(), words.join(", ")].join("\t"));
    }
    common.result(&json!({ "weeks": weeks, "holidays": imported.holidays, "skipped": reading.skipped, "guesses": reading.guesses }), lines.join("\n"))
}

fn print_list(arguments: Print, common: &Common) -> Result<(), Failure> {
    let records = common.store_unless_new(true)?.as_ref().map(Store::records).unwrap_or_default();
    let list = lists::get(&records, &find_list(&records, &arguments.list)?.id, lists::variety(&records));
    let who = arguments.group.map(|name| set_named(&records, &name)).transpose()?;
    let handouts = Vec::from_iter(list.map(|list| Handout::new(&records, &list, who.as_ref(), None)));
    let page = arguments.sheet.write(&handouts, arguments.large_print)?;
    let Some(path) = arguments.output else { return print(page) };
    let shown = path.display().to_string();
    store::replace_file(&path, page.as_bytes())
        .map_err(|error| refusal!("lists-cannot-write", path = &shown, cause = error.kind().to_string()))?;
    tell(t!("reports-saved", path = shown));
    Ok(())
}
