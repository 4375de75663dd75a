//! The screen of any sitting. It rests, cheers, saves and carries on, and its [`Steps`] draw and word the questions.

use devices::PointerPhase;

use super::chooser::Chooser;
use crate::play::rest;
use crate::prelude::*;

/// Long enough to take up a double press.
pub(crate) const BEAT: Duration = Duration::from_millis(500);
/// However long the voice goes on.
const LONGEST_CHEER: Duration = Duration::from_secs(12);

/// One kind of sitting.
pub(crate) trait Steps: Sized + 'static {
    type Move: Clone + Debug + Send;
    /// Its controls that make no move.
    type Button: Clone + Debug + Send;
    /// What stays on the stage during a cheer.
    type Cheered;

    const SAY_AGAIN: Self::Move;
    /// The next step is not asked until the cheer is over. Otherwise a move asks it, and the cheer is only drawn.
    const WAITS_FOR_CHEER: bool;

    /// `None` shows the rest.
    fn scene(screen: &SittingScreen<Self>, ui: &Ui<'_, MessageOf<Self>>) -> Option<Scene>;

    /// Says whether the present step can be asked.
    fn get_ready(&mut self, cx: &mut Cx<'_, Self>) -> bool;

    /// Runs the clock, and says the present step.
    fn resume(&mut self, cx: &mut Cx<'_, Self>);

    fn stop_clock(&mut self, _now: Duration) {}

    fn say_resting(cx: &mut Cx<'_, Self>);

    /// `None` if the move meant nothing.
    fn play(&mut self, chosen: Self::Move, cx: &mut Cx<'_, Self>) -> Option<Played<Self::Cheered>>;

    /// What saves the place that has been reached.
    fn saving(&self, _world: &World) -> Vec<Change> {
        Vec::new()
    }

    /// Whether the word could be heard when it was asked and now cannot, or the reverse.
    fn has_hearing_changed(&self, _world: &World) -> bool {
        false
    }

    fn deadline(&self, _world: &World) -> Option<Duration> {
        None
    }

    /// Says whether there is now something new to save.
    fn tick(&mut self, _cx: &mut Cx<'_, Self>) -> bool {
        false
    }

    fn press(screen: &mut SittingScreen<Self>, button: Self::Button, cx: &mut Cx<'_, Self>);

    fn on_key(screen: &mut SittingScreen<Self>, key: &Key, cx: &mut Cx<'_, Self>) -> bool;

    fn on_delete(_screen: &mut SittingScreen<Self>, _cx: &mut Cx<'_, Self>) -> bool {
        false
    }

    /// Whether the child is racing a clock, and so must rest while the window is out of sight.
    fn is_timed(&self) -> bool {
        false
    }

    /// What is shown once a cheer is over, before the next step.
    fn encore(&mut self, _cx: &mut Cx<'_, Self>) -> Option<Cheer<Self::Cheered>> {
        None
    }

    /// As [`Screen::settings`].
    fn settings(&self, _world: &World) -> Option<Settings> {
        None
    }

    fn before_showing(&mut self) {}

    fn before_message(&mut self) {}
}

pub(crate) struct SittingScreen<S: Steps> {
    pub steps: S,
    /// The child asked to rest. The clock also stops under Help, and while a step cannot be asked.
    pub is_resting: bool,
    pub has_unsaved_moves: bool,
    pub cheer: Option<Cheer<S::Cheered>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Message<Move, Button> {
    Play(Move),
    Press(Button),
    Rest(bool),
    OtherLists,
}

pub(crate) type MessageOf<S> = Message<<S as Steps>::Move, <S as Steps>::Button>;
type Cx<'a, S> = Context<'a, MessageOf<S>>;

/// What came of a move.
pub(crate) struct Played<T> {
    pub ends_step: bool,
    pub attempt: Option<Attempt>,
    pub cheer: Option<Cheer<T>>,
}

/// An answer that stays on the stage for a moment.
pub(crate) struct Cheer<T> {
    pub shown: T,
    pub animation: Animation,
}

impl<T> Cheer<T> {
    pub(crate) fn begin(shown: T, length: Duration, world: &World) -> Self {
        Self { shown, animation: Animation::begin(world, length, 20) }
    }
}

/// The buttons in the header.
pub(crate) fn tools<M: Debug, B: Debug>(ui: &Ui<'_, Message<M, B>>, has_other_lists: bool) -> Vec<Node> {
    let mut tools = vec![ui.button(icons::LuPause, t!("rest"), Message::Rest(true))];
    if has_other_lists {
        tools.push(ui.button(icons::LuLibrary, t!("spelling-lists"), Message::OtherLists));
    }
    tools
}

impl<S: Steps> SittingScreen<S> {
    pub(crate) fn new(steps: S) -> Self {
        Self { steps, is_resting: false, has_unsaved_moves: false, cheer: None }
    }

    /// Runs the clock and asks the present step, unless something stands in the way.
    pub(crate) fn carry_on(&mut self, cx: &mut Cx<'_, S>) {
        if S::WAITS_FOR_CHEER {
            self.cheer = self.steps.encore(cx);
        }
        let is_ready = !self.is_waiting() && self.steps.get_ready(cx);
        if is_ready && !self.is_resting {
            self.steps.resume(cx);
        } else {
            self.steps.stop_clock(cx.now());
        }
    }

    /// Says whether the move meant anything.
    pub(crate) fn play(&mut self, chosen: S::Move, cx: &mut Cx<'_, S>) -> bool {
        if self.is_resting || self.is_waiting() {
            return false;
        }
        let Some(played) = self.steps.play(chosen, cx) else { return false };
        self.has_unsaved_moves = true;
        self.cheer = played.cheer;
        if self.is_waiting() {
            self.steps.stop_clock(cx.now());
        }
        // A journal keeps each save for good, so there letters are saved singly only where each is hard work.
        let saves_letters = cx.world().access.method != Method::Direct || cx.world().features.is_in_browser;
        if played.ends_step || saves_letters {
            self.save(played.attempt, cx);
        }
        if S::WAITS_FOR_CHEER && played.ends_step && self.cheer.is_none() {
            self.carry_on(cx);
        }
        true
    }

    /// An attempt and the place reached are saved as one, so a crash can neither lose an answer nor ask for it twice.
    fn save(&mut self, attempt: Option<Attempt>, cx: &mut Cx<'_, S>) {
        if std::mem::take(&mut self.has_unsaved_moves) {
            let record = attempt
                .map(|attempt| with_board_as_drawn(attempt, cx.world()))
                .map(|attempt| cx.world().recording(attempt, cx.world().player_id()));
            cx.save(record.into_iter().chain(self.steps.saving(cx.world())));
        }
    }

    /// While it waits for a cheer to end, the clock stands still and a switch does nothing.
    fn is_waiting(&self) -> bool {
        S::WAITS_FOR_CHEER && self.cheer.is_some()
    }

    fn cheer_ends_at(&self, world: &World) -> Option<Duration> {
        let ends_at = self.cheer.as_ref()?.animation.ends_at();
        Some(if self.is_waiting() && world.hearing.is_speaking() { ends_at + LONGEST_CHEER } else { ends_at })
    }

    /// A child who points or types need not wait.
    fn cut_wait_short(&mut self, cx: &mut Cx<'_, S>) -> bool {
        let has_been_seen = self.cheer.as_ref().is_some_and(|cheer| cheer.animation.age(cx.world()) >= BEAT);
        if has_been_seen {
            self.carry_on(cx);
        }
        has_been_seen
    }

    fn must_ask_afresh(&self, world: &World) -> bool {
        !self.is_waiting() && self.steps.has_hearing_changed(world)
    }
}

impl<S: Steps> Screen for SittingScreen<S> {
    type Message = MessageOf<S>;

    fn scene(&self, ui: &Ui<'_, Self::Message>) -> Scene {
        S::scene(self, ui).unwrap_or_else(|| rest::scene(ui, Message::Rest(false)))
    }

    fn update(&mut self, message: Self::Message, cx: &mut Cx<'_, S>) {
        self.steps.before_message();
        match message {
            Message::Play(chosen) => _ = self.play(chosen, cx),
            Message::Press(button) => S::press(self, button, cx),
            Message::Rest(is_resting) => {
                self.is_resting = is_resting;
                self.carry_on(cx);
                if is_resting {
                    S::say_resting(cx);
                    self.save(None, cx);
                }
            }
            Message::OtherLists => cx.nav().replace(Chooser::new(cx.world()).boxed()),
        }
    }

    fn shown(&mut self, cx: &mut Cx<'_, S>) {
        self.steps.before_showing();
        self.carry_on(cx);
        self.save(None, cx);
    }

    fn hidden(&mut self, cx: &mut Cx<'_, S>) {
        self.steps.stop_clock(cx.now());
        if !self.is_waiting() {
            self.cheer = None;
        }
        self.save(None, cx);
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        self.steps.settings(world)
    }

    fn out_of_sight(&mut self, cx: &mut Cx<'_, S>) {
        if !self.is_resting && self.steps.is_timed() {
            self.update(Message::Rest(true), cx);
        }
        // A tablet may end a program that is out of sight, with no warning.
        self.save(None, cx);
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        if self.must_ask_afresh(world) {
            return Some(world.now);
        }
        let frame = self.cheer.as_ref().and_then(|cheer| cheer.animation.deadline(world));
        [frame, self.cheer_ends_at(world), self.steps.deadline(world)].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Cx<'_, S>) {
        if let Some(cheer) = &mut self.cheer {
            cheer.animation.tick(cx.world());
        }
        let has_cheer_ended = self.cheer_ends_at(cx.world()).is_some_and(|ends_at| ends_at <= cx.now());
        if has_cheer_ended {
            self.cheer = None;
        }
        if (has_cheer_ended && S::WAITS_FOR_CHEER) || self.must_ask_afresh(cx.world()) {
            self.carry_on(cx);
        }
        self.has_unsaved_moves |= self.steps.tick(cx);
    }

    fn on_key(&mut self, key: &Key, cx: &mut Cx<'_, S>) -> bool {
        if self.is_waiting() {
            return is_enter(key) && self.cut_wait_short(cx);
        }
        !self.is_resting && S::on_key(self, key, cx)
    }

    fn on_pointer(&mut self, pointer: Pointer, cx: &mut Cx<'_, S>) -> bool {
        let is_on_nothing = pointer.phase == PointerPhase::Release && pointer.target.is_none();
        self.is_waiting() && is_on_nothing && self.cut_wait_short(cx)
    }

    fn on_delete(&mut self, cx: &mut Cx<'_, S>) -> bool {
        S::on_delete(self, cx)
    }

    fn on_scan_woken(&mut self, cx: &mut Cx<'_, S>) {
        self.shown(cx);
    }

    fn on_say_again(&mut self, cx: &mut Cx<'_, S>) -> bool {
        self.play(S::SAY_AGAIN, cx)
    }
}

/// Slips are judged by which keys were neighbours.
fn with_board_as_drawn(mut attempt: Attempt, world: &World) -> Attempt {
    if let (lessons::AnyDetail::Spelling(detail), true) = (&mut attempt.detail, world.display.is_upright()) {
        detail.board = detail.board.upright();
    }
    attempt
}

pub(crate) fn is_enter(key: &Key) -> bool {
    matches!(key.name, KeyName::Enter | KeyName::Space) && !key.repeat
}
