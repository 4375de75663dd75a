//! The report as CSV, with a row for each attempt, word or student, or as a markbook.

use std::collections::BTreeSet;
use std::io::{self, Write};

use import::guard_cell;
use lessons::Attempt;

use super::marks::{self, TestMark};
use super::prelude::*;
use super::{Attempts, Error, Report, attention};

/// Without it, Excel reads UTF-8 as the system's old code page and spoils every accent.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const WHO: &str = "student,student_id";
const SCORE: &str = "unaided_right,unaided_tries,unaided_right_without_slips,unaided_sequences_right,unaided_sequences_possible";
const MARK: [&str; 6] = ["right", "slips", "out of", "earlier", "state", "how"];
const TIME: &str = "attempts,seconds,own_seconds";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Rows {
    #[default]
    Attempts,
    Words,
    Students,
    /// A row for each child, and columns for each test
    Marks,
}

pub(super) fn write(report: &Report, rows: Rows, out: &mut impl Write) -> Result<(), Error> {
    let Report { snapshot, scope } = report;
    let headings = match rows {
        Rows::Attempts => format!(
            "{WHO},date,time,activity,target,entered,correct,seconds,own_seconds,access,help,\
             list,mode,turn,as_picked,sequences_right,sequences_possible,possible_slips,patterns,{SCORE},at_home,with_adult"
        ),
        Rows::Marks => format!("{WHO},class,group"),
        Rows::Words => format!("{WHO},word,standing,hard,{SCORE},{TIME}"),
        Rows::Students => {
            format!("{WHO},last_practised,days,secure_words,possible_slips,attention,{SCORE},{TIME}")
        }
    };
    let headings = headings.split(',').map(str::to_owned);
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    if rows == Rows::Marks {
        let marked = snapshot.each(scope, |(pupil, it), _| Ok((pupil.clone(), marks::of(pupil, it))))?;
        let tests = marked.iter().flat_map(|(_, marks)| marks).map(|mark| (mark.test.day, mark.name.clone()));
        let tests = BTreeSet::from_iter(tests);
        let of_tests =
            tests.iter().flat_map(|(day, name)| MARK.map(|column| format!("{day} {name}: {column}")));
        out.write_all(&lines([headings.chain(of_tests).collect()])?)?;
        let rows = marked.iter().map(|(pupil, marks)| about(pupil, marks_row(pupil, marks, &tests)));
        return Ok(out.write_all(&lines(rows)?)?);
    }
    out.write_all(&lines([headings.collect()])?)?;
    let prepare = |child @ (pupil, progress): &Child, _: &Attempts| match rows {
        Rows::Words => Ok(lines(progress.words.iter().map(|word| about(pupil, word_row(word))))?),
        Rows::Students => Ok(lines([about(pupil, student_row(child))])?),
        Rows::Attempts | Rows::Marks => Ok(Vec::new()),
    };
    snapshot.write_each(scope, prepare, |(pupil, progress), attempts, text| {
        if rows != Rows::Attempts {
            return Ok(out.write_all(&text)?);
        }
        Attempts::write(progress, out, |batch, _| {
            let mut sheet = Sheet::new();
            attempts.each(batch, |day, attempt, tried| {
                Ok(sheet.add(&about(pupil, attempt_row(day, attempt, tried, scope)))?)
            })?;
            Ok(sheet.text()?)
        })
    })
}

fn about(pupil: &Pupil, cells: Vec<String>) -> Vec<String> {
    [pupil.name.clone(), pupil.id.to_string()].into_iter().chain(cells).collect()
}

struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    fn new() -> Self {
        Self(csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new()))
    }

    fn add(&mut self, row: &[String]) -> io::Result<()> {
        row.iter().try_for_each(|cell| self.0.write_field(guard_cell(cell).as_bytes()))?;
        Ok(self.0.write_record(None::<&[u8]>)?)
    }

    fn text(self) -> io::Result<Vec<u8>> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

