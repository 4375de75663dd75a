//! Containers and sizing. The model is CSS flexbox, worked out by taffy.

use taffy::style_helpers::{auto, fr, length, minmax, percent, repeat};
use taffy::{AlignContent, AlignItems, Display, FlexDirection, FlexWrap, Overflow, Position, Rect, Size};

use super::{Content, Node};

const GAP: f32 = 12.0;

/// Side by side, centred vertically.
pub fn row(children: impl IntoIterator<Item = Node>) -> Node {
    Node::default().extend(children).gap(GAP).align_centre()
}

/// One under another, each as wide as the column.
pub fn column(children: impl IntoIterator<Item = Node>) -> Node {
    Node::default().extend(children).gap(GAP).styled(|style| style.flex_direction = FlexDirection::Column)
}

/// Rows of `columns` equal cells. Scanning sees no rows in it, so a child's targets go in [`row`]s.
pub fn grid(columns: usize, children: impl IntoIterator<Item = Node>) -> Node {
    Node::default().extend(children).gap(GAP).styled(|style| {
        style.display = Display::Grid;
        style.grid_template_columns = vec![minmax(length(0.0), fr(1.0)); columns.max(1)];
    })
}

/// `base`, with each layer covering it. Surfaces are painted first, then pictures, then text.
pub fn stack(base: Node, layers: impl IntoIterator<Item = Node>) -> Node {
    column([base.grow()]).extend(layers.into_iter().map(Node::covering))
}

/// Fills the room that is left and scrolls `content` in it, following the focus.
pub fn scroll(content: Node) -> Node {
    // The padding leaves room for a focus ring and the scroll bar; the margin takes it back.
    let content = content.styled(|style| style.flex_shrink = 0.0);
    let mut node = column([content]).fill().pad_xy(18.0, 8.0).styled(|style| {
        style.overflow.y = Overflow::Scroll;
        style.margin =
            Rect { left: length(-18.0), right: length(-18.0), top: length(-8.0), bottom: length(-8.0) };
    });
    node.content = Content::Scroll;
    node
}

/// Empty room that pushes its neighbours apart.
pub fn space() -> Node {
    Node::default().grow()
}

impl Node {
    pub(super) fn styled(mut self, change: impl FnOnce(&mut taffy::Style)) -> Self {
        change(&mut self.style);
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = length(gap))
    }

    pub fn pad(self, all: f32) -> Self {
        self.pad_xy(all, all)
    }

    pub fn pad_xy(self, x: f32, y: f32) -> Self {
        self.styled(|style| {
            style.padding = Rect { left: length(x), right: length(x), top: length(y), bottom: length(y) };
        })
    }

    /// Its own size, and then any room that is spare.
    pub fn grow(self) -> Self {
        self.styled(|style| style.flex_grow = 1.0)
    }

    /// An equal share of the room, whatever its content.
    pub fn fill(self) -> Self {
        self.share(1.0)
    }

    /// As [`Self::fill`], and it may be narrower than its content.
    pub fn fill_width(self) -> Self {
        self.fill().min_width(0.0)
    }

    /// As [`Self::fill`], and it may be lower than its content.
    pub fn fill_height(self) -> Self {
        self.fill().min_height(0.0)
    }

    /// A share of the room in proportion to `weight`.
    pub fn share(self, weight: f32) -> Self {
        self.styled(|style| {
            style.flex_grow = weight;
            style.flex_basis = length(0.0);
        })
    }

    pub fn width(self, width: f32) -> Self {
        self.min_width(width).styled(|style| style.size.width = length(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.min_height(height).styled(|style| style.size.height = length(height))
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }

    /// As wide as its parent, up to `max_width`, and in the middle of a column.
    pub fn middle_width(self, max_width: f32) -> Self {
        self.max_width(max_width).self_centre().styled(|style| style.size.width = percent(1.0))
    }

    pub fn min_width(self, width: f32) -> Self {
        self.styled(|style| style.min_size.width = length(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.styled(|style| style.min_size.height = length(height))
    }

    pub fn max_width(self, width: f32) -> Self {
        self.styled(|style| style.max_size.width = length(width))
    }

    pub fn max_height(self, height: f32) -> Self {
        self.styled(|style| style.max_size.height = length(height))
    }

    /// Never squeezed by its neighbours.
    pub fn rigid(self) -> Self {
        self.styled(|style| style.flex_shrink = 0.0)
    }

    /// Out of the flow, at fractions of its parent's width and height.
    pub fn placed(self, x: f32, y: f32, width: f32, height: f32) -> Self {
        self.at(x, y).styled(|style| style.size = Size { width: percent(width), height: percent(height) })
    }

    /// Out of the flow, over the whole of its parent.
    pub fn covering(self) -> Self {
        self.placed(0.0, 0.0, 1.0, 1.0)
    }

    /// Out of the flow at its own size, with its top left corner at fractions of its parent's size.
    pub fn at(self, x: f32, y: f32) -> Self {
        self.styled(|style| {
            style.position = Position::Absolute;
            style.inset = Rect { left: percent(x), top: percent(y), right: auto(), bottom: auto() };
        })
    }

    /// A row that goes on to further lines.
    pub fn wrap(self) -> Self {
        self.styled(|style| style.flex_wrap = FlexWrap::Wrap)
    }

    /// Children lined up in as many equal columns of at least this width as there is room for.
    pub fn in_columns(self, least_width: f32) -> Self {
        self.gap(4.0).styled(|style| {
            let column = minmax(length(least_width), fr(1.0));
            style.display = Display::Grid;
            style.grid_template_columns = vec![repeat(taffy::RepetitionCount::AutoFill, vec![column])];
        })
    }

    /// Children in the middle, both ways.
    pub fn centre(self) -> Self {
        self.align_centre().justify_centre()
    }

    /// Children in the middle, across the direction of flow.
    pub fn align_centre(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::CENTER)
    }

    pub fn align_start(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::FLEX_START)
    }

    pub fn align_end(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::FLEX_END)
    }

    /// Children as tall as the row.
    pub fn align_stretch(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::STRETCH)
    }

    /// Children in the middle, along the direction of flow.
    pub fn justify_centre(self) -> Self {
        self.styled(|style| style.justify_content = AlignContent::CENTER)
    }

    pub fn justify_start(self) -> Self {
        self.styled(|style| style.justify_content = AlignContent::FLEX_START)
    }

    pub fn justify_end(self) -> Self {
        self.styled(|style| style.justify_content = AlignContent::FLEX_END)
    }

    pub fn self_centre(self) -> Self {
        self.styled(|style| style.align_self = Some(AlignItems::CENTER))
    }

    pub fn self_stretch(self) -> Self {
        self.styled(|style| style.align_self = Some(AlignItems::STRETCH))
    }
}
