use proptest::prelude::*;

use super::*;

fn scanning(adjust: impl FnOnce(&mut ScanSettings)) -> Bench {
    Bench::new(Method::Scan, |settings| adjust(&mut settings.scan))
}

#[test]
fn a_row_then_a_key_is_chosen_and_its_cost_is_told() {
    let mut bench = scanning(|_| {});
    assert_eq!(bench.wait(2199).highlight(), row(0));
    assert_eq!(bench.wait(1).highlight(), row(1));
    bench.wait(400).space().wait(2200 + 1500 + 1400).space();
    let presses =
        vec![StepPress { after: ms(400), of: ms(1500) }, StepPress { after: ms(1400), of: ms(1500) }];
    let expected = Selection { at: bench.now, steps: 5, waited: ms(2200 + 3700), presses };
    assert_eq!(bench.selections().collect::<Vec<_>>(), [('f', &expected)]);
    assert_eq!((bench.highlight(), bench.typed()), (row(0), String::new()));
}

#[test]
fn late_ticks_do_not_add_up() {
    let mut bench = scanning(|scan| scan.loops = 0);
    for _ in 0..30 {
        bench.controller.tick(bench.controller.deadline().unwrap() + ms(40));
    }
    assert_eq!(bench.controller.deadline(), Some(bench.now + ms(10 * (700 + 3 * 1500) + 2200)));
}

#[test]
fn a_press_that_arrives_after_the_step_has_moved_belongs_to_the_step_it_began_in() {
    let mut bench = scanning(|scan| scan.pattern = ScanPattern::Linear);
    bench.controller.tick(bench.now + ms(2200));
    assert_eq!(bench.wait(2195).space().selected(), "a");
}

#[test]
fn a_press_within_the_grace_belongs_to_the_step_before() {
    for (late, selected) in [(149, "a"), (150, "b")] {
        let mut bench = scanning(|scan| {
            scan.pattern = ScanPattern::Linear;
            scan.grace = ms(150);
        });
        assert_eq!(bench.wait(2200 + late).space().selected(), selected);
    }
}

#[test]
fn a_slow_press_belongs_to_what_was_lit_when_it_began() {
    for (select_on, acceptance) in [(ScanSelect::Release, 0), (ScanSelect::Press, 3000)] {
        let mut bench = Bench::new(Method::Scan, |settings| {
            settings.acceptance = ms(acceptance);
            settings.scan = ScanSettings { pattern: ScanPattern::Linear, select_on, ..settings.scan };
        });
        assert_eq!(bench.wait(3600).key(KeyName::Space, true).wait(2900).selected(), "");
        assert_eq!(bench.wait(200).key(KeyName::Space, false).selected(), "b");
    }
}

#[test]
fn a_wrong_row_is_left_by_its_last_step_or_by_waiting() {
    let mut bench = scanning(|_| {});
    assert_eq!(bench.space().wait(2200 + 3000).highlight(), Some(Highlight::BackOut(GroupId(0))));
    assert_eq!(bench.space().highlight(), row(0));
    assert_eq!(bench.wait(500).space().wait(3 * 6700 - 1).highlight(), Some(Highlight::BackOut(GroupId(0))));
    assert_eq!((bench.wait(1).highlight(), bench.selected()), (row(0), String::new()));
}

#[test]
fn after_its_loops_it_waits_at_no_cost_and_the_waking_press_chooses_nothing() {
    let mut bench = scanning(|scan| scan.pattern = ScanPattern::Linear);
    bench.wait(300_000);
    assert!(bench.controller.is_waiting());
    assert_eq!((bench.highlight(), bench.controller.deadline()), (None, None));
    assert_eq!((bench.space().highlight(), bench.selected()), (lit('a'), String::new()));
}

#[test]
fn a_manual_start_waits_after_every_choice() {
    let mut bench = scanning(|scan| {
        scan.pattern = ScanPattern::Linear;
        scan.start = ScanStart::Manual;
    });
    assert_eq!(bench.wait(9000).space().wait(2200).space().selected(), "b");
    assert!(bench.controller.is_waiting());
}

#[test]
fn two_switches_move_and_choose_with_no_clock() {
    let mut bench = scanning(|scan| scan.mode = ScanMode::TwoSwitch);
    assert_eq!(bench.controller.deadline(), None);
    bench.space().tap(KeyName::Enter).wait(400).space().wait(90).tap(KeyName::Enter);
    assert_eq!(bench.selections().next().unwrap().1.presses[1], StepPress { after: ms(90), of: ms(0) });
    assert_eq!(bench.selections().map(|(letter, cost)| (letter, cost.steps)).collect::<Vec<_>>(), [('e', 4)]);
}

#[test]
fn step_dwell_chooses_by_waiting_but_never_without_a_press() {
    let mut bench = scanning(|scan| scan.mode = ScanMode::StepDwell);
    assert_eq!(bench.wait(60_000).space().wait(400).space().wait(60_000).selected(), "");
    assert_eq!(bench.highlight(), row(1));
    assert_eq!(bench.space().wait(1400).space().wait(60_000).selected(), "e");
}

