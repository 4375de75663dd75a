//! Announcements for a reader that does not listen for them, such as Orca 43.
//!
//! It does read out a change in the window's name, so that is where the latest one goes. The same reader asks for
//! a field's text by a call that AccessKit lacks, so the text at the caret is announced too.

use unicode_segmentation::UnicodeSegmentation;

use super::nodes::liveness;
use crate::audio::letters;
use crate::scene::Id;
use crate::session::Session;

#[derive(Default)]
pub(crate) struct Bulletin {
    /// What was last on the screen that would be announced.
    live: Vec<(Id, String)>,
    /// The field being edited, its caret, and its text.
    editing: Option<(Id, usize, String)>,
    latest: Option<String>,
    /// Something has been posted that the window has not yet shown.
    is_fresh: bool,
}

impl Bulletin {
    pub(in crate::session) fn post(&mut self, words: &str) {
        if let Some(latest) = self.latest.as_mut().filter(|_| self.is_fresh) {
            return *latest = format!("{latest}. {words}");
        }
        self.is_fresh = true;
        // The same words again must still be a change.
        let is_repeat = self.latest.as_deref() == Some(words);
        self.latest = Some(format!("{words}{}", if is_repeat { " " } else { "" }));
    }

    pub(super) fn latest(&self) -> Option<String> {
        self.latest.clone()
    }
}

impl Session {
    pub(in crate::session) fn post_bulletin(&mut self) {
        let (frame, focus) = (&self.shown.frame, self.focus());
        let Some(bulletin) = &mut self.world.hearing.bulletin else { return };
        let live = (0..frame.items.len()).filter(|index| liveness(frame, *index, focus).is_some());
        let live: Vec<_> =
            live.map(|index| (frame.items[index].id, frame.items[index].node.name.clone())).collect();
        // The focused control's description is read out by itself.
        let described = focus.and_then(|id| frame.item(id)).map(|item| &item.node.description);
        let news = live.iter().filter(|entry| !bulletin.live.contains(entry) && Some(&entry.1) != described);
        let news: Vec<&str> = news.map(|(_, words)| words.trim_end_matches('.')).collect();
        if !news.is_empty() {
            bulletin.post(&news.join(". "));
        }
        let editing = self.caret.and_then(|caret| {
            let field = frame.item(caret.field).filter(|field| !field.node.secret)?;
            Some((caret.field, caret.head, field.node.value.clone()?))
        });
        let before = std::mem::replace(&mut bulletin.editing, editing.clone());
        if let Some(words) = editing.and_then(|now| passed_by_caret(before, now)) {
            bulletin.post(&words);
        }
        (bulletin.live, bulletin.is_fresh) = (live, false);
    }
}

/// A field's text on entering it; after that the character, word or line that the caret has moved to.
fn passed_by_caret(
    before: Option<(Id, usize, String)>,
    (field, at, text): (Id, usize, String),
) -> Option<String> {
    let Some((_, from, old_text)) = before.filter(|(old_field, ..)| *old_field == field) else {
        return (!text.is_empty()).then_some(text);
    };
    let passed =
        text.get(from.min(at)..from.max(at)).filter(|passed| old_text == text && !passed.is_empty())?;
    let (behind, ahead) = text.split_at_checked(at)?;
    let words = match passed.graphemes(true).count() {
        1 => ahead.graphemes(true).next().map(letters::name),
        _ if passed.contains('\n') => {
            text[behind.rfind('\n').map_or(0, |end| end + 1)..].lines().next().map(str::to_owned)
        }
        _ => ahead.split_whitespace().next().map(str::to_owned),
    };
    Some(words.filter(|words| !words.trim().is_empty()).unwrap_or_else(|| t!("caret-at-blank")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_reads_what_it_reaches() {
        let at = |offset| (Id(1), offset, "red kite\nZoë".to_owned());
        assert_eq!(passed_by_caret(None, at(0)).unwrap(), "red kite\nZoë");
        let moves = [(0, 1), (10, 11), (8, 4), (2, 10), (11, 13)]
            .map(|(from, to)| passed_by_caret(Some(at(from)), at(to)).unwrap());
        assert_eq!(moves, ["e", "e with two dots", "kite", "Zoë", "blank"]);
        assert_eq!(
            passed_by_caret(Some((Id(1), 0, String::new())), at(1)),
            None,
            "the reader echoes typing itself"
        );
    }
}
