//! Shows a teacher how the screens will look for one child.

use crate::prelude::*;

pub static FEATURE: Feature = Feature {
    activity: None,
    settings: &[ui::settings::display::SECTION],
    doors: &[Door::new(Place::Settings("display"), "display-preview", icons::LuEye, |_, _| Preview.boxed())],
};

struct Preview;

impl Screen for Preview {
    type Message = char;
    const AUDIENCE: Audience = Audience::Child;

    fn scene(&self, ui: &Ui<'_, char>) -> Scene {
        let word = row([emoji("🐰", 150.0).shrinkable(), fitted(t!("display-preview.word"), 140.0).bold()]);
        let sentence = large(t!("display-preview.sentence")).centred();
        let prompt = card([word.fill_height().middle_width(700.0), sentence]);
        let keys = "abdgpq".chars().enumerate().map(|(index, letter)| {
            ui.key(letter, letter).tone(Tone::cycle(index)).when(index == 0, |key| key.autofocus())
        });
        let keys = row(keys).gap(18.0).height(if ui.display.big_keys { 200.0 } else { 140.0 });
        let body = column([prompt.fill_height(), keys]).gap(28.0);
        ui.page(t!("display-preview"), t!("display-preview.help"), body)
    }

    fn update(&mut self, letter: char, cx: &mut Context<'_, char>) {
        cx.voice().echo(letter);
    }
}
