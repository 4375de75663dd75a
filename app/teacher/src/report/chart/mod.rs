//! Charts as plain shapes, which the screen paints and the HTML file writes as SVG.

mod bars;
mod trend;

use std::collections::BTreeMap;
use std::ops::AddAssign;

pub(crate) use bars::{Bar, bars};
use jiff::ToSpan;
use jiff::civil::Date;
pub(crate) use trend::{Marker, Series, Trend};
use ui::scene::{Align, Colour, Drawing, Shape, Tone};

use super::wording;

const WIDTH: f32 = 1000.0;
const LEFT: f32 = 58.0;
const RIGHT: f32 = WIDTH - 34.0;
const TOP: f32 = 62.0;
const TEXT: f32 = 16.0;
const LEGEND_MIDDLE: f32 = 14.0;

/// What one point or bar of a chart stands for. A day's few words jump about, so longer spans are pooled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Period {
    Day,
    Week,
    Month,
}

impl Period {
    pub(crate) fn for_span(first: Date, last: Date) -> Self {
        match (last - first).get_days() {
            ..=28 => Self::Day,
            29..=400 => Self::Week,
            _ => Self::Month,
        }
    }

    fn start(self, date: Date) -> Date {
        match self {
            Self::Day => date,
            Self::Week => records::dates::monday(date),
            Self::Month => date.first_of_month(),
        }
    }

    /// Totals by the first day of each period.
    pub(crate) fn pool<T: Default + AddAssign>(
        self,
        days: impl IntoIterator<Item = (Date, T)>,
    ) -> BTreeMap<Date, T> {
        let mut pooled = BTreeMap::<Date, T>::new();
        for (date, value) in days {
            *pooled.entry(self.start(date)).or_default() += value;
        }
        pooled
    }

    /// The first day of every period from `first` to `last`, the empty ones included.
    pub(crate) fn starts(self, first: Date, last: Date) -> impl Iterator<Item = Date> {
        let step = match self {
            Self::Day => 1.day(),
            Self::Week => 1.week(),
            Self::Month => 1.month(),
        };
        self.start(first).series(step).take_while(move |start| *start <= last)
    }

    pub(crate) fn heading(self) -> String {
        match self {
            Self::Day => t!("report-day"),
            Self::Week => t!("report-week"),
            Self::Month => t!("report-month"),
        }
    }

    pub(crate) fn label(self, date: Date) -> String {
        if self == Self::Month { date.strftime("%b %Y").to_string() } else { wording::day_and_month(date) }
    }
}

/// A sheet with a scale up its left side and a legend along its top.
struct Sheet {
    drawing: Drawing,
    most: f64,
    legend_end: f32,
}

impl Sheet {
    fn new(height: f32, most: f64, unit: &str) -> Self {
        let mut sheet =
            Self { drawing: Drawing { width: WIDTH, height, shapes: Vec::new() }, most, legend_end: LEFT };
        for quarter in 0..=4 {
            let value = most * f64::from(quarter) / 4.0;
            let y = sheet.y(value);
            let colour = if quarter == 0 { Colour::Bold(Tone::Card) } else { Colour::Edge(Tone::Sunken) };
            sheet.line(vec![(LEFT, y), (RIGHT, y)], 1.0, colour, false);
            sheet.label((LEFT - 10.0, y), format!("{value}{unit}"), Align::End);
        }
        sheet
    }

    fn bottom(&self) -> f32 {
        self.drawing.height - 34.0
    }

    fn y(&self, value: f64) -> f32 {
        self.bottom() - (self.bottom() - TOP) * (value / self.most).clamp(0.0, 1.0) as f32
    }

    fn add(&mut self, shape: Shape) {
        self.drawing.shapes.push(shape);
    }

    fn line(&mut self, points: Vec<(f32, f32)>, width: f32, colour: Colour, dashed: bool) {
        self.add(Shape::Line { points, width, colour, dashed });
    }

    fn label(&mut self, at: (f32, f32), words: String, align: Align) {
        self.add(Shape::Label { at, words, size: TEXT, align });
    }

    fn label_under(&mut self, x: f32, words: String) {
        self.label((x, self.bottom() + 20.0), words, Align::Centre);
    }

    /// Names the next thing in the legend, and gives the place for its sample.
    fn legend(&mut self, name: &str) -> (f32, f32) {
        let x = self.legend_end;
        self.label((x + 36.0, LEGEND_MIDDLE), name.to_owned(), Align::Start);
        // Text cannot be measured here, so this allows for a wide typeface.
        self.legend_end += 56.0 + name.chars().count() as f32 * TEXT * 0.6;
        (x + 14.0, LEGEND_MIDDLE)
    }
}
