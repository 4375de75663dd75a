//! A scene with everything in its place, in the window's logical pixels.

use std::collections::HashMap;

use super::pictures::Picture;
use super::{Rect, Size, TextBlock};
use crate::scene::{Content, Id, Node, Role, Surface, Tone};

#[derive(Debug)]
pub struct Item {
    /// Its children have moved to items of their own.
    pub node: Node,
    /// Unique in the frame.
    pub id: Id,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub bounds: Rect,
    /// The scrolling item that this one is inside.
    pub scroller: Option<usize>,
    pub texts: Vec<TextBlock>,
    pub(super) picture: Option<Picture>,
}

/// Items are in reading order, each after its parent and before its parent's next sibling.
#[derive(Debug, Default)]
pub struct Frame {
    pub items: Vec<Item>,
    pub size: Size,
    /// Pixels to a design unit.
    pub scale: f32,
    /// The text size that was used, which is less than was asked only where that did not fit.
    pub text_scale: f32,
    pub(super) index: HashMap<Id, usize>,
    pub(crate) offsets: HashMap<Id, f32>,
}

impl Frame {
    /// What it was laid out from.
    pub(super) fn into_scene(mut self) -> Node {
        while let Some(Item { mut node, parent, .. }) = self.items.pop() {
            node.children.reverse();
            match parent {
                Some(parent) => self.items[parent].node.children.push(node),
                None => return node,
            }
        }
        Node::default()
    }

    pub fn find(&self, id: Id) -> Option<usize> {
        self.index.get(&id).copied()
    }

    pub fn item(&self, id: Id) -> Option<&Item> {
        self.find(id).map(|index| &self.items[index])
    }

    pub(crate) fn target(&self, id: Id) -> Option<&Item> {
        self.item(id).filter(|item| item.node.is_target())
    }

    pub(crate) fn field(&self, id: Id) -> Option<&Item> {
        self.item(id).filter(|item| item.node.role == Role::Field)
    }

    pub fn targets(&self) -> impl DoubleEndedIterator<Item = &Item> {
        self.items.iter().filter(|item| item.node.is_target())
    }

