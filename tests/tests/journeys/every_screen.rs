//! What must hold on every registered screen.

use std::path::{Path, PathBuf};
use std::time::Duration;

use devices::Method;
use ui::audio::{Priority, Utterance};
use wordwren_tests::headless::{Seen, THEMES};
use wordwren_tests::journey::Journey;
use wordwren_tests::taught::CHEER;
use wordwren_tests::tours::{self, Tour};

/// Gathers every screen's faults, so that one run shows them all.
fn check(settings: &[(&str, &str)], faults_of: impl Fn(&Tour, &mut Journey) -> Vec<String>) {
    let faults = tours::all().flat_map(|tour| {
        let faults = faults_of(tour, &mut tour.take(settings));
        faults.into_iter().take(6).map(|fault| format!("{}: {fault}", tour.name))
    });
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn is_otters(journey: &Journey) -> bool {
    journey.is_for_child() && journey.records().students().iter().any(|student| student.name == "Otter")
}

/// As WCAG 2 defines it.
fn contrast(one: [u8; 3], other: [u8; 3]) -> f32 {
    let luminance = |colour: [u8; 3]| {
        let [red, green, blue] = colour.map(|channel| match f32::from(channel) / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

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
fn one_switch_reaches_every_control_and_the_way_out() {
    for pattern in ["row-column", "linear"] {
        check(&[("access.method", "scan"), ("access.scan.pattern", pattern)], |tour, journey| {
            if !is_otters(journey) {
                return Vec::new();
            }
            if journey.controller().settings().method != Method::Scan {
                // Sign-in is an adult's for a while after the mouse has moved.
                journey.wait(Duration::from_secs(31));
            }
            for target in journey.targets().iter().filter(|target| !(tour.unscanned)(&target.name)) {
                journey.scan_to(target.id);
            }
            leave_by_switch(journey)
        });
    }
}

/// Goes Back until sign-in or the teacher's screens, and then quits if it is sign-in.
fn leave_by_switch(journey: &mut Journey) -> Vec<String> {
    for _ in 0..8 {
        if !journey.is_for_child() || journey.has_quit {
            return Vec::new();
        }
        if journey.title() == "First steps" {
            // A child who cannot scan yet leaves by stopping.
            journey.wait(Duration::from_secs(130));
        }
        let is_dead = |it: &Journey| it.controller().highlight().is_none() && !it.controller().is_waiting();
        if is_dead(journey) {
            // A right answer stays on the stage for a moment, and takes no press.
            journey.wait(CHEER);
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
        let way_out =
            ["Turn sound on", "Quit", "Leave", "Back", "Undo"].into_iter().find(|name| journey.offers(name));
        let Some(way_out) = way_out else { return vec![format!("{} has no way out", journey.title())] };
        journey.choose(way_out);
    }
    vec![format!("going back never gets out of {}", journey.title())]
}

#[test]
fn every_control_has_a_name_a_place_in_the_tree_and_a_tab_stop() {
    check(&[], |_, journey| {
        let tree = journey.tree();
        let mut faults = Vec::new();
        for seen in journey.seen() {
            if seen.name.contains('⟦') || seen.name.contains("{$") {
                faults.push(format!("wording is missing: {}", seen.name));
            }
            let label = tree.nodes.iter().find(|(id, _)| id.0 == seen.id).and_then(|(_, node)| node.label());
            if seen.is_target && label.is_none_or(|label| label.trim().is_empty()) {
                faults.push(format!(
                    "{} {:?} at {:?} has no name in the tree",
                    seen.role, seen.name, seen.bounds
                ));
            }
        }
        let mut unvisited: Vec<Seen> = journey.targets();
        for _ in 0..unvisited.len() {
            journey.tap(devices::Key::named(devices::KeyName::Tab));
            unvisited.retain(|target| Some(target.id) != journey.focus());
        }
        faults.extend(unvisited.iter().map(|target| format!("Tab never reaches {:?}", target.name)));
        faults
    });
}

/// `speech::by_ear` checks that each control is named.
#[test]
fn every_childs_screen_is_spoken() {
    check(&[], |tour, journey| {
        // Sound is offered only while it is off.
        if !journey.is_for_child() || tour.name == "speech-sound-offer" {
            return Vec::new();
        }
        let mut faults = Vec::new();
        let mut listen = |journey: &mut Journey, when: &str| {
            let said: Vec<_> = journey.said.drain(..).filter(|said| said.priority > Priority::Cue).collect();
            let is_apt = |said: &Utterance| {
                let words = said.text();
                !words.contains('⟦') && words.contains(char::is_alphabetic)
            };
            faults.extend((said.is_empty() || !said.iter().all(is_apt)).then(|| format!("{when}: {said:?}")));
        };
        journey.heard();
        journey.alt('r');
        listen(journey, "on Alt+R");
        if journey.offers("Help") {
            journey.click("Help");
            listen(journey, "in its help");
            journey.click("Back");
            listen(journey, "on arriving");
        }
        faults
    });
}

#[test]
fn text_has_contrast_of_seven_and_edges_and_the_highlight_of_three_in_every_theme_and_look() {
    assert_eq!(contrast([0; 3], [255; 3]).round(), 21.0);
    check(&[], |_, journey| {
        let mut faults = Vec::new();
        let looks = [("light", "space"), ("light", "smart")];
        let all = THEMES.iter().map(|theme| (*theme, "garden")).chain(looks);
        for (theme, look) in all.take(if is_otters(journey) { usize::MAX } else { 1 }) {
            if is_otters(journey) {
                journey.set("Otter", "display.theme", theme);
                journey.set("Otter", "display.look", look);
            }
            let theme = format!("{theme} {look}");
            for seen in journey.seen() {
                if let Some((words, ink, paper)) =
                    seen.text.filter(|(_, ink, paper)| contrast(*ink, *paper) < 7.0)
                {
                    faults.push(format!("{theme}: {words:?} has contrast {:.1}", contrast(ink, paper)));
                }
                if seen.is_target && seen.paint.is_some_and(|(_, edge)| contrast(edge, seen.surround) < 3.0) {
                    faults.push(format!("{theme}: the edge of {:?} is too faint", seen.name));
                }
                if seen.is_target && contrast(journey.ring_colour(), seen.surround) < 3.0 {
                    faults.push(format!("{theme}: the ring round {:?} is too faint", seen.name));
                }
            }
        }
        faults
    });
}

#[test]
fn everything_fits_any_window_and_a_childs_targets_are_44_pixels() {
    check(&[], |_, journey| {
        let mut faults = Vec::new();
        for (width, height) in [(1024.0, 600.0), (1280.0, 800.0), (1024.0, 768.0), (3840.0, 2160.0)] {
            journey.resize(width, height);
            faults.extend(clipping(journey, 1.0, &format!("at {width}×{height}")));
            let small = journey
                .targets()
                .into_iter()
                .filter(|target| target.bounds.width.min(target.bounds.height) < 44.0);
            faults.extend(
                small
                    .filter(|_| journey.is_for_child())
                    .map(|target| format!("{:?} is {:?}", target.name, target.bounds)),
            );
        }
        faults
    });
}

#[test]
fn nothing_is_clipped_at_200_percent_in_1280_by_800() {
    check(&[("display.text", "200")], |_, journey| {
        if !journey.has_player() || !is_otters(journey) {
            return Vec::new();
        }
        let mut faults = clipping(journey, 2.0, "at 200%");
        // With everything else at its largest too, the text may give way, but nothing may be cut.
        for (key, value) in
            [("display.font", "open-dyslexic"), ("display.spacing", "wider"), ("display.big-keys", "on")]
        {
            journey.set("Otter", key, value);
        }
        faults.extend(clipping(journey, 0.0, "with every display setting at its largest"));
        faults
    });
}

/// The module path and name of each `impl Screen for` under `folder`.
fn screens_in(folder: &Path, module: &str) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let screens = |path: PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" { module.to_owned() } else { format!("{module}::{name}") };
        if path.is_dir() {
            return screens_in(&path, &module);
        }
        let source = std::fs::read_to_string(&path).unwrap();
        let names = source.split(" Screen for ").skip(1).map(|rest| rest.split([' ', '<']).next().unwrap());
        names.map(|name| (module.clone(), name.to_owned())).collect()
    };
    entries.flat_map(screens).collect()
}

#[test]
fn every_screen_in_the_source_is_registered() {
    let toured: Vec<&str> = tours::all().map(|tour| tour.take(&[]).screen()).collect();
    let mut screens =
        screens_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../app/src/screens"), "screens");
    assert!(screens.len() > 20, "{screens:?}");
    // It shows when there is no data to open, so no session can lead to it. `window::class` runs it.
    screens.retain(|(_, name)| name != "Stopped");
    screens
        .retain(|(module, name)| !toured.iter().any(|screen| screen.contains(&format!("{module}::{name}"))));
    // With `TOUR` set, most tours are left out on purpose.
    assert!(screens.is_empty() || std::env::var_os("TOUR").is_some(), "no tour ends on {screens:?}");
}
