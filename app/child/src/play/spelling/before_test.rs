//! Asks whose test it is, since at a shared computer any child can pick any picture.

use crate::is_it_you;
use crate::prelude::*;

pub(super) struct BeforeTest {
    pub test: Option<BoxedScreen>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Yes,
    NotMe,
}

fn question(world: &World) -> String {
    t!("test-is-yours", name = world.name_of(world.player_id()))
}

impl Screen for BeforeTest {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let answers = [is_it_you::yes(ui, Message::Yes), is_it_you::not_me(ui, Message::NotMe)];
        let root = is_it_you::asking(ui, ui.player_id(), answers);
        Scene::bare(question(ui), t!("is-it-you.help"), root).with_scenery(ui).menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match (message, self.test.take()) {
            (Message::Yes, Some(test)) => cx.nav().replace(test),
            _ => cx.nav().sign_out(),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        cx.voice().prompt(question(cx.world()));
    }
}
