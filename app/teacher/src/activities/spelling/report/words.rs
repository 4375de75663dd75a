//! The work that was set, each word, each list and each attempt.

use lessons::progress::{ListProgress, WorkProgress};
use lessons::task::{Help, Turn};
use lessons::writing::letters;

use crate::report::prelude::*;

const LATEST_TRIES_SHOWN: usize = 2;
const HARD_WORDS_NAMED: usize = 12;
const LISTS_NAMED: usize = 3;

pub(super) fn work(progress: &Summary) -> Option<Section> {
    let row = |work: &WorkProgress| {
        let share = |count| {
            let tally = Tally::new(count, work.words);
            wording::bar(tally, wording::out_of(tally))
        };
        let due = work.due.map_or(wording::NOTHING.into(), wording::date);
        [Cell::Strong(work.name.clone()), share(work.practised), share(work.secure), due.into()]
    };
    let columns = columns![
        "report-column-list" => 3.0, "report-column-practised" => 3.0, "report-secure" => 3.0,
        "report-column-due" => 2.0,
    ];
    let table = Table::new(t!("report-work"), columns, progress.work.iter().map(row));
    Section::of_table(Part::Words, table, None)
}

pub(super) fn next_steps(progress: &Summary) -> Option<Section> {
    let mut blocks = progress.work.iter().take(LISTS_NAMED).map(work_in_words).map(Block::Text).collect_vec();
    let hard = progress.hard_words().take(HARD_WORDS_NAMED).map(|word| word.word.as_str()).collect_vec();
    if !hard.is_empty() {
        blocks.push(Block::Callout(Tone::Sky, t!("report-practise-next", words = hard.join(", "))));
    }
    (!blocks.is_empty()).then(|| Section::new(Part::Words, t!("report-part-words"), blocks))
}

pub(super) fn each_word(progress: &Summary, tries: &[(Try, Reading)]) -> Option<Section> {
    let columns = columns![
        "report-column-word" => 3.0, "report-column-standing" => 3.0, "report-column-unaided" => 2.0,
        "report-column-latest" => 4.5, "report-column-time-each" => 2.0, "report-column-own-time" => 2.0,
    ];
    let table =
        Table::new(t!("report-each-word"), columns, progress.words.iter().map(|word| word_row(word, tries)));
    Section::of_table(Part::Words, table, Some(t!("report-words-note")))
}

fn word_row(word: &WordProgress, tries: &[(Try, Reading)]) -> Row {
    let tries = word.tries.iter().rev().map(|&index| &tries[index]);
    let latest = tries.filter(|(tried, _)| tried.turn == Turn::First).take(LATEST_TRIES_SHOWN);
    let latest: Vec<String> = latest.map(dated_entry).collect();
    let unless_empty = |empty: bool, words| Cell::Text(if empty { wording::NOTHING.into() } else { words });
    let (mark, each) = (mark(word), word.time.each());
    let cells = [
        Cell::Strong(word.word.clone()),
        Cell::Badge(mark.tone(), mark.name()),
        unless_empty(word.unaided.words.of == 0, wording::out_of(word.unaided.words)),
        unless_empty(latest.is_empty(), latest.join("\n")),
        unless_empty(word.tries.is_empty(), wording::seconds(each.seconds)),
        unless_empty(word.tries.is_empty(), wording::seconds(each.own_seconds)),
    ];
    Row::about(Subject::Word(letters::fold(&word.word)), cells)
}

pub(super) fn every_attempt(tries: &[(Try, Reading)]) -> Option<Section> {
    let columns = columns![
        "report-column-date" => 3.0, "report-column-word" => 3.0, "report-column-entered" => 3.5,
        "report-column-result" => 3.0, "report-column-mode" => 3.0, "report-column-help" => 2.5,
        "report-column-time" => 2.0,
    ];
    let table = Table::new(t!("report-attempts"), columns, tries.iter().rev().map(attempt_row));
    Section::of_table(Part::Attempts, table, Some(t!("report-brackets-note")))
}

fn attempt_row((tried, reading): &(Try, Reading)) -> Row {
    let attempt = reading.attempt;
    let result = if attempt.correct {
        Cell::Badge(Tone::Leaf, t!("report-right"))
    } else if Help::Skip.was_used_in(attempt) {
        Cell::Badge(Tone::Card, t!("report-skipped"))
    } else if reading.right_without_slips {
        Cell::Badge(Tone::Sun, t!("report-possible-slip"))
    } else {
        Cell::Badge(Tone::Berry, t!("report-missed"))
    };
    let mut help = attempt.help.chunk_by(|one, next| one == next).map(|same| match same.len() {
        1 => t!("report-help", help = same[0].as_str()),
        times => format!("{} ×{times}", t!("report-help", help = same[0].as_str())),
    });
    let cells = [
        wording::date(tried.day).into(),
        Cell::Strong(attempt.target.clone()),
        or_nothing(reading.as_picked()).into(),
        result,
        asked_as(tried).into(),
        help.join(", ").into(),
        wording::seconds(attempt.seconds).into(),
    ];
    Row::about(Subject::AttemptAt(letters::fold(&attempt.target)), cells)
}

fn dated_entry((tried, reading): &(Try, Reading)) -> String {
    let written = or_nothing(tried.misspelling().unwrap_or(&reading.attempt.entered).to_owned());
    let dated = format!("{}: {}", wording::day_and_month(tried.day), written);
    if tried.task().is_from_memory() {
        dated
    } else {
        format!("{dated} ({})", wording::task(tried.task()).to_lowercase())
    }
}

fn or_nothing(entered: String) -> String {
    if entered.is_empty() { t!("report-nothing-entered") } else { entered }
}

fn asked_as(tried: &Try) -> String {
    let mode = wording::task(tried.task());
    match tried.turn {
        Turn::First if tried.entered_in_test().is_some() => t!("report-as-test", mode = mode),
        Turn::First if tried.is_ahead_of_teaching() => t!("report-as-untaught"),
        Turn::First => mode,
        Turn::Correction => t!("report-as-correction"),
        Turn::Again => t!("report-as-again", mode = mode),
    }
}

pub(super) fn mark(word: &WordProgress) -> Mark {
    match word.standing {
        Standing::New => Mark::New,
        Standing::Learning if word.is_hard() => Mark::Hard,
        Standing::Learning => Mark::Learning,
        Standing::Secure => Mark::Secure,
    }
}

fn work_in_words(work: &WorkProgress) -> String {
    let WorkProgress { ref name, words, practised, secure, .. } = *work;
    t!("report-work-progress", list = name, words = words, practised = practised, secure = secure)
}

pub(super) fn lists(progress: &Summary) -> Option<Section> {
    let columns = columns![
        "report-column-list" => 4.0, "report-column-sittings" => 1.6, "report-column-unaided" => 3.2,
        "report-column-time" => 2.4, "report-column-time-each" => 2.0, "report-column-own-time" => 2.0,
        "report-column-last" => 2.6,
    ];
    let row = |list: &ListProgress| {
        [
            Cell::Strong(list.name.clone()),
            list.sittings.into(),
            wording::score(list.unaided.words).into(),
            wording::duration(list.time.seconds).into(),
            wording::seconds(list.time.each().seconds).into(),
            wording::seconds(list.time.each().own_seconds).into(),
            wording::date(list.last).into(),
        ]
    };
    let table = Table::new(t!("report-each-list"), columns, progress.lists.iter().map(row));
    Section::of_table(Part::Time, table, None)
}
