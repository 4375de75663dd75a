use super::*;

fn dwelling() -> Bench {
    Bench::new(Method::Dwell, |_| {})
}

#[test]
fn the_ring_fills_then_the_target_is_picked_once() {
    let mut bench = dwelling();
    let ring = bench.hover(50.0, 50.0).wait(600).controller.dwell().unwrap();
    assert!(ring.target == id('a') && (0.47..=0.5).contains(&ring.fraction), "{ring:?}");
    assert_eq!(bench.wait(599).selected(), "");
    assert_eq!(bench.wait(1).selected(), "a");
    assert_eq!((bench.wait(300_000).selected(), bench.controller.deadline()), ("a".into(), None));
}

#[test]
fn a_shake_over_the_edge_keeps_filling_and_does_not_re_arm() {
    let mut bench = dwelling();
    for _ in 0..20 {
        bench.hover(95.0, 50.0).wait(150).hover(110.0, 50.0).wait(150);
    }
    assert_eq!(bench.selected(), "a");
}

#[test]
fn resting_just_inside_the_next_key_picks_that_key() {
    assert_eq!(dwelling().hover(95.0, 50.0).wait(1100).hover(105.0, 50.0).wait(1500).selected(), "b");
}

#[test]
fn a_brief_exit_resumes_and_a_long_one_starts_again() {
    for (away, selected) in [(500, "a"), (700, "")] {
        let mut bench = dwelling();
        bench.hover(50.0, 50.0).wait(800).hover(250.0, 250.0).wait(away).hover(50.0, 50.0);
        assert_eq!(bench.wait(400).selected(), selected);
    }
}

#[test]
fn a_letter_is_doubled_by_leaving_or_by_staying() {
    let mut bench = dwelling();
    assert_eq!(
        bench.hover(50.0, 50.0).wait(1200).hover(50.0, 500.0).hover(50.0, 50.0).wait(1200).selected(),
        "aa"
    );
    let mut bench = Bench::new(Method::Dwell, |settings| settings.dwell.repeat = DwellRepeat::Stay);
    assert_eq!(bench.hover(50.0, 50.0).wait(3599).selected(), "a");
    assert_eq!(bench.wait(300_000).selected(), "aa");
}

#[test]
fn a_blink_does_not_double_a_letter() {
    let mut bench = dwelling();
    bench.hover(50.0, 50.0).wait(1300).send(DeviceId::MOUSE, Event::PointerLeft).wait(200);
    assert_eq!(bench.hover(50.0, 50.0).wait(5000).selected(), "a");
}

#[test]
fn a_new_screen_under_a_still_pointer_picks_nothing() {
    let mut bench = dwelling();
    bench.hover(50.0, 50.0).wait(1200);
    bench.controller.restart(bench.now);
    bench.controller.set_targets(board(&["xy"]), bench.now);
    assert_eq!(bench.hover(55.0, 52.0).wait(9000).selected(), "a");
    assert_eq!(bench.hover(95.0, 85.0).wait(1200).selected(), "ax");
}

#[test]
fn a_pen_that_hovers_as_a_touch_dwells_but_neither_once_it_has_gone_nor_as_a_palm() {
    use TouchPhase::{Lifted, Moved, Pressed};
    let selected = |before: &[(u64, TouchPhase)], hovers: usize| {
        let (mut bench, mut window) = (dwelling(), WindowDriver::new(Size::new(1000.0, 1000.0)));
        for (finger, phase) in before.iter().copied().chain([(2, Moved)].repeat(hovers)) {
            let position = Point::new(if finger == 2 { 150.0 } else { 900.0 }, 50.0);
            for input in window.feed(WindowEvent::Touch { finger, phase, position }, bench.now) {
                bench.send(input.device, input.event);
            }
            bench.wait(50);
        }
        bench.wait(5000).selected()
    };
    assert_eq!(selected(&[], 30), "b");
    assert_eq!(selected(&[], 10), "");
    assert_eq!(selected(&[(1, Pressed), (2, Pressed), (1, Lifted)], 30), "");
}
