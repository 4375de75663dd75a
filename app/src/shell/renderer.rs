//! Shows a [`Canvas`] in iced's window, in place of iced's own renderer.

use std::collections::VecDeque;
use std::num::NonZeroU32;

use canvas::{Area, Canvas, Painted};
use iced::advanced::graphics::compositor::{self, Information, SurfaceError};
use iced::advanced::graphics::{self, Viewport};
use iced::advanced::{image, renderer, text};
use iced::{Background, Color, Font, Pixels, Point, Rectangle, Size, Transformation};
use ui::render::{Bitmaps, Painting};

/// A system takes turns between at most this many buffers.
const MOST_BUFFERS: usize = 3;
const NAME: &str = "wordwren-canvas";

pub(super) struct Renderer {
    bitmaps: Bitmaps,
    canvas: Canvas,
    sends_whole: bool,
}

impl Default for Renderer {
    fn default() -> Self {
        Self { bitmaps: Bitmaps::new(on_two_cores), canvas: Canvas::default(), sends_whole: false }
    }
}

fn on_two_cores(work: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        // If no thread can be had, this one does it all.
        let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        work();
    });
}

impl Renderer {
    pub(super) fn show(&mut self, painting: &Painting<'_>, sends_whole: bool) {
        self.sends_whole = sends_whole;
        self.canvas = painting.paint(&mut self.bitmaps);
    }
}

type Display = Box<dyn compositor::Display>;

pub(super) struct Compositor(softbuffer::Context<Display>);

pub(super) struct Buffers {
    surface: Option<softbuffer::Surface<Display, Box<dyn compositor::Window>>>,
    /// The latest first.
    presented: VecDeque<Painted>,
}

impl compositor::Default for Renderer {
    type Compositor = Compositor;
}

impl graphics::Compositor for Compositor {
    type Renderer = Renderer;
    type Surface = Buffers;

    async fn with_backend(
        _: graphics::Settings,
        display: impl compositor::Display,
        _: impl compositor::Window,
        _: graphics::Shell,
        _: Option<&str>,
    ) -> Result<Self, graphics::Error> {
        let context = softbuffer::Context::new(Box::new(display) as Display);
        context.map(Self).map_err(|error| graphics::Error::BackendError(error.to_string()))
    }

    fn create_renderer(&self) -> Renderer {
        Renderer::default()
    }

    fn create_surface<W: compositor::Window + Clone>(&mut self, window: W, _: u32, _: u32) -> Buffers {
        let surface = softbuffer::Surface::new(&self.0, Box::new(window) as _).ok();
        Buffers { surface, presented: VecDeque::new() }
    }

    fn configure_surface(&mut self, buffers: &mut Buffers, _: u32, _: u32) {
        buffers.presented.clear();
    }

    fn information(&self) -> Information {
        Information { adapter: "CPU".to_owned(), backend: NAME.to_owned() }
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        Buffers { surface, presented }: &mut Buffers,
        viewport: &Viewport,
        _: Color,
        on_pre_present: impl FnOnce(),
    ) -> Result<(), SurfaceError> {
        let Size { width, height } = viewport.physical_size();
        let Some((across, down)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else { return Ok(()) };
        let surface = surface.as_mut().ok_or(SurfaceError::Lost)?;
        surface.resize(across, down).map_err(|_| SurfaceError::Lost)?;
        let mut buffer = surface.buffer_mut().map_err(|_| SurfaceError::Lost)?;
        let held = usize::from(buffer.age()).checked_sub(1).and_then(|ago| presented.get(ago));
        let painted = renderer.canvas.paint(&mut buffer, width as usize, held);
        let mut changes = match renderer.sends_whole {
            true => vec![Area { columns: 0..width as usize, rows: 0..height as usize }],
            false => painted.changes_since(presented.front()),
        };
        // Given no change at all, wlroots keeps the older buffer, and softbuffer waits for it for ever.
        changes.extend(changes.is_empty().then_some(Area { columns: 0..1, rows: 0..1 }));
        presented.push_front(painted);
        presented.truncate(MOST_BUFFERS);
        on_pre_present();
        buffer
            .present_with_damage(&Vec::from_iter(changes.iter().filter_map(rect)))
            .map_err(|_| SurfaceError::Lost)
    }

    fn screenshot(&mut self, _: &mut Renderer, _: &Viewport, _: Color) -> Vec<u8> {
        Vec::new()
    }
}

fn rect(Area { columns, rows }: &Area) -> Option<softbuffer::Rect> {
    let [width, height] = [columns, rows].map(|side| NonZeroU32::new(side.len() as u32));
    Some(softbuffer::Rect { x: columns.start as u32, y: rows.start as u32, width: width?, height: height? })
}

// iced requires the rest of every renderer. Only its own widgets and tests call them, and the app uses neither.

impl renderer::Renderer for Renderer {
    fn start_layer(&mut self, _: Rectangle) {}
    fn end_layer(&mut self) {}
    fn start_transformation(&mut self, _: Transformation) {}
    fn end_transformation(&mut self) {}
    fn fill_quad(&mut self, _: renderer::Quad, _: impl Into<Background>) {}
    fn reset(&mut self, _: Rectangle) {}

    fn allocate_image(
        &mut self,
        _: &image::Handle,
        answer: impl FnOnce(Result<image::Allocation, image::Error>) + Send + 'static,
    ) {
        answer(Err(image::Error::Unsupported));
    }
}

impl text::Renderer for Renderer {
    type Font = Font;
    type Paragraph = graphics::text::Paragraph;
    type Editor = graphics::text::Editor;

    const ICON_FONT: Font = Font::DEFAULT;
    const CHECKMARK_ICON: char = ' ';
    const ARROW_DOWN_ICON: char = ' ';
    const SCROLL_UP_ICON: char = ' ';
    const SCROLL_DOWN_ICON: char = ' ';
    const SCROLL_LEFT_ICON: char = ' ';
    const SCROLL_RIGHT_ICON: char = ' ';
    const ICED_LOGO: char = ' ';

    fn default_font(&self) -> Font {
        Font::DEFAULT
    }

    fn default_size(&self) -> Pixels {
        Pixels(16.0)
    }

    fn fill_paragraph(&mut self, _: &Self::Paragraph, _: Point, _: Color, _: Rectangle) {}
    fn fill_editor(&mut self, _: &Self::Editor, _: Point, _: Color, _: Rectangle) {}
    fn fill_text(&mut self, _: text::Text, _: Point, _: Color, _: Rectangle) {}
}

impl renderer::Headless for Renderer {
    async fn new(_: Font, _: Pixels, _: Option<&str>) -> Option<Self> {
        None
    }

    fn name(&self) -> String {
        NAME.to_owned()
    }

    fn screenshot(&mut self, _: Size<u32>, _: f32, _: Color) -> Vec<u8> {
        Vec::new()
    }
}
