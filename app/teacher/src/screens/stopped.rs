//! Says why Wordwren cannot start, or had to stop.

use crate::prelude::*;

const READING_TIME: Duration = Duration::from_secs(6);

pub struct Stopped {
    pub title: String,
    pub cause: String,
    /// A second copy gets out of the first one's way.
    pub closes_itself: bool,
}

impl Screen for Stopped {
    type Message = ();
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, ()>) -> Scene {
        let root = column([
            mascot(Mood::Calm, 180.0),
            title(&self.title),
            problem(&self.cause).middle_width(760.0),
            ui.command(icons::LuX, t!("close"), Command::Quit).tone(Tone::Primary).autofocus(),
        ]);
        Scene::bare(&self.title, &self.cause, root.centre().gap(20.0).pad(28.0))
    }

    fn update(&mut self, (): (), _: &mut Context<'_, ()>) {}

    fn back(&mut self, cx: &mut Context<'_, ()>) {
        cx.nav().command(Command::Quit);
    }

    fn deadline(&self, _: &World) -> Option<Duration> {
        self.closes_itself.then_some(READING_TIME)
    }

    fn tick(&mut self, cx: &mut Context<'_, ()>) {
        self.closes_itself = false;
        cx.nav().command(Command::Quit);
    }
}
