use super::*;

fn step_of(journey: &Journey) -> String {
    journey.student("Otter").settings["access.first-steps"].clone()
}

/// Takes one turn rightly, by the access method in force, and waits for the next.
fn take_turn(journey: &mut Journey) {
    let wanted = loop {
        let is_wanted = |name: &String| !["Back", "Empty", "Wait"].contains(&name.as_str());
        match journey.targets().into_iter().map(|target| target.name).find(is_wanted) {
            Some(name) => break name,
            None => journey.wait(seconds(0.5)),
        }
    };
    journey.choose(&wanted);
    journey.wait(seconds(2.7));
}

#[test]
fn success_leads_from_a_press_to_rows_and_then_home_and_the_teacher_sees_each_step() {
    for method in ["scan", "direct", "dwell", "step"] {
        let settings =
            [("access.method", method), ("access.first-steps", "press"), ("display.reduced-motion", "on")];
        let mut journey = class(&settings, &[]);
        journey.click("Otter");
        for next in ["wait", "two", "line", "rows", "off"] {
            (0..8).for_each(|_| take_turn(&mut journey));
            assert_eq!(step_of(&journey), next, "{method}");
        }
        journey.wait(seconds(6.0));
        assert_eq!(journey.title(), "Hello, Otter!");
        assert!(journey.command(&["report", "Otter", "--format", "html"]).contains("3. One of two"));
    }
}

#[test]
fn a_child_who_only_bangs_the_switch_does_not_move_on_and_one_who_stops_is_signed_out() {
    for step in ["wait", "two"] {
        let mut journey =
            class(&[SCANS, ("access.first-steps", step), ("display.reduced-motion", "on")], &[]);
        journey.click("Otter");
        for press in 0..300 {
            journey.wait(seconds(if press % 3 == 0 { 2.0 } else { 0.3 }));
            journey.switch();
            assert!(["wait", step].contains(&step_of(&journey).as_str()));
        }
        journey.wait(seconds(130.0));
        journey.click_through(&["Teacher", "Children"]);
        assert_eq!(journey.target("How Otter plays").value.as_deref(), Some("First steps"));
    }
}
