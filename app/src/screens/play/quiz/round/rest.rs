//! Resting, leaving, and keeping a switch user from being stranded in somebody else's turn.

use std::time::Duration;

use lessons::activities::quiz::Stage;

use super::{Cx, Message, Round};
use crate::scene::{Mood, Scene, Tone, Ui, column, emoji, meadow, row, title};
use crate::screens::child::wren_says;
use crate::session::World;
use crate::settings::{Settings, access};

/// How long a player who does not scan may be idle before those who do are offered the controls,
/// and how long each side then has them.
const IDLE: Duration = Duration::from_secs(90);

pub(super) struct Rest {
    scanners_have_controls: bool,
}

impl Round {
    pub(super) fn begin_rest(&mut self, scanners_have_controls: bool, cx: &mut Cx<'_>) {
        self.stop_clock(cx);
        self.rest = Some(Rest { scanners_have_controls });
        self.last_move_at = cx.now;
        self.speak(cx);
    }

    pub(super) fn rest_deadline(&self, world: &World) -> Option<Duration> {
        let is_timed = self.rest.is_none() && self.game.time_left(self.ticked_at).is_some();
        let may_strand = *self.game.stage() != Stage::Over && self.waiting_scanners(world).is_some();
        (may_strand && !is_timed).then_some(self.last_move_at + IDLE)
    }

    pub(super) fn tend_rest(&mut self, cx: &mut Cx<'_>) {
        match &mut self.rest {
            Some(rest) => {
                rest.scanners_have_controls ^= true;
                self.last_move_at = cx.now;
            }
            None => self.begin_rest(true, cx),
        }
    }

    pub(super) fn lent_for_rest(&self, world: &World) -> Option<Settings> {
        self.rest
            .as_ref()
            .filter(|rest| rest.scanners_have_controls)
            .and_then(|_| self.waiting_scanners(world))
    }

    /// Settings for the players who scan, if the one whose turn it is does not.
    fn waiting_scanners(&self, world: &World) -> Option<Settings> {
        if access::scans(&self.seat().settings(world)) {
            return None;
        }
        let scanners: Vec<Settings> =
            self.seats.iter().map(|seat| seat.settings(world)).filter(access::scans).collect();
        Some(crate::settings::speech::shared_by(access::shared_by(&scanners)?, &scanners))
    }

    pub(super) fn resting(&self, ui: &Ui<'_, Message>) -> Scene {
        let way = |picture, label: String, message| {
            ui.tile(emoji(picture, 110.0), label, message).min_width(320.0).height(250.0)
        };
        let root = column([
            wren_says(&ui.display, Mood::Asleep, 200.0, title(t!("quiz-resting"))),
            row([
                way("🌞", t!("quiz-carry-on"), Message::CarryOn).tone(Tone::Sun).autofocus(),
                way("🏠", t!("quiz-leave"), Message::Leave).tone(Tone::Plum),
            ])
            .gap(32.0),
        ]);
        Scene::bare(t!("quiz-resting"), t!("quiz-resting.help"), root.centre().gap(32.0).pad(28.0))
            .step("rest")
            .backdrop(meadow(&ui.display))
            .menu()
    }
}
