//! Alphabet takes keys by where they are.

use lessons::activities::alphabet::{Keyboard, LETTERS, Layout};
use serde_json::Value;
use wordwren_tests::window::Window;

const VARIANTS: [(&str, Layout, &str); 3] = [
    ("dvorak", Layout::Dvorak, "Dvorak, two hands"),
    ("dvorak-l", Layout::DvorakLeft, "Dvorak, left hand"),
    ("dvorak-r", Layout::DvorakRight, "Dvorak, right hand"),
];
/// Each row's name in xkb, the X key code of its first key, and its length.
const ROWS: [(&str, usize, usize); 4] = [("AE", 10, 12), ("AD", 24, 12), ("AC", 38, 11), ("AB", 52, 10)];

/// The unshifted character of each key in a variant of xkb's US layout, which may include another.
fn xkb_rows(variant: &str) -> [Vec<Option<char>>; 4] {
    fn keysym(symbols: &str, variant: &str, key: &str) -> String {
        let block = symbols
            .split(&format!("xkb_symbols \"{variant}\""))
            .nth(1)
            .unwrap()
            .split("\n};")
            .next()
            .unwrap();
        match block.split_once(&format!("<{key}>")) {
            Some((_, rest)) => rest.split(['[', ',', ']']).nth(1).unwrap().trim().to_owned(),
            None => {
                keysym(symbols, block.split("include \"us(").nth(1).unwrap().split(')').next().unwrap(), key)
            }
        }
    }
    let symbols = std::fs::read_to_string("/usr/share/X11/xkb/symbols/us").unwrap();
    let character = |keysym: String| {
        let names = "bracketleft bracketright apostrophe comma period slash equal minus semicolon".split(' ');
        names
            .zip("[]',./=-;".chars())
            .find(|(name, _)| *name == keysym)
            .map(|(_, mark)| mark)
            .or(keysym.parse().ok())
    };
    ROWS.map(|(row, _, keys)| {
        (1..=keys).map(|key| character(keysym(&symbols, variant, &format!("{row}{key:02}")))).collect()
    })
}

#[test]
fn the_full_layouts_are_those_of_xkb() {
    for (variant, layout, _) in VARIANTS {
        assert_eq!(Keyboard { layout, compact: false }.rows(), xkb_rows(variant), "{variant}");
    }
}

#[test]
fn the_same_physical_keys_give_the_same_letters_under_a_french_layout() {
    let mut window = Window::new();
    window.command(&["student", "add", "Otter"]);
    window.launch(&["--student", "Otter"]);
    window.press("Alphabet");
    window.press("A to Z race");
    for system in ["us", "fr"] {
        // X gives its test keyboard a layout of its own on first use, so use it before setting one.
        window.key("Shift_L");
        assert!(window.program("setxkbmap").arg(system).status().unwrap().success());
        for (variant, _, challenge) in VARIANTS {
            let rows = xkb_rows(variant);
            let code = |letter| {
                let place = |(keys, (_, first, _)): (&Vec<_>, _)| {
                    Some(first + keys.iter().position(|key| *key == Some(letter))?)
                };
                let code: usize = rows.iter().zip(ROWS).find_map(place).unwrap();
                code.to_string()
            };
            window.press(challenge);
            window.wait_for_text("Find A");
            window.key(&LETTERS.chars().map(code).collect::<Vec<_>>().join(" "));
            window.wait_for_text("Every key right");
            window.press("Done");
        }
    }
    // The key that is Q in the US now types A, and so picks Alphabet from the home screen.
    window.wait_for("Dvorak, two hands");
    window.key("Escape");
    window.wait_for("A to Z race");
    window.key("Escape");
    window.wait_for("Word grid");
    window.key("24");
    window.wait_for("A to Z race");

    window.kill();
    let report: Value = serde_json::from_str(&window.command(&["report", "--format", "json"])).unwrap();
    let runs = report["students"][0]["attempts"].as_array().unwrap();
    assert_eq!(runs.iter().filter(|run| run["entered"] == LETTERS && run["correct"] == true).count(), 6);
}
