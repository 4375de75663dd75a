//! The page round a session: it feeds it events, shows it, and carries out its effects.

mod gamepads;
mod input;
mod mirror;
mod shell;
mod surface;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use devices::WindowEvent;
use gloo_timers::future::sleep;
use jiff::tz::{Offset, TimeZone};
use ui::session::{Clock, Happening, World};
use wasm_bindgen::JsValue;
use web_time::Instant;

use self::shell::Shell;
use crate::keeper::Keeper;
use crate::speech::Heard;
use crate::{Addresses, packs, registry};

/// Longer than reading a large class takes on a slow tablet.
const ROOM_FOR_SLOW_WORK: Duration = Duration::from_millis(250);
/// The welcome's own few letters, since the whole typeface is a quarter of the first download.
const WELCOME_FONTS: [&[u8]; 2] =
    [include_bytes!("../../fonts/welcome-regular.ttf"), include_bytes!("../../fonts/welcome-bold.ttf")];
const RETRY_EVERY: Duration = Duration::from_secs(2);

pub(crate) enum Message {
    Session(Happening),
    Window(WindowEvent),
    Resized,
    /// A key or a touch, during which a browser lets sound start.
    Gesture,
    Heard(Heard),
    ReadGamepads,
    PicturesReady,
    LessonsFetched,
    /// The connection is back, or the page is in sight again.
    Returned,
    /// Whether the browser is refusing to store work.
    Unsaved(bool),
    Close,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    static MAIL: RefCell<VecDeque<Message>> = const { RefCell::new(VecDeque::new()) };
    static NEXT_STEP: Cell<Option<Instant>> = const { Cell::new(None) };
    static IS_CLOSED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) async fn start(addresses: Addresses, code: Option<String>) -> Result<(), JsValue> {
    let (keeper, records) = Keeper::open(&addresses).await.map_err(|trouble| trouble.to_string())?;
    // Only the welcome can be shown without them.
    let is_welcome = records.is_bare() && code.is_none();
    if is_welcome {
        WELCOME_FONTS.into_iter().for_each(ui::render::add_font);
    } else {
        fetch_lessons(&addresses).await;
    }
    // The browser knows the rules of its own zone, which would be a large part of the download.
    let minutes_behind = js_sys::Date::new_0().get_timezone_offset() as i32;
    let zone = Offset::from_seconds(-60 * minutes_behind).map_or(TimeZone::UTC, TimeZone::fixed);
    let clock = Clock { started: Instant::now(), read: Box::new(|_| crate::now()), zone };
    let seed = uuid::Uuid::new_v4().as_u64_pair().0;
    let world = World::new(&registry::FEATURES, records, Default::default(), clock, seed);
    SHELL.set(Some(Shell::new(registry::start(surface::size(), world, code), keeper, addresses.clone())?));
    input::listen();
    post(Message::Resized);
    fetch_lessons(&addresses).await;
    post(Message::LessonsFetched);
    Ok(())
}

async fn fetch_lessons(addresses: &Addresses) {
    while !packs::fetch(&addresses.files, packs::LESSONS).await {
        sleep(RETRY_EVERY).await;
    }
}

/// It is dealt with before this returns, unless it comes of dealing with another.
pub(crate) fn post(message: Message) {
    MAIL.with_borrow_mut(|mail| mail.push_back(message));
    SHELL.with(|shell| {
        let Ok(mut shell) = shell.try_borrow_mut() else { return };
        let Some(shell) = shell.as_mut() else { return };
        while MAIL.with_borrow(|mail| !mail.is_empty()) {
            while let Some(message) = MAIL.with_borrow_mut(VecDeque::pop_front) {
                shell.update(message);
            }
            shell.show();
        }
    });
}

pub(crate) fn is_closed() -> bool {
    IS_CLOSED.get()
}

/// Waits until just after a scan step, if one is about to fall due.
pub(crate) async fn between_scan_steps() {
    let until_step = NEXT_STEP.get().map(|step| step.saturating_duration_since(Instant::now()));
    if let Some(wait) = until_step.filter(|wait| *wait < ROOM_FOR_SLOW_WORK) {
        sleep(wait + Duration::from_millis(20)).await;
    }
}
