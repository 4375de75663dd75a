//! Places a scene in a window: taffy arranges the boxes, and iced measures the text.

use std::collections::HashMap;

use iced_core::Vector;
use iced_core::text::Paragraph as _;
use taffy::style_helpers::length;
use taffy::{AvailableSpace, NodeId, TaffyError};

use super::boxes::Boxes;
use super::pictures::{Picture, fit_within};
use super::rim::Ground;
use super::typeset::{LINE_HEIGHT, Request};
use super::{Frame, Item, Rect, Size, TextBlock, Typesetter};
use crate::scene::{Align, Art, Content, Display, Drawing, Id, Node, Shape, Text};

/// A word longer than this, in design units, is broken and not allowed to push its neighbours out.
const WIDEST_UNBROKEN_WORD: f32 = 420.0;

/// On a very small phone, a whole screen that cannot fit is made smaller by these.
const UPRIGHT_ZOOMS: [f32; 3] = [0.9, 0.8, 0.66];

/// What a scene is laid out on.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub size: Size,
    /// Pixels to a design unit.
    pub scale: f32,
    pub display: &'a Display,
    pub scroll_offsets: &'a HashMap<Id, f32>,
}

/// Lays out one scene after another, and is quicker the more alike they are.
#[derive(Default)]
pub struct Arranger {
    /// One for each text size tried.
    tries: Vec<Boxes>,
}

impl Arranger {
    /// Where the child's text size cannot fit, the largest that does is used: smaller text is better than cut text.
    pub fn lay_out(&mut self, mut root: Node, page: Page<'_>, typesetter: &mut Typesetter) -> Frame {
        typesetter.forget_unused();
        let (mut text_scale, mut tried) = (page.display.text_scale, 0);
        let mut zooms = UPRIGHT_ZOOMS
            .into_iter()
            .filter(|_| page.display.is_upright() && !page.display.is_desk)
            .map(|zoom| page.scale * zoom);
        let mut page = page;
        loop {
            self.tries.resize_with(self.tries.len().max(tried + 1), Boxes::default);
            let (boxes, frame) = (&mut self.tries[tried], Frame::default());
            let mut layout = Layout { page, text_scale, typesetter, boxes, frame };
            let frame = layout.run(root).map(|()| layout.frame).unwrap_or_default();
            if frame.clipped().next().is_none() {
                return frame;
            }
            if text_scale >= 0.85 {
                text_scale -= if text_scale > 1.2 { 0.25 } else { 0.1 };
            } else if let Some(scale) = zooms.next() {
                (page.scale, text_scale) = (scale, 1.0);
            } else {
                return frame;
            }
            root = frame.into_scene();
            tried += 1;
        }
    }
}

struct Layout<'a> {
    page: Page<'a>,
    text_scale: f32,
    typesetter: &'a mut Typesetter,
    boxes: &'a mut Boxes,
    frame: Frame,
}

