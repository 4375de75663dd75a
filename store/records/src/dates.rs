//! Dates as a teacher types them.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

/// The words of "w/c the 9th of March" that say nothing of the day.
const PADDING: [&str; 11] =
    ["of", "the", "w", "c", "b", "wc", "wb", "week", "beginning", "commencing", "starting"];

/// Where to look for a day that is given with no year.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lean {
    Past,
    Ahead,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("“{0}” is not a day. Type one such as 9 Mar, 28/12/2026 or 2026-03-09.")]
    NotADay(String),
    #[error("“{}” could be {} or {}. Type the month as a word.", .0, write(*.1), write(*.2))]
    Ambiguous(String, Date, Date),
}

pub fn write(day: Date) -> String {
    day.strftime("%-d %b %Y").to_string()
}

pub fn briefly(day: Date) -> String {
    day.strftime("%-d %b").to_string()
}

/// In a form that leaves no doubt how it was read.
pub fn in_full(day: Date) -> String {
    day.strftime("%A %-d %B %Y").to_string()
}

/// Empty text is no date.
pub fn read(typed: &str, today: Date, lean: Lean) -> Result<Option<Date>, DateError> {
    match readings(typed, today, lean) {
        _ if typed.trim().is_empty() => Ok(None),
        [Some(one), Some(other)] if one != other => {
            Err(DateError::Ambiguous(typed.trim().to_owned(), one, other))
        }
        [one, other] => one.or(other).map(Some).ok_or_else(|| DateError::NotADay(typed.trim().to_owned())),
    }
}

/// What it means where the day comes before the month, and where the month comes first.
pub fn readings(typed: &str, today: Date, lean: Lean) -> [Option<Date>; 2] {
    let typed = typed.trim().to_lowercase();
    if let Some(at) = ["yesterday", "today", "tomorrow"].iter().position(|word| *word == typed) {
        return [today.checked_add((at as i64 - 1).days()).ok(); 2];
    }
    let (mut numbers, mut month, mut named_day) = (Vec::new(), None, None);
    // A spreadsheet may add a time of day.
    let pieces = typed.split_whitespace().filter(|piece| !piece.contains(':'));
    for word in pieces.flat_map(|piece| piece.split(|it: char| !it.is_alphanumeric())) {
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word);
        match (digits.parse::<i16>(), month_named(word), weekday(word)) {
            (Ok(number), ..) => numbers.push(number),
            (_, Some(named), _) if month.is_none() => month = Some(named),
            (.., Some(named)) => named_day = Some(named),
            _ if word.is_empty() || PADDING.contains(&word) => {}
            _ => return [None; 2],
        }
    }
    let (year, ways) = match (month, &numbers[..]) {
        (Some(month), &[day]) => (None, [(month, day); 2]),
        (Some(month), &[year @ (100..), day] | &[day, year]) => (Some(year), [(month, day); 2]),
        (None, &[year @ (100..), month, day]) => (Some(year), [(month, day); 2]),
        (None, &[first, second, year]) => (Some(year), [(second, first), (first, second)]),
        (None, &[first, second]) => (None, [(second, first), (first, second)]),
        _ => return [None; 2],
    };
    let around = today.saturating_add(if lean == Lean::Past { -150 } else { 120 }.days());
    let years = match year {
        Some(year @ ..100) => vec![2000 + year],
        Some(year) => vec![year],
        None => Vec::from_iter(around.year() - 1..=around.year() + 1),
    };
    ways.map(|(month, day)| {
        let in_year = |year: &i16| Date::new(*year, month.try_into().ok()?, day.try_into().ok()?).ok();
        let days = years.iter().filter(|year| **year >= 2000).filter_map(in_year);
        let nearest = days.min_by_key(|day| (*day - around).get_days().abs());
        nearest.filter(|day| named_day.is_none_or(|named| named == day.weekday()))
    })
}

/// From its name, or the first three or more letters of that.
pub fn weekday(word: &str) -> Option<Weekday> {
    let days = Date::ZERO.series(1.day()).take(7);
    days.into_iter().find(|day| is_short_for(word, *day, "%A")).map(Date::weekday)
}

pub fn weekday_name(weekday: Weekday) -> String {
    on_or_after(Date::ZERO, weekday).strftime("%A").to_string()
}

fn month_named(word: &str) -> Option<i16> {
    let months = Date::ZERO.series(1.month());
    months.take(12).find(|day| is_short_for(word, *day, "%B")).map(|day| day.month().into())
}

fn is_short_for(word: &str, day: Date, form: &str) -> bool {
    word.len() >= 3 && day.strftime(form).to_string().to_lowercase().starts_with(&word.to_lowercase())
}

pub fn on_or_after(day: Date, weekday: Weekday) -> Date {
    day.saturating_add(day.weekday().until(weekday).days())
}

pub fn monday(day: Date) -> Date {
    day.saturating_sub(day.weekday().to_monday_zero_offset().days())
}

/// Monday and Sunday of the week that is `ahead` weeks from today's.
pub fn week(today: Date, ahead: i64) -> (Date, Date) {
    let first = monday(today).saturating_add(ahead.weeks());
    (first, first.saturating_add(6.days()))
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const TODAY: Date = date(2026, 12, 21);

    #[test]
    fn a_day_with_one_sensible_reading_is_taken() {
        let forms = "28/12/2026|12/28/2026|28.12.26|2026-12-28|28 Dec|Dec 28th, 2026|Mon 28 December 2026|28/12\
                     |28-Dec-26|w/c the 28th of December|28/12/2026 00:00";
        for typed in forms.split('|') {
            assert_eq!(read(typed, TODAY, Lean::Ahead), Ok(Some(date(2026, 12, 28))), "{typed}");
        }
        for (typed, lean, day) in [
            ("3 Jan", Lean::Ahead, date(2027, 1, 3)),
            ("1 Sept", Lean::Past, date(2026, 9, 1)),
            ("1 March", Lean::Past, date(2026, 3, 1)),
            ("4/4/2027", Lean::Ahead, date(2027, 4, 4)),
            ("Monday 4/1/2027", Lean::Ahead, date(2027, 1, 4)),
            ("Tomorrow", Lean::Ahead, date(2026, 12, 22)),
        ] {
            assert_eq!(read(typed, TODAY, lean), Ok(Some(day)), "{typed}");
        }
    }

    #[test]
    fn any_other_is_refused_with_the_reason() {
        let refusal = |typed| read(typed, TODAY, Lean::Ahead).unwrap_err().to_string();
        assert!(refusal("3/4/2027").contains("3 Apr 2027 or 4 Mar 2027"));
        for typed in
            ["31 Feb 2027", "13/13/2026", "Tuesday 28 Dec 2026", "soon", "9", "1/1/99999", "3 Jan Feb"]
        {
            assert!(refusal(typed).contains("is not a day"), "{typed}");
        }
    }
}
