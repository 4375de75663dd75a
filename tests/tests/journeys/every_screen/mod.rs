//! What must hold on every registered screen.

mod as_it_comes;

use std::time::Duration;

use devices::Method;
use wordwren_tests::headless::Seen;
use wordwren_tests::journey::Journey;
use wordwren_tests::taught::CHEER;
use wordwren_tests::tours::{Whose, check};

fn clipping(journey: &Journey, wanted_scale: f32, when: &str) -> Vec<String> {
    let describe =
        |seen: Seen| format!("{when}, {} {:?} is clipped at {:?}", seen.role, seen.name, seen.bounds);
    let mut faults: Vec<String> =
        journey.seen().into_iter().filter(|seen| seen.is_clipped).map(describe).collect();
    if journey.text_scale() < wanted_scale {
        faults.push(format!("{when}, the text fits only at {:.0}%", journey.text_scale() * 100.0));
    }
    faults
}

#[test]
fn one_switch_reaches_every_control_and_the_way_out_by_rows() {
    check_one_switch("row-column");
}

#[test]
fn one_switch_reaches_every_control_and_the_way_out_one_by_one() {
    check_one_switch("linear");
}

fn check_one_switch(pattern: &str) {
    let settings = [("access.method", "scan"), ("access.scan.pattern", pattern)];
    check(&[Whose::SignIn, Whose::Player], &settings, |tour, journey| {
        if journey.controller().settings().method != Method::Scan {
            // Sign-in is an adult's for a while after the mouse has moved.
            journey.wait(Duration::from_secs(31));
        }
        for target in journey.targets().iter().filter(|target| !(tour.unscanned)(&target.name)) {
            journey.scan_to(target.id);
        }
        Some(leave_by_switch(journey))
    });
}

/// Goes Back until sign-in or the teacher's screens, and then quits if it is sign-in.
fn leave_by_switch(journey: &mut Journey) -> Vec<String> {
    for _ in 0..8 {
        // Leaving "Try it now" ends the guest, and with them the only settings that said to scan.
        if !journey.is_for_child() || journey.has_quit || journey.records().students().is_empty() {
            return Vec::new();
        }
        if journey.title() == "First steps" {
            // A child who cannot scan yet leaves by stopping.
            journey.wait(Duration::from_secs(130));
        }
        let is_dead = |it: &Journey| it.controller().highlight().is_none() && !it.controller().is_waiting();
        // A right answer and a game's ending stay on the stage for a moment, and take no press.
        for _ in 0..3 {
            if is_dead(journey) {
                journey.wait(CHEER);
            }
        }
        if is_dead(journey) {
            return vec![format!("scanning is dead on {}", journey.title())];
        }
        if journey.title().starts_with("Is this you") {
            journey.wait(Duration::from_secs(46));
            return Vec::from_iter(
                (!journey.offers("Otter")).then(|| "the pictures never come back".to_owned()),
            );
        }
        let scanned = journey.controller().targets().sequence();
        if journey.offers("Quit") && !scanned.contains(&devices::TargetId(journey.target("Quit").id)) {
            // Where a child plays by ear, quitting is an adult's, since it would end the speech.
            return Vec::new();
        }
        let way_out = ["Turn sound on", "Quit", "Leave", "Back", "Undo", "Not me"]
            .into_iter()
            .find(|name| journey.offers(name));
        let Some(way_out) = way_out else { return vec![format!("{} has no way out", journey.title())] };
        journey.choose(way_out);
    }
    vec![format!("going back never gets out of {}", journey.title())]
}

#[test]
fn nothing_is_clipped_at_200_percent_in_1280_by_800() {
    check(&[Whose::Player], &[("display.text", "200")], |_, journey| {
        let mut faults = clipping(journey, 2.0, "at 200%");
        // With everything else at its largest too, the text may give way, but nothing may be cut.
        for (key, value) in
            [("display.font", "open-dyslexic"), ("display.spacing", "wider"), ("display.big-keys", "on")]
        {
            journey.set_for_child(key, value);
        }
        faults.extend(clipping(journey, 0.0, "with every display setting at its largest"));
        Some(faults)
    });
}

#[test]
fn on_an_upright_phone_nothing_is_clipped_and_every_target_is_44_pixels() {
    check(&[Whose::SignIn, Whose::Player], &[], |tour, journey| {
        // A teacher opens those, on a computer.
        if tour.name.starts_with("devices-") {
            return None;
        }
        let mut faults = Vec::new();
        for (width, height) in [(360.0, 600.0), (390.0, 750.0)] {
            journey.resize(width, height);
            let when = format!("at {width} by {height}");
            faults.extend(clipping(journey, 0.0, &when));
            // The smallest phones have room for that only on keys.
            let must_be_large = |it: &Seen| width > 360.0 || it.role == "Key";
            let small = journey
                .targets()
                .into_iter()
                .filter(|it| must_be_large(it) && it.bounds.width.min(it.bounds.height) < 44.0);
            faults.extend(small.map(|it| format!("{when}, {:?} is too small at {:?}", it.name, it.bounds)));
        }
        Some(faults)
    });
}
