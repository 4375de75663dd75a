//! The caret of the focused field, and the keys that edit its text.

use std::ops::Range;

use devices::{Key, KeyName};
use unicode_segmentation::UnicodeSegmentation;

use super::keyboard::{is_command, letter_of};
use super::{Call, Effect, Session};
use crate::render::{Item, Point, Rect};
use crate::scene::Id;

/// Byte offsets into the field's text, on the boundaries of characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Caret {
    pub field: Id,
    pub anchor: usize,
    pub head: usize,
}

impl Caret {
    fn selection(self) -> Range<usize> {
        self.anchor.min(self.head)..self.anchor.max(self.head)
    }
}

impl Session {
    /// Gives the focused field a caret, or keeps the one it has within its text.
    pub(super) fn place_caret(&mut self, select_all: bool) {
        let focus = self.stack.last().and_then(|entry| self.shown.frame.field(entry.focus?));
        let previous = self.caret;
        self.caret = focus.map(|field| {
            let text = value_of(field);
            let (anchor, head) = match previous.filter(|caret| caret.field == field.id) {
                _ if select_all && !field.node.multiline => (0, text.len()),
                Some(caret) => (caret.anchor, caret.head),
                None => (text.len(), text.len()),
            };
            Caret {
                field: field.id,
                anchor: text.floor_char_boundary(anchor),
                head: text.floor_char_boundary(head),
            }
        });
    }

    pub(super) fn leave_field(&mut self) {
        let handler = self.caret.take().and_then(|caret| self.shown.frame.item(caret.field)?.node.handler);
        if let Some(handler) = handler {
            self.call(Call::Leave(handler));
        }
    }

    pub(super) fn edit(&mut self, key: &Key) -> bool {
        let Some((caret, field)) = self.editing() else { return false };
        let (text, selection) = (value_of(field), caret.selection());
        let (multiline, secret, handler) = (field.node.multiline, field.node.secret, field.node.handler);
        let (by_word, extend) = (is_command(key), key.modifiers.shift);
        let (before, after) =
            (previous_stop(text, caret.head, by_word), next_stop(text, caret.head, by_word));
        match key.name {
            KeyName::Enter if multiline && !by_word => self.replace(selection, "\n"),
            KeyName::Enter => return handler.is_some_and(|handler| self.call(Call::Submit(handler))),
            KeyName::Backspace | KeyName::Delete if !selection.is_empty() => self.replace(selection, ""),
            KeyName::Backspace => self.replace(before..caret.head, ""),
            KeyName::Delete => self.replace(caret.head..after, ""),
            KeyName::ArrowLeft if !selection.is_empty() && !extend => self.move_caret(selection.start, false),
            KeyName::ArrowRight if !selection.is_empty() && !extend => self.move_caret(selection.end, false),
            KeyName::ArrowLeft => self.move_caret(before, extend),
            KeyName::ArrowRight => self.move_caret(after, extend),
            KeyName::Home if by_word => self.move_caret(0, extend),
            KeyName::End if by_word => self.move_caret(text.len(), extend),
            KeyName::Home => self.move_caret(text[..caret.head].rfind('\n').map_or(0, |at| at + 1), extend),
            KeyName::End => self
                .move_caret(text[caret.head..].find('\n').map_or(text.len(), |at| caret.head + at), extend),
            KeyName::ArrowUp | KeyName::ArrowDown => {
                return self.move_caret_a_line(key.name == KeyName::ArrowDown, extend);
            }
            _ if by_word => match letter_of(key) {
                Some('a') => self.place_selection(0, text.len()),
                Some(letter @ ('c' | 'x')) if !selection.is_empty() && !secret => {
                    self.effects.push(Effect::WriteClipboard(text[selection.clone()].to_owned()));
                    if letter == 'x' {
                        self.replace(selection, "");
                    }
                }
                _ => return false,
            },
            _ if key.text.is_empty() || key.text.contains(char::is_control) => return false,
            _ => self.replace(selection, &key.text),
        }
        true
    }

    pub(super) fn paste(&mut self, text: String) {
        if !self.call(Call::Paste(&text)) {
            self.insert(&text);
        }
    }

