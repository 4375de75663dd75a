//! A word to spell, with its sentence and the like.

use lessons::{Picture, WordProblem};

use super::line;
use crate::export::media_named;
use crate::prelude::*;

#[derive(Clone)]
pub(crate) struct Entry<'page> {
    pub word: Word,
    pub mark: &'page Mark,
    pub details: Vec<&'page Mark>,
}

/// One for each form that can be spelt.
pub(super) fn entries(mark: &Mark) -> Result<Vec<Entry<'_>>, ImportError> {
    let mut entries = Vec::new();
    for text in line::forms(&mark.text) {
        let in_parts = || cut(&text).filter(|(_, cut)| *cut == Cut::Surely).map(|(word, _)| word);
        match spelling(&text).map(Word::new).or_else(|problem| in_parts().ok_or(problem)) {
            Ok(word) => entries.push(Entry { word, mark, details: Vec::new() }),
            // A long paragraph or web address beside the words is only skipped.
            Err(WordProblem::TooLong) if text.chars().all(char::is_alphabetic) => {
                return Err(ImportError::EntryTooLong { line: mark.line });
            }
            Err(problem) => mark.remark(problem),
        }
    }
    Ok(entries)
}

/// Takes each word once.
pub(crate) fn take_all(entries: Vec<Entry<'_>>) -> Vec<Word> {
    let mut seen = HashSet::new();
    let take = |Entry { word, mark, details }| {
        let is_new = seen.insert((word.text.clone(), word.sentence.clone()));
        let marks = details.into_iter().chain([mark]);
        marks.for_each(|mark| if is_new { mark.take_as(mark.role) } else { mark.remark(Reason::Repeated) });
        is_new.then_some(word)
    };
    entries.into_iter().filter_map(take).collect()
}

impl<'page> Entry<'page> {
    /// Several marks are the parts of the word.
    pub(super) fn describe(&mut self, marks: &[&'page Mark], missing_media: &BTreeSet<MediaId>) {
        let text = Vec::from_iter(marks.iter().map(|mark| line::wording(mark))).join("-");
        let is_missing = media_named(&text).is_some_and(|id| missing_media.contains(&id));
        match with_detail(self.word.clone(), marks[0].role, text) {
            Ok(_) if is_missing => marks[0].remark_on(Reason::MissingMedia, &self.word.text),
            Ok(word) => (self.word, self.details) = (word, [&self.details, marks].concat()),
            Err(reason) => marks.iter().for_each(|mark| mark.remark(reason.clone())),
        }
    }
}

fn with_detail(mut word: Word, role: Role, text: String) -> Result<Word, Reason> {
    match (role, media_named(&text)) {
        (Role::Sentence, _) if !word.sentence.is_empty() => return Err(Reason::NoWord),
        (Role::Sentence, _) => word.sentence = text,
        (Role::SayAs, _) => word.say_as = text,
        (Role::Parts, _) => word.parts = vec![text],
        (Role::Sound, id) => word.sound = Some(id.ok_or(Reason::MissingMedia)?),
        (_, Some(id)) => word.picture = Some(Picture::Image(id)),
        _ if text.contains('.') => return Err(Reason::MissingMedia),
        _ => word.picture = Some(Picture::emoji(&text).map_err(Reason::Detail)?),
    }
    word.checked().map_err(Reason::Detail)
}
