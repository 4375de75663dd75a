//! The whole app without a window: [`Happening`]s go in, and [`Effect`]s and a painting come out.
//!
//! The shell drives a session from a real window. Journeys drive the same one with a made-up clock.

pub mod attempts;
mod computer;
mod context;
mod desk;
mod editing;
mod effect;
mod features;
mod hardware;
mod idle;
mod keyboard;
mod nav;
mod notice;
mod pace;
mod picture;
mod pointer;
mod reader;
mod requests;
mod saving;
mod screen;
mod stack;
mod swipe;
mod targets;
mod voice;
mod world;

use std::time::Duration;

use devices::{Controller, DeviceNotice, Event, Highlight, Input, Intent, Selection};
use web_time::Instant;

pub use self::context::Context;
pub use self::desk::Desk;
use self::editing::Caret;
pub use self::effect::{Effect, FileFilter, FileRequest, Happening, PendingFile, ReaderEvent};
pub use self::features::{Activity, Aside, Door, Feature, Features, Place};
pub use self::hardware::is_press;
use self::notice::Notice;
use self::pointer::Pointing;
pub use self::requests::{Answer, Reply, Request};
use self::screen::Call;
pub use self::screen::{BoxedScreen, Pointer, Screen};
use self::stack::Entry;
use self::swipe::Swiping;
pub use self::voice::{Between, Saying};
pub use self::world::{Clock, World, crash_log};
use crate::render::{Arranger, Frame, Size, Typesetter};
pub use crate::scene::{Audience, Ui};
use crate::scene::{Command, Id, Node, Role};

/// A child's screens are designed for this many units, and zoomed to fill the window.
pub const DESIGN: Size = Size::new(1280.0, 800.0);
/// How long a control that cannot be undone must have been there, for a press to be meant for it.
const TO_READ: Duration = Duration::from_millis(340);
/// About as long as a frame of confetti takes to draw, on a busy computer.
const AROUND_A_STEP: Duration = Duration::from_millis(8);

pub struct Session {
    world: World,
    /// Never empty. The last is on the screen.
    stack: Vec<Entry>,
    screens_opened: u64,
    controller: Controller,
    /// When the last scan step fell due.
    last_step: Option<Instant>,
    typesetter: Typesetter,
    size: Size,
    pixel_ratio: f32,
    shown: Shown,
    /// The scene must be built again.
    stale: bool,
    caret: Option<Caret>,
    pointing: Pointing,
    swiping: Swiping,
    notice: Option<Notice>,
    effects: Vec<Effect>,
}

/// What is on the screen.
#[derive(Default)]
struct Shown {
    frame: Frame,
    arranger: Arranger,
    overlay: Frame,
    /// What the overlay was laid out from.
    overlay_source: Option<Node>,
    title: String,
    help: String,
    /// Which screen and which of its steps. It changes whenever scanning should start afresh.
    view: Option<(u64, Option<Id>)>,
    highlight: Option<Highlight>,
    /// When a control that cannot be undone appeared.
    final_since: Option<Duration>,
}

impl Session {
    /// `screens` are opened in turn, each as the student beside it.
    pub fn new(world: World, screens: Vec<(BoxedScreen, Option<uuid::Uuid>)>) -> Self {
        Self::of_size(DESIGN, world, screens)
    }

    /// Where the size is known from the start, the first screen is laid out only once.
    pub fn of_size(size: Size, world: World, screens: Vec<(BoxedScreen, Option<uuid::Uuid>)>) -> Self {
        let controller = Controller::new(world.access.clone(), world.instant());
        let mut session = Self {
            world,
            stack: Vec::new(),
            screens_opened: 0,
            controller,
            last_step: None,
            typesetter: Typesetter::default(),
            size,
            pixel_ratio: 1.0,
            shown: Shown::default(),
            stale: true,
            caret: None,
            pointing: Pointing::default(),
            swiping: Swiping::default(),
            notice: None,
            effects: Vec::new(),
        };
        for (screen, player) in screens {
            session.push(screen, player);
        }
        session.start_hardware();
        session.call(Call::Shown);
        session.settle();
        session
    }

