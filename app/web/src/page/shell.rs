//! Deals with each of the page's messages, and then shows what has come of them.

use std::rc::Rc;
use std::time::Duration;

use devices::{Device, WindowDriver, WindowEvent};
use futures::channel::mpsc::UnboundedSender;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use records::Change;
use ui::render::Size;
use ui::session::{Effect, Happening, ReaderEvent, Reply, Request, Session};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;
use web_time::Instant;

use super::gamepads::Gamepads;
use super::mirror::Mirror;
use super::surface::Surface;
use super::{IS_CLOSED, Message, NEXT_STEP, post};
use crate::keeper::Keeper;
use crate::speech::Speaker;
use crate::{Addresses, element, packs, window};

/// A store that has hung must not freeze the screen.
const LONGEST_SAVE: Duration = Duration::from_secs(2);

pub(super) struct Shell {
    session: Session,
    addresses: Addresses,
    keeper: Rc<Keeper>,
    requests: UnboundedSender<Request>,
    speaker: Speaker,
    driver: WindowDriver,
    gamepads: Gamepads,
    surface: Surface,
    mirror: Mirror,
    timer: Option<Timeout>,
    /// Input that came before the dictionary did. `None` once it has.
    early: Option<Vec<Message>>,
    unanswered_saves: usize,
    /// An answer is on its way to the database. Until then, what follows it is neither shown nor said.
    saving_until: Option<Instant>,
    waiting_effects: Vec<Effect>,
    /// While work is unsaved, the browser asks before it closes the page.
    leaving_guard: Option<EventListener>,
}

impl Shell {
    pub(super) fn new(
        mut session: Session,
        keeper: Rc<Keeper>,
        addresses: Addresses,
    ) -> Result<Self, JsValue> {
        session.check_records();
        Ok(Self {
            session,
            requests: keeper.serve(),
            keeper,
            speaker: Speaker::new(addresses.files.clone()),
            addresses,
            driver: WindowDriver::default(),
            gamepads: Gamepads::default(),
            surface: Surface::new()?,
            mirror: Mirror::new(),
            timer: None,
            early: Some(Vec::new()),
            unanswered_saves: 0,
            saving_until: None,
            waiting_effects: Vec::new(),
            leaving_guard: None,
        })
    }

    pub(super) fn update(&mut self, message: Message) {
        let now = Instant::now();
        match message {
            Message::Unsaved(is_unsaved) => {
                let options = EventListenerOptions::enable_prevent_default();
                let guard = || {
                    EventListener::new_with_options(&window(), "beforeunload", options, |it| {
                        it.prevent_default()
                    })
                };
                self.leaving_guard = is_unsaved.then(guard);
            }
            _ if IS_CLOSED.get() => {}
            Message::Window(_) | Message::Session(Happening::Reader(ReaderEvent::Action(_)))
                if self.early.is_some() =>
            {
                self.keep_for_later(message);
            }
            Message::Session(happening) => {
                if matches!(happening, Happening::Store(Reply::Taken)) {
                    self.unanswered_saves = self.unanswered_saves.saturating_sub(1);
                }
                self.session.handle(happening, now);
            }
            Message::Window(event) => self.feed(event, now),
            Message::Resized => {
                let (size, pixel_ratio) = self.surface.fit_window();
                self.session.handle(Happening::Rescaled(pixel_ratio), now);
                self.session.handle(Happening::Resized(size), now);
                let Size { width, height } = size;
                self.feed(WindowEvent::Resized(devices::Size::new(width, height)), now);
            }
            Message::Gesture => self.speaker.unlock(),
            Message::Heard(heard) => self.speaker.hear(heard),
            Message::ReadGamepads if self.early.is_some() => {}
            Message::ReadGamepads => {
                for notice in self.gamepads.read(Duration::ZERO).unwrap_or_default() {
                    self.session.handle(Happening::Device(notice), now);
                }
            }
            Message::PicturesReady => self.surface.bitmaps.forget_missing(),
            Message::LessonsFetched => self.early.take().into_iter().flatten().for_each(|it| self.update(it)),
            Message::Returned => drop(self.requests.unbounded_send(Request::Share)),
            Message::Close => {
                // The first may only be answered with a warning that work is unsaved.
                self.session.handle(Happening::CloseRequested, now);
                self.session.handle(Happening::CloseRequested, now);
            }
        }
        self.hear_speaker();
    }

    /// Only the first choice is kept, since any more would land on a screen that has not been seen.
    fn keep_for_later(&mut self, message: Message) {
        let Some(early) = &mut self.early else { return };
        if !early.iter().any(super::input::ends_a_choice) {
            early.push(message);
        }
    }

    fn feed(&mut self, event: WindowEvent, now: Instant) {
        for input in self.driver.feed(event, now) {
            self.session.handle(Happening::Input(input), now);
        }
    }

    fn hear_speaker(&mut self) {
        for event in self.speaker.take_events() {
            self.session.handle(Happening::Speech(event), Instant::now());
        }
    }

    pub(super) fn show(&mut self) {
        for effect in self.session.take_effects() {
            match effect {
                Effect::Store(request) => self.ask_keeper(request),
                effect => self.waiting_effects.push(effect),
            }
        }
        self.saving_until.take_if(|until| self.unanswered_saves == 0 || *until <= Instant::now());
        if self.saving_until.is_none() && !IS_CLOSED.get() {
            self.surface.paint(&self.session);
            self.mirror.follow(&self.session);
            self.fetch_missing_pictures();
            std::mem::take(&mut self.waiting_effects).into_iter().for_each(|effect| self.perform(effect));
            if self.speaker.has_events() {
                post(Message::Session(Happening::Tick));
            }
        }
        self.set_timer();
    }

    fn ask_keeper(&mut self, request: Request) {
        if let Request::Save(changes) = &request {
            self.unanswered_saves += 1;
            if changes.iter().any(|change| matches!(change, Change::Record(_))) {
                self.saving_until = Some(Instant::now() + LONGEST_SAVE);
            }
        }
        // The keeper listens for as long as the page lives.
        let _ = self.requests.unbounded_send(request);
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Audio(request) => self.speaker.ask(request),
            Effect::Work(work) => post(Message::Session(Happening::Answer(work()))),
            Effect::Quit => {
                IS_CLOSED.set(true);
                self.speaker.ask(ui::audio::AudioRequest::Stop);
                self.keeper.stop_sharing();
                element::<HtmlElement>("page").set_class_name("closed");
            }
            // Fields are the browser's own, with its own clipboard, and the rest are the teacher's side's.
            _ => {}
        }
    }

    fn fetch_missing_pictures(&self) {
        for name in lessons::bundled::take_missed().into_iter().filter(|name| !name.contains('/')) {
            let (files, pack) = (self.addresses.files.clone(), ui::render::pack_of(&name));
            // Each arrival is a new frame, so waiting for a pack twice would double the frames with every pack.
            spawn_local(async move {
                if !packs::is_asked_for(&files, &pack) && packs::fetch(&files, &pack).await {
                    post(Message::PicturesReady);
                }
            });
        }
    }

    fn set_timer(&mut self) {
        NEXT_STEP.set(self.session.controller().next_step());
        let deadlines = [self.session.deadline(), self.speaker.deadline(), self.saving_until];
        let due = deadlines.into_iter().flatten().min().filter(|_| !IS_CLOSED.get());
        self.timer = due.map(|due| {
            let wait = due.saturating_duration_since(Instant::now()).as_secs_f64() * 1000.0;
            Timeout::new(wait.ceil().min(f64::from(i32::MAX)) as u32, || {
                post(Message::Session(Happening::Tick))
            })
        });
    }
}
