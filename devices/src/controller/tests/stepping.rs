use super::*;

#[test]
fn a_gamepad_works_without_being_set_up() {
    let mut bench = Bench::new(Method::Direct, |_| {});
    assert_eq!(bench.hover(250.0, 250.0).highlight(), None);
    assert_eq!(bench.pad("down").highlight(), lit('a'));
    assert_eq!(bench.pad("down").pad("right").pad("south").selected(), "e");
    bench.pad("west").pad("north").pad("east");
    assert_eq!(bench.intents[1..], [Intent::Delete, Intent::SayAgain, Intent::Back]);
}

#[test]
fn the_stick_has_a_dead_zone_and_repeats_until_unplugged() {
    let mut bench = Bench::new(Method::Step, |_| {});
    assert_eq!(bench.send(PAD, Event::Stick { x: 0.3, y: 0.1 }).wait(2000).highlight(), lit('a'));
    for x in [0.36, 0.33, 0.37, 0.9] {
        bench.send(PAD, Event::Stick { x, y: 0.2 });
    }
    assert_eq!(bench.wait(799).highlight(), lit('b'));
    assert_eq!(bench.wait(401).highlight(), lit('d'));
    assert_eq!(bench.send(PAD, Event::Disconnected).wait(5000).highlight(), lit('d'));
}

#[test]
fn arrows_step_and_space_selects() {
    let mut bench = Bench::new(Method::Step, |_| {});
    bench.tap(KeyName::ArrowLeft).tap(KeyName::ArrowUp).space();
    assert_eq!((bench.selected(), bench.intents.len()), ("f".into(), 1));
}

#[test]
fn the_stick_can_drive_a_cursor() {
    let mut bench = Bench::new(Method::Direct, |settings| settings.pad.stick = StickUse::Cursor);
    bench.send(PAD, Event::Stick { x: -1.0, y: 0.0 }).wait(700).send(PAD, Event::Stick { x: 0.0, y: -1.0 });
    bench.wait(5000).send(PAD, Event::Stick { x: 0.0, y: 0.0 });
    assert!(bench.controller.cursor().unwrap().distance(Point::new(150.0, 0.0)) < 1.0);
    assert_eq!((bench.pad("south").selected(), bench.controller.deadline()), ("b".into(), None));
}

#[test]
fn when_the_lit_target_goes_the_nearest_takes_over() {
    let mut bench = Bench::new(Method::Step, |_| {});
    bench.controller.focus_on(id('i'));
    bench.controller.set_targets(board(&["abc", "def"]), bench.now);
    assert_eq!(bench.highlight(), lit('f'));
}

#[test]
fn down_does_not_jump_over_a_short_row() {
    let map = board(&["abcde", "f", "ghijk"]);
    assert_eq!(map.neighbour(id('e'), Direction::Down), Some(id('f')));
    assert_eq!(map.neighbour(id('a'), Direction::Up), None);
}
