//! Settings: the class, the teacher's own screens, and the doors to this computer's upkeep.

use ui::settings::display::{TEXT, THEME};

use super::{about_class, setting_row};
use crate::prelude::*;

static OWN: [&AnySetting; 3] = [&TEXT, &THEME, &access::QUICK_KEYS];

#[derive(Default)]
pub(super) struct SettingsPage;

#[derive(Clone, Debug)]
pub(super) enum Message {
    Enter(&'static Door),
    Answer(about_class::Answer),
    Own(Chosen),
}

impl Screen for SettingsPage {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let door = |door: &'static Door| {
            let (about, news) = (t!(format!("{}.about", door.label)), (door.news)(ui));
            let link =
                ui.link(Some(icon(door.icon).ink(Tone::Primary)), t!(door.label), Message::Enter(door));
            let link =
                link.described(news.clone().unwrap_or(about.clone())).width(200.0 * ui.display.text_scale);
            row([link, small(about).fill_width()]).extend(news.map(|news| badge(news, Tone::Sun)))
        };
        let settings = ui.teacher_settings();
        let own = OWN.iter().map(|setting| setting_row(ui, setting, &settings, Message::Own));
        let body = column([section(t!("this-computer"), ui.doors(Place::Upkeep).map(door)).gap(4.0)])
            .extend(ui.is_staff().then(|| about_class::questions(ui, Message::Answer)))
            .push(section(t!("own-screens"), [small(t!("own-screens.about"))]).extend(own));
        ui.page(t!("settings"), t!("about-class.help"), body.gap(18.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Enter(door) => cx.nav().enter(door, None),
            Message::Answer(answer) => about_class::answer(answer, cx),
            Message::Own(chosen) => {
                cx.save([kinds::teacher_settings::at().put(&cx.world().teacher_settings().with(chosen).0)]);
            }
        }
    }
}
