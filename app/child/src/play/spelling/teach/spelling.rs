//! The last steps, in which a whole word is spelt on the whole board.

use lessons::activities::teach::{Move, Spelling, View};

use super::{Button, Message, Teach, word};
use crate::play::spelling::keys::{Keys, is_crowded};
use crate::play::spelling::{settings, tiles};
use crate::prelude::*;

impl Teach {
    pub(super) fn spelling(&self, ui: &Ui<'_, Message>, spelling: &Spelling) -> Scene {
        let Some(view) = spelling.sitting.view() else { return Scene::default() };
        let word = &spelling.entry.word;
        let picture = tiles::picture(ui, word.picture.as_ref(), 120.0);
        let frame = |picture| {
            row([picture])
                .centre()
                .width(140.0)
                .self_stretch()
                .min_height(0.0)
                .pad(6.0)
                .when(ui.display.is_upright(), |it| it.max_height(140.0).self_centre())
        };
        let picture = picture.map(|picture| frame(picture).outlined(Tone::Card, 26.0));
        let clue = spelling
            .clue
            .as_ref()
            .map(|cells| word::tiles(cells, self.look(ui, 460.0, 64.0)).read_as(word::name(cells)).rigid());
        let sign = clue.or(picture).unwrap_or_else(|| symbol("👂", 100.0).shrinkable());
        let entry =
            tiles::letters(view.entry, 1, view.case, (ui.display.room() - 220.0).min(620.0), |_| Tone::Card)
                .fill_height()
                .max_height(120.0);
        let entry = entry.read_as(tiles::entry_name(view.entry)).role(Role::Status).key("entry");
        let entry = column([entry]).justify_centre().fill_width().self_stretch();
        let line = spelling.sentence.as_ref().map(|sentence| sentence.line.clone());
        let sentence = line.or_else(|| tiles::sentence_with_gap(word).filter(|_| self.by_sight()));
        let sentence =
            sentence.map(|words| row([fitted(words, 28.0 * ui.display.text_scale)]).height(42.0).rigid());
        let card = column([row([sign, entry]).gap(24.0).fill_height()]).extend(sentence).gap(2.0);
        let glimpse = self.glimpse(ui).filter(|_| !is_crowded(ui));
        let card = row([card.pad_xy(14.0, 0.0).fill_width()]).extend(glimpse).align_stretch().pad(8.0).work();
        let card = card.when(!ui.display.is_plain, |card| card.outlined(Tone::Page, 30.0)).fill_height();

        let read_back = (!self.by_sight() && ui.settings.get(&settings::READ_BACK))
            .then(|| ui.button(icons::LuEar, t!("spelling-read-back"), Message::Press(Button::ReadBack)));
        let helps = row(self.say_again(ui).map(|button| button.scan_rank(0)).into_iter().chain(read_back))
            .extend(ui.settings.get(&settings::SKIP).then(|| {
                let (icon, name) = if spelling.is_unmarked {
                    (icons::LuSkipForward, "teach-pass")
                } else {
                    (icons::LuPuzzle, "teach-use-tiles")
                };
                ui.button(icon, t!(name), Message::Press(Button::UseTiles))
            }))
            .radius(20.0)
            .scan_group(t!("spelling-helps"))
            .scan_rank(10);
        let helps = match ui.display.is_upright() {
            true => {
                Node { children: helps.children.iter().cloned().map(Node::without_words).collect(), ..helps }
            }
            false => helps,
        };
        let top = match is_crowded(ui) {
            true if !spelling.wrote_another => helps.centre().rigid(),
            _ => {
                self.remark(ui, Mood::Singing, &self.instruction(&View::Spell(spelling.clone())), vec![helps])
            }
        };
        let play = |chosen| Message::Play(Move::Spell(chosen));
        let keys = Keys { sitting: spelling.sitting, play, refused: None, nudge: None }.node(ui, &view);
        let keys = keys.when(self.has_backdrop(ui), quiet_ground);
        self.page(
            ui,
            if spelling.sentence.is_some() { "sentence" } else { "spell" },
            column([top, card, keys]),
            None,
        )
        .step(self.sitting.step_number())
    }
}

/// The keys take the whole width, so their ground reaches a little outside them.
fn quiet_ground(mut keys: Node) -> Node {
    keys.children.insert(0, Node::default().flat(Tone::Page, 22.0).placed(-0.008, -0.022, 1.016, 1.05));
    keys.overhanging()
}
