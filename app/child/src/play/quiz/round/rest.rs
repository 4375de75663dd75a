//! Resting, leaving, and keeping a switch or dwell user from being stranded in somebody else's turn.

use lessons::activities::quiz::Stage;

use super::{Cx, Message, Round};
use crate::play::quiz::seat::Seated;
use crate::prelude::*;
use crate::question::{answer, stay_or_go};

/// How long a player may be idle before those who scan or dwell are offered the controls,
/// and how long each side then has them.
const IDLE: Duration = Duration::from_secs(90);

pub(super) struct Rest {
    others_have_controls: bool,
}

impl Round {
    pub(super) fn begin_rest(&mut self, others_have_controls: bool, cx: &mut Cx<'_>) {
        self.stopwatch.stop(cx.now());
        self.rest = Some(Rest { others_have_controls });
        self.last_move_at = cx.now();
        self.speak(cx);
    }

    /// A press that means nothing in this turn is a waiting child's, who has had enough of waiting.
    pub(super) fn lend_to_those_waiting(&mut self, cx: &mut Cx<'_>) -> bool {
        let is_stranded =
            self.lent_for_rest(cx.world()).is_none() && self.idle_deadline(cx.world()).is_some();
        is_stranded.then(|| self.begin_rest(true, cx)).is_some()
    }

    pub(super) fn rest_deadline(&self, world: &World) -> Option<Duration> {
        let is_timed = self.rest.is_none() && self.game.time_left(self.ticked_at).is_some();
        self.idle_deadline(world).filter(|_| !is_timed)
    }

    pub(super) fn idle_deadline(&self, world: &World) -> Option<Duration> {
        let may_strand = *self.game.stage() != Stage::Over && self.for_those_waiting(world).is_some();
        may_strand.then_some(self.last_move_at + IDLE)
    }

    pub(super) fn tend_rest(&mut self, cx: &mut Cx<'_>) {
        match &mut self.rest {
            Some(rest) => {
                rest.others_have_controls ^= true;
                self.last_move_at = cx.now();
            }
            None => self.begin_rest(true, cx),
        }
    }

    pub(super) fn lent_for_rest(&self, world: &World) -> Option<Settings> {
        if self.rest.as_ref()?.others_have_controls { self.for_those_waiting(world) } else { None }
    }

    /// Settings for the other players who scan or dwell, unless the controls already suit them.
    fn for_those_waiting(&self, world: &World) -> Option<Settings> {
        let mut others: Vec<Settings> = self.seats.iter().map(|seat| seat.settings(world)).collect();
        let current = others.remove(self.game.turn().player);
        let lent = if others.iter().any(access::scans) {
            let scanners: Vec<Settings> =
                others.iter().chain([&current]).filter(|one| access::scans(one)).cloned().collect();
            speech::shared_by(access::shared_by(&scanners)?, &scanners)
        } else {
            access::pointing_for(&others)?
        };
        (access::of(&lent) != access::of(&current)).then_some(lent)
    }

    pub(super) fn resting(&self, ui: &Ui<'_, Message>) -> Scene {
        let stay = answer(ui, "🌞", t!("quiz-carry-on"), Message::CarryOn).tone(Tone::Sun).autofocus();
        let go = answer(ui, "🏠", t!("quiz-leave"), Message::Leave).tone(Tone::Plum);
        stay_or_go(ui, "quiz-resting", [stay, go]).step("rest")
    }
}
