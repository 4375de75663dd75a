//! The lower half of a screen on which a word is spelt: the letters, and the keys that go with them.

use lessons::activities::spelling::{Effect, Move, Nudge, Plan, Sitting, View};
use lessons::task::{Check, Turn};
use lessons::writing::letters::capitals;
use ui::settings::speech::ECHO;

use crate::play::board;
use crate::prelude::*;

const GAP: f32 = 8.0;

const CONTROLS_WIDTH: f32 = 190.0;

pub(super) struct Keys<'a, M> {
    pub sitting: &'a Sitting,
    pub play: fn(Move) -> M,
    /// The key that has just been refused.
    pub refused: Option<&'a str>,
    pub nudge: Option<&'a Nudge>,
}

impl<M: Debug> Keys<'_, M> {
    pub(super) fn node(&self, ui: &Ui<'_, M>, view: &View) -> Node {
        let height = match is_crowded(ui) {
            true if ui.display.is_plain && self.sitting.board().rows().count() == 1 => 210.0,
            true => 310.0,
            false => 350.0,
        };
        if self.sitting.offers(&Move::Cover) {
            let cover = ui.tile(symbol("🙈", 130.0), t!("spelling-cover"), (self.play)(Move::Cover));
            return row([cover.tone(Tone::Sun).width(420.0).height(260.0_f32.min(height))])
                .centre()
                .height(height);
        }
        let controls = self.controls(ui, view);
        let room = ui.display.room() - if controls.is_empty() { 0.0 } else { CONTROLS_WIDTH + 2.0 * GAP };
        let letters = board::lay_out(ui, self.sitting.board(), (room, height), |key| self.key(ui, view, key));
        let name = controls.iter().rev().map(|control| &control.name).join(", ");
        board::with_controls(ui, letters, controls, CONTROLS_WIDTH, name)
    }

    fn key(&self, ui: &Ui<'_, M>, view: &View, key: &str) -> Node {
        let shown = if view.capital_next { capitals(key) } else { view.case.apply(key) };
        let is_ruled_out = self.nudge.is_some_and(|nudge| nudge.keys.iter().all(|kept| kept != key));
        // High-contrast themes have no dim colour, so there the keys that are left must stand out.
        let fill = |tone| ui.display.palette.swatch(tone).fill;
        let must_stand_out = ui.display.is_plain || fill(Tone::Sunken) == fill(Tone::Sky);
        let is_left =
            self.nudge.is_some_and(|nudge| !is_ruled_out && (nudge.keys.len() == 1 || must_stand_out));
        let is_shown = view.hint.as_deref() == Some(key) || is_left;
        board::key(ui, &shown, (self.play)(Move::Letter(key.to_owned())))
            .enabled(self.sitting.is_writing())
            .when(self.refused == Some(key) || is_ruled_out, |key| key.tone(Tone::Sunken))
            .when(is_ruled_out, Node::unscanned)
            .when(is_shown, |key| key.tone(Tone::Primary))
    }

    /// They follow the letters in the scan, so that they delay none of them.
    fn controls(&self, ui: &Ui<'_, M>, view: &View) -> Vec<Node> {
        let control = |picture: Icon, label: String, chosen: Move| {
            let face = column([
                icon(picture).square(40.0).shrinkable(),
                lettering(&label, 27.0).self_stretch().height(36.0 * ui.display.text_scale.min(1.5)),
            ])
            .centre()
            .gap(0.0);
            let enabled = self.sitting.offers(&chosen);
            ui.target(label, (self.play)(chosen), face).enabled(enabled).fill_height()
        };
        let mut controls = Vec::new();
        if self.sitting.options().capitals {
            let capital = control(icons::LuArrowBigUp, t!("spelling-capital"), Move::Capital)
                .checked(view.capital_next);
            controls.push(capital.tone(if view.capital_next { Tone::Sun } else { Tone::Card }));
        }
        // They keep their place while a word is copied, or the keys would move under the child's hand.
        if self.sitting.task().check == Check::WhenDone
            || (!ui.display.is_plain
                && (view.turn == Turn::Correction || self.sitting.options().mode == Plan::Learn))
        {
            controls.push(control(icons::LuDelete, t!("delete"), Move::Delete));
            controls.push(
                control(icons::LuCheck, t!("done"), Move::Done).tone(Tone::Primary).share(1.5).scan_rank(-1),
            );
        }
        controls
    }
}

/// What a key of the keyboard does to a word, if anything.
pub(super) fn typed(key: &Key, sitting: &Sitting) -> Option<Move> {
    match key.name {
        _ if key.repeat || key.modifiers.is_shortcut() => None,
        KeyName::Enter | KeyName::Space if sitting.offers(&Move::Cover) => Some(Move::Cover),
        KeyName::Enter => Some(Move::Done),
        _ => {
            key.text.chars().any(|character| !character.is_control()).then(|| Move::Letter(key.text.clone()))
        }
    }
}

pub(super) fn read_back<M>(sitting: &Sitting, cx: &Context<'_, M>) {
    match sitting.view().map(|view| view.entry.concat()).filter(|entry| !entry.is_empty()) {
        Some(entry) => cx.voice().spell_out(&entry),
        None => cx.voice().remark(t!("spelling-entry.empty")),
    }
}

/// Large text, big keys and an upright screen take the room that the wren would have.
pub(super) fn is_crowded(world: &World) -> bool {
    world.display.has_large_text()
        || world.display.big_keys
        || world.display.is_plain
        || world.display.is_upright()
}

/// Tells of a letter that has been placed or deleted.
pub(super) fn speak_of_letter<M>(effect: &Effect, cx: &Context<'_, M>) {
    match effect {
        Effect::Placed(letter) => {
            cx.voice().chime(Chime::LetterPlaced);
            cx.voice().echo(letter);
        }
        Effect::Deleted(letter) if cx.world().settings.get(&ECHO) => {
            cx.voice().remark(t!("spelling-deleted", letter = cx.world().letter_name(letter)));
        }
        _ => {}
    }
}
