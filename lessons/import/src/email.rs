//! Takes the heading, greeting and signature off text that was copied from an email.

use crate::shape::{after_marker, heading_key, is_capitalised, is_list_name, is_one_of, word_count};
use crate::{Reason, Remark, Row};

const FIELDS: &str = "From To Cc Bcc Sent Date Subject Reply-To Importance Attachments";
const SIGN_OFFS: &str = "manythanks kindregards bestregards warmregards bestwishes allthebest yourssincerely \
    yoursfaithfully withthanks thanksagain thankssomuch sentfrommyiphone sentfrommyipad";
/// These could be words to spell, so they count only with a comma or after a gap.
const SHORT_SIGN_OFFS: &str = "thanks thankyou regards best cheers sincerely yours";

/// Each row is one line. The subject stays, as a Markdown heading.
pub(crate) fn strip(lines: &mut Vec<Row>) -> Vec<Remark> {
    for text in lines.iter_mut().flat_map(|row| &mut row.cells).filter(|text| text.starts_with('>')) {
        *text = text.trim_start_matches(['>', ' ']).to_owned();
    }
    lines.retain(|row| !row.cell(0).is_empty());
    let has_fields =
        lines.iter().filter(|row| field(row.cell(0)).is_some_and(|(name, _)| name != "Date")).count() > 1;
    let mut remarks = Vec::new();
    let mut kept: Vec<Row> = Vec::new();
    let mut signature_lines = 0;
    let mut previous_line = 0;
    for (index, row) in lines.iter().enumerate() {
        let text = row.cell(0);
        let after_gap = row.line > previous_line + 1;
        previous_line = row.line;
        let is_envelope = match field(text) {
            Some(("Subject", subject)) => {
                kept.push(Row { line: row.line, cells: vec![format!("# {}", without_reply_marks(subject))] });
                continue;
            }
            Some((_, value)) => has_fields || value.contains('@'),
            None => {
                (is_greeting(text) && (kept.len() < 2 || text.ends_with(',')))
                    || (text.starts_with("On ") && text.ends_with("wrote:"))
            }
        };
        let is_signature = signature_lines > 0
            && !(after_gap && signature_lines > 1)
            && !text.starts_with(char::is_lowercase)
            && after_marker(text).is_none()
            && !(after_gap && is_list_name(text));
        let signs_off = !kept.is_empty() && is_sign_off(text, after_gap && lines.len() - index <= 4);
        signature_lines = if signs_off {
            1
        } else if is_signature {
            signature_lines + 1
        } else {
            0
        };
        if is_envelope || signature_lines > 0 {
            remarks.push(Remark::new(row.line, text, Reason::Email));
        } else {
            kept.push(row.clone());
        }
    }
    *lines = kept;
    remarks
}

fn field(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.split_once(':')?;
    FIELDS.split(' ').any(|known| known == name).then(|| (name, value.trim()))
}

fn without_reply_marks(mut subject: &str) -> &str {
    while let Some((_, rest)) = subject.split_once(':').filter(|(mark, _)| is_one_of(mark, "re fw fwd")) {
        subject = rest.trim();
    }
    subject
}

fn is_greeting(text: &str) -> bool {
    let mut words = text.trim_end_matches([',', '!', ':']).split(' ');
    let opens = match words.next().unwrap_or_default() {
        "Good" => words.next().is_some_and(|word| is_one_of(word, "morning afternoon evening")),
        first => is_one_of(first, "hi hello hey dear"),
    };
    let is_addressed =
        text.ends_with([',', '!']) || words.next().is_some_and(|word| word.starts_with(char::is_alphabetic));
    opens && is_addressed && is_capitalised(text) && word_count(text) <= 6
}

fn is_sign_off(text: &str, is_near_the_end: bool) -> bool {
    let key = heading_key(text);
    text == "--"
        || (is_capitalised(text)
            && (is_one_of(&key, SIGN_OFFS)
                || (is_one_of(&key, SHORT_SIGN_OFFS) && (is_near_the_end || text.ends_with([',', '!'])))))
}