    /// Puts `text` in place of the selection.
    pub(super) fn insert(&mut self, text: &str) {
        let Some((caret, field)) = self.editing() else { return };
        let lines = text.replace("\r\n", "\n").replace('\r', "\n");
        let text =
            if field.node.multiline { lines } else { lines.trim_matches('\n').replace(['\n', '\t'], " ") };
        self.replace(caret.selection(), &text);
    }

    pub(super) fn place_selection(&mut self, anchor: usize, head: usize) {
        if let Some(caret) = &mut self.caret {
            caret.anchor = anchor;
            caret.head = head;
        }
        self.place_caret(false);
    }

    pub(super) fn move_caret_to_point(&mut self, point: Point, extend: bool) {
        let Some((_, field)) = self.editing() else { return };
        let Some((item, block)) = self.shown.frame.field_text(field) else { return };
        let offset = block.offset_at(Point::new(point.x - item.bounds.x, point.y - item.bounds.y));
        self.move_caret(if field.node.secret { value_of(field).len() } else { offset }, extend);
    }

    /// The caret and the selection, in the window.
    pub(super) fn caret_marks(&self) -> Option<(Rect, Vec<Rect>)> {
        let (caret, field) = self.editing()?;
        let (item, block) = self.shown.frame.field_text(field)?;
        let shown = |offset: usize| shown_offset(field, offset);
        let place = |rect: Rect| Rect { x: rect.x + item.bounds.x, y: rect.y + item.bounds.y, ..rect };
        let selection = shown(caret.selection().start)..shown(caret.selection().end);
        let covered = if selection.is_empty() { Vec::new() } else { block.covering(selection) };
        Some((place(block.caret(shown(caret.head))), covered.into_iter().map(place).collect()))
    }

    fn editing(&self) -> Option<(Caret, &Item)> {
        self.caret.and_then(|caret| Some((caret, self.shown.frame.item(caret.field)?)))
    }

    fn move_caret_a_line(&mut self, down: bool, extend: bool) -> bool {
        let Some(((caret, _), (before, _))) = self.caret_marks().zip(self.editing()) else { return false };
        let step = if down { caret.height } else { -caret.height };
        self.move_caret_to_point(Point::new(caret.x, caret.center_y() + step), extend);
        // From the first or last line, the arrow goes on to the next control.
        self.caret.is_some_and(|after| after.head != before.head)
    }

    fn move_caret(&mut self, to: usize, extend: bool) {
        let Some(caret) = self.caret else { return };
        self.place_selection(if extend { caret.anchor } else { to }, to);
        if let Some(((bounds, _), index)) = self.caret_marks().zip(self.shown.frame.find(caret.field)) {
            self.reveal(index, bounds);
        }
    }

    fn replace(&mut self, range: Range<usize>, with: &str) {
        let Some((_, field)) = self.editing() else { return };
        let Some(handler) = field.node.handler else { return };
        let (mut text, id) = (value_of(field).to_owned(), field.id);
        text.replace_range(range.clone(), with);
        self.call(Call::Edit(handler, text));
        self.settle();
        if self.caret.is_some_and(|caret| caret.field == id) {
            self.move_caret(range.start + with.len(), false);
        }
    }
}

fn value_of(field: &Item) -> &str {
    field.node.value.as_deref().unwrap_or_default()
}

/// Where an offset into a field's text falls in what it shows, which for a secret is a row of dots.
pub(super) fn shown_offset(field: &Item, offset: usize) -> usize {
    if field.node.secret {
        value_of(field)[..offset].graphemes(true).count() * '•'.len_utf8()
    } else {
        offset
    }
}

fn previous_stop(text: &str, from: usize, by_word: bool) -> usize {
    let before = &text[..from];
    let stop = if by_word {
        before.unicode_word_indices().next_back()
    } else {
        before.grapheme_indices(true).next_back()
    };
    stop.map_or(0, |(at, _)| at)
}

fn next_stop(text: &str, from: usize, by_word: bool) -> usize {
    let after = &text[from..];
    let stop =
        if by_word { after.unicode_word_indices().next() } else { after.grapheme_indices(true).next() };
    stop.map_or(text.len(), |(at, piece)| from + at + piece.len())
}
