//! The teacher's own text size, colours and shortcuts, on this computer.

use ui::settings::display::{TEXT, THEME};

use super::setting_row;
use crate::prelude::*;

static OFFERED: [&AnySetting; 3] = [&TEXT, &THEME, &access::QUICK_KEYS];

#[derive(Default)]
pub(super) struct OwnScreens;

impl Screen for OwnScreens {
    type Message = Chosen;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Chosen>) -> Scene {
        let settings = ui.teacher_settings();
        let rows = OFFERED.iter().map(|setting| setting_row(ui, setting, &settings, |chosen| chosen));
        let form = card([text(t!("own-screens.about")).muted()]).extend(rows).gap(18.0);
        ui.page(t!("own-screens"), t!("own-screens.about"), form)
    }

    fn update(&mut self, chosen: Chosen, cx: &mut Context<'_, Chosen>) {
        cx.save([kinds::teacher_settings::at().put(&cx.world().teacher_settings().with(chosen).0)]);
    }
}
