//! The card in the middle of the screen: the word, and the letters entered so far.

use lessons::activities::spelling::{Move, Nudge, Prompt, View};
use lessons::task::{Check, Task};
use lessons::writing::{joining_rules, letters};
use ui::audio::letters::spell_out;

use super::speech::attempt_in;
use super::{Message, Practice};
use crate::play::board;
use crate::play::spelling::keys::is_crowded;
use crate::play::spelling::sitting_screen::Cheer;
use crate::play::spelling::{explanation, tiles};
use crate::prelude::*;

/// The word keeps this height whatever else must fit, so larger text never makes it smaller.
const WORD_HEIGHT: f32 = 130.0;
const TALLEST_UPRIGHT: f32 = 190.0;
/// With more letters than this, a jumble's tiles would be too small to pick.
const MOST_PICKABLE: usize = 20;

/// About how wide a row of tiles may be, less the gaps.
pub(super) fn room(world: &World) -> f32 {
    match is_crowded(world) {
        true if world.display.is_upright() => world.display.room() - 90.0,
        true if world.display.is_plain => 960.0,
        true => 700.0,
        false => 520.0,
    }
}

impl Practice {
    /// A cheer changes only what is drawn, so a screen reader hears of the next word at once.
    pub(super) fn card(&self, ui: &Ui<'_, Message>, view: &View, cheer: Option<&Cheer<String>>) -> Node {
        let (word, entry, caption) = match cheer {
            Some(cheer) => {
                let stars = row([56.0, 84.0, 56.0].map(|side| symbol("⭐", side).shrinkable())).centre();
                let word =
                    tiles::letters(&letters::split(&cheer.shown), 0, view.case, room(ui), |_| Tone::Leaf);
                (stars, word, None)
            }
            None => (
                self.being_sounded(ui, view).unwrap_or_else(|| self.prompt(ui, view)),
                entry(ui, view, self.sitting.task()),
                view.prompt.as_ref().filter(|_| !is_crowded(ui)).and_then(|prompt| caption(ui, view, prompt)),
            ),
        };
        let is_compared = !view.marks.is_empty();
        let word = match self.has_pickable_jumble(view) && cheer.is_none() {
            true => word.named(prompt_name(view)),
            false => word.read_as(prompt_name(view)).role(Role::Status),
        };
        // With no word to show, what the child has written comes first.
        let is_shown = view.prompt.is_some();
        let share = match (is_compared, is_shown) {
            (true, _) => 4.0,
            (false, true) => 3.0,
            (false, false) => 1.5,
        };
        let word = word.share(share).min_width(0.0).key("prompt");
        let entry = entry.read_as(tiles::entry_name(view.entry)).role(Role::Status).key("entry");
        let entry = (self.sitting.is_writing() || cheer.is_some()).then_some(entry);
        let least = if self.sitting.board().rows().count() > 5 || !is_shown { 0.0 } else { WORD_HEIGHT };
        let entry = entry.map(|entry| entry.share(2.0).min_height(0.0).max_height(room(ui) / 5.6));
        let word = word.when(ui.display.is_upright(), |word| word.max_height(TALLEST_UPRIGHT));
        let both = column([word.min_height(least)])
            .extend(entry)
            .gap(4.0)
            .when(ui.display.is_upright(), Node::justify_centre);
        let burst = cheer.map(|cheer| confetti(self.ended as u64, cheer.animation.share(ui, 0.5)).covering());
        let card = column(burst).push(both.fill_height());
        let card = card.extend(caption.filter(|_| !is_compared)).gap(6.0).work();
        let card = card.pad_xy(16.0, if is_crowded(ui) { 6.0 } else { 14.0 });
        card.when(!ui.display.is_plain, |card| card.outlined(Tone::Card, 28.0))
    }

    fn has_pickable_jumble(&self, view: &View) -> bool {
        let is_pickable = |prompt: &Prompt| prompt.scrambled && prompt.letters.len() <= MOST_PICKABLE;
        self.sitting.is_writing() && view.prompt.as_ref().is_some_and(is_pickable)
    }