    /// An item and then each item around it, outwards.
    pub fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |index| self.items[*index].parent)
    }

    /// An item and everything inside it.
    pub(crate) fn subtree(&self, index: usize) -> std::ops::RangeInclusive<usize> {
        let last =
            std::iter::successors(Some(index), |index| self.items[*index].children.last().copied()).last();
        index..=last.unwrap_or(index)
    }

    /// The items of the menu that is open, which are over everything else.
    pub fn floating(&self) -> Option<std::ops::RangeInclusive<usize>> {
        self.items.iter().position(|item| item.node.floats).map(|index| self.subtree(index))
    }

    pub(super) fn keep_float_in_window(&mut self) {
        let Some(floating) = self.floating() else { return };
        let (bounds, margin) = (self.items[*floating.start()].bounds, 8.0);
        let left = (bounds.x + bounds.width + margin - self.size.width).max(0.0).round();
        let up = (bounds.y + bounds.height + margin - self.size.height).min(bounds.y).max(0.0).round();
        for item in &mut self.items[floating] {
            item.bounds.x -= left;
            item.bounds.y -= up;
        }
    }

    /// What a highlight goes round: a target, or all the targets in a group.
    pub(crate) fn highlight_bounds(&self, index: usize) -> Rect {
        let targets = self.items[self.subtree(index)].iter().filter(|item| item.node.is_target());
        targets
            .map(|item| item.bounds)
            .reduce(|all, next| all.union(&next))
            .unwrap_or(self.items[index].bounds)
    }

    /// The tone that an item is drawn on, and the item that gives it.
    pub fn surface_under(&self, index: usize) -> (usize, Tone) {
        let tone = |index: usize| match self.items[index].node.surface? {
            Surface::Flat(tone) | Surface::Outlined(tone) | Surface::Raised(tone) => Some((index, tone)),
            Surface::Patch(_) => None,
        };
        self.ancestry(index).find_map(tone).unwrap_or((0, Tone::Page))
    }

    /// The item that shows a field's text, with that text.
    pub(crate) fn field_text(&self, field: &Item) -> Option<(&Item, &TextBlock)> {
        let item = &self.items[*field.children.first()?];
        Some((item, item.texts.first()?))
    }

    pub(crate) fn scrollers(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.items.len()).filter(|index| self.items[*index].node.content == Content::Scroll)
    }

    pub(crate) fn scroll_offset(&self, scroller: usize) -> f32 {
        self.offsets.get(&self.items[scroller].id).copied().unwrap_or(0.0)
    }

    pub(crate) fn scroll_range(&self, scroller: usize) -> f32 {
        let view = &self.items[scroller];
        let content = view.children.first().map_or(0.0, |child| self.items[*child].bounds.height);
        (content + 16.0 * self.scale - view.bounds.height).floor().max(0.0)
    }

    pub fn scroll_to(&mut self, scroller: usize, offset: f32) {
        let offset = offset.round().clamp(0.0, self.scroll_range(scroller));
        let shift = self.scroll_offset(scroller) - offset;
        self.offsets.insert(self.items[scroller].id, offset);
        for index in self.subtree(scroller).skip(1) {
            self.items[index].bounds.y += shift;
        }
        for headings in Vec::from_iter(self.headings_in(scroller)) {
            let [view, table, row] = [scroller, headings - 1, headings].map(|index| self.items[index].bounds);
            let shift = view.y.min(table.y + table.height - row.height).max(table.y) - row.y;
            self.subtree(headings).for_each(|index| self.items[index].bounds.y += shift);
        }
    }

    /// Each table's row of headings, which stays in sight for as long as the table does.
    pub(super) fn headings_in(&self, scroller: usize) -> impl Iterator<Item = usize> {
        let is_table = move |item: &&Item| item.node.role == Role::Table && item.scroller == Some(scroller);
        self.items.iter().filter(is_table).filter_map(|table| table.children.first().copied())
    }

    /// Where an item that scrolls can be seen: in its scroller, and below the headings of any table that it is in.
    pub fn view_of(&self, item: &Item) -> Option<Rect> {
        let view = self.items[item.scroller?].bounds;
        let is_body = |row: &usize| self.items[*row].node.role == Role::Cell;
        let cell = self.ancestry(item.parent?).find(is_body);
        let table =
            cell.and_then(|cell| self.ancestry(cell).find(|at| self.items[*at].node.role == Role::Table));
        let headings = table.map(|table| self.items[table + 1].bounds).filter(|row| row.y <= view.y);
        let covered = headings.map_or(0.0, |row| (row.y + row.height - view.y).clamp(0.0, view.height));
        Some(Rect { y: view.y + covered, height: view.height - covered, ..view })
    }

    /// Scrolls as little as will bring `bounds`, which lie within an item, into sight.
    pub(crate) fn reveal(&mut self, index: usize, bounds: Rect) {
        let Some(scroller) = self.items[index].scroller else { return };
        let view = self.items[scroller].bounds;
        let margin = (72.0 * self.scale).min(((view.height - bounds.height) / 2.0).max(0.0));
        let above = view.y - (bounds.y - margin);
        let below = bounds.y + bounds.height + margin - (view.y + view.height);
        let shift = if above > 0.0 { -above } else { below.clamp(0.0, -above) };
        self.scroll_to(scroller, self.scroll_offset(scroller) + shift);
    }

    /// The track and thumb of a scroll bar, where there is something to scroll.
    pub(crate) fn scroll_bar(&self, scroller: usize) -> Option<(Rect, Rect)> {
        let (view, range) = (self.items[scroller].bounds, self.scroll_range(scroller));
        (range > 0.0).then(|| {
            let width = (10.0 * self.scale).round();
            let track = Rect { x: view.x + view.width - width, width, ..view };
            let height = (view.height * view.height / (view.height + range)).max(width * 3.0);
            let y = view.y + (view.height - height) * self.scroll_offset(scroller) / range;
            (track, Rect { y, height, ..track })
        })
    }

    /// The items that do not fit in the room they were given.
    pub fn clipped(&self) -> impl Iterator<Item = usize> {
        const ROUNDING: f32 = 2.5;
        (0..self.items.len()).filter(|index| {
            let item = &self.items[*index];
            let Some(parent) = item.parent.map(|parent| &self.items[parent]) else { return false };
            let mut room = parent.bounds.expand(ROUNDING);
            if parent.node.content == Content::Scroll {
                room.y = item.bounds.y - ROUNDING;
                room.height = item.bounds.height + 2.0 * ROUNDING;
            }
            let text_spills = matches!(item.node.content, Content::Text(_))
                && item.texts.iter().any(|text| text.size().height > item.bounds.height + ROUNDING * 2.0);
            let is_loose = parent.node.overhangs || item.node.content == Content::Scroll;
            text_spills || !(is_loose || item.bounds.is_within(&room))
        })
    }
}
