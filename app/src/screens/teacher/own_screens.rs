//! The teacher's own text size, colours and shortcuts, on this computer.

use super::setting_row;
use crate::class::own_screens;
use crate::screens::prelude::*;
use crate::settings::display::{TEXT, THEME};
use crate::settings::{AnySetting, Chosen};

static OFFERED: [&AnySetting; 3] = [&TEXT, &THEME, &access::QUICK_KEYS];

#[derive(Default)]
pub(super) struct OwnScreens;

impl Screen for OwnScreens {
    type Message = Chosen;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Chosen>) -> Scene {
        let settings = own_screens::settings(&ui.class);
        let rows = OFFERED.iter().map(|setting| setting_row(ui, setting, &settings, |chosen| chosen));
        let form = card([text(t!("own-screens.about")).muted()]).extend(rows).gap(18.0);
        ui.page(t!("own-screens"), t!("own-screens.about"), form)
    }

    fn update(&mut self, chosen: Chosen, cx: &mut Context<'_, Chosen>) {
        cx.save([own_screens::saving(&own_screens::settings(&cx.class).with(chosen))]);
    }
}
