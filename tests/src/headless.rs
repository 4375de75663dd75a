//! The real session with no window and a made-up clock.

use std::path::{Path, PathBuf};
use std::sync::MutexGuard;
use std::time::{Duration, Instant};

use devices::{Controller, Input, WindowEvent};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use records::assignments::{Assignment, Work};
use records::kinds::Holder;
use records::{Change, Records, Student, Who};
use store::Store;
use ui::audio::{AudioRequest, Chime, Script, SpeechEvent, Utterance};
use ui::render::{self, Bitmaps, Frame, Size};
use ui::scene::{Content, Tone};
use ui::session::{Audience, Clock, Effect, Happening, ReaderEvent, Request, Session, World};
use uuid::Uuid;
use wordwren::keeper::Keeper;
use wordwren::registry::FEATURES;

pub struct Headless {
    session: Session,
    keeper: Keeper,
    driver: devices::WindowDriver,
    now: Instant,
    /// Everything said, in order. Speech ends at once unless `speech_is_manual`.
    pub said: Vec<Utterance>,
    /// What the natural voice was last asked to make ready.
    pub rehearsed: Vec<Script>,
    pub chimes: Vec<Chime>,
    pub tunes_stopped: usize,
    /// The test sends each [`SpeechEvent`] itself.
    pub speech_is_manual: bool,
    pub clipboard: String,
    /// The answer to the next file dialog. With none, there is no dialog and the path must be typed.
    pub chosen_file: Option<PathBuf>,
    pub opened_files: Vec<PathBuf>,
    pub has_quit: bool,
}

/// One item on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub id: u64,
    /// `Button`, `Key`, `Label`, `Field` and so on.
    pub role: String,
    pub name: String,
    pub value: Option<String>,
    pub checked: Option<bool>,
    pub bounds: devices::Rect,
    pub is_target: bool,
    pub is_in_sight: bool,
    pub is_clipped: bool,
    /// The words drawn here, their colour and the colour behind them. Disabled controls have none.
    pub text: Option<(String, [u8; 3], [u8; 3])>,
    /// The colour that a ring round this item would be drawn on.
    pub surround: [u8; 3],
    /// The colour of its surface, and of the line round that.
    pub paint: Option<([u8; 3], [u8; 3])>,
    /// The height of its letters, in pixels.
    pub font_size: Option<f32>,
    /// It is, or is part of, what the child must go on seeing.
    pub is_work: bool,
    pub is_ornament: bool,
    /// If it opens a menu or a drop-down list, what it says is in it.
    pub opens: Option<String>,
}

impl Headless {
    pub fn open(folder: &Path, start: Timestamp, zone: TimeZone, seed: u64) -> Result<Self, store::Error> {
        let (store, notices) = Store::open(folder)?;
        let now = Instant::now();
        let clock = Clock { started: now, read: Box::new(move |passed| start + passed), zone };
        let mut world = World::new(&FEATURES, store.records(), folder.to_owned(), clock, seed);
        world.saving.notices = notices;
        let mut session = wordwren::registry::start(world, None, None);
        session.check_records();
        let size = session.size();
        let mut headless = Self {
            session,
            keeper: Keeper::new(store),
            driver: devices::WindowDriver::new(devices::Size::new(size.width, size.height)),
            now,
            said: Vec::new(),
            rehearsed: Vec::new(),
            chimes: Vec::new(),
            tunes_stopped: 0,
            speech_is_manual: false,
            clipboard: String::new(),
            chosen_file: None,
            opened_files: Vec::new(),
            has_quit: false,
        };
        headless.happen(Happening::Tick);
        Ok(headless)
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn today(&self) -> jiff::civil::Date {
        self.session.world().today()
    }

    pub fn timestamp(&self) -> Timestamp {
        self.session.world().timestamp()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.session.deadline()
    }

    /// Lets time pass, stopping at each deadline on the way.
    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while let Some(due) = self.deadline().filter(|due| *due <= end && self.now < end) {
            self.now = due.max(self.now + Duration::from_micros(1)).min(end);
            self.happen(Happening::Tick);
        }
        self.now = end;
        self.happen(Happening::Tick);
    }

