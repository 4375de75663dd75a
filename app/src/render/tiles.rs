//! Cuts a large shape into tiles, because the renderer goes over the whole of any shape that a change touches.

use iced::border::Radius;

use super::Rect;

/// In the screen's own pixels, so that no seam falls within one.
const TILE: f32 = 160.0;
const LARGEST_WHOLE_AREA: f32 = 2.0 * TILE * TILE;

/// The parts of a rounded rectangle, each with those corners that it has.
pub(super) fn tiles(bounds: Rect, radius: f32, pixel_ratio: f32) -> Vec<(Rect, Radius)> {
    if bounds.area() * pixel_ratio * pixel_ratio <= LARGEST_WHOLE_AREA {
        return vec![(bounds, radius.into())];
    }
    let radius = radius.min(bounds.width / 2.0).min(bounds.height / 2.0);
    let across = spans(bounds.x, bounds.width, radius, TILE / pixel_ratio);
    let down = spans(bounds.y, bounds.height, radius, TILE / pixel_ratio);
    let round = |is_corner: bool| if is_corner { radius } else { 0.0 };
    let mut tiles = Vec::with_capacity(across.len() * down.len());
    for (row, &(y, height)) in down.iter().enumerate() {
        for (column, &(x, width)) in across.iter().enumerate() {
            let (top, bottom) = (row == 0, row + 1 == down.len());
            let (left, right) = (column == 0, column + 1 == across.len());
            let corners = Radius {
                top_left: round(top && left),
                top_right: round(top && right),
                bottom_right: round(bottom && right),
                bottom_left: round(bottom && left),
            };
            tiles.push((Rect { x, y, width, height }, corners));
        }
    }
    tiles
}

/// Starts and lengths. The renderer shrinks a radius to half a side, so the two ends are kept long enough.
fn spans(start: f32, length: f32, radius: f32, step: f32) -> Vec<(f32, f32)> {
    let (end, margin) = (start + length, 2.0 * radius + 1.0);
    // What is far off the screen, in a long scrolling list, is left in one piece.
    let first = ((start + margin) / step).ceil().max(0.0) as u16;
    let last = ((end - margin) / step).floor().min(64.0) as i32;
    let cuts = (i32::from(first)..=last).map(|line| line as f32 * step);
    let edges: Vec<f32> = std::iter::once(start).chain(cuts).chain([end]).collect();
    edges.windows(2).map(|pair| (pair[0], pair[1] - pair[0])).collect()
}

#[cfg(test)]
mod tests {
    use iced::advanced::Renderer as _;
    use iced::advanced::renderer::{Headless, Quad};
    use iced::{Border, Color, Size};

    use super::*;

    fn pixels(parts: &[(Rect, Radius)], pixel_ratio: f32) -> Vec<u8> {
        let mut renderer = iced::Renderer::new(iced::Font::DEFAULT, 16.into());
        renderer.reset(Rect::with_size(Size::new(640.0, 480.0)));
        for &(bounds, radius) in parts {
            let border = Border { radius, ..Border::default() };
            renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, Color::BLACK);
        }
        renderer.screenshot(Size::new(640, 480), pixel_ratio, Color::WHITE)
    }

    #[test]
    fn tiles_paint_the_same_as_the_whole_shape_with_no_seam() {
        for (pixel_ratio, radius) in [(1.0, 0.0), (1.0, 24.0), (1.25, 24.0), (1.5, 18.0), (1.75, 9.0)] {
            let bounds = Rect { x: 8.0, y: -40.0, width: 340.0, height: 300.0 };
            let parts = tiles(bounds, radius, pixel_ratio);
            assert!(parts.len() >= 4);
            let (tiled, whole) =
                (pixels(&parts, pixel_ratio), pixels(&[(bounds, radius.into())], pixel_ratio));
            let worst = tiled.iter().zip(&whole).map(|(one, other)| one.abs_diff(*other)).max();
            assert_eq!(worst, Some(0), "at {pixel_ratio} times, with a radius of {radius}");
        }
    }
}
