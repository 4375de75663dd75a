//! The control for one setting, derived from its declaration.

use ui::settings::{Kind, Value};

use crate::prelude::*;

/// The setting's name and advice beside the control that changes it. `set` makes the message for a new value.
pub(crate) fn setting_row<M: Debug>(
    ui: &Ui<'_, M>,
    setting: &'static AnySetting,
    settings: &Settings,
    set: impl Fn(Chosen) -> M,
) -> Node {
    let (label, value) = (setting.label(), settings.text(setting));
    let (about, set) = (setting.about(), |value| set(Chosen(setting, value)));
    let control = match setting.kind {
        Kind::Choice(choices) => {
            let option = |choice: &&str| (setting.wording(choice), *choice == value, set(choice.to_string()));
            match choices.len() {
                ..=3 => ui.choices(&label, choices.iter().map(option)).fill(),
                _ => ui.drop_down(&label, "", choices.iter().map(option)),
            }
        }
        Kind::Toggle => {
            let on = bool::read(&value) == Some(true);
            ui.toggle(setting.wording(&value), on, set((!on).written()))
                .named(&label)
                .key(setting.key)
                .min_width(124.0)
        }
        Kind::Number { .. } => {
            let step = |up| setting.stepped(&value, up).map(set);
            ui.stepper(&label, setting.wording(&value), step(false), step(true))
        }
        Kind::Text(_) => {
            text(setting.wording(&value)).read_as(format!("{label}: {}", setting.wording(&value)))
        }
    };
    let words =
        column([text(label).text_size(19.0).bold()]).extend(about.as_ref().map(small)).gap(0.0).unread();
    let control = row([control.described(about.unwrap_or_default())]);
    row([words.share(2.0).min_width(0.0), control.share(3.0).min_width(0.0)]).gap(20.0)
}