impl Layout<'_> {
    fn run(&mut self, mut root: Node) -> Result<(), TaffyError> {
        let Page { size, scale, .. } = self.page;
        self.frame = Frame { size, scale, text_scale: self.text_scale, ..Frame::default() };
        let count = count(&root);
        self.frame.items.reserve_exact(count);
        self.frame.index.reserve(count);
        root.style.size =
            taffy::Size { width: length(size.width / scale), height: length(size.height / scale) };
        let (mut boxes, old) = (Vec::with_capacity(count), self.boxes.top(scale));
        let top = self.add(root, None, Id::of("root"), old, &mut boxes)?;
        self.boxes
            .arrange(top, scale, |text, known, room| measure(self.typesetter, text, scale, known, room))?;

        let mut corners: Vec<Vector> = Vec::with_capacity(boxes.len());
        for (index, node) in boxes.into_iter().enumerate() {
            let placed = *self.boxes.tree.layout(node)?;
            let origin = self.frame.items[index].parent.map_or(Vector::ZERO, |parent| corners[parent]);
            let corner =
                origin + self.within_parent(index, Vector::new(placed.location.x, placed.location.y) * scale);
            corners.push(corner);
            let (x, y) = (corner.x.round(), corner.y.round());
            let width = (corner.x + placed.size.width * scale).round() - x;
            let height = (corner.y + placed.size.height * scale).round() - y;
            self.fill(index, Rect { x, y, width, height });
        }
        for scroller in self.frame.scrollers().collect::<Vec<_>>() {
            let offset = self.page.scroll_offsets.get(&self.frame.items[scroller].id);
            self.frame.scroll_to(scroller, offset.copied().unwrap_or(0.0));
        }
        self.frame.keep_float_in_window();
        Ok(())
    }

    /// What stands on an artwork keeps its place on the sheet, however the sheet is cropped.
    fn within_parent(&self, index: usize, offset: Vector) -> Vector {
        let parent = self.frame.items[index].parent.map(|parent| &self.frame.items[parent]);
        let Some(Item { node: Node { content: Content::Art(Art::Artwork(moment)), .. }, bounds, .. }) =
            parent
        else {
            return offset;
        };
        let sheet = moment.sheet_over(Rect::with_size(bounds.size()));
        Vector::new(
            sheet.x + sheet.width * offset.x / bounds.width,
            sheet.y + sheet.height * offset.y / bounds.height,
        )
    }

    fn add(
        &mut self,
        mut node: Node,
        parent: Option<usize>,
        place: Id,
        old: Option<NodeId>,
        boxes: &mut Vec<NodeId>,
    ) -> Result<NodeId, TaffyError> {
        let index = self.frame.items.len();
        let mut id = node.id.unwrap_or(place);
        while self.frame.index.contains_key(&id) {
            id = Id::of(id);
        }
        self.frame.index.insert(id, index);

        let text = match &node.content {
            Content::Text(text) if !text.fitted => Some(self.request(text)),
            _ => None,
        };
        let leaf = self.boxes.renew(old, style_of(&node), text)?;
        boxes.push(leaf);
        let scroller = parent.filter(|_| !node.floats).and_then(|parent| match &self.frame.items[parent] {
            item if item.node.content == Content::Scroll => Some(parent),
            item => item.scroller,
        });
        let children = std::mem::take(&mut node.children);
        self.boxes.cut_children(leaf, children.len())?;
        let (bounds, texts) = (Rect::default(), Vec::new());
        self.frame.items.push(Item {
            node,
            id,
            parent,
            children: Vec::new(),
            bounds,
            scroller,
            texts,
            picture: None,
        });
        for (position, child) in children.into_iter().enumerate() {
            let next = self.frame.items.len();
            self.frame.items[index].children.push(next);
            let old = self.boxes.child(leaf, position);
            let child = self.add(child, Some(index), Id::of((id, position)), old, boxes)?;
            if old.is_none() {
                self.boxes.tree.add_child(leaf, child)?;
            }
        }
        Ok(leaf)
    }

    fn request(&self, text: &Text) -> Request {
        // Headings grow by as much as body text does, and not in proportion, or they would leave it no room.
        let size = text.size + text.size.min(20.0) * (self.text_scale - 1.0);
        Request {
            words: text.words.clone(),
            quarter_size: (size * self.page.scale * 4.0).round() as u32,
            bold: text.bold,
            align: text.align,
            family: self.page.display.font_family(),
            spacing: if text.editable { 0 } else { self.page.display.letter_spacing },
            verbatim: text.editable,
        }
    }

    fn fill(&mut self, index: usize, bounds: Rect) {
        let content = std::mem::take(&mut self.frame.items[index].node.content);
        let (texts, picture) = match &content {
            Content::Text(text) => (vec![self.text_block(text, bounds.size())], None),
            Content::Art(art @ Art::Drawing(drawing)) => {
                (self.labels(drawing, bounds.size()), self.picture(index, art))
            }
            Content::Art(art) => (Vec::new(), self.picture(index, art)),
            Content::None | Content::Scroll => (Vec::new(), None),
        };
        let item = &mut self.frame.items[index];
        item.node.content = content;
        item.bounds = bounds;
        item.texts = texts;
        item.picture = picture;
    }

    fn picture(&self, index: usize, art: &Art) -> Option<Picture> {
        let (display, (_, tone)) = (self.page.display, self.frame.surface_under(index));
        Picture::of(art, display, Ground::of(display.palette.swatch(tone).fill))
    }

    fn text_block(&mut self, text: &Text, room: Size) -> TextBlock {
        let mut request = self.request(text);
        if text.fitted {
            let trial = Request { quarter_size: 400, ..request.clone() };
            let widest = 100.0 * room.width * 0.9 / self.typesetter.set(&trial, None).min_width().max(1.0);
            let size = request.size().min(room.height / LINE_HEIGHT).min(widest);
            request.quarter_size = size.floor() as u32 * 4;
        }
        let paragraph = self.typesetter.set(&request, (!text.fitted).then_some(room.width));
        let mut block = TextBlock { paragraph, request, offset: Vector::ZERO };
        let spare = Size::new(room.width - block.size().width, room.height - block.size().height);
        // Andika leaves room for stacked accents, which makes its letters look low in their line.
        let lift =
            block.font_size() * if text.fitted { 0.1 } else { 0.05 } * f32::from(!self.page.display.is_desk);
        let y = if text.fitted { spare.height / 2.0 } else { 0.0 };
        block.offset = Vector::new((spare.width * share_before(text.align)).round(), (y - lift).round());
        block
    }

    fn labels(&mut self, drawing: &Drawing, room: Size) -> Vec<TextBlock> {
        let sheet = fit_within(Size::new(drawing.width, drawing.height), Rect::with_size(room));
        let zoom = sheet.width / drawing.width.max(1.0);
        let label = |shape: &Shape| {
            let Shape::Label { at, words, size, align } = shape else { return None };
            let request = self.request(&Text { words: words.clone(), ..Text::default() });
            let request = Request { quarter_size: (size * zoom * 4.0).round() as u32, ..request };
            let paragraph = self.typesetter.set(&request, None);
            let x = sheet.x + at.0 * zoom - paragraph.min_width() * share_before(*align);
            let y = sheet.y + at.1 * zoom - paragraph.min_height() * 0.55;
            Some(TextBlock { paragraph, request, offset: Vector::new(x.round(), y.round()) })
        };
        drawing.shapes.iter().filter_map(label).collect()
    }
}

