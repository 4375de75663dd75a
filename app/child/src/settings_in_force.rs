//! Alt+P: the settings in force, to read and not to change.

use ui::settings::Section;

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct SettingsInForce {
    page: usize,
}

/// Each section's settings that apply, cut into as many pages as they need.
fn pages(world: &World) -> Vec<(&'static Section, Vec<&'static AnySetting>)> {
    let on_a_page = if world.display.text_scale > 1.0 { 3 } else { 12 };
    let pages_of = |section: &'static Section| {
        let applying: Vec<_> =
            section.settings.iter().copied().filter(|setting| (setting.applies)(&world.settings)).collect();
        applying.chunks(on_a_page).map(|settings| (section, settings.to_vec())).collect::<Vec<_>>()
    };
    world.features.sections().flat_map(pages_of).collect()
}

fn value(world: &World, setting: &AnySetting) -> String {
    setting.wording(&world.settings.text(setting))
}

impl Screen for SettingsInForce {
    type Message = usize;

    fn scene(&self, ui: &Ui<'_, usize>) -> Scene {
        let pages = pages(ui);
        let sheet = pages.get(self.page).map(|(section, settings)| {
            let lines = settings.iter().map(|setting| {
                let (label, value) = (setting.label(), value(ui, setting));
                let line = row([text(&label).fill(), text(&value).bold().right_aligned().fill()]);
                line.pad_xy(14.0, 6.0).tone(Tone::Page).radius(12.0).read_as(format!("{label}: {value}"))
            });
            let name = row([icon(section.icon), heading(t!(format!("section-{}", section.name)))]);
            card([name, grid(if ui.display.text_scale > 1.0 { 1 } else { 2 }, lines).gap(8.0)]).grow()
        });
        let body = column(sheet).extend(ui.pager(self.page, pages.len(), |page| page));
        ui.page(t!("settings-in-force"), t!("settings-in-force.help"), body).menu()
    }

    fn update(&mut self, page: usize, cx: &mut Context<'_, usize>) {
        self.page = page;
        self.on_say_again(cx);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, usize>) -> bool {
        let world = cx.world();
        let settings = pages(world).into_iter().nth(self.page).into_iter().flat_map(|(_, settings)| settings);
        cx.voice().prompt(settings.map(|it| format!("{}: {}.", it.label(), value(world, it))).join(" "));
        true
    }
}
