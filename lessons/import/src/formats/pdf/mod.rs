//! A PDF's text, gathered letter by letter into the cells in which it was written.

mod page;

use std::ops::Range;

use pdf_extract::{Document, MediaBox, OutputDev, OutputError, Transform};

use self::page::Cell;
use super::{damaged, without_panicking};
use crate::{ImportError, MOST_BYTES};

/// In points. Nothing is this near the top or foot of a page but a printer's date, title and page number.
const EDGE: f64 = 28.0;

pub(super) fn read(bytes: &[u8]) -> Result<String, ImportError> {
    without_panicking(|| {
        let mut pages = Pages::default();
        pdf_extract::output_doc(&Document::load_mem(bytes).map_err(damaged)?, &mut pages).map_err(damaged)?;
        if pages.text.contains(char::is_alphabetic) {
            Ok(pages.text)
        } else {
            Err(ImportError::PdfWithoutText)
        }
    })
}

#[derive(Default)]
struct Pages {
    text: String,
    letters: usize,
    /// Those of this page, in the order that they were drawn.
    cells: Vec<Cell>,
    within_edges: Range<f64>,
}

impl OutputDev for Pages {
    fn output_character(
        &mut self,
        at: &Transform,
        width: f64,
        _: f64,
        size: f64,
        text: &str,
    ) -> Result<(), OutputError> {
        self.letters += 1;
        if self.letters > MOST_BYTES / 10 {
            return Err(std::io::Error::other("it has far too much text").into());
        }
        let (height, right) = (size * at.m21.hypot(at.m22), at.m31 + width * size * at.m11.hypot(at.m12));
        let letter = Cell { text: text.to_owned(), left: at.m31, right, top: at.m32, base: at.m32, height };
        if !text.trim().is_empty() && self.within_edges.contains(&letter.base) {
            page::add(&mut self.cells, letter);
        }
        Ok(())
    }

    fn begin_page(
        &mut self,
        _: u32,
        page: &MediaBox,
        _: Option<(f64, f64, f64, f64)>,
    ) -> Result<(), OutputError> {
        self.within_edges = page.lly.min(page.ury) + EDGE..page.lly.max(page.ury) - EDGE;
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        page::write(std::mem::take(&mut self.cells), &mut self.text);
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}
