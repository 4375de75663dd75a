//! Anki's "Notes in Plain Text", and the markup that flash-card programs leave in their cells.

use crate::delimited::{find_separator, split_rows};
use crate::{ImportError, Reason, Remark, Row};

const SETTINGS: [&str; 10] = [
    "separator",
    "html",
    "tags",
    "columns",
    "notetype",
    "deck",
    "notetype column",
    "deck column",
    "tags column",
    "guid column",
];

#[derive(Default)]
pub(crate) struct Notes {
    /// The notes' own fields, without Anki's bookkeeping columns.
    pub rows: Vec<Row>,
    /// The deck of each row, or an empty string.
    pub decks: Vec<String>,
    pub column_names: Vec<String>,
}

fn setting(line: &str) -> Option<(&str, &str)> {
    line.trim_start().strip_prefix('#')?.split_once(':').filter(|(key, _)| SETTINGS.contains(key))
}

pub(crate) fn is_export(text: &str) -> bool {
    text.lines().take(10).any(|line| setting(line).is_some())
}

pub(crate) fn read(text: &str) -> Result<Notes, ImportError> {
    let settings: Vec<_> = text.lines().take(20).filter_map(setting).collect();
    let get = |wanted: &str| settings.iter().find(|(key, _)| *key == wanted).map(|(_, value)| *value);
    let column = |key| {
        get(key)?.trim_matches(|letter: char| !letter.is_ascii_digit()).parse::<usize>().ok()?.checked_sub(1)
    };
    // Blanked and not removed, so that line numbers hold.
    let body: Vec<_> = text.lines().map(|line| if setting(line).is_some() { "" } else { line }).collect();
    let body = body.join("\n");
    let separator = get("separator")
        .and_then(named_separator)
        .filter(|separator| body.contains(*separator))
        .or_else(|| get("separator").is_none().then(|| find_separator(&body)).flatten())
        .or_else(|| column("deck column").and_then(|_| find_separator(&body)))
        .unwrap_or('\t');

    let bookkeeping = ["deck column", "notetype column", "tags column", "guid column"].map(column);
    let own_fields = |cells: Vec<String>| -> Vec<String> {
        let cells = cells.into_iter().enumerate().filter(|(index, _)| !bookkeeping.contains(&Some(*index)));
        cells.map(|(_, cell)| cell).collect()
    };
    let names = get("columns").map(|names| names.split(separator).map(str::to_owned).collect());
    let mut notes = Notes { column_names: own_fields(names.unwrap_or_default()), ..Notes::default() };
    for row in split_rows(&body, separator)? {
        let deck = column("deck column").map(|index| row.cell(index)).or(get("deck")).unwrap_or_default();
        notes.decks.push(deck.trim().replace("::", " – "));
        notes.rows.push(Row { line: row.line, cells: own_fields(row.cells) });
    }
    Ok(notes)
}

fn named_separator(name: &str) -> Option<char> {
    let names =
        [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("space", ' '), ("pipe", '|'), ("colon", ':')];
    let named = names.iter().find(|(known, _)| name.trim().to_lowercase().starts_with(known));
    named.map(|(_, separator)| *separator).or_else(|| name.chars().next())
}

/// Leaves plain text in every cell, and reports each sound or picture that the cells named.
pub(crate) fn strip_markup(rows: &mut [Row]) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for row in rows {
        let mut missing = |name: &str| remarks.push(Remark::new(row.line, name, Reason::MissingMedia));
        for cell in row.cells.iter_mut().filter(|cell| cell.contains(['<', '&', '[', '{'])) {
            let text = replace_between(cell, "[sound:", "]", |name| {
                missing(name);
                Some(" ")
            });
            let text = replace_between(&text, "{{c", "}}", |cloze| cloze.split("::").nth(1));
            let text = replace_between(&text, "<", ">", |tag| {
                match tag.trim_matches('/').split(' ').next()?.to_lowercase().as_str() {
                    "img" => {
                        missing(tag.split('"').nth(1).unwrap_or(tag));
                        Some(" ")
                    }
                    "br" | "div" | "p" | "li" | "ul" | "ol" | "hr" => Some("\n"),
                    "b" | "i" | "u" | "s" | "a" | "em" | "strong" | "span" | "font" | "sub" | "sup" => {
                        Some("")
                    }
                    _ => None,
                }
            });
            *cell = html_escape::decode_html_entities(&text).trim().to_owned();
        }
    }
    remarks
}

/// Where `replace` gives nothing, the text stays as it was.
fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    mut replace: impl FnMut(&str) -> Option<&str>,
) -> String {
    let (mut result, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        result.push_str(before);
        match replace(inside) {
            Some(replacement) => result.push_str(replacement),
            None => result.extend([open, inside, close]),
        }
        rest = after;
    }
    result + rest
}
