//! Announcements for a reader that does not listen for them, such as Orca 43.
//!
//! It does read out a change in the window's name, so that is where the latest one goes. The same reader asks for
//! a field's text by a call that AccessKit lacks, so the text at the caret is announced too.

use std::time::Duration;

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
    typed_at: Option<Duration>,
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
        let field = self.caret.and_then(|caret| Some((frame.item(caret.field)?, caret.head)));
        let field = field.filter(|(field, _)| !field.node.secret);
        let editing = field.and_then(|(field, caret)| Some((field.id, caret, field.node.value.clone()?)));
        let before = std::mem::replace(&mut bulletin.editing, editing.clone());
        if let Some(((field, _), (id, caret, text))) = field.zip(editing) {
            match before.filter(|(old_id, ..)| *old_id == id) {
                None if text.is_empty() => {}
                None => bulletin.post(&format!("{}, {text}", field.node.name)),
                Some((_, _, old_text)) if old_text != text => bulletin.typed_at = Some(self.world.now),
                // The caret follows typing in a second step, and the reader echoes typing itself.
                Some((_, from, _)) if from == caret || bulletin.typed_at == Some(self.world.now) => {}
                Some((_, from, _)) => {
                    bulletin.post(&reached(&text, from, caret).unwrap_or_else(|| t!("caret-at-blank")));
                }
            }
        }
        bulletin.live = live;
        bulletin.is_fresh = false;
    }
}

/// The character, word or line that the caret has moved to, judged by how far it went.
fn reached(text: &str, from: usize, to: usize) -> Option<String> {
    let passed = text.get(from.min(to)..from.max(to))?;
    let (behind, ahead) = text.split_at_checked(to)?;
    let words = match passed.graphemes(true).count() {
        1 => letters::name(ahead.graphemes(true).next()?),
        _ if passed.contains('\n') => {
            text[behind.rfind('\n').map_or(0, |end| end + 1)..].lines().next()?.to_owned()
        }
        _ => ahead.split_whitespace().next()?.to_owned(),
    };
    (!words.trim().is_empty()).then_some(words)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_caret_reads_what_it_reaches() {
        let moves = [(0, 1), (10, 11), (8, 4), (2, 10), (11, 13)];
        let read = moves.map(|(from, to)| super::reached("red kite\nZoë", from, to).unwrap_or_default());
        assert_eq!(read, ["e", "e with two dots", "kite", "Zoë", ""]);
    }
}
