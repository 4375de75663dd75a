//! Dates as a teacher types them.

use jiff::ToSpan;
use jiff::civil::Date;

/// 1/2/2026 is January in one staff room and February in the next, so a month must be a word unless the year is first.
const FORMS: [&str; 7] = ["%Y-%m-%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%Y/%m/%d", "%d-%b-%Y"];

pub(crate) fn write(day: Date) -> String {
    day.strftime("%-d %b %Y").to_string()
}

/// Empty text is no date.
pub(crate) fn read(typed: &str) -> Result<Option<Date>, String> {
    let plain = typed.replace(',', " ").split_whitespace().collect::<Vec<_>>().join(" ");
    if plain.is_empty() {
        return Ok(None);
    }
    let read =
        FORMS.iter().filter_map(|form| Date::strptime(form, &plain).ok()).find(|day| day.year() >= 2000);
    read.map(Some).ok_or_else(|| t!("not-a-date", text = typed.trim()))
}

/// Monday and Sunday of the week that is `ahead` weeks from today's.
pub(crate) fn week(today: Date, ahead: i64) -> (Date, Date) {
    let monday = 7 * ahead - i64::from(today.weekday().to_monday_zero_offset());
    let day = |days: i64| today.checked_add(days.days()).unwrap_or(today);
    (day(monday), day(monday + 6))
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn plain_dates_are_read_and_ambiguous_ones_refused() {
        for typed in ["2026-03-09", "9 Mar 2026", " 9 march  2026", "March 9, 2026", &write(date(2026, 3, 9))]
        {
            assert_eq!(read(typed), Ok(Some(date(2026, 3, 9))), "{typed}");
        }
        for typed in ["1/2/2026", "9/3/26", "09-03-26", "30 Feb 2026", "soon"] {
            assert!(read(typed).unwrap_err().contains(typed), "{typed}");
        }
        assert_eq!(read(" "), Ok(None));
    }

    #[test]
    fn a_week_runs_from_monday_to_sunday() {
        assert_eq!(week(date(2026, 3, 8), 0), (date(2026, 3, 2), date(2026, 3, 8)));
        assert_eq!(week(date(2026, 12, 28), 1), (date(2027, 1, 4), date(2027, 1, 10)));
    }
}
