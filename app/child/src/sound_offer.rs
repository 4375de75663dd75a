//! What a child who goes by ear meets when sound is off.

use crate::prelude::*;

pub(crate) struct SoundOffer;

impl Screen for SoundOffer {
    type Message = ();

    fn scene(&self, ui: &Ui<'_, ()>) -> Scene {
        let turn_on = ui.tile(symbol("🔊", 130.0), t!("sound-offer.turn-on"), ()).tone(Tone::Sun);
        let body = column([
            mascot_says(&ui.display, Mood::Calm, 200.0, large(t!("sound-offer.why"))),
            turn_on.width(520.0).height(260.0).autofocus(),
        ]);
        // Nothing can be heard, so whenever a press comes it must be the right one. Back is for an adult.
        let root = column([row([ui.back_button().unscanned()]).rigid(), body.centre().gap(28.0).grow()]);
        Scene::bare(t!("sound-offer"), t!("sound-offer.help"), root.pad_xy(28.0, 20.0)).menu()
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        let settings = access::never_stopping(world.settings.clone());
        Some(settings.with(access::MODE.to(devices::ScanMode::Auto)))
    }

    fn update(&mut self, (): (), cx: &mut Context<'_, ()>) {
        cx.nav().command(Command::ToggleSound);
    }

    /// Asking to hear something is an answer to the offer.
    fn on_say_again(&mut self, cx: &mut Context<'_, ()>) -> bool {
        self.update((), cx);
        true
    }

    /// However sound comes on, by the button or by Alt+S, the offer has done its work.
    fn deadline(&self, world: &World) -> Option<Duration> {
        (!world.hearing.muted).then_some(world.now)
    }

    fn tick(&mut self, cx: &mut Context<'_, ()>) {
        cx.nav().close();
    }
}