    pub fn handle(&mut self, happening: Happening, now: Instant) {
        self.world.advance_to(now);
        self.note_attendance(&happening);
        match happening {
            Happening::Tick => {}
            Happening::Input(input) | Happening::Device(DeviceNotice::Input(input)) => self.input(input),
            Happening::Device(notice) => self.device_notice(notice),
            Happening::Speech(event) => self.speech_event(event),
            Happening::Reader(event) => self.reader_event(event),
            Happening::Store(reply) => {
                self.store_reply(reply);
                self.sign_out_if_gone();
            }
            Happening::Answer(answer) => self.deliver(answer),
            Happening::NoFileDialog(request) => self.open_aside(Aside::PathPrompt(request)),
            Happening::Wheel(pixels) => self.wheel(pixels),
            Happening::Pasted(text) => self.paste(text),
            Happening::FileDropped(path) => _ = self.call(Call::FileDropped(path)),
            Happening::Resized(size) => {
                self.size = size;
                self.stale = true;
            }
            Happening::Rescaled(ratio) => self.pixel_ratio = ratio,
            Happening::Fullscreen(on) => self.controller.set_fullscreen(on),
            Happening::NotOpened(path) => {
                self.notify(t!("not-opened", path = path.display().to_string()), true)
            }
            Happening::ThreadCrashed => {
                let log = crash_log(&self.world.data_folder).display().to_string();
                let words = t!("crashed.in-background", log = log);
                self.world.tell_teacher(words.clone());
                self.notify(words, true);
            }
            Happening::CloseRequested => self.command(Command::Quit),
        }
        self.catch_up();
        self.settle();
    }

    /// When to send [`Happening::Tick`]. Nothing ticks while nothing is due.
    pub fn deadline(&self) -> Option<Instant> {
        let own = [
            self.wanted_back().map(|(due, _)| due),
            self.notice.as_ref().map(|notice| notice.until),
            self.voice_deadline(),
            self.lock_deadline(),
        ];
        let own = own.into_iter().flatten().map(|due| self.world.clock.started + due);
        own.chain(self.screen_deadline()).chain(self.controller.deadline()).min()
    }

    /// A scan step has a frame to itself, so any other drawing that falls due around one waits until after it.
    pub fn clear_of_steps(&self, due: Instant) -> Instant {
        let steps = self.last_step.into_iter().chain(self.controller.next_step());
        let is_near = |step: &Instant| due + AROUND_A_STEP > *step && due < *step + AROUND_A_STEP;
        steps.filter(is_near).map(|step| step + AROUND_A_STEP).max().unwrap_or(due)
    }

    pub fn has_effects(&self) -> bool {
        !self.effects.is_empty()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn frame(&self) -> &Frame {
        &self.shown.frame
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn title(&self) -> &str {
        &self.shown.title
    }

    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    fn screen_deadline(&self) -> Option<Instant> {
        let due = self.stack.last()?.screen.deadline(&self.world)?;
        Some(self.clear_of_steps(self.world.clock.started + due))
    }

    fn catch_up(&mut self) {
        let instant = self.world.instant();
        self.last_step = self.controller.next_step().filter(|step| *step <= instant).or(self.last_step);
        let intents = self.controller.tick(instant);
        self.obey(intents);
        let now = self.world.now;
        if let Some((_, index)) = self.wanted_back().filter(|(due, _)| *due <= now) {
            self.go(index + 1, None);
        }
        if self.screen_deadline().is_some_and(|due| due <= instant) {
            self.call(Call::Tick);
        }
        self.lock_if_idle();
        self.notice.take_if(|notice| notice.until <= now);
        self.tend_records();
    }

    fn input(&mut self, mut input: Input) {
        if let Event::Key(key) = &mut input.event {
            *key = keyboard::as_meant(std::mem::take(key));
        }
        self.note_device(&input);
        self.swiping.note(&input);
        self.note_for_voice(&input);
        if self.is_an_adults(&input) {
            self.world.adult_input_at = Some(self.world.now);
            self.apply_settings();
        }
        if input.event == Event::FocusLost {
            self.call(Call::OutOfSight);
        }
        if !self.call(Call::Input(&input)) {
            let intents = self.controller.input(input);
            self.obey(intents);
            self.ask_again_if_woken();
        }
    }

    fn obey(&mut self, intents: Vec<Intent>) {
        let mut taken_by_screen = false;
        for intent in intents {
            match intent {
                Intent::Select { .. } if taken_by_screen => {}
                Intent::Select { target, selection } => self.select_unless_swiping(Id(target.0), selection),
                Intent::Key(key) => self.key(&key),
                Intent::Pointer { phase, position, target } => {
                    taken_by_screen = self.pointer(phase, position, target)
                }
                Intent::Back => self.command(Command::Back),
                Intent::Delete => _ = self.call(Call::Delete),
                Intent::SayAgain => self.say_again(),
            }
            // The next intent must meet the screen as this one left it.
            self.settle();
        }
    }

    fn select(&mut self, target: Id, selection: Option<Selection>) {
        let Some(item) = self.shown.frame.target(target) else { return };
        if item.node.is_final && self.shown.final_since.is_some_and(|since| self.world.now < since + TO_READ)
        {
            return;
        }
        let is_field = item.node.role == Role::Field;
        if selection.is_some() || is_field {
            self.move_focus(Some(target), is_field);
        }
        // Leaving a field can change the scene, and with it the place of this control's message.
        let handler = self.shown.frame.item(target).and_then(|item| item.node.handler);
        if let Some(handler) = handler.filter(|_| !is_field) {
            self.note_selection(target);
            self.close_menu();
            self.call(Call::Press(handler, selection));
        }
    }
}
