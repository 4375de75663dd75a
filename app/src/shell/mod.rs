//! The iced window round a session: it feeds it events and carries out its effects.

mod input;
mod refresh;
mod renderer;
mod services;
mod surface;

use std::cell::Cell;
use std::time::{Duration, Instant};

use devices::WindowEvent;
use iced::futures::channel::mpsc;
use iced::{Element, Point, Size, Task, window};
use ui::session::{DESIGN, Happening, Session};

use self::refresh::Refresh;
use self::renderer::Renderer;
use self::services::{Postbox, Services};
use self::surface::Surface;
use crate::keeper::Keeper;
use crate::platform::{priority, screen_reader};

const SMALLEST_SIZE: Size = Size::new(800.0, 480.0);
/// iced does not say when a window has reached the screen.
const TIME_TO_APPEAR: Duration = Duration::from_millis(60);

enum Message {
    Session(Happening),
    Input(WindowEvent),
    Window(window::Event),
    /// The frame that was asked for has been drawn, so its effects may now compete with the window for a core.
    Drawn,
    /// The screen reader is attached, so the window may be seen.
    Attached(window::Id),
    /// The first frame is up, so speech, devices and the check of the records may start.
    Settled,
}

struct Shell {
    session: Session,
    services: Services,
    refresh: Refresh,
    driver: devices::WindowDriver,
    window: Option<window::Id>,
    position: Point,
    size: Size,
    pixel_ratio: f32,
    /// Asked for on the command line, whatever any child's setting.
    always_fullscreen: bool,
    fullscreen: bool,
    settles_at: Option<Instant>,
    has_settled: bool,
}

/// Returns once the window has closed and everything is saved.
///
/// `start` is called once the display is connected. With no keeper nothing is stored, and with no session no window
/// is shown.
pub(crate) fn run(
    start: impl FnOnce() -> Option<(Session, Option<Keeper>)> + 'static,
    fullscreen: bool,
) -> iced::Result {
    let start = Cell::new(Some(start));
    let boot = move || {
        let (sender, mail) = mpsc::unbounded();
        let shell = start.take().and_then(|start| start()).map(|(session, keeper)| Shell {
            services: Services::start(keeper, session.world().data_folder.clone(), Postbox(sender)),
            session,
            refresh: Refresh::default(),
            driver: devices::WindowDriver::new(devices::Size::new(DESIGN.width, DESIGN.height)),
            window: None,
            position: Point::ORIGIN,
            size: DESIGN,
            pixel_ratio: 1.0,
            always_fullscreen: fullscreen,
            fullscreen: false,
            settles_at: None,
            has_settled: false,
        });
        let task = if shell.is_some() { Task::run(mail, Message::Session) } else { iced::exit() };
        (shell, task)
    };
    let update = |shell: &mut Option<Shell>, message| {
        shell.as_mut().map_or_else(iced::exit, |shell| shell.update(message))
    };
    iced::application(boot, update, view)
        .title(|shell: &Option<Shell>| {
            shell.as_ref().map(|shell| shell.session.window_title()).unwrap_or_default()
        })
        .theme(iced::Theme::Light)
        .window(window_settings())
        .run()
}

fn view(shell: &Option<Shell>) -> Element<'_, Message, iced::Theme, Renderer> {
    match shell {
        Some(Shell { session, refresh, settles_at, .. }) => {
            Element::new(Surface { session, refresh, settles_at: *settles_at })
        }
        None => iced::widget::space().into(),
    }
}

fn window_settings() -> window::Settings {
    window::Settings {
        size: DESIGN,
        min_size: Some(SMALLEST_SIZE),
        // School screens are small, and a child should not meet the desktop round the edges.
        maximized: true,
        // A screen reader's adapter must be attached before the window is first seen.
        visible: false,
        exit_on_close_request: false,
        icon: ui::render::app_icon(64).and_then(|pixels| window::icon::from_rgba(pixels, 64, 64).ok()),
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "wordwren".to_owned(),
            ..Default::default()
        },
        ..window::Settings::default()
    }
}