    fn prompt(&self, ui: &Ui<'_, Message>, view: &View) -> Node {
        let picture = tiles::picture(ui, view.picture, 112.0);
        let Some(prompt) = &view.prompt else {
            let sign = if self.sitting.task().needs_speech() { "🎧" } else { "🙈" };
            return row([picture.unwrap_or_else(|| symbol(sign, 96.0).shrinkable())]).centre();
        };
        if !view.marks.is_empty() {
            return match is_crowded(ui) {
                true => tiles::corrected(&view.marks, view.case, room(ui)),
                false => tiles::comparison(&view.marks, view.case),
            };
        }
        let size = match is_crowded(ui) {
            true if ui.display.is_plain => 196.0,
            true => 130.0,
            false => WORD_HEIGHT / 1.3,
        };
        let word = match prompt.scrambled {
            true if self.has_pickable_jumble(view) => jumble(ui, view, prompt, self.nudge.as_ref()),
            true => tiles::letters(&prompt.letters, 0, view.case, room(ui), Tone::cycle),
            false => fitted(view.case.apply(&prompt.letters.concat()), size).bold(),
        };
        // Only as wide as the word needs, so that its picture stands beside it.
        let width = size * (0.7 + 0.76 * prompt.letters.len() as f32);
        let picture =
            picture.filter(|_| !(ui.display.is_plain || (prompt.scrambled && prompt.letters.len() > 8)));
        row(picture).push(word.fill().self_stretch().min_width(0.0).max_width(width)).centre()
    }
}

/// The mixed-up letters, each of which enters itself. Those that have been used stay, greyed, in their places.
fn jumble(ui: &Ui<'_, Message>, view: &View, prompt: &Prompt, nudge: Option<&Nudge>) -> Node {
    let mut used = letters::split(&letters::fold(&view.entry.concat()));
    let tile = |(place, letter): (usize, &String)| {
        let key = letters::fold(letter);
        let is_used = used.iter().position(|other| *other == key).map(|at| used.remove(at)).is_some();
        let is_ruled_out = nudge.is_some_and(|nudge| !nudge.keys.contains(&key));
        let tile = board::key(ui, &view.case.apply(letter), Message::Play(Move::Letter(key)))
            .key(("jumble", place))
            .tone(if is_ruled_out { Tone::Sunken } else { Tone::cycle(place) })
            .when(is_ruled_out, Node::unscanned);
        Node { least_side: 60.0, ..tile.enabled(!is_used).fill().max_width(110.0) }
    };
    let tiles = Vec::from_iter(prompt.letters.iter().enumerate().map(tile));
    let line = |tiles: &[Node]| {
        row(tiles.to_vec()).gap(4.0).align_stretch().justify_centre().fill().max_height(126.0)
    };
    let across = tiles.len().div_ceil(tiles.len().div_ceil(MOST_PICKABLE / 2));
    column(tiles.chunks(across).map(line)).gap(4.0).justify_centre().scan_group(t!("spelling-tiles"))
}

fn entry(world: &World, view: &View, task: Task) -> Node {
    let is_checked = task.check == Check::EachKey;
    // The length of a word is shown only while the word is.
    let shown = view.prompt.as_ref().filter(|_| is_checked);
    let blanks = shown.map_or(1, |prompt| prompt.letters.len().saturating_sub(letters::count(view.entry)));
    // Under a comparison there is less height, and larger text takes more of it.
    let room = if view.marks.is_empty() || is_crowded(world) { room(world) } else { 430.0 };
    tiles::letters(view.entry, blanks, view.case, room, |_| if is_checked { Tone::Leaf } else { Tone::Sun })
}

/// The word's parts and its sentence, where it has them.
fn caption(ui: &Ui<'_, Message>, view: &View, prompt: &Prompt) -> Option<Node> {
    // More parts than this would leave the sentence no room.
    let has_parts = !prompt.parts.is_empty() && prompt.parts.len() * 3 + prompt.letters.len() <= 36;
    let parts = prompt.parts.iter().zip(1..);
    let parts = parts.map(|(part, number)| badge(view.case.apply(part), Tone::cycle(number)));
    let rule = joining_rules(&prompt.letters.concat(), prompt.parts)
        .and_then(|rules| Some(t!(format!("spelling-rule.{}", rules.first()?.name()))));
    let parts = has_parts.then(|| {
        let named = prompt.parts.iter().cloned().chain(rule.clone()).join(", ");
        row(parts)
            .extend(rule.map(|rule| badge(rule, Tone::Card)))
            .gap(3.0)
            .read_as(t!("spelling-parts", parts = named))
    });
    let width = 30.0 + 12.0 * ui.display.text_scale * prompt.sentence.chars().count() as f32;
    let sentence =
        (!prompt.sentence.is_empty()).then(|| fitted(prompt.sentence, 22.0).muted().max_width(width));
    let height = 32.0 + 26.0 * (ui.display.text_scale - 1.0);
    (has_parts || sentence.is_some()).then(|| row(parts).extend(sentence).centre().gap(4.0).height(height))
}

fn prompt_name(view: &View) -> String {
    let Some(prompt) = &view.prompt else { return t!("spelling-hidden") };
    let word = view.case.apply(&prompt.letters.concat());
    if prompt.scrambled {
        t!("spelling-jumble", letters = spell_out(&word))
    } else if view.marks.is_empty() {
        word
    } else {
        explanation::compared(&attempt_in(&view.marks), &word)
    }
}