#[test]
fn inverse_moves_while_held_and_chooses_on_release() {
    let mut bench = scanning(|scan| scan.mode = ScanMode::Inverse);
    assert_eq!(bench.wait(9000).highlight(), row(0));
    bench.key(KeyName::Space, true).wait(3800).key(KeyName::Space, false).wait(9000);
    assert_eq!(bench.key(KeyName::Space, true).wait(2300).key(KeyName::Space, false).selected(), "t");
}

#[test]
fn an_inverse_switch_that_is_stuck_or_unplugged_chooses_nothing() {
    let mut bench = scanning(|scan| {
        scan.mode = ScanMode::Inverse;
        scan.pattern = ScanPattern::Linear;
    });
    bench.key(KeyName::Space, true).wait(300_000).key(KeyName::Space, false);
    bench.button("south", true).wait(2300).send(PAD, Event::Disconnected).wait(9000);
    assert_eq!((bench.selected(), bench.highlight()), (String::new(), lit('b')));
}

#[test]
fn speech_holds_the_step_and_the_teacher_can_pause() {
    let mut bench = scanning(|_| {});
    bench.wait(1000);
    bench.controller.hold(true, bench.now);
    bench.wait(9000);
    bench.controller.hold(false, bench.now);
    assert_eq!(bench.controller.deadline(), Some(bench.now + ms(1200)));
    assert_eq!(bench.tap(KeyName::Function(8)).space().wait(9000).highlight(), None);
    assert_eq!((bench.tap(KeyName::Function(8)).highlight(), bench.selected()), (row(0), String::new()));
}

#[test]
fn the_scan_keeps_its_place_unless_the_order_changes() {
    let mut bench = scanning(|_| {});
    bench.wait(2500);
    bench.controller.set_targets(board(&ROWS), bench.now);
    assert_eq!((bench.highlight(), bench.controller.deadline()), (row(1), Some(bench.now + ms(1200))));
    bench.controller.set_targets(board(&["ab", "de"]), bench.now);
    assert_eq!(bench.highlight(), row(0));
}

#[test]
fn a_group_of_one_needs_no_second_press() {
    let mut bench = scanning(|_| {});
    bench.controller.set_targets(board(&["a", "", "bc"]), bench.now);
    assert_eq!(bench.space().selected(), "a");
}

#[test]
fn an_adult_can_click_unless_the_click_is_the_switch() {
    assert_eq!(scanning(|_| {}).click(DeviceId::MOUSE, 150.0, 150.0).selected(), "e");
    let mut bench = Bench::new(Method::Scan, |settings| {
        settings.bindings.rebind(Action::Switch1, "mouse:left".parse().unwrap());
    });
    assert_eq!(
        bench.click(DeviceId::MOUSE, 150.0, 150.0).wait(400).click(DeviceId::MOUSE, 150.0, 150.0).selected(),
        "a"
    );
}

#[test]
fn each_pattern_has_its_own_cost() {
    let rows = board(&["ab", "cd", "ef", "gh"]).order().to_vec();
    let halves = rows.chunks(2).zip(10..).map(|(rows, half)| ScanNode::Group(GroupId(half), rows.to_vec()));
    let map = TargetMap::new(Size::default(), Vec::new(), halves.collect());
    let costs: Vec<_> = ScanPattern::ALL.iter().map(|&pattern| map.scan_steps(id('g'), pattern)).collect();
    assert_eq!(costs, [Some(7), Some(4 + 1), Some(2 + 2 + 1)]);
}

fn numbered(node: &mut ScanNode, next: &mut u64) {
    *next += 1;
    match node {
        ScanNode::Target(id) => id.0 = *next,
        ScanNode::Group(id, children) => {
            id.0 = *next;
            children.iter_mut().for_each(|child| numbered(child, next));
        }
    }
}

fn is_within(node: &ScanNode, group: GroupId, target: TargetId) -> bool {
    let ScanNode::Group(id, children) = node else { return false };
    (*id == group && ScanNode::leaves(children).contains(&target))
        || children.iter().any(|child| is_within(child, group, target))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn one_switch_reaches_every_target_of_any_tree_at_its_stated_cost(
        mut tree in Just(ScanNode::Target(TargetId(0))).prop_recursive(4, 30, 5, |node| {
            prop::collection::vec(node, 0..5).prop_map(|children| ScanNode::Group(GroupId(0), children))
        }),
        pattern in prop::sample::select(ScanPattern::ALL),
    ) {
        numbered(&mut tree, &mut 0);
        let map = TargetMap::new(Size::default(), Vec::new(), vec![tree.clone()]);
        for &target in map.sequence() {
            let mut bench = scanning(|scan| scan.pattern = pattern);
            bench.controller.set_targets(map.clone(), bench.now);
            for _ in 0..1000 {
                match bench.wait(500).highlight() {
                    Some(Highlight::Group(group)) if is_within(&tree, group, target) => bench.space(),
                    Some(Highlight::Target(lit)) if lit == target => break,
                    _ => &mut bench,
                };
            }
            let steps = bench.space().selections().map(|(_, cost)| cost.steps as usize).next();
            prop_assert_eq!(steps, map.scan_steps(target, pattern));
        }
    }
}
