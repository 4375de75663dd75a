use std::f32::consts::PI;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const WIDTH: usize = 150;
const HEIGHT: usize = 100;
const ALL: Rect = Rect { x: 0.0, y: 0.0, width: WIDTH as f32, height: HEIGHT as f32 };

fn painted(canvas: &Canvas) -> Vec<u32> {
    let mut pixels = vec![0xdead; WIDTH * HEIGHT];
    canvas.paint(&mut pixels, WIDTH, None);
    pixels
}

/// In whole pixels' worth of white.
fn ink_of(bounds: Rect, radius: f32, line: Option<f32>) -> f32 {
    let mut canvas = Canvas::new([0; 3]);
    canvas.shape(ALL, bounds, radius, line, [255; 4]);
    painted(&canvas).iter().map(|pixel| f32::from(*pixel as u8) / 255.0).sum()
}

#[test]
fn shapes_cover_their_true_area() {
    let square = Rect { x: 10.0, y: 10.0, width: 60.0, height: 60.0 };
    assert_eq!(ink_of(square, 0.0, None), 3600.0);
    assert_eq!(ink_of(square, 0.0, Some(3.0)), 3600.0 - 54.0 * 54.0);
    for bounds in [square, Rect { x: 10.3, y: 20.75, ..square }] {
        let rounded = 3600.0 - (4.0 - PI) * 144.0;
        for (radius, line, area) in
            [(12.0, None, rounded), (99.0, None, PI * 900.0), (99.0, Some(5.0), PI * 275.0)]
        {
            let found = ink_of(bounds, radius, line);
            assert!((found - area).abs() < 2.0, "{found} for {area}");
        }
    }
}

#[test]
fn a_bitmap_is_cut_off_at_the_edge_and_the_clip() {
    let mut canvas = Canvas::new([0, 0, 100]);
    let stencil = Bitmap::stencil(4, 2, vec![9, 9, 9, 9, 9, 255, 128, 255]);
    canvas.bitmap(Rect { width: 2.0, ..ALL }, -1, -1, stencil, [200, 0, 0]);
    canvas.bitmap(ALL, 3, 0, Bitmap::coloured(2, 1, vec![1, 2, 3, 255, 9, 9, 9, 0]), [0; 3]);
    assert_eq!(painted(&canvas)[..5], [0x00c8_0000, 0x0065_0032, 100, 0x0001_0203, 100]);
}

#[test]
fn only_the_cells_that_change_are_painted_again() {
    let with_dot = |x| {
        let mut canvas = Canvas::new([0; 3]);
        canvas.shape(ALL, Rect { x, y: 4.0, width: 8.0, height: 8.0 }, 4.0, None, [255; 4]);
        canvas
    };
    let mut pixels = vec![0; WIDTH * HEIGHT];
    let held = with_dot(4.0).paint(&mut pixels, WIDTH, None);
    pixels.fill(7);
    let moved = with_dot(70.0).paint(&mut pixels, WIDTH, Some(&held));
    let cell = |column| Area { columns: column * CELL..(column + 1) * CELL, rows: 0..CELL };
    assert_eq!(moved.changes_since(Some(&held)), [cell(0), cell(2)]);
    assert_eq!(pixels.iter().filter(|pixel| **pixel != 7).count(), 2 * CELL * CELL);
}

fn any_rect() -> impl Strategy<Value = Rect> {
    let measure =
        || prop_oneof![50 => -60.0_f32..160.0, 1 => prop::sample::select(&[f32::NAN, f32::INFINITY, -1e30])];
    [measure(), measure(), measure(), measure()].prop_map(|[x, y, width, height]| Rect {
        x,
        y,
        width,
        height,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn repainting_gives_what_painting_afresh_does(
        marks in prop::collection::vec((any_rect(), any_rect(), 0.0_f32..40.0, any::<[u8; 4]>(), 0..3_u8, 0..4_u8), 0..30),
    ) {
        let stencil = Bitmap::stencil(20, 10, (0..200).collect());
        let canvas = |frame: u8| {
            let mut canvas = Canvas::new([250, 240, 230]);
            for &(clip, bounds, radius, colour, kind, _) in marks.iter().filter(|mark| mark.5 != frame) {
                match kind {
                    0 => canvas.bitmap(clip, bounds.x as i32, bounds.y as i32, stencil.clone(), [colour[0]; 3]),
                    _ => canvas.shape(clip, bounds, radius, (kind == 1).then_some(radius / 3.0), colour),
                }
            }
            canvas
        };
        let (mut pixels, mut held) = (vec![0; WIDTH * HEIGHT], None);
        for frame in 0..3 {
            held = Some(canvas(frame).paint(&mut pixels, WIDTH, held.as_ref()));
            prop_assert!(pixels == painted(&canvas(frame)));
        }
    }
}
