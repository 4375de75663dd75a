//! What a screen is, and how the session holds screens whose messages differ.

use std::any::Any;
use std::fmt::Debug;
use std::marker::PhantomData;
use std::path::PathBuf;
use std::time::Duration;

use devices::{Input, Key, PointerPhase, Selection};

use super::context::Asked;
use super::{Context, World};
use crate::audio::MicrophoneEvent;
use crate::scene::{Audience, Handler, Id, Scene, Ui};
use crate::settings::Settings;
use crate::strings;

/// A press, drag or lift of any pointer.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub phase: PointerPhase,
    /// The target under it. Compare with `Id::of(key)`.
    pub target: Option<Id>,
    /// Where in that target, from 0 to 1 each way.
    pub within: (f32, f32),
}

/// The `on_` hooks return whether they used the event. If they did not, they must have changed nothing.
pub trait Screen: Sized + 'static {
    /// A control's id comes from its message's `Debug` text, so keep those of controls small.
    type Message: Clone + Debug + Send + 'static;
    const AUDIENCE: Audience = Audience::Child;

    fn scene(&self, ui: &Ui<'_, Self::Message>) -> Scene;

    fn update(&mut self, message: Self::Message, cx: &mut Context<'_, Self::Message>);

    /// It has opened. [`Self::shown`] follows.
    fn opened(&mut self, _cx: &mut Context<'_, Self::Message>) {}

    /// It has opened, or the screen over it has closed.
    fn shown(&mut self, _cx: &mut Context<'_, Self::Message>) {}

    /// It is about to be covered or closed, or the app is quitting: stop clocks and save.
    fn hidden(&mut self, _cx: &mut Context<'_, Self::Message>) {}

    /// It is going for good, after being hidden: it has been closed, or the app is quitting.
    fn closed(&mut self, _cx: &mut Context<'_, Self::Message>) {}

    /// The Back button, Escape or a pad's back button.
    fn back(&mut self, cx: &mut Context<'_, Self::Message>) {
        cx.nav().close();
    }

    /// When to call [`Self::tick`], on the scale of `World::now`. A tick must move or clear it.
    fn deadline(&self, _world: &World) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _cx: &mut Context<'_, Self::Message>) {}

    /// When to close the screens that cover this one, so that a child who cannot work them is not stranded.
    fn wanted_back_at(&self, _world: &World) -> Option<Duration> {
        None
    }

    /// Settings to use in place of the signed-in child's, here and on child screens opened from here.
    fn settings(&self, _world: &World) -> Option<Settings> {
        None
    }

    /// The window has been minimised, or another has the focus: stop any clock that the child is racing.
    fn out_of_sight(&mut self, _cx: &mut Context<'_, Self::Message>) {}

    /// A key that is no switch or shortcut, and that no field or focused control took.
    fn on_key(&mut self, _key: &Key, _cx: &mut Context<'_, Self::Message>) -> bool {
        false
    }

    /// Backspace, Delete or a pad's delete button.
    fn on_delete(&mut self, _cx: &mut Context<'_, Self::Message>) -> bool {
        false
    }

    /// A pad's repeat button or Alt+R. If unused, the title is said.
    fn on_say_again(&mut self, _cx: &mut Context<'_, Self::Message>) -> bool {
        false
    }

    /// The scan had stopped for want of a press, and the child is back. They may have forgotten the question.
    fn on_scan_woken(&mut self, cx: &mut Context<'_, Self::Message>) {
        self.on_say_again(cx);
    }

    /// Using it keeps the same press or lift from also selecting a target.
    fn on_pointer(&mut self, _pointer: Pointer, _cx: &mut Context<'_, Self::Message>) -> bool {
        false
    }

    /// Ctrl+V, before any field gets the text.
    fn on_paste(&mut self, _text: &str, _cx: &mut Context<'_, Self::Message>) -> bool {
        false
    }

    fn on_file_dropped(&mut self, _path: PathBuf, _cx: &mut Context<'_, Self::Message>) -> bool {
        false
    }

    /// Every raw input, before filters and bindings. Only screens that set up devices need it.
    fn on_input(&mut self, _input: &Input, _cx: &mut Context<'_, Self::Message>) -> bool {
        false
    }

    /// News of the take that `Studio::record` began.
    fn on_microphone(&mut self, _event: MicrophoneEvent, _cx: &mut Context<'_, Self::Message>) -> bool {
        false
    }

    /// Opens a door to a screen that needs nothing.
    fn fresh(_: &World, _student: uuid::Uuid) -> BoxedScreen
    where
        Self: Default,
    {
        Self::default().boxed()
    }

    fn boxed(self) -> BoxedScreen {
        Box::new(Hosted { screen: self, handlers: Vec::new(), is_new: true })
    }
}

pub type BoxedScreen = Box<dyn AnyScreen>;

/// Handlers are given by their place in the scene last built.
pub enum Call<'a> {
    Press(usize, Option<Selection>),
    Edit(usize, String),
    Submit(usize),
    Leave(usize),
    Message(Box<dyn Any + Send>),
    Shown,
    Hidden,
    Closed,
    OutOfSight,
    Back,
    Tick,
    Key(&'a Key),
    Delete,
    SayAgain,
    ScanWoken,
    Pointer(Pointer),
    Paste(&'a str),
    FileDropped(PathBuf),
    Input(&'a Input),
    Microphone(MicrophoneEvent),
}

pub trait AnyScreen {
    fn type_name(&self) -> &'static str;
    fn audience(&self) -> Audience;
    fn build(&mut self, world: &World) -> Scene;
    fn deadline(&self, world: &World) -> Option<Duration>;
    fn wanted_back_at(&self, world: &World) -> Option<Duration>;
    fn settings(&self, world: &World) -> Option<Settings>;
    fn call(&mut self, call: Call<'_>, world: &mut World, asked: &mut Asked) -> bool;
}

struct Hosted<S: Screen> {
    screen: S,
    handlers: Vec<Handler<S::Message>>,
    is_new: bool,
}

impl<S: Screen> AnyScreen for Hosted<S> {
    fn type_name(&self) -> &'static str {
        std::any::type_name::<S>()
    }

    fn audience(&self) -> Audience {
        S::AUDIENCE
    }

    fn build(&mut self, world: &World) -> Scene {
        let display = &world.display;
        let ui = Ui::new(world, S::AUDIENCE);
        let scene = strings::in_manner(display.manner(), || self.screen.scene(&ui));
        self.handlers = ui.into_handlers();
        scene.dressed(display)
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        self.screen.deadline(world)
    }

    fn wanted_back_at(&self, world: &World) -> Option<Duration> {
        self.screen.wanted_back_at(world)
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        self.screen.settings(world)
    }

    fn call(&mut self, call: Call<'_>, world: &mut World, asked: &mut Asked) -> bool {
        let screen = &mut self.screen;
        let cx = &mut Context { world, asked, message: PhantomData };
        match call {
            Call::Press(handler, selection) => {
                cx.asked.selection = selection;
                match self.handlers.get(handler) {
                    Some(Handler::Press(message)) => screen.update(message.clone(), cx),
                    Some(Handler::Command(command)) => cx.nav().command(*command),
                    _ => return false,
                }
            }
            Call::Edit(handler, text) => match self.handlers.get(handler) {
                Some(Handler::Field { change, .. }) => screen.update(change(text), cx),
                _ => return false,
            },
            Call::Submit(handler) => match self.handlers.get(handler) {
                Some(Handler::Field { submit: Some(message), .. }) => screen.update(message.clone(), cx),
                _ => return false,
            },
            Call::Leave(handler) => match self.handlers.get(handler) {
                Some(Handler::Field { leave: Some(message), .. }) => screen.update(message.clone(), cx),
                _ => return false,
            },
            Call::Message(message) => match message.downcast() {
                Ok(message) => screen.update(*message, cx),
                Err(_) => return false,
            },
            Call::Shown => {
                if std::mem::take(&mut self.is_new) {
                    screen.opened(cx);
                }
                screen.shown(cx);
            }
            Call::Hidden => screen.hidden(cx),
            Call::Closed => screen.closed(cx),
            Call::OutOfSight => screen.out_of_sight(cx),
            Call::Back => screen.back(cx),
            Call::Tick => screen.tick(cx),
            Call::ScanWoken => screen.on_scan_woken(cx),
            Call::Key(key) => {
                cx.asked.typed = true;
                return screen.on_key(key, cx);
            }
            Call::Delete => return screen.on_delete(cx),
            Call::SayAgain => return screen.on_say_again(cx),
            Call::Pointer(pointer) => return screen.on_pointer(pointer, cx),
            Call::Paste(text) => return screen.on_paste(text, cx),
            Call::FileDropped(path) => return screen.on_file_dropped(path, cx),
            Call::Input(input) => return screen.on_input(input, cx),
            Call::Microphone(event) => return screen.on_microphone(event, cx),
        }
        true
    }
}
