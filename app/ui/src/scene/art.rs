//! Pictures. Each keeps its shape, sits in the middle of its box, and is decoration until it is `named`.

use std::sync::Arc;

use super::{Align, Colour, Content, Icon, Moment, Node};

#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    /// Drawn in the ink of the surface it is on.
    Icon(Icon),
    Emoji(String),
    /// An emoji that only marks something, and that the smart look draws as an icon.
    Symbol(&'static str),
    /// The wren, or in space the robot.
    Mascot(Mood),
    /// The bytes of a PNG, JPEG, GIF or WebP file.
    Image(Arc<[u8]>),
    Drawing(Drawing),
    Artwork(Moment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    Singing,
    Cheering,
    Asleep,
}

/// Shapes on a sheet of `width` by `height`, which is scaled to fit its box.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line {
        points: Vec<(f32, f32)>,
        width: f32,
        colour: Colour,
        dashed: bool,
    },
    Polygon {
        points: Vec<(f32, f32)>,
        colour: Colour,
    },
    Circle {
        centre: (f32, f32),
        radius: f32,
        colour: Colour,
    },
    Rectangle {
        corner: (f32, f32),
        size: (f32, f32),
        radius: f32,
        colour: Colour,
    },
    /// One line of text, with its middle at the height of `at`.
    Label {
        at: (f32, f32),
        words: String,
        size: f32,
        align: Align,
    },
}

fn picture(art: Art) -> Node {
    Node { content: Content::Art(art), ..Node::default() }
}

pub fn icon(icon: Icon) -> Node {
    picture(Art::Icon(icon)).square(26.0)
}

pub fn emoji(emoji: impl Into<String>, side: f32) -> Node {
    picture(Art::Emoji(emoji.into())).square(side)
}

pub fn symbol(emoji: &'static str, side: f32) -> Node {
    picture(Art::Symbol(emoji)).square(side)
}

pub fn mascot(mood: Mood, side: f32) -> Node {
    picture(Art::Mascot(mood)).square(side).ornament()
}

pub fn image(bytes: Arc<[u8]>, side: f32) -> Node {
    picture(Art::Image(bytes)).square(side)
}

/// Takes its sheet's size in design units, and shrinks where that does not fit.
pub fn drawing(drawing: Drawing) -> Node {
    let (width, height) = (drawing.width, drawing.height);
    picture(Art::Drawing(drawing)).width(width).height(height).shrinkable()
}

impl Node {
    /// Lets a picture give up room when the screen is crowded.
    pub fn shrinkable(self) -> Self {
        self.min_width(0.0)
            .min_height(0.0)
            .styled(|style| style.max_size = taffy::style_helpers::percent(1.0))
    }
}
