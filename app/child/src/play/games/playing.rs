//! The part of a game that plays after an answer, with its sound and its words.

use lessons::activities::teach::STEPS_OF_A_GAME;
use records::games::Standing;
use ui::settings::speech::BY_EAR;

use super::Game;
use crate::prelude::*;

const A_STEP: Duration = Duration::from_millis(800);
const BESIDE_STEPS: Duration = Duration::from_millis(500);
const LONGEST: Duration = Duration::from_millis(3200);
const ENDING: Duration = Duration::from_millis(3600);
/// The share of the time for which things move. For the rest they stand, to be looked at.
const MOVING: f32 = 0.85;
const FRAMES_A_SECOND: u32 = 30;
/// A game's sound climbs this scale, so that a child can hear how far they have got.
const SCALE: [i8; STEPS_OF_A_GAME] = [-5, -3, -1, 0, 2, 4, 5, 7, 9, 12];

#[derive(Clone, Copy)]
pub(crate) struct Playing {
    pub game: &'static Game,
    pub from: usize,
    pub to: usize,
    pub best_run: usize,
}

impl Playing {
    pub(crate) fn begin<M>(self, cx: &Context<'_, M>) -> Animation {
        cx.voice().chime(Chime::Game(self.game.motif, SCALE[self.to.clamp(1, STEPS_OF_A_GAME) - 1]));
        if cx.world().settings.get(&BY_EAR) {
            cx.voice().remark(self.game.line(&format!("n{}", self.to)));
        }
        let length = BESIDE_STEPS + A_STEP * (self.to - self.from) as u32;
        Animation::begin(cx.world(), length.min(LONGEST), FRAMES_A_SECOND)
    }

    /// Ends what was `playing`. If that was a last step, its ending takes its place, and this gives what is said of it.
    pub(crate) fn ending_after<M: Send + 'static>(
        playing: &mut Option<Self>,
        cx: &mut Context<'_, M>,
    ) -> Option<(String, Animation)> {
        let last = playing.take().filter(|last| last.to == STEPS_OF_A_GAME)?;
        Some(playing.insert(Self { from: last.to, to: last.to + 1, ..last }).end(cx))
    }

    fn end<M: Send + 'static>(self, cx: &mut Context<'_, M>) -> (String, Animation) {
        let before = self.game.standing(cx.world());
        let after =
            Standing { rounds: before.rounds + 1, best_run: before.best_run.max(self.best_run), ..before };
        cx.save(self.game.keeping(after, cx.world()));
        let is_smart = cx.world().display.look == Look::Smart;
        let is_best = after.best_run > before.best_run && before.rounds > 0;
        let level = is_smart.then(|| t!("game-level.done", level = after.rounds));
        let best = (is_smart && is_best).then(|| t!("game-level.best", best = after.best_run));
        let lines = Vec::from_iter([self.game.line("end")].into_iter().chain(level).chain(best));
        cx.voice().chime(Chime::SittingDone);
        cx.voice().teach(lines.iter().map(|line| (0, Saying::Line(line.clone()))).collect());
        (lines.join(" "), Animation::begin(cx.world(), ENDING, FRAMES_A_SECOND))
    }

    pub(crate) fn moment(self, animation: Animation, world: &World) -> Moment {
        let share = (animation.share(world, 1.0) / MOVING).min(1.0);
        let time = self.from as f32 + (self.to - self.from) as f32 * share;
        self.game.artwork.at(time).until(self.to as f32)
    }
}

impl Game {
    /// At rest, with its next step made ready.
    pub(crate) fn at(&'static self, step: usize) -> Moment {
        self.artwork.at(step as f32).until(step as f32 + 1.0)
    }
}
