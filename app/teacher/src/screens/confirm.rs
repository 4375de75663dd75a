//! Asks before a change that cannot be undone.

use crate::prelude::*;

pub(crate) struct Confirm {
    pub question: String,
    /// What will happen, and what will not.
    pub consequence: String,
    /// The label of the button that does it, such as "Delete list".
    pub action: String,
    pub changes: Vec<Change>,
    /// Said once it is done.
    pub news: String,
}

impl Screen for Confirm {
    type Message = ();
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, ()>) -> Scene {
        let cancel =
            ui.command(icons::LuX, t!("cancel"), Command::Back).described(&self.consequence).autofocus();
        let action = match ui.is_assistant {
            true => advice(t!("assistant-may-not")),
            false => ui.button(icons::LuCheck, &self.action, ()).tone(Tone::Berry).for_good(),
        };
        let buttons = row([cancel, action]);
        ui.page(&self.question, "", card([text(&self.consequence), buttons]).gap(20.0).middle_width(760.0))
    }

    fn update(&mut self, (): (), cx: &mut Context<'_, ()>) {
        cx.save(std::mem::take(&mut self.changes));
        cx.nav().close();
        cx.notify(&self.news);
    }
}
