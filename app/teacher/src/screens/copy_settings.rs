//! Gives one child another's settings.

use records::layers;

use super::Confirm;
use super::students::student_card;
use crate::prelude::*;

pub(super) struct CopySettings {
    pub to: Uuid,
}

impl Screen for CopySettings {
    type Message = Uuid;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Uuid>) -> Scene {
        let name = ui.records.student(self.to).map(|student| student.name.as_str()).unwrap_or_default();
        let others = register::present(&ui.records).filter(|student| student.id != self.to);
        let body = match ui.records.students().len() {
            0 | 1 => empty_state(t!("nobody-to-copy")),
            _ => column([
                text(t!("copy-from-whom", name = name)),
                grid(4, others.map(|other| student_card(ui, other, other.id))),
            ]),
        };
        ui.page(t!("copy-settings"), t!("copy-settings.help"), body)
    }

    fn update(&mut self, from: Uuid, cx: &mut Context<'_, Uuid>) {
        let Some((from, to)) = cx.records().student(from).zip(cx.records().student(self.to)) else { return };
        let confirm = Confirm {
            question: t!("copy-settings"),
            consequence: t!("copy-settings.consequence", from = &from.name, to = &to.name),
            action: t!("replace-settings"),
            changes: copying(cx.world(), from, to),
            news: t!("copy-settings.done", from = &from.name, to = &to.name),
        };
        cx.nav().replace(confirm.boxed());
    }
}

/// What `from` has from a group comes too, as `to`'s own.
fn copying(world: &World, from: &Student, to: &Student) -> Vec<Change> {
    let (records, settings) = (&world.records, world.features.settings());
    let (wanted, inherited) = (settings_of(records, from), Settings(layers::inherited(records, to)));
    let change = |setting: &AnySetting| {
        let is_needed =
            from.settings.contains_key(setting.key) || inherited.text(setting) != wanted.text(setting);
        setting.change(to.id, is_needed.then(|| wanted.text(setting)))
    };
    let keys = |setting: &&AnySetting| {
        [&wanted.0, &inherited.0, &to.settings].iter().any(|it| it.contains_key(setting.key))
    };
    settings.filter(keys).map(change).collect()
}
