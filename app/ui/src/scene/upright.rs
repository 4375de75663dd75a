//! Fits a scene to an upright screen, such as a phone's. A row that would be too wide is broken into lines, and nothing
//! stays wider than its room. So a screen need ask which way up it is only where that is not enough.

use taffy::style_helpers::{auto, length};
use taffy::{Display, FlexDirection, FlexWrap, MaybeResolve, Position, ResolveOrZero};

use super::{Art, Content, Node, Role, row};

/// At the sides of the screen.
pub(super) const MARGIN: f32 = 20.0;
/// Words that are wrapped more tightly than this are hard to read.
const NARROWEST_PARAGRAPH: f32 = 300.0;
/// An average letter's width, as a share of its size.
const LETTER: f32 = 0.56;
/// The least size of words that shrink to fit.
const SMALLEST_FITTED: f32 = 24.0;

pub(super) fn fit(root: &mut Node, width: f32) {
    if padding(root) > 2.0 * MARGIN {
        root.style.padding.left = length(MARGIN);
        root.style.padding.right = length(MARGIN);
    }
    narrow(root, width);
}

impl Node {
    /// A button's picture alone, where there is no room for its word.
    pub fn without_words(mut self) -> Self {
        if self.is_target() && matches!(self.children[..], [Node { content: Content::Art(_), .. }, _]) {
            self.children.truncate(1);
        }
        self
    }
}

fn narrow(node: &mut Node, room: f32) {
    // What stands on an artwork, or is put in a place of its own, is its screen's affair.
    if node.style.position == Position::Absolute || matches!(node.content, Content::Art(Art::Artwork(_))) {
        return;
    }
    // Its padding and its margins cancel out.
    if node.content == Content::Scroll {
        return node.children.iter_mut().for_each(|child| narrow(child, room));
    }
    let own = fixed_width(node);
    if own.is_some_and(|own| own > room) {
        node.style.size.width = length(room);
    }
    if least_stated(node) > room {
        node.style.min_size.width = length(room);
    }
    if !node.children.is_empty()
        && node.style.max_size.width.maybe_resolve(Some(room), |_, _| 0.0).is_none_or(|most| most > room)
    {
        node.style.max_size.width = length(room);
    }
    let inner = own.unwrap_or(room).min(room) - padding(node);
    let has_several = node.children.iter().filter(|child| is_in_flow(child)).count() > 1;
    if is_a_line(node)
        && has_several
        && !is_one_thing(node)
        && side_by_side(&node.children, gap(node)) > inner
    {
        break_into_lines(node, inner);
    }
    let spare = is_a_line(node).then(|| (inner - side_by_side(&node.children, gap(node))).max(0.0));
    for child in &mut node.children {
        narrow(child, spare.map_or(inner, |spare| (least_width(child) + spare).min(inner)));
    }
}

/// As few as will do, each with as many children as the others.
fn break_into_lines(node: &mut Node, room: f32) {
    let (placed, mut children): (Vec<_>, Vec<_>) =
        std::mem::take(&mut node.children).into_iter().partition(|child| !is_in_flow(child));
    children.retain(|child| !is_a_spacer(child));
    let (gap, count) = (gap(node), children.len().max(1));
    let fits = |across: &usize| children.chunks(*across).all(|line| side_by_side(line, gap) <= room);
    let across = (1..=count).map(|lines| count.div_ceil(lines)).find(fits).unwrap_or(1);

    let height = std::mem::replace(&mut node.style.size.height, auto());
    let max_height = std::mem::replace(&mut node.style.max_size.height, auto());
    let align_items = std::mem::replace(&mut node.style.align_items, taffy::AlignItems::STRETCH);
    let line = |children: &[Node]| {
        let line = row(children.to_vec()).gap(gap).justify_centre().styled(|style| {
            style.align_items = align_items;
            style.size.height = height;
            style.max_size.height = max_height;
        });
        line.when(align_items == taffy::AlignItems::STRETCH, |line| line.grow().min_height(0.0))
    };
    let lines = Vec::from_iter(children.chunks(across).map(line));
    node.style.flex_grow *= lines.len() as f32;
    node.style.flex_direction = FlexDirection::Column;
    node.style.justify_content = taffy::AlignContent::CENTER;
    node.style.gap = length(gap.min(MARGIN));
    node.children = placed.into_iter().chain(lines).collect();
}

/// About the least at which it is still easy to read and to pick.
fn least_width(node: &Node) -> f32 {
    let wanted = match (&node.content, fixed_width(node)) {
        _ if !is_in_flow(node) => return 0.0,
        (Content::Art(_), Some(width)) if least_stated(node) == 0.0 => width / 2.0,
        (_, Some(width)) => width,
        (Content::Text(text), _) => {
            let size = if text.fitted { text.size.min(SMALLEST_FITTED) } else { text.size };
            (text.words.chars().count() as f32 * size * LETTER).min(NARROWEST_PARAGRAPH)
        }
        _ if is_a_line(node) => side_by_side(&node.children, gap(node)) + padding(node),
        _ => node.children.iter().map(least_width).fold(0.0, f32::max) + padding(node),
    };
    wanted.max(node.least_side).max(least_stated(node))
}

fn side_by_side(children: &[Node], gap: f32) -> f32 {
    let widths = children.iter().filter(|child| is_in_flow(child)).map(|child| least_width(child) + gap);
    (widths.sum::<f32>() - gap).max(0.0)
}

fn is_a_line(node: &Node) -> bool {
    let style = &node.style;
    style.display == Display::Flex
        && style.flex_direction == FlexDirection::Row
        && style.flex_wrap == FlexWrap::NoWrap
}

/// Such as a button, or a word on tiles.
fn is_one_thing(node: &Node) -> bool {
    node.is_unbroken
        || node.handler.is_some()
        || matches!(node.role, Role::Label | Role::Status | Role::Alert | Role::Row)
}

fn is_in_flow(node: &Node) -> bool {
    node.style.position != Position::Absolute
}

fn is_a_spacer(node: &Node) -> bool {
    node.content == Content::None
        && node.children.is_empty()
        && node.surface.is_none()
        && fixed_width(node).is_none()
}

fn fixed_width(node: &Node) -> Option<f32> {
    node.style.size.width.maybe_resolve(None, |_, _| 0.0)
}

fn least_stated(node: &Node) -> f32 {
    node.style.min_size.width.maybe_resolve(None, |_, _| 0.0).unwrap_or(0.0)
}

fn padding(node: &Node) -> f32 {
    [node.style.padding.left, node.style.padding.right]
        .iter()
        .map(|side| side.resolve_or_zero(None, |_, _| 0.0))
        .sum()
}

fn gap(node: &Node) -> f32 {
    node.style.gap.width.resolve_or_zero(None, |_, _| 0.0)
}