impl Shell {
    fn update(&mut self, message: Message) -> Task<Message> {
        let now = Instant::now();
        let (mut tasks, is_drawn) = (Vec::new(), matches!(message, Message::Drawn));
        match message {
            Message::Session(_) | Message::Input(_) | Message::Drawn if self.has_settled => {
                self.refresh.changes(now, |due| self.session.clear_of_steps(due))
            }
            _ => self.refresh.whole(now),
        }
        match message {
            Message::Session(happening) => self.session.handle(happening, now),
            Message::Input(WindowEvent::Key(key)) if screen_reader::takes_key(&key) => {}
            Message::Input(event) => self.feed(event, now),
            Message::Window(event) => tasks.push(self.window_event(event, now)),
            Message::Attached(id) => {
                self.window = Some(id);
                self.settles_at = Some(now + TIME_TO_APPEAR);
                // X11 takes no notice of `maximized` while a window is hidden.
                tasks.push(window::set_mode(id, window::Mode::Windowed).chain(window::maximize(id, true)));
            }
            Message::Settled if !self.has_settled => {
                self.has_settled = true;
                self.settles_at = None;
                priority::answer_promptly();
                self.services.find_devices();
                self.session.check_records();
            }
            Message::Settled | Message::Drawn => {}
        }
        if is_drawn {
            let effects = self.session.take_effects();
            return Task::batch(effects.into_iter().map(|effect| self.services.perform(effect)));
        }
        // It comes round after the frame, or at once if the window is out of sight.
        tasks.extend((self.has_settled && self.session.has_effects()).then(|| Task::done(Message::Drawn)));
        let fullscreen = self.always_fullscreen || self.session.world().display.fullscreen;
        if let Some(id) = self.window.filter(|_| fullscreen != self.fullscreen) {
            self.fullscreen = fullscreen;
            self.session.handle(Happening::Fullscreen(fullscreen), now);
            let mode = if fullscreen { window::Mode::Fullscreen } else { window::Mode::Windowed };
            tasks.push(window::set_mode(id, mode));
        }
        screen_reader::update(|| self.session.tree());
        Task::batch(tasks)
    }

    fn feed(&mut self, event: WindowEvent, now: Instant) {
        if let WindowEvent::Resized(size) = event {
            self.size = Size::new(size.width, size.height);
            self.session.handle(Happening::Resized(self.size), now);
            self.report_bounds();
        }
        for input in self.driver.feed(event, now) {
            self.session.handle(Happening::Input(input), now);
        }
    }

    fn window_event(&mut self, event: window::Event, now: Instant) -> Task<Message> {
        match event {
            window::Event::Opened { .. } => {
                let postbox = self.services.postbox.clone();
                return window::latest().and_then(move |id| {
                    let attach = screen_reader::attach(id, postbox.posting(Happening::Reader));
                    let ratio =
                        window::scale_factor(id).map(|it| Message::Window(window::Event::Rescaled(it)));
                    ratio.chain(attach.map(move |()| Message::Attached(id)))
                });
            }
            window::Event::Moved(position) => self.position = position,
            window::Event::Rescaled(ratio) => {
                self.pixel_ratio = ratio;
                self.session.handle(Happening::Rescaled(ratio), now);
            }
            window::Event::Focused => screen_reader::set_window_focused(true),
            window::Event::Unfocused => screen_reader::set_window_focused(false),
            window::Event::FileDropped(path) => self.session.handle(Happening::FileDropped(path), now),
            window::Event::CloseRequested => self.session.handle(Happening::CloseRequested, now),
            _ => {}
        }
        self.report_bounds();
        Task::none()
    }

    fn report_bounds(&self) {
        let (Point { x, y }, Size { width, height }) = (self.position, self.size);
        let [x0, y0, x1, y1] = [x, y, x + width, y + height].map(|edge| f64::from(edge * self.pixel_ratio));
        screen_reader::set_window_bounds(accesskit::Rect { x0, y0, x1, y1 });
    }
}