    /// Keyboard, mouse or touch, through the window's driver.
    pub fn window_event(&mut self, event: WindowEvent) {
        if let WindowEvent::Resized(size) = event {
            self.happen(Happening::Resized(Size::new(size.width, size.height)));
        }
        self.driver.feed(event, self.now).into_iter().for_each(|input| self.input(input));
    }

    pub fn input(&mut self, input: Input) {
        self.happen(Happening::Input(input));
    }

    pub fn device_notice(&mut self, notice: devices::DeviceNotice) {
        self.happen(Happening::Device(notice));
    }

    pub fn speech_event(&mut self, event: SpeechEvent) {
        self.happen(Happening::Speech(event));
    }

    pub fn reader_event(&mut self, event: ReaderEvent) {
        self.happen(Happening::Reader(event));
    }

    pub fn wheel(&mut self, pixels: f32) {
        self.happen(Happening::Wheel(pixels));
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        self.drop_files([path]);
    }

    /// Together, so that all arrive before any is read.
    pub fn drop_files(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        self.happen_all(paths.into_iter().map(Happening::FileDropped).collect());
    }

    pub fn save(&mut self, changes: Vec<Change>) {
        self.session.save(changes);
        let mut replies = Vec::new();
        for effect in self.session.take_effects() {
            self.perform(effect, &mut |reply| replies.push(reply));
        }
        self.happen(Happening::Tick);
        replies.into_iter().for_each(|reply| self.happen(reply));
    }

    pub fn records(&self) -> &Records {
        &self.session.world().records
    }

