//! Reports as one HTML file that needs nothing else. The template escapes every piece of text.

use std::io::{self, Write};

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use ui::scene::{Align, Colour, Palette, Rgb, Shape, Tone};

use super::{Block, Cell, Document, Grid, Mark, Part, Section};

/// As many columns of a grid as fit across a sheet.
const WORDS_ACROSS: usize = 25;
const SCORES_ACROSS: usize = 13;
/// A longer log is folded away, and so is printed only if it has been opened.
const LONGEST_OPEN_LOG: usize = 30;
const LONGEST_UNBROKEN_TABLE: usize = 12;
const LONGEST_UNWRAPPED: usize = 18;

#[derive(Template)]
#[template(path = "report.html", whitespace = "minimize")]
struct Html<'a> {
    title: String,
    documents: &'a [Document],
    /// Opens the print dialog as soon as it is shown.
    prints_itself: bool,
    is_large: bool,
    palette: Palette,
}

/// Each document begins a new sheet.
pub(super) fn write(
    documents: &[Document],
    is_large: bool,
    prints_itself: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let title =
        t!("report-file-title", name = documents.first().map_or("", |document| document.title.as_str()));
    let palette = Palette::desk();
    Html { title, documents, prints_itself, is_large, palette }.write_into(out)?;
    writeln!(out)
}

impl Html<'_> {
    fn paint(&self, colour: &Colour) -> Rgb {
        self.palette.colour(*colour)
    }

    fn style(&self, tone: &Tone) -> String {
        let swatch = self.palette.swatch(*tone);
        format!("background:{};border-color:{}", swatch.fill, swatch.edge)
    }

    fn bold(&self, tone: &Tone) -> Rgb {
        self.palette.colour(Colour::Bold(*tone))
    }

    fn mark_style(&self, mark: &Mark) -> String {
        self.style(&mark.tone())
    }

    fn points(&self, points: &[(f32, f32)]) -> String {
        points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ")
    }

    fn anchor(&self, align: &Align) -> &'static str {
        match align {
            Align::Start => "start",
            Align::Centre => "middle",
            Align::End => "end",
        }
    }

    /// Dates, times and scores stay on one line.
    fn wraps(&self, words: &str) -> bool {
        words.lines().any(|line| line.chars().count() > LONGEST_UNWRAPPED)
    }

    /// Whether it is better moved whole to the next sheet than broken.
    fn is_short(&self, section: &Section) -> bool {
        let is_short = |block: &Block| match block {
            Block::Table(table) => {
                table.rows.len() <= LONGEST_UNBROKEN_TABLE || self.is_folded(&section.part, table.rows.len())
            }
            block => !matches!(block, Block::Grid(_)),
        };
        section.blocks.iter().all(is_short)
    }

    fn is_folded(&self, part: &Part, rows: usize) -> bool {
        matches!(part, Part::Attempts | Part::Slips | Part::Games) && rows > LONGEST_OPEN_LOG
    }

    /// Shapes as well as colours, for a monochrome printer.
    fn symbol(&self, mark: &Mark) -> &'static str {
        match mark {
            Mark::New => "·",
            Mark::Presumed => "›",
            Mark::Learning => "○",
            Mark::Unproven => "☆",
            Mark::Hard => "!",
            Mark::Secure => "●",
        }
    }

    fn slices(&self, grid: &Grid) -> Vec<(usize, usize)> {
        let (all, across) = (grid.columns.len(), if grid.has_scores { SCORES_ACROSS } else { WORDS_ACROSS });
        let across = if self.is_large { across * 2 / 5 } else { across };
        (0..all).step_by(across).map(|start| (start, all.min(start + across))).collect()
    }

    fn unfold(&self, rows: usize) -> String {
        t!("report-unfold", rows = rows)
    }

    fn as_table(&self) -> String {
        t!("report-as-table")
    }

    fn child_heading(&self) -> String {
        t!("report-column-child")
    }
}

/// An emoji's picture as an address that holds it, so that paper does not depend on the computer's fonts.
pub(super) fn picture_address(emoji: &str) -> Option<String> {
    Some(format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(ui::render::emoji_svg(emoji)?)))
}
