use proptest::prelude::*;

use super::*;

fn linear(adjust: impl FnOnce(&mut AccessSettings)) -> Bench {
    Bench::new(Method::Scan, |settings| {
        settings.scan.pattern = ScanPattern::Linear;
        adjust(settings);
    })
}

#[test]
fn a_bounce_is_timed_from_the_release_of_a_long_press() {
    let mut bench = linear(|_| {});
    bench.key(KeyName::Space, true).wait(1000).key(KeyName::Space, false).wait(80).space();
    assert_eq!(bench.selected(), "a");
    assert_eq!(bench.wait(220).space().selected(), "aa");
}

#[test]
fn a_brush_shorter_than_the_acceptance_time_does_nothing() {
    let mut bench = linear(|settings| settings.acceptance = ms(500));
    assert_eq!(bench.key(KeyName::Space, true).wait(499).key(KeyName::Space, false).wait(100).selected(), "");
    assert_eq!(bench.key(KeyName::Space, true).wait(500).selected(), "a");
}

#[test]
fn auto_repeat_is_not_a_press_and_types_nothing() {
    let mut bench = linear(|_| {});
    bench.key(KeyName::Space, true).key(KeyName::Character('x'), true);
    for name in [KeyName::Space, KeyName::Character('x')].repeat(20) {
        bench.wait(30).send(DeviceId::KEYBOARD, Event::Key(Key { repeat: true, ..Key::named(name) }));
    }
    assert_eq!((bench.selected(), bench.typed()), ("a".into(), "x".into()));
}

#[test]
fn a_double_hit_does_not_reach_the_next_screen() {
    let mut bench = linear(|_| {});
    bench.key(KeyName::Space, true);
    bench.controller.restart(bench.now);
    assert_eq!(bench.wait(100).key(KeyName::Space, false).wait(150).space().selected(), "a");
}

#[test]
fn rebinding_leaves_no_old_hold_time() {
    let mut bench = linear(|settings| settings.acceptance = ms(1000));
    bench.key(KeyName::Space, true).wait(900);
    let mut settings = bench.controller.settings().clone();
    settings.bindings.rebind(Action::Switch1, "pad:west".parse().unwrap());
    bench.controller.set_settings(settings, bench.now);
    assert_eq!(bench.button("west", true).wait(999).selected(), "");
    assert_eq!(bench.wait(1).selected(), "a");
    assert!(!bench.intents.contains(&Intent::Delete));
}

#[test]
fn losing_the_focus_lets_go_of_a_held_key() {
    let mut bench = linear(|settings| settings.scan.select_on = ScanSelect::Release);
    bench.key(KeyName::Space, true).send(DeviceId::KEYBOARD, Event::FocusLost);
    assert_eq!((bench.wait(2200).highlight(), bench.selected()), (lit('b'), String::new()));
    assert_eq!(bench.space().selected(), "b");
}

#[test]
fn typing_is_filtered_only_on_request() {
    let type_bbb = |filter_keys| {
        let b = KeyName::Character('b');
        Bench::new(Method::Direct, |settings| settings.filter_keys = filter_keys)
            .tap(b)
            .wait(80)
            .tap(b)
            .wait(400)
            .tap(b)
            .space()
            .typed()
    };
    assert_eq!((type_bbb(false), type_bbb(true)), ("bbb ".into(), "bb ".into()));
}

#[test]
fn a_shortcut_passes_although_its_key_is_a_switch() {
    let mut bench = linear(|settings| settings.bindings.rebind(Action::Switch1, "key:KeyS".parse().unwrap()));
    let shortcut = Key { modifiers: Modifiers { alt: true, ..Modifiers::default() }, ..Key::typed('s') };
    assert_eq!(bench.send(DeviceId::KEYBOARD, Event::Key(shortcut.clone())).intents, [Intent::Key(shortcut)]);
}

#[test]
fn bindings_are_written_and_read_back_and_slips_are_refused() {
    for &action in Action::ALL {
        let binding = Bindings::default().get(action).clone();
        assert_eq!(binding.to_string().parse(), Ok(binding));
    }
    assert_eq!("none".parse(), Ok(Binding::default()));
    for slip in ["", "Space", "key:space", "key:a", "pad:sout", "box:one", "mouse:left,"] {
        assert!(slip.parse::<Binding>().is_err(), "{slip}");
    }
}

fn any_event() -> impl Strategy<Value = Event> {
    let names = vec![KeyName::Space, KeyName::Enter, KeyName::ArrowDown, KeyName::Function(8)];
    let place = || prop_oneof![4 => 0.0_f32..0.4, 1 => prop::num::f32::ANY];
    prop_oneof![
        (place(), place(), any::<bool>()).prop_map(|(x, y, down)| Event::Pointer { x, y, down }),
        (place(), place()).prop_map(|(x, y)| Event::Stick { x: x * 3.0, y }),
        (prop::sample::select(names), any::<bool>())
            .prop_map(|(name, down)| Event::Key(Key { down, ..Key::named(name) })),
        ("south|left|1", any::<bool>()).prop_map(|(id, down)| Event::Button { id, down }),
        prop::sample::select(vec![Event::PointerLeft, Event::Disconnected, Event::FocusLost]),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_pressed_the_controller_falls_idle_once_it_is_unplugged(
        method in prop::sample::select(Method::ALL),
        mode in prop::sample::select(ScanMode::ALL),
        stick in prop::sample::select(StickUse::ALL),
        time in 0_u64..400,
        inputs in prop::collection::vec((0_usize..3, any_event(), 0_u64..900), 0..40),
    ) {
        let mut bench = Bench::new(method, |settings| {
settings.scan.mode = mode; settings.pad.stick = stick;
settings.acceptance = ms(time); settings.pointer.smoothing = ms(time / 2);
        });
        let devices = [DeviceId::MOUSE, PAD, PEN];
        for (device, event, pause) in inputs {
            bench.send(devices[device], event).wait(pause);
        }
        for device in devices {
            bench.send(device, Event::Disconnected);
        }
        prop_assert_eq!(bench.wait(120_000).controller.deadline(), None);
    }
}
