//! A field's text, line by line, with its caret.

use accesskit::{Action, Node, NodeId, TextDirection, TextPosition, TextSelection};
use unicode_segmentation::UnicodeSegmentation;

use super::bounds;
use crate::render::{Frame, Item, Line, Rect};
use crate::scene::Id;
use crate::session::editing::{Caret, shown_offset};

/// One line of a field, as shown.
struct Run {
    id: NodeId,
    start: usize,
    text: String,
    /// The bytes in each character.
    lengths: Vec<u8>,
    bounds: Rect,
}

/// Adds the caret and the editing actions to a field's `node`, and returns its children.
pub(super) fn describe(
    frame: &Frame,
    field: &Item,
    caret: Option<Caret>,
    node: &mut Node,
) -> Vec<(NodeId, Node)> {
    let runs = runs(frame, field);
    for action in [Action::SetValue, Action::ReplaceSelectedText, Action::SetTextSelection] {
        node.add_action(action);
    }
    node.set_children(runs.iter().map(|run| run.id).collect::<Vec<_>>());
    let position = |offset: usize| {
        let offset = shown_offset(field, offset);
        let run = runs.iter().rfind(|run| run.start <= offset)?;
        let character_index = run.starts().take_while(|start| run.start + start < offset).count();
        Some(TextPosition { node: run.id, character_index })
    };
    let caret = caret.filter(|caret| caret.field == field.id);
    if let Some((anchor, focus)) = caret.and_then(|caret| position(caret.anchor).zip(position(caret.head))) {
        node.set_text_selection(TextSelection { anchor, focus });
    }
    runs.into_iter().map(|run| (run.id, run.into_node())).collect()
}

/// The byte offset in the field's text.
pub(super) fn offset_of(frame: &Frame, field: &Item, position: TextPosition) -> Option<usize> {
    let run = runs(frame, field).into_iter().find(|run| run.id == position.node)?;
    Some(run.start + run.starts().nth(position.character_index).unwrap_or(run.text.len()))
}

impl Run {
    /// The byte offset of each character.
    fn starts(&self) -> impl Iterator<Item = usize> {
        self.lengths
            .iter()
            .scan(0, |next, length| Some(std::mem::replace(next, *next + usize::from(*length))))
    }

    fn into_node(self) -> Node {
        let begins_word = |start: usize| {
            let (before, after) = self.text.split_at(start);
            start == 0 || (before.ends_with(char::is_whitespace) && !after.starts_with(char::is_whitespace))
        };
        let word_starts = self.starts().enumerate().filter(|(_, start)| begins_word(*start));
        let word_starts: Vec<u8> = word_starts.filter_map(|(index, _)| u8::try_from(index).ok()).collect();
        let mut node = Node::new(accesskit::Role::TextRun);
        node.set_bounds(bounds(self.bounds));
        node.set_text_direction(TextDirection::LeftToRight);
        node.set_word_starts(word_starts);
        node.set_character_lengths(self.lengths);
        node.set_value(self.text);
        node
    }
}

fn runs(frame: &Frame, field: &Item) -> Vec<Run> {
    let Some((item, block)) = frame.field_text(field) else { return Vec::new() };
    let (lines, words) = (block.lines(), &item.node.name);
    let ends = lines.iter().skip(1).map(|line| line.bytes.start).chain([words.len()]);
    let run = |(index, (line, end)): (usize, (&Line, usize))| {
        let text = words.get(line.bytes.start..end).unwrap_or_default();
        // AccessKit counts a character's bytes in a `u8`.
        let lengths = text.graphemes(true).flat_map(|letter| match u8::try_from(letter.len()) {
            Ok(length) => vec![length],
            Err(_) => letter.chars().map(|part| part.len_utf8() as u8).collect(),
        });
        let bounds = Rect { y: item.bounds.y + line.top, height: line.height, ..item.bounds };
        Run {
            id: NodeId(Id::of((field.id, "line", index)).0),
            start: line.bytes.start,
            text: text.to_owned(),
            lengths: lengths.collect(),
            bounds,
        }
    };
    lines.iter().zip(ends).enumerate().map(run).collect()
}