    pub fn store(&self) -> MutexGuard<'_, Store> {
        self.keeper.lock()
    }

    pub fn controller(&self) -> &Controller {
        self.session.controller()
    }

    pub fn tree(&self) -> accesskit::TreeUpdate {
        self.session.tree()
    }

    pub fn title(&self) -> &str {
        self.session.title()
    }

    /// The Rust type of the screen on top.
    pub fn screen(&self) -> &'static str {
        self.session.screen_name()
    }

    pub fn player(&self) -> Option<&Student> {
        self.session.world().student()
    }

    pub fn is_for_child(&self) -> bool {
        self.session.audience() == Audience::Child
    }

    pub fn focus(&self) -> Option<u64> {
        self.session.focus().map(|id| id.0)
    }

    /// The text size in use, which is less than the child's only where theirs did not fit.
    pub fn text_scale(&self) -> f32 {
        self.session.frame().text_scale
    }

    pub fn ring_colour(&self) -> [u8; 3] {
        self.session.world().display.palette.ring.channels()
    }

    pub fn lit_colour(&self) -> [u8; 3] {
        self.session.world().display.palette.swatch(Tone::Lit).fill.channels()
    }

    /// The screen, and then whatever floats over it.
    pub fn seen(&self) -> Vec<Seen> {
        [self.session.frame(), self.session.painting().overlay]
            .into_iter()
            .flat_map(|frame| self.describe(frame))
            .collect()
    }

    pub fn painting(&self) -> render::Painting<'_> {
        self.session.painting()
    }

    pub fn screenshot(&self, path: &Path) -> image::ImageResult<()> {
        let painting = self.session.painting();
        let size = painting.frame.size * painting.pixel_ratio;
        let (width, height) = (size.width as u32, size.height as u32);
        let mut pixels = vec![0; width as usize * height as usize];
        painting.paint(&mut Bitmaps::new(|work| work())).paint(&mut pixels, width as usize, None);
        let channels = pixels.into_iter().flat_map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8));
        image::RgbImage::from_raw(width, height, channels.collect()).unwrap().save(path)
    }

    fn describe(&self, frame: &Frame) -> Vec<Seen> {
        let palette = &self.session.world().display.palette;
        let clipped: Vec<usize> = frame.clipped().collect();
        let fill = |tone: Tone| palette.swatch(tone).fill.channels();
        let describe = |(index, item): (usize, &render::Item)| {
            let tone = frame.surface_under(index).1;
            let is_disabled = frame.ancestry(index).any(|index| frame.items[index].node.disabled);
            let text = match &item.node.content {
                Content::Text(text) if !is_disabled => Some((
                    text.words.clone(),
                    render::ink(palette, frame, index, tone).channels(),
                    fill(tone),
                )),
                _ => None,
            };
            let (node, render::Rect { x, y, width, height }) = (&item.node, item.bounds);
            Seen {
                id: item.id.0,
                role: format!("{:?}", node.role),
                name: node.scan_group.clone().filter(|_| node.name.is_empty()).unwrap_or(node.name.clone()),
                value: node.value.clone(),
                checked: node.checked,
                bounds: devices::Rect::new(x, y, width, height),
                is_target: node.is_target(),
                is_in_sight: frame
                    .view_of(item)
                    .map_or(Some(item.bounds), |view| item.bounds.intersection(&view))
                    .is_some_and(|seen| seen.contains(item.bounds.center())),
                is_clipped: clipped.contains(&index),
                text,
                paint: node.surface.map(|_| (fill(tone), render::edge(palette, item, tone).channels())),
                font_size: item.texts.first().map(render::TextBlock::font_size),
                is_work: frame.ancestry(index).any(|index| frame.items[index].node.is_work),
                opens: item.node.expanded.map(|_| item.node.description.clone()),
                is_ornament: node.is_ornament,
                surround: fill(item.parent.map_or(Tone::Page, |parent| frame.surface_under(parent).1)),
            }
        };
        frame.items.iter().enumerate().map(describe).collect()
    }

    /// Handles it and all that follows from it, doing on this thread what the shell would hand to others.
    fn happen(&mut self, happening: Happening) {
        self.happen_all([happening].into());
    }

    fn happen_all(&mut self, mut waiting: std::collections::VecDeque<Happening>) {
        while let Some(happening) = waiting.pop_front() {
            let was_for_child = self.is_for_child() && !self.session.world().is_trial();
            self.session.handle(happening, self.now);
            for effect in self.session.take_effects() {
                if let Effect::Store(Request::Save(changes)) = &effect
                    && was_for_child
                    && !self.session.world().is_trial()
                {
                    changes.iter().for_each(assert_a_card_may_make);
                }
                self.perform(effect, &mut |happening| waiting.push_back(happening));
            }
        }
    }

    fn perform(&mut self, effect: Effect, post: &mut dyn FnMut(Happening)) {
        match effect {
            Effect::Store(request) => self.keeper.handle(request, &mut |reply| post(Happening::Store(reply))),
            Effect::Work(work) => post(Happening::Answer(work())),
            Effect::Audio(request) => self.hear(request, post),
            Effect::RunPlugins(_) => {}
            Effect::ChooseFile(pending) => post(match self.chosen_file.take() {
                Some(path) => Happening::Answer((pending.answer)(path)),
                None => Happening::NoFileDialog(pending),
            }),
            Effect::Open(path) => self.opened_files.push(path),
            Effect::ReadClipboard => post(Happening::Pasted(self.clipboard.clone())),
            Effect::WriteClipboard(text) => self.clipboard = text,
            Effect::Quit => self.has_quit = true,
        }
    }

    fn hear(&mut self, request: AudioRequest, post: &mut dyn FnMut(Happening)) {
        match request {
            AudioRequest::Say(utterance) => {
                self.said.push(utterance);
                if !self.speech_is_manual {
                    post(Happening::Speech(SpeechEvent::Idle));
                }
            }
            AudioRequest::Chime(chime, _) => self.chimes.push(chime),
            AudioRequest::Rehearse(scripts, _) => self.rehearsed = scripts,
            AudioRequest::StopChime => self.tunes_stopped += 1,
            _ => {}
        }
    }
}

/// The change that `student set` would make.
pub fn setting(student: Uuid, key: &str, value: &str) -> Result<Change, ui::Failure> {
    FEATURES.check(key, value).map(|chosen| chosen.saving(student))
}

/// Every value of `display.theme`.
pub const THEMES: &[&str] = <ui::settings::display::Theme as ui::settings::Value>::CHOICES;

/// The change that `student assign` would make.
pub fn assignment(student: Uuid, list: lessons::ListId, now: Timestamp) -> Change {
    Assignment::new(Who::Student(student), Work::List(list), now).saving()
}

/// Holds the table of kinds to what a child's screens really write.
fn assert_a_card_may_make(change: &Change) {
    assert!(Holder::Child.may_make(change), "a child's screen made the change {change:?}");
}