fn count(node: &Node) -> usize {
    1 + node.children.iter().map(count).sum::<usize>()
}

fn share_before(align: Align) -> f32 {
    match align {
        Align::Start => 0.0,
        Align::Centre => 0.5,
        Align::End => 1.0,
    }
}

fn style_of(node: &Node) -> taffy::Style {
    fn holds_words(node: &Node) -> bool {
        matches!(&node.content, Content::Text(text) if !text.fitted && text.words.chars().count() > 2)
            || node.children.iter().any(holds_words)
    }
    let mut style = (*node.style).clone();
    // Whatever is out of the flow is placed within its own parent.
    if style.position != taffy::Position::Absolute {
        style.position = taffy::Position::Relative;
    }
    let at_least = |asked: taffy::LengthPercentageAuto| {
        length(asked.resolve_to_option(0.0, |_, _| 0.0).unwrap_or(0.0).max(node.least_side))
    };
    if node.least_side > 0.0 {
        style.min_size.height = at_least(style.min_size.height);
        // A stated least width would replace the automatic one, which keeps a label's words whole.
        if !holds_words(node) {
            style.min_size.width = at_least(style.min_size.width);
        }
    }
    style
}

fn measure(
    typesetter: &mut Typesetter,
    request: &Request,
    scale: f32,
    known: taffy::Size<Option<f32>>,
    room: taffy::Size<AvailableSpace>,
) -> taffy::Size<f32> {
    let narrowest =
        |typesetter: &mut Typesetter| typesetter.longest_word(request).min(WIDEST_UNBROKEN_WORD * scale);
    let width = match (known.width, room.width) {
        (Some(width), _) => Some(width * scale),
        (None, AvailableSpace::Definite(width)) => Some((width * scale).max(narrowest(typesetter))),
        (None, AvailableSpace::MinContent) => Some(narrowest(typesetter)),
        (None, AvailableSpace::MaxContent) => None,
    };
    let natural = typesetter.set(request, None).min_width();
    let height = typesetter.set(request, width).min_height().max((request.size() * LINE_HEIGHT).round());
    // An open last line, as after Enter in a field, has no glyphs to measure.
    let open_line = if request.words.ends_with('\n') { (request.size() * LINE_HEIGHT).round() } else { 0.0 };
    taffy::Size {
        width: width.unwrap_or(natural).min(natural).ceil() / scale,
        height: (height + open_line) / scale,
    }
}
