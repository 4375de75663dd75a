use super::*;

fn direct() -> Bench {
    Bench::new(Method::Direct, |_| {})
}

#[test]
fn selecting_on_lift_lets_the_child_slide_to_the_key() {
    for (select_on, selected) in [(PointerSelect::Touch, "a"), (PointerSelect::Lift, "b")] {
        let mut bench = Bench::new(Method::Direct, |settings| settings.pointer.select_on = select_on);
        bench.point(PEN, 50.0, 50.0, true).point(PEN, 150.0, 50.0, true).point(PEN, 150.0, 50.0, false);
        assert_eq!(bench.selected(), selected);
    }
}

#[test]
fn a_drag_is_reported_and_an_unplugging_cancels_it() {
    let mut bench = Bench::new(Method::Direct, |settings| settings.pointer.select_on = PointerSelect::Lift);
    bench.point(PEN, 50.0, 50.0, true).point(PEN, 150.0, 50.0, true).send(PEN, Event::Disconnected);
    let phases: Vec<_> = (bench.intents.iter())
        .map(|intent| match intent {
            Intent::Pointer { phase, target, .. } => (*phase, target.unwrap()),
            other => panic!("{other:?}"),
        })
        .collect();
    assert_eq!(
        phases,
        [(PointerPhase::Press, id('a')), (PointerPhase::Move, id('b')), (PointerPhase::Cancel, id('b'))]
    );
    assert_eq!(bench.controller.cursor(), None);
}

#[test]
fn a_bounce_on_one_key_is_ignored_but_a_quick_move_to_the_next_is_not() {
    let mut bench = direct();
    bench.click(PEN, 150.0, 50.0).wait(80).click(PEN, 170.0, 60.0).wait(400).click(PEN, 150.0, 50.0);
    assert_eq!(bench.wait(80).click(PEN, 250.0, 50.0).selected(), "bbc");
}

#[test]
fn one_tap_selects_once_whichever_report_of_it_comes_first() {
    for fullscreen in [false, true] {
        for (first, second) in [(PEN, DeviceId::MOUSE), (DeviceId::MOUSE, PEN), (PEN, DeviceId::TOUCH)] {
            let mut bench = Bench::new(Method::Direct, |settings| settings.ignore_repeat = ms(0));
            bench.controller.set_fullscreen(fullscreen);
            for x in [50.0, 150.0, 150.0, 250.0] {
                bench.point(first, x, 50.0, true).wait(8).point(second, x, 50.0, true).wait(60);
                bench.point(first, x, 50.0, false).wait(8).point(second, x, 50.0, false).wait(120);
            }
            assert_eq!(bench.selected(), "abbc", "{first:?} first, fullscreen {fullscreen}");
        }
    }
}

#[test]
fn an_echo_held_up_by_a_slow_repaint_is_known_by_its_place() {
    let after_tap = |x| direct().click(PEN, 50.0, 50.0).wait(700).click(DeviceId::MOUSE, x, 50.0).selected();
    assert_eq!((after_tap(52.0), after_tap(150.0)), ("a".into(), "ab".into()));
}

#[test]
fn in_a_window_the_system_knows_better_where_an_uncalibrated_pen_is() {
    let mut bench = direct();
    for _ in 0..2 {
        bench.click(PEN, 50.0, 50.0).wait(5).click(DeviceId::MOUSE, 250.0, 250.0).wait(1000);
    }
    assert_eq!(bench.selected(), "ai");
    // If that was a teacher's click by chance, the pen is soon heard again.
    assert_eq!(bench.click(PEN, 150.0, 50.0).wait(1000).click(PEN, 150.0, 50.0).selected(), "aib");
}

#[test]
fn smoothing_steadies_a_tremor_and_then_settles() {
    let mut bench = Bench::new(Method::Direct, |settings| settings.pointer.smoothing = ms(300));
    bench.point(PEN, 150.0, 50.0, false);
    for x in [90.0, 210.0].repeat(10) {
        assert_eq!(bench.point(PEN, x, 50.0, false).wait(80).controller.hover(), Some(id('b')));
    }
    assert_eq!((bench.wait(3000).controller.hover(), bench.controller.deadline()), (Some(id('c')), None));
}

#[test]
fn calibration_and_the_offset_both_move_the_pen() {
    // This pen is mirrored, and sees only the middle of the screen.
    let said = |target: Point| Point::new(0.8 - target.x * 0.6, 0.1 + target.y * 0.7);
    let targets = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9), (0.5, 0.5)].map(|(x, y)| Point::new(x, y));
    let mut touches = targets.map(|target| (said(target), target));
    let calibration = Calibration::fit(&touches).unwrap();
    assert_eq!(calibration.to_string().parse(), Ok(calibration));

    let mut bench = Bench::new(Method::Direct, |settings| settings.pointer.offset = Point::new(0.0, -100.0));
    bench.controller.set_calibration(PEN, Some(calibration));
    let Point { x, y } = said(Point::new(0.25, 0.25));
    assert_eq!(bench.click(PEN, x * 1000.0, y * 1000.0).selected(), "f");

    touches[2].0.x += 0.3;
    assert_eq!(Calibration::fit(&touches), Err(CalibrationError::Uneven));
    assert_eq!(Calibration::fit(&[touches[0]; 5]), Err(CalibrationError::TooClose));
    assert_eq!(Calibration::fit(&[]), Err(CalibrationError::TooClose));
}

#[test]
fn a_switch_can_click_for_a_head_pointer() {
    let switch = DeviceId::fresh(DeviceKind::SwitchBox);
    assert_eq!(
        direct().hover(150.0, 150.0).send(switch, Event::Button { id: "1".into(), down: true }).selected(),
        "e"
    );
}

#[test]
fn a_palm_that_lands_after_the_finger_does_nothing() {
    let (mut bench, mut window) = (direct(), WindowDriver::new(Size::new(1000.0, 1000.0)));
    for (finger, phase, x) in
        [(1, TouchPhase::Pressed, 50.0), (2, TouchPhase::Pressed, 250.0), (1, TouchPhase::Lifted, 50.0)]
    {
        for input in
            window.feed(WindowEvent::Touch { finger, phase, position: Point::new(x, 50.0) }, bench.now)
        {
            bench.send(input.device, input.event);
        }
    }
    assert_eq!((bench.selected(), bench.controller.hover()), ("a".into(), None));
}