fn lines(rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    let mut sheet = Sheet::new();
    rows.into_iter().try_for_each(|row| sheet.add(&row))?;
    sheet.text()
}

fn attempt_row(day: Date, attempt: &Attempt, tried: Option<&(Try, Reading)>, scope: &Scope) -> Vec<String> {
    let [_, seconds, own_seconds] = time(Time::of(attempt));
    let common = [
        day.to_string(),
        scope.zone.to_datetime(attempt.at).strftime("%T").to_string(),
        attempt.activity.clone(),
        attempt.target.clone(),
        attempt.entered.clone(),
        flag(attempt.correct),
        seconds,
        own_seconds,
        attempt.way_entered().to_owned(),
        attempt.help.join(" "),
    ];
    let spelling = tried.map(|(tried, reading)| {
        [
            reading.detail.list_name.clone(),
            tried.task().name.into(),
            wording::stored_name(tried.turn),
            reading.as_picked(),
            reading.letter_sequences.count.to_string(),
            reading.letter_sequences.of.to_string(),
            reading.standing_slips().count().to_string(),
            reading.patterns.iter().map(|pattern| pattern.name()).join(" "),
        ]
    });
    let unaided = match tried {
        Some((tried, _)) if tried.task().is_from_memory() => tried.score(),
        _ => Score::default(),
    };
    common
        .into_iter()
        .chain(spelling.unwrap_or_default())
        .chain(score(unaided))
        .chain([flag(attempt.at_home), flag(attempt.is_with_adult())])
        .collect()
}

fn word_row(word: &WordProgress) -> Vec<String> {
    let about = [word.word.clone(), wording::stored_name(word.standing), flag(word.is_hard())];
    about.into_iter().chain(score(word.unaided)).chain(time(word.time)).collect()
}

/// A test that is not finished has no mark, and one that was not set for the child has no state either.
fn marks_row(pupil: &Pupil, marks: &[TestMark], tests: &BTreeSet<(Date, String)>) -> Vec<String> {
    let cells = |(day, name): &(Date, String)| {
        let own = marks.iter().find(|mark| (mark.test.day, &mark.name) == (*day, name));
        own.map_or_else(Default::default, |mark| {
            let counts = [
                Some(mark.right),
                Some(mark.slips.len()),
                Some(mark.words),
                mark.earlier.or(mark.as_answered.filter(|first| *first != mark.raw())).map(|it| it.count),
            ];
            let [right, slips, words, earlier] =
                counts.map(|count| count.filter(|_| mark.is_finished()).iter().join(""));
            [
                right,
                slips,
                words,
                earlier,
                mark.state().to_owned(),
                mark.ways.iter().map(wording::stored_name).join(" "),
            ]
        })
    };
    [pupil.class.clone(), pupil.group.clone()].into_iter().chain(tests.iter().flat_map(cells)).collect()
}

fn student_row(child @ (_, progress): &Child) -> Vec<String> {
    let about = [
        progress.last_practised.map(|day| day.to_string()).unwrap_or_default(),
        progress.days.len().to_string(),
        progress.words.iter().filter(|word| word.standing == Standing::Secure).count().to_string(),
        progress.slip_count().to_string(),
        attention::of(child).into_iter().map(|alert| alert.words).join(" "),
    ];
    about.into_iter().chain(score(progress.unaided())).chain(time(progress.time())).collect()
}

fn score(Score { words, words_without_slips, letter_sequences }: Score) -> [String; 5] {
    [words.count, words.of, words_without_slips.count, letter_sequences.count, letter_sequences.of]
        .map(|count| count.to_string())
}

fn time(time: Time) -> [String; 3] {
    [time.attempts.to_string(), format!("{:.1}", time.seconds), format!("{:.1}", time.own_seconds)]
}

/// One or nought, which a spreadsheet in any language can add up.
fn flag(set: bool) -> String {
    u8::from(set).to_string()
}
