//! Opens a file of any kind as rows and lines, without deciding what they mean.

pub(super) mod anki;
pub(super) mod archive;
mod document;
pub(super) mod kvtml;
mod pdf;
mod workbook;
mod xml;

use std::panic::{UnwindSafe, catch_unwind};

use super::{Hints, ImportError, MOST_BYTES, MOST_CELLS, Reason, Remark, Row, decode};
use archive::Archive;

/// Longer than any web address.
const MOST_UNBROKEN_BYTES: usize = 10_000;

pub(super) enum Contents<'bytes> {
    Text {
        text: String,
        encoding_guess: Option<Remark>,
    },
    Blocks(Vec<Block>),
    /// A zip file that is not an office document.
    Archive(Archive<'bytes>),
}

impl Contents<'_> {
    pub(super) fn row_count(&self) -> usize {
        match self {
            Self::Text { text, .. } => {
                text.lines().filter(|line| line.contains(char::is_alphanumeric)).count()
            }
            Self::Blocks(blocks) => blocks.iter().map(|block| block.rows.len()).sum(),
            Self::Archive(_) => 0,
        }
    }
}

/// A sheet, a document's table, or a run of paragraphs.
#[derive(Debug, Default)]
pub(super) struct Block {
    pub kind: BlockKind,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum BlockKind {
    /// Each row has one cell. Headings and bullets are marked as in Markdown.
    #[default]
    Paragraphs,
    Table,
    Sheet {
        name: String,
        hidden: bool,
    },
}

/// Goes by the bytes and not the file's name, which is often wrong.
pub(super) fn open<'bytes>(bytes: &'bytes [u8], hints: &Hints) -> Result<Contents<'bytes>, ImportError> {
    if bytes.len() > MOST_BYTES {
        return Err(ImportError::TooBig);
    }
    match bytes {
        [b'P', b'K', 3, 4, ..] => open_archive(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::read_xls(bytes).map(Contents::Blocks),
        [b'%', b'P', b'D', b'F', ..] => Ok(Contents::Text { text: pdf::read(bytes)?, encoding_guess: None }),
        [b'{', b'\\', b'r', b't', b'f', ..] => Err(ImportError::Unsupported("RTF files")),
        _ => open_text(bytes, hints),
    }
}

fn open_archive(bytes: &[u8]) -> Result<Contents<'_>, ImportError> {
    let mut archive = Archive::open(bytes)?;
    if let Some(xml) = archive.text("word/document.xml")? {
        document::read_word(&xml).map(Contents::Blocks)
    } else if archive.has("xl/workbook.xml") {
        workbook::read_xlsx(bytes).map(Contents::Blocks)
    } else if let Some(xml) = archive.text("content.xml")? {
        document::read_open_document(&xml).map(Contents::Blocks)
    } else {
        Ok(Contents::Archive(archive))
    }
}

fn open_text(bytes: &[u8], hints: &Hints) -> Result<Contents<'static>, ImportError> {
    let decoded = decode(bytes, hints.encoding.as_deref())?;
    // A spreadsheet may write out a million empty rows.
    let text = decoded.text.trim_end_matches(['\n', '\t', ',', ';', '|', ' ']);
    let text = decoded.text
        [..decoded.text[text.len()..].find('\n').map_or(decoded.text.len(), |end| text.len() + end)]
        .to_owned();
    let filled = || text.lines().filter(|line| line.contains(|it| !"\t,;| \"".contains(it)));
    let start: String = text.chars().filter(|letter| !letter.is_whitespace()).take(20).collect();
    let starts = |prefix| start.to_lowercase().starts_with(prefix);
    if start.is_empty() {
        return Err(ImportError::Empty);
    } else if starts("<!doctypehtml") || starts("<html") {
        return Err(ImportError::Unsupported("web pages"));
    } else if starts("{\"") || starts("[{\"") || starts("[\"") {
        return Err(ImportError::Unsupported("JSON files"));
    } else if filled().map(|line| line.split(['\t', ',', ';', '|', ' ']).count()).sum::<usize>() > MOST_CELLS
    {
        return Err(ImportError::TooManyEntries);
    }
    let is_endless =
        |line: &str| line.split([' ', '\t', ',', ';', '|']).any(|run| run.len() > MOST_UNBROKEN_BYTES);
    if let Some(index) = text.lines().position(|line| line.len() > MOST_UNBROKEN_BYTES && is_endless(line)) {
        return Err(ImportError::EntryTooLong { line: index + 1 });
    }
    let encoding_guess = decoded.guessed.and_then(|encoding| {
        let (line, number) = text.lines().zip(1..).find(|(line, _)| !line.is_ascii())?;
        // Only the accented word is quoted: the rest of a roster's line may be private.
        let word = line.split([' ', '\t', ',', ';', '|']).find(|word| !word.is_ascii())?;
        Some(Remark::new(number, word, Reason::Encoding(encoding)))
    });
    Ok(Contents::Text { text, encoding_guess })
}

/// The lines that hold anything, each as a row of one cell.
pub(super) fn lines_of(text: &str) -> Vec<Row> {
    let lines = text.lines().map(str::trim).zip(1..).filter(|(text, _)| !text.is_empty());
    lines.map(|(text, line)| Row { line, cells: vec![text.to_owned()] }).collect()
}

/// Stops a small file from filling memory by repeating cells or placing them far apart.
#[derive(Default)]
struct Allowance {
    cells: usize,
    bytes: usize,
}

impl Allowance {
    fn spend(&mut self, cells: usize, bytes: usize) -> Result<(), ImportError> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.cells > MOST_CELLS {
            Err(ImportError::TooManyEntries)
        } else if self.bytes > MOST_BYTES {
            Err(ImportError::TooBigUnpacked)
        } else {
            Ok(())
        }
    }
}

/// calamine and pdf-extract trust what they find in a file, so a damaged one can make them panic.
fn without_panicking<T>(
    read: impl FnOnce() -> Result<T, ImportError> + UnwindSafe,
) -> Result<T, ImportError> {
    catch_unwind(read).unwrap_or_else(|_| Err(damaged("its contents cannot be read")))
}

fn damaged(error: impl ToString) -> ImportError {
    ImportError::Damaged(error.to_string())
}
