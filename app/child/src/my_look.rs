//! A child picks how their screens look.

use ui::settings::display::LOOK;

use crate::prelude::*;

const LOOKS: [(Look, [&str; 3]); 3] =
    [(Look::Garden, ["🌻", "🐦", "🦋"]), (Look::Space, ["🪐", "🤖", "🚀"]), (Look::Smart, ["", "", ""])];
const SIDES: [f32; 3] = [84.0, 130.0, 84.0];

#[derive(Default)]
pub(super) struct MyLook;

impl Screen for MyLook {
    type Message = Look;

    fn scene(&self, ui: &Ui<'_, Look>) -> Scene {
        let tile = |(index, (look, pictures)): (usize, (Look, [&str; 3]))| {
            let picture = match look {
                Look::Smart => row([icon(icons::LuLayoutGrid).square(130.0).shrinkable()]),
                _ => row(pictures.into_iter().zip(SIDES).map(|(it, side)| emoji(it, side).shrinkable())),
            };
            let is_chosen = ui.display.look == look;
            let mark = is_chosen.then(|| icon(icons::LuCircleCheck).square(48.0).at(0.04, 0.04));
            let tile = ui.tile(picture.centre().gap(4.0), LOOK.wording(&LOOK.to(look).1), look).extend(mark);
            let tone = [Tone::Leaf, Tone::Plum, Tone::Card][index];
            tile.choice(is_chosen).tone(tone).fill_width()
        };
        let looks = row(LOOKS.into_iter().enumerate().map(tile)).gap(22.0).align_stretch();
        let done = ui.close_button();
        let body = column([
            mascot_says(&ui.display, Mood::Singing, 140.0, large(t!("my-look.ask")).bold()).rigid(),
            looks.fill_height().max_height(340.0).role(Role::Choices).named(t!("my-look")),
            row([done.min_width(280.0).min_height(84.0)]).centre().rigid(),
        ]);
        ui.page(t!("my-look"), t!("my-look.help"), body.gap(22.0).justify_centre())
            .with_scenery(ui)
            .step(ui.display.look)
            .menu()
    }

    fn update(&mut self, look: Look, cx: &mut Context<'_, Look>) {
        let chosen = LOOK.to(look);
        cx.voice().say(t!(format!("my-look.{}", chosen.1)));
        cx.set(cx.world().player_id(), chosen);
    }

    fn shown(&mut self, cx: &mut Context<'_, Look>) {
        cx.voice().prompt(t!("my-look.ask"));
    }
}
