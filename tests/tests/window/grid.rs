//! A real drag, and a real switch, on one board.

use records::kinds;
use serde_json::{Value, json};
use store::Store;
use wordwren_tests::grid_game::BOARD;
use wordwren_tests::window::Window;

fn open_board(window: &mut Window) {
    let (mut store, _) = Store::open(window.data_dir()).unwrap();
    let otter = store.records().students()[0].id;
    let game = json!({ "board": BOARD, "detail": { "round": 1 } });
    store.commit(&[kinds::grid_game::at(otter).put(&serde_json::from_value(game).unwrap())]).unwrap();
    drop(store);
    window.launch(&["--student", "Otter"]);
    window.press("Word grid");
    window.press("Big word grid");
    window.press("Carry on");
    window.wait_for("Finish");
}

fn finish_and_quit(window: &mut Window) {
    window.wait_for("1 word");
    window.press("Finish");
    window.press("Next");
    window.wait_for("Next round");
    window.key("alt+x");
    window.wait_for_exit();
}

#[test]
fn a_drag_with_a_diagonal_and_a_slide_back_enters_the_same_word_as_one_switch() {
    let mut window = Window::new();
    window.command(&["student", "add", "Otter"]);
    open_board(&mut window);
    let middles = ["C", "A", "R", "I", "R", "D"].map(|tile| window.wait_for(tile).centre());
    let quarters = |pair: &[(i32, i32)]| {
        let (from, to) = (pair[0], pair[1]);
        (1..=4).map(move |step| (from.0 + (to.0 - from.0) * step / 4, from.1 + (to.1 - from.1) * step / 4))
    };
    window
        .drag(&middles[..1].iter().copied().chain(middles.windows(2).flat_map(quarters)).collect::<Vec<_>>());
    finish_and_quit(&mut window);

    window.command(&[
        "student",
        "set",
        "Otter",
        "access.method=scan",
        "access.scan.pattern=linear",
        "access.scan.interval=2",
        "access.ignore-repeat=0",
    ]);
    open_board(&mut window);
    for (name, traced) in [("C", "c"), ("A", "ca"), ("R", "car"), ("D", "card"), ("Done", "1 word")] {
        window.wait_for_focus(name);
        window.key("space");
        window.wait_for(traced);
    }
    finish_and_quit(&mut window);

    let report: Value = serde_json::from_str(&window.command(&["report", "--format", "json"])).unwrap();
    let rounds = report["students"][0]["attempts"].as_array().unwrap();
    let played: Vec<_> = rounds.iter().map(|round| json!([round["entered"], round["access"]])).collect();
    assert_eq!(played, [json!(["card", "direct"]), json!(["card", "scan"])]);
}
