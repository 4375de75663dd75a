//! A PDF's text, set out as its pages show it, with a tab wherever there is a column's gap.

use pdf_extract::{Document, MediaBox, OutputDev, OutputError, Transform};

use super::{damaged, without_panicking};
use crate::import::{ImportError, MOST_BYTES};

/// Each of these is in letter heights.
const SPACE: f64 = 0.15;
const COLUMN_GAP: f64 = 0.9;
const PARAGRAPH_GAP: f64 = 2.6;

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
    letters: Vec<Letter>,
}

struct Letter {
    text: String,
    left: f64,
    right: f64,
    /// From the foot of the page.
    base: f64,
    height: f64,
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
        if self.text.len() + self.letters.len() > MOST_BYTES / 10 {
            return Err(std::io::Error::other("it has far too much text").into());
        }
        let (height, right) = (size * at.m21.hypot(at.m22), at.m31 + width * size * at.m11.hypot(at.m12));
        self.letters.push(Letter { text: text.to_owned(), left: at.m31, right, base: at.m32, height });
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        let mut letters = std::mem::take(&mut self.letters);
        letters.retain(|letter| !letter.text.trim().is_empty());
        letters.sort_by(|one, other| other.base.total_cmp(&one.base));
        let mut above = None;
        for line in letters.chunk_by_mut(|one, next| one.base - next.base < next.height / 2.0) {
            line.sort_by(|one, other| one.left.total_cmp(&other.left));
            if above
                .replace(line[0].base)
                .is_some_and(|above| above - line[0].base > PARAGRAPH_GAP * line[0].height)
            {
                self.text.push('\n');
            }
            let mut end = line[0].left;
            for letter in line {
                let gap = (letter.left - end) / letter.height;
                self.text.extend([
                    if gap > COLUMN_GAP {
                        "\t"
                    } else if gap > SPACE {
                        " "
                    } else {
                        ""
                    },
                    &letter.text,
                ]);
                end = end.max(letter.right);
            }
            self.text.push('\n');
        }
        Ok(())
    }

    fn begin_page(
        &mut self,
        _: u32,
        _: &MediaBox,
        _: Option<(f64, f64, f64, f64)>,
    ) -> Result<(), OutputError> {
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
