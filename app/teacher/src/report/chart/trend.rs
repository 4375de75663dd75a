//! Percentages over time.

use jiff::ToSpan;
use lessons::progress::{Goal, Measure};
use ui::scene::{Align, Colour, Shape};

use super::{LEFT, Period, RIGHT, Sheet, TOP};
use crate::report::prelude::*;

const MOST_DATES_SHOWN: usize = 8;
const DAYS_AHEAD_SHOWN: i32 = 91;
/// Keeps the first and last points clear of the scale and the edge.
const INSET: f32 = 22.0;

/// Lines differ in shape as well as colour, for monochrome printers and colour-blind readers.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Marker {
    Circle,
    Square,
    Triangle,
    Diamond,
}

pub(crate) struct Series {
    pub name: String,
    pub tone: Tone,
    pub marker: Marker,
    /// Faint and dashed: it shows practice, and not what is known.
    pub faint: bool,
    pub points: BTreeMap<Date, Score>,
}

pub(crate) struct Trend<'a> {
    pub name: String,
    pub measure: Measure,
    pub period: Period,
    pub series: Vec<Series>,
    pub goal: Option<&'a Goal>,
    /// Each is drawn as an upright line, numbered from one.
    pub marks: Vec<Date>,
}

impl Trend<'_> {
    /// `None` if there is nothing to draw.
    pub(crate) fn chart(mut self) -> Option<Chart> {
        self.series.retain(|series| !series.points.is_empty());
        let dates = self.series.iter().flat_map(|series| series.points.keys().copied());
        let dates = dates.sorted().dedup().collect_vec();
        let (first, last) = (*dates.first()?, *dates.last()?);
        // A distant goal must not squeeze the results into a corner.
        let room = (last - first).get_days().max(DAYS_AHEAD_SHOWN);
        let goal_end = self.goal.map(|goal| goal.end.min(last.saturating_add(room.days())));
        let last = self.marks.iter().copied().chain(goal_end).fold(last, Date::max);
        let days = (last - first).get_days();
        let x = |date: Date| {
            let along = if days == 0 { 0.5 } else { (date - first).get_days() as f32 / days as f32 };
            LEFT + INSET + (RIGHT - LEFT - 2.0 * INSET) * along.clamp(0.0, 1.0)
        };

        let mut sheet = Sheet::new(300.0, 100.0, "%");
        let ticks: Vec<Date> = self.period.starts(first, last).collect();
        for &tick in ticks.iter().step_by(ticks.len().div_ceil(MOST_DATES_SHOWN).max(1)) {
            sheet.label_under(x(tick), self.period.label(tick));
        }
        let mut numbered_at = f32::MIN;
        for (index, &mark) in self.marks.iter().enumerate() {
            let upright = vec![(x(mark), TOP - 10.0), (x(mark), sheet.bottom())];
            sheet.line(upright, 1.5, Colour::Bold(Tone::Card), true);
            if x(mark) - numbered_at > 26.0 {
                numbered_at = x(mark);
                let centre = (x(mark), TOP - 21.0);
                sheet.add(Shape::Circle { centre, radius: 12.0, colour: Colour::Pale(Tone::Sun) });
                sheet.label(centre, (index + 1).to_string(), Align::Centre);
            }
        }
        for series in &self.series {
            let points = series
                .points
                .iter()
                .filter_map(|(date, score)| Some((x(*date), sheet.y(score.by(self.measure).percent()?))));
            let (points, sample) = (points.collect::<Vec<_>>(), sheet.legend(&series.name));
            let width = if series.faint { 1.5 } else { 3.0 };
            for line in [points.clone(), across(sample)] {
                sheet.line(line, width, Colour::Bold(series.tone), series.faint);
            }
            points.into_iter().chain([sample]).for_each(|point| sheet.add(series.marker_at(point)));
        }
        if let Some(goal) = self.goal {
            let corners = [goal.start, goal.end, last].map(|date| date.clamp(first, last));
            let line = corners.map(|date| (x(date), sheet.y(goal.expected(date))));
            for line in [line.into(), across(sheet.legend(&t!("report-goal-line")))] {
                sheet.line(line, 2.5, Colour::Bold(Tone::Berry), true);
            }
        }
        Some(Chart { drawing: sheet.drawing, description: self.description(), table: self.table(&dates) })
    }

    /// It compares the two halves of each line, and tells of a change only if chance would not give it.
    fn description(&self) -> String {
        let share = |score: Score| {
            t!(
                "report-trend-share",
                percent = wording::percent(score.by(self.measure)),
                words = score.words.of
            )
        };
        // The sequences of one word stand or fall together.
        let by_words = |score: Score| {
            let right = score.by(self.measure).percent().unwrap_or_default() / 100.0 * score.words.of as f64;
            Tally::new(right.round() as usize, score.words.of)
        };
        let line = |series: &Series| {
            let (scores, half) = (series.points.values().copied(), series.points.len() / 2);
            let (earlier, later) = (scores.clone().take(half).sum(), scores.clone().skip(half).sum());
            let (name, [first, last]) = (series.name.as_str(), [earlier, later].map(by_words));
            match first.is_clearly_above(last) || last.is_clearly_above(first) {
                true => t!("report-trend-line", name = name, first = share(earlier), last = share(later)),
                false => t!("report-trend-level", name = name, share = share(scores.sum())),
            }
        };
        chain([format!("{}.", self.name)], self.series.iter().map(line)).join(" ")
    }

    fn table(&self, dates: &[Date]) -> Table {
        let names = self.series.iter().map(|series| series.name.clone());
        let columns = chain([self.period.heading()], names).chain(self.goal.map(|_| t!("report-goal-line")));
        let row = |date: &Date| {
            let tallies =
                self.series.iter().map(|series| series.points.get(date).map(|score| score.by(self.measure)));
            let scores = tallies.map(|tally| wording::score(tally.unwrap_or_default()));
            let goal = self.goal.map(|goal| format!("{}%", goal.expected(*date).round()));
            [wording::date(*date)].into_iter().chain(scores).chain(goal).map(Cell::Text).collect::<Vec<_>>()
        };
        Table::new(self.name.clone(), columns.map(|name| (name, 1.0)), dates.iter().map(row))
    }
}

fn across((x, y): (f32, f32)) -> Vec<(f32, f32)> {
    vec![(x - 14.0, y), (x + 14.0, y)]
}

impl Series {
    fn marker_at(&self, (x, y): (f32, f32)) -> Shape {
        let (colour, size) = (Colour::Bold(self.tone), if self.faint { 4.5 } else { 5.5 });
        let polygon = |corners: &[(f32, f32)]| Shape::Polygon {
            points: corners.iter().map(|(right, down)| (x + right * size, y + down * size)).collect(),
            colour,
        };
        match self.marker {
            Marker::Circle => Shape::Circle { centre: (x, y), radius: size, colour },
            Marker::Square => polygon(&[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)]),
            Marker::Triangle => polygon(&[(0.0, -1.25), (1.15, 0.85), (-1.15, 0.85)]),
            Marker::Diamond => polygon(&[(0.0, -1.25), (1.25, 0.0), (0.0, 1.25), (-1.25, 0.0)]),
        }
    }
}
