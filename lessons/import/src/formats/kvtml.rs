//! KVTML, the vocabulary format of Parley, KWordQuiz, KHangMan and Kanagram, in versions 1 and 2.

use std::collections::HashMap;
use std::mem::take;

use super::xml::{Node, walk};
use crate::ImportError;

#[derive(Default)]
pub(crate) struct Vocabulary {
    pub title: String,
    pub entries: Vec<Entry>,
}

#[derive(Default)]
pub(crate) struct Entry {
    pub line: usize,
    /// The word, then its translations or its clue.
    pub texts: Vec<String>,
    pub example: String,
    pub comment: String,
    pub lesson: String,
    pub media: Vec<String>,
    /// What ties it to a lesson: its own id in version 2, the lesson's number in version 1.
    key: String,
}

pub(crate) fn read(xml: &str) -> Result<Vocabulary, ImportError> {
    if !xml.contains("<kvtml") {
        return Err(ImportError::Unsupported("XML files other than KVTML"));
    }
    let (mut vocabulary, mut entry, mut text) = (Vocabulary::default(), Entry::default(), String::new());
    let (mut open_lessons, mut lessons, mut lesson_number) = (Vec::<String>::new(), HashMap::new(), None);
    let mut translations = 0;
    let grammar = ["conjugation", "comparison", "declension", "article", "multiplechoice"];
    let indexes = [
        "identifiers",
        "wordtypes",
        "leitnerboxes",
        "synonyms",
        "antonyms",
        "falsefriends",
        "type",
        "tense",
        "usage",
    ];
    walk(xml, &[&grammar[..], &indexes].concat(), |node| {
        match node {
            Node::Text(more) => text.push_str(more),
            Node::Open(name, tag) => {
                text.clear();
                match (name, open_lessons.last()) {
                    ("kvtml", _) => vocabulary.title = tag.get("title").unwrap_or_default(),
                    ("container", _) => open_lessons.push(String::new()),
                    ("desc", _) => lesson_number = tag.get("no"),
                    ("entry", Some(lesson)) => lessons.extend(tag.get("id").map(|id| (id, lesson.clone()))),
                    ("entry", None) => {
                        entry.key = tag.get("id").unwrap_or_default();
                        translations = 0;
                    }
                    ("e", _) => entry.key = tag.get("m").unwrap_or_default(),
                    ("translation", _) => translations += 1,
                    ("o", _) => entry.example = tag.get("x").unwrap_or_default(),
                    _ => {}
                }
            }
            Node::Close(name) => {
                let text = take(&mut text).trim().to_owned();
                match (name, open_lessons.last_mut()) {
                    ("title", _) => vocabulary.title = text,
                    ("name", Some(lesson)) => *lesson = text,
                    ("container", _) => drop(open_lessons.pop()),
                    ("desc", _) => lessons.extend(lesson_number.take().map(|number| (number, text))),
                    ("text" | "o" | "t", None) => entry.texts.push(text),
                    ("example", None) if translations == 1 => entry.example = text,
                    ("comment", None) if translations == 1 => entry.comment = text,
                    ("sound" | "image", None) if !text.is_empty() => entry.media.push(text),
                    ("entry" | "e", None) => vocabulary.entries.push(take(&mut entry)),
                    _ => {}
                }
            }
        }
        Ok(())
    })?;
    let starts = xml.lines().zip(1..).flat_map(|(text, line)| {
        let count = ["<entry ", "<e ", "<e>"].iter().map(|tag| text.matches(tag).count()).sum();
        std::iter::repeat_n(line, count)
    });
    for (entry, line) in vocabulary.entries.iter_mut().zip(starts.chain(std::iter::repeat(1))) {
        entry.line = line;
        entry.lesson = lessons.get(&entry.key).cloned().unwrap_or_default();
    }
    Ok(vocabulary)
}
