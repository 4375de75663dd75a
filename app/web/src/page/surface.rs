//! Shows the session on the page's canvas, sending only what has changed.

use canvas::{Area, Painted};
use gloo_timers::callback::Timeout;
use ui::render::{Bitmaps, Size};
use ui::session::Session;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

use super::{Message, post};
use crate::{element, window};

/// Phones have three, which would double the cost of a frame for no gain that can be seen.
const MOST_PIXEL_RATIO: f64 = 2.0;

pub(super) struct Surface {
    pub bitmaps: Bitmaps,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pixels: Vec<u32>,
    painted: Option<Painted>,
}

pub(super) fn size() -> Size {
    let canvas: HtmlElement = element("canvas");
    Size::new(canvas.client_width().max(1) as f32, canvas.client_height().max(1) as f32)
}

impl Surface {
    pub(super) fn new() -> Result<Self, JsValue> {
        let canvas: HtmlCanvasElement = element("canvas");
        let context = canvas.get_context("2d")?.ok_or("there is no canvas")?.unchecked_into();
        Ok(Self {
            bitmaps: Bitmaps::new(|work| work()).putting_off_pictures(),
            canvas,
            context,
            pixels: Vec::new(),
            painted: None,
        })
    }

    /// Gives the size and the pixel ratio that it now has.
    pub(super) fn fit_window(&mut self) -> (Size, f32) {
        let ratio = window().device_pixel_ratio().min(MOST_PIXEL_RATIO);
        let size = size();
        let [width, height] = [size.width, size.height].map(f64::from);
        self.canvas.set_width((width * ratio).round() as u32);
        self.canvas.set_height((height * ratio).round() as u32);
        self.pixels = vec![0; (self.canvas.width() * self.canvas.height()) as usize];
        self.painted = None;
        (size, ratio as f32)
    }

    pub(super) fn paint(&mut self, session: &Session) {
        let (width, earlier) = (self.canvas.width() as usize, self.painted.take());
        let painted =
            session.painting().paint(&mut self.bitmaps).paint(&mut self.pixels, width, earlier.as_ref());
        for area in painted.changes_since(earlier.as_ref()) {
            self.send(&area, width);
        }
        if earlier.is_none() {
            element::<HtmlElement>("page").set_class_name("playing");
            Timeout::new(0, || post(Message::PicturesReady)).forget();
        }
        self.painted = Some(painted);
    }

    fn send(&self, Area { columns, rows }: &Area, width: usize) {
        let mut colours: Vec<[u8; 4]> = Vec::with_capacity(columns.len() * rows.len());
        for row in rows.clone() {
            let line = &self.pixels[row * width..][columns.clone()];
            colours.extend(line.iter().map(|pixel| (pixel << 8 | 0xff).to_be_bytes()));
        }
        if let Ok(image) =
            ImageData::new_with_u8_clamped_array(Clamped(colours.as_flattened()), columns.len() as u32)
        {
            // It fails only for an image that has been given away.
            let _ = self.context.put_image_data(&image, columns.start as f64, rows.start as f64);
        }
    }
}
