//! `report`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::progress::Filter;
use records::dates::Lean;
use teacher::report::{self, Among, Format, Report, Rows, Scope, Sheet, wording};
use ui::Failure;

use super::finding::{find_list, find_student};
use super::{AlreadyTold, Common, tell, waiting};
use crate::registry::FEATURES;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A student's name or id [default: the whole class]
    name: Option<String>,
    /// What to write [default: as the name of the output file ends, or else html]
    #[arg(long, value_enum)]
    format: Option<Kind>,
    /// Write to this file, and not to stdout
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The first day, as 2026-09-01
    #[arg(long, value_name = "DATE", value_parser = |text: &str| super::day(text, Lean::Past))]
    from: Option<Date>,
    /// The last day
    #[arg(long, value_name = "DATE", value_parser = |text: &str| super::day(text, Lean::Past))]
    to: Option<Date>,
    /// Only spelling from this list
    #[arg(long)]
    list: Option<String>,
    /// Only spelling, alphabet, grid or quiz
    #[arg(long)]
    activity: Option<String>,
    /// Only this group or class
    #[arg(long, conflicts_with = "name")]
    group: Option<String>,
    /// Only the children who have left
    #[arg(long, conflicts_with_all = ["name", "group"])]
    leavers: bool,
    /// Only tests, or only practice
    #[arg(long, value_parser = ["tests", "practice"])]
    only: Option<String>,
    /// HTML: this in place of the report
    #[arg(long, value_enum, conflicts_with = "pages")]
    sheet: Option<Sheet>,
    /// HTML: print it large
    #[arg(long)]
    large_print: bool,
    /// HTML: just one printed page for each child
    #[arg(long)]
    pages: bool,
    /// CSV: what each row is [default: attempts]
    #[arg(long, value_enum)]
    rows: Option<Rows>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Html,
    Csv,
    Json,
}

impl Arguments {
    fn format(&self, common: &Common) -> Result<Format, Failure> {
        let by_name = || clap::ValueEnum::from_str(self.output.as_ref()?.extension()?.to_str()?, true).ok();
        let kind = self
            .format
            .or(common.json.then_some(Kind::Json))
            .or_else(by_name)
            .or(self.rows.map(|_| Kind::Csv));
        match (kind.unwrap_or(Kind::Html), self.pages, self.rows) {
            (Kind::Html, false, None) => Ok(self.sheet.map_or(Format::Html, Format::Sheet)),
            _ if self.sheet.is_some() => Err(refusal!("reports-wrong-option")),
            (Kind::Html, true, None) => Ok(Format::Pages),
            (Kind::Csv, false, rows) => Ok(Format::Csv(rows.unwrap_or_default())),
            (Kind::Json, false, None) => Ok(Format::Json),
            _ => Err(refusal!("reports-wrong-option")),
        }
    }

    fn check_activity(&self) -> Result<(), Failure> {
        let valid: Vec<&str> = FEATURES.activities().map(|activity| activity.name).collect();
        let unknown = self.activity.as_deref().filter(|activity| !valid.contains(activity));
        unknown.map_or(Ok(()), |activity| {
            Err(refusal!("reports-unknown-activity", activity = activity, valid = valid.join(", ")))
        })
    }
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<(), Failure> {
    let format = arguments.format(common)?;
    arguments.check_activity()?;
    wording::check_order(arguments.from, arguments.to)?;
    let mut store = common.store()?;
    let records = store.records();
    let student = arguments.name.as_deref().map(|name| find_student(&records, name)).transpose()?;
    let among = match &arguments.group {
        Some(name) => Among::Present(super::work::set_named(&records, name)?),
        None if arguments.leavers => Among::Leavers,
        None => Among::default(),
    };
    let mut scope = Scope::everything(super::today(), TimeZone::system()).among(among, &records);
    scope.is_large_print = arguments.large_print;
    let found = arguments
        .list
        .as_deref()
        .map(|wanted| (wanted, find_list(&records, wanted).map(|it| (it.id, it.name))));
    let list = found.as_ref().and_then(|(_, found)| Some(found.as_ref().ok()?.0.clone()));
    let is_test = arguments.only.map(|only| only == "tests");
    scope.filter =
        Filter { from: arguments.from, to: arguments.to, list, activity: arguments.activity, is_test };
    let only = student.map(|student| student.id);
    let snapshot = waiting::during(t!("waiting.reading"), || report::read(&mut store, only, &scope))?;
    store.take_notices().iter().for_each(tell);
    // Others can open the data while the report is written, or while a slow reader takes it.
    drop(store);
    store::memory::give_back();

    let list = found
        .map(|(wanted, found)| found.or_else(|unknown| snapshot.deleted_list(wanted, &scope).ok_or(unknown)));
    (scope.filter.list, scope.list_name) = list.transpose()?.unzip();
    let report = Report { snapshot: &snapshot, scope: &scope };
    let counting =
        |write: &dyn Fn() -> _| waiting::counting(t!("waiting.report"), || snapshot.progress(), write);
    let print = || {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        report.write(format, &mut out).and_then(|()| Ok(out.flush()?))
    };
    let written = match &arguments.output {
        Some(path) => counting(&|| report.save(format, path)),
        None if io::stdout().is_terminal() => print(),
        None => counting(&print),
    };
    if matches!(&written, Err(report::Error::Writing(cause)) if cause.kind() == io::ErrorKind::BrokenPipe) {
        return Err(AlreadyTold.into());
    }
    written?;
    snapshot.caveat().iter().for_each(tell);
    arguments.output.iter().for_each(|path| tell(t!("reports-saved", path = path.display().to_string())));
    Ok(())
}
