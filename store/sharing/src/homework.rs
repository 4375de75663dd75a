//! Homework and its results travel by email, so each is sealed with a code that the family has on paper.

use std::io::{self, Read, Write};

use age::DecryptError;
use age::armor::{ArmoredReader, ArmoredWriter, Format};
use records::merging::Record;
use records::merging::file::{self, Fault};
use records::{Change, Records, homework, kinds};
use uuid::Uuid;

use crate::{Refusal, code, sealing};

/// A phone must hold the file in memory, more than once.
pub const MOST_MEGABYTES: u32 = 100;
const MARK: &[u8] = b"-----BEGIN AGE ENCRYPTED FILE-----";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    Faulty(Fault),
    /// No code that was tried is its own.
    Locked,
}

pub fn new_code(records: &Records, child: Uuid) -> Change {
    let earlier_codes = kinds::homework_code::KIND.of(records, child).count();
    kinds::homework_code::at(child, earlier_codes, Uuid::new_v4()).put(&code::new())
}

/// For those of the children who have none yet.
pub fn first_codes(records: &Records, children: impl IntoIterator<Item = Uuid>) -> Vec<Change> {
    let without = children.into_iter().filter(|child| homework::code(records, *child).is_none());
    without.map(|child| new_code(records, child)).collect()
}

/// It is text, since a phone will share nothing else. Homework that came with no code goes back as it came.
pub fn write(here: &Records, child: Uuid, contents: &[Record]) -> Result<Vec<u8>, Refusal> {
    let plain = file::write(contents);
    let Some(code) = homework::code(here, child) else { return Ok(plain) };
    as_text(&sealing::seal_to_code(&code, &plain)?).map_err(|cause| Refusal::KeyDamaged(cause.to_string()))
}

fn as_text(sealed: &[u8]) -> io::Result<Vec<u8>> {
    let mut text = ArmoredWriter::wrap_output(Vec::new(), Format::AsciiArmor)?;
    text.write_all(sealed)?;
    text.finish()
}

/// Tries the code that was typed, and every one that is held here.
pub fn read(here: &Records, bytes: &[u8], typed: Option<&str>) -> Result<Vec<Record>, Unopened> {
    const DAMAGED: Unopened = Unopened::Faulty(Fault::Damaged);
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
    if !text.starts_with(MARK) {
        return file::read(bytes).map_err(Unopened::Faulty);
    }
    // Mail programs pad lines, and change how they end.
    let lines = text.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    let text = Vec::from_iter(lines.filter(|line| !line.is_empty())).join(&b'\n');
    let mut sealed = Vec::new();
    ArmoredReader::new(&text[..]).read_to_end(&mut sealed).map_err(|_| DAMAGED)?;
    let held = kinds::homework_code::KIND.all(here).map(|entry| entry.value);
    for code in typed.map(str::to_owned).into_iter().chain(held) {
        match age::decrypt(&sealing::code_opener(&code), &sealed) {
            Ok(packed) => {
                return file::read(&sealing::unpack(&packed).ok_or(DAMAGED)?).map_err(Unopened::Faulty);
            }
            Err(DecryptError::DecryptionFailed | DecryptError::NoMatchingKeys) => {}
            Err(_) => return Err(DAMAGED),
        }
    }
    Err(Unopened::Locked)
}

/// What to check in a code that did not open a file, unless it could be a real one.
pub fn mistyping(typed: &str) -> Option<String> {
    code::check_code(typed).is_err().then(|| code::fault(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHILD: Uuid = Uuid::from_u128(1);

    fn with_a_new_code(records: &Records) -> Records {
        records.after(&[new_code(records, CHILD)])
    }

    #[test]
    fn a_file_opens_with_its_code_however_mail_has_treated_it_and_with_no_other() {
        let (stranger, contents) = (Records::default(), [Record::erasure(Uuid::from_u128(2))]);
        let school = with_a_new_code(&stranger);
        let code = homework::code(&school, CHILD).unwrap().to_uppercase();
        let file = String::from_utf8(write(&school, CHILD, &contents).unwrap()).unwrap();
        let ending_with = |end| format!("\u{feff}{end}{}{end}", file.replace('\n', end));
        for mailed in ["\r\n", "\r", "\r\r\n", " \t\n"].map(ending_with).into_iter().chain([file.clone()]) {
            assert_eq!(read(&stranger, mailed.as_bytes(), Some(&code)).unwrap(), contents);
            assert_eq!(read(&stranger, mailed.as_bytes(), Some(&code::new())), Err(Unopened::Locked));
        }
        let cut = &file.as_bytes()[..file.len() - 60];
        assert_eq!(read(&stranger, cut, None), Err(Unopened::Faulty(Fault::Damaged)));

        let renewed = with_a_new_code(&school);
        assert_eq!(read(&renewed, file.as_bytes(), None).unwrap(), contents);
        assert_eq!(read(&school, &write(&renewed, CHILD, &contents).unwrap(), None), Err(Unopened::Locked));
    }
}
