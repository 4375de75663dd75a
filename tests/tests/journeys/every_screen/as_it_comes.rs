//! What must hold on every screen under the usual settings. Reaching one is slow, so each is reached once.

use std::cell::RefCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use accesskit::{Action, NodeId, Role};
use ui::audio::{Priority, Utterance};
use ui::session::ReaderEvent;
use wordwren_tests::headless::{Seen, THEMES};
use wordwren_tests::journey::Journey;
use wordwren_tests::tours::{self, CHILDRENS, Tour, Whose, check};

use super::clipping;

#[test]
fn every_screen_is_toured_named_clear_and_whole_and_a_childs_is_spoken() {
    let toured = RefCell::new(Vec::new());
    check(&[CHILDRENS, &[Whose::Teacher]].concat(), &[], |tour, journey| {
        toured.borrow_mut().push(journey.screen());
        assert_sound_tree(tour, journey);
        let mut faults =
            [naming(journey), fit(journey), faintness(tour, journey), tab_stops(journey)].concat();
        let filled = Vec::from_iter(
            journey
                .targets()
                .into_iter()
                .filter(|it| it.paint.is_some_and(|(fill, _)| contrast(fill, [255; 3]) > 4.0)),
        );
        if tour.whose == Whose::Teacher && filled.len() > 1 {
            faults.push(format!(
                "several buttons are filled: {:?}",
                Vec::from_iter(filled.iter().map(|it| &it.name))
            ));
        }
        // Sound is offered only while it is off.
        if tour.whose != Whose::Teacher && tour.name != "speech-sound-offer" {
            faults.extend(silence(journey));
        }
        Some(faults)
    });

    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("../app");
    let mut screens = ["child", "teacher"]
        .map(|room| screens_in(&app.join(room).join("src"), &format!("wordwren_{room}")))
        .concat();
    assert!(screens.len() > 20, "{screens:?}");
    // It shows when there is no data to open, so no session can lead to it. `window::class` runs it.
    screens.retain(|(_, name)| name != "Stopped");
    screens
        .retain(|(module, name)| !toured.borrow().iter().any(|it| it.contains(&format!("{module}::{name}"))));
    assert!(screens.is_empty() || tours::are_few_wanted(), "no tour ends on {screens:?}");
}

fn naming(journey: &Journey) -> Vec<String> {
    let tree = journey.tree();
    let mut faults = Vec::new();
    for seen in journey.seen() {
        if seen.name.contains('⟦') || seen.name.contains("{$") {
            faults.push(format!("wording is missing: {}", seen.name));
        }
        let label = tree.nodes.iter().find(|(id, _)| id.0 == seen.id).and_then(|(_, node)| node.label());
        if seen.is_target && label.is_none_or(|label| label.trim().is_empty()) {
            faults
                .push(format!("{} {:?} at {:?} has no name in the tree", seen.role, seen.name, seen.bounds));
        }
    }
    faults
}

/// AccessKit panics on a tree that is not sound, which would end the app only for a child with a screen reader.
fn assert_sound_tree(tour: &Tour, journey: &mut Journey) {
    journey.reader_event(ReaderEvent::Speaking(true));
    let tree = journey.tree();
    let ids: HashSet<NodeId> = tree.nodes.iter().map(|(id, _)| *id).collect();
    let children: Vec<NodeId> = tree.nodes.iter().flat_map(|(_, node)| node.children()).copied().collect();
    assert_eq!(ids.len(), tree.nodes.len(), "{}: two nodes share an id", tour.name);
    assert_eq!(children.len() + 1, ids.len(), "{}: a node has no parent, or two", tour.name);
    assert!(children.iter().chain([&tree.focus]).all(|id| ids.contains(id)), "{}", tour.name);
    for target in journey.targets() {
        let found = tree.nodes.iter().find(|(id, _)| id.0 == target.id);
        let is_usable = found.is_some_and(|(_, node)| {
            node.label() == Some(&target.name)
                && node.supports_action(Action::Click)
                && node.role() != Role::Group
        });
        assert!(is_usable, "{}: a screen reader cannot work {:?}", tour.name, target.name);
    }
    journey.reader_event(ReaderEvent::Speaking(false));
}

/// In any window nothing is clipped, and a child's targets are 44 pixels.
fn fit(journey: &mut Journey) -> Vec<String> {
    let mut faults = Vec::new();
    for (width, height) in [(1024.0, 600.0), (1024.0, 768.0), (3840.0, 2160.0), (1280.0, 800.0)] {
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
}

/// Text has a contrast of seven, and edges and the highlight of three, in every theme and look that can be in force.
fn faintness(tour: &Tour, journey: &mut Journey) -> Vec<String> {
    let mut faults = faintness_in("as it comes", journey);
    if matches!(tour.whose, Whose::SignIn | Whose::Player) {
        let before = journey.records().clone();
        let looks = [("light", "space"), ("light", "smart")];
        for (theme, look) in THEMES.iter().map(|theme| (*theme, "garden")).chain(looks) {
            journey.set_for_child("display.theme", theme);
            journey.set_for_child("display.look", look);
            faults.extend(faintness_in(&format!("{theme} {look}"), journey));
        }
        let as_it_was = |child: &records::Student| {
            ["display.theme", "display.look"].map(|key| records::Change::SetSetting {
                student: child.id,
                key: key.to_owned(),
                value: child.settings.get(key).cloned(),
            })
        };
        journey.save(before.students().iter().flat_map(as_it_was).collect());
    }
    faults
}

fn faintness_in(theme: &str, journey: &Journey) -> Vec<String> {
    let mut faults = Vec::new();
    for seen in journey.seen() {
        if let Some((words, ink, paper)) = seen.text.filter(|(_, ink, paper)| contrast(*ink, *paper) < 7.0) {
            faults.push(format!("{theme}: {words:?} has contrast {:.1}", contrast(ink, paper)));
        }
        if seen.is_target && seen.paint.is_some_and(|(_, edge)| contrast(edge, seen.surround) < 3.0) {
            faults.push(format!("{theme}: the edge of {:?} is too faint", seen.name));
        }
        if seen.is_target && contrast(journey.ring_colour(), seen.surround) < 3.0 {
            faults.push(format!("{theme}: the ring round {:?} is too faint", seen.name));
        }
    }
    faults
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

#[test]
fn black_on_white_has_a_contrast_of_21() {
    assert_eq!(contrast([0; 3], [255; 3]).round(), 21.0);
}

fn tab_stops(journey: &mut Journey) -> Vec<String> {
    let mut unvisited: Vec<Seen> = journey.targets();
    for _ in 0..unvisited.len() {
        journey.tap(devices::Key::named(devices::KeyName::Tab));
        unvisited.retain(|target| Some(target.id) != journey.focus());
    }
    unvisited.iter().map(|target| format!("Tab never reaches {:?}", target.name)).collect()
}

/// `speech::by_ear` checks that each control is named.
fn silence(journey: &mut Journey) -> Vec<String> {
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
