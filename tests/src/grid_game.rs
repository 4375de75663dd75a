//! Sets up Word grid on a known board.

use records::kinds;
use serde_json::json;

use crate::journey::Journey;

/// ```text
/// C A  T S
/// O R  E N
/// D Qu I T
/// M E  L K
/// ```
pub const BOARD: &str = "catsorendqitmelk";

impl Journey {
    /// From sign-in, takes Otter into a game that was left at the start of `round`, on `board`.
    pub fn play_grid(&mut self, board: &str, round: u32) {
        let otter = self.student("Otter").id;
        let game = json!({ "board": board, "detail": { "round": round } });
        self.save(vec![kinds::grid_game::at(otter).put(&serde_json::from_value(game).unwrap())]);
        self.click_through(&["Otter", "Word grid", "Carry on"]);
    }

    /// Types each word and picks Done.
    pub fn enter_words(&mut self, words: &str) {
        for word in words.split(' ') {
            self.type_text(word);
            self.click("Done");
        }
    }
}
