//! The tabs of settings, for one child, several, a group, a class or everyone.

use records::layers;
use ui::settings::presets::{PRESETS, Preset};
use ui::settings::{Kind, Section};

use super::setting_row;
use crate::prelude::*;

/// The name of a section of settings, or none for the overview.
pub(super) type Tab = Option<&'static str>;

#[derive(Clone, Debug)]
pub(super) enum Edit {
    Set(Chosen),
    Preset(&'static Preset),
    /// Goes back to the layer beneath.
    Unset(&'static AnySetting),
    /// Takes away what the members of a set have of their own.
    Impose(&'static AnySetting),
}

/// The tabs, beside the `content` of the one that is open.
pub(super) fn tabs<M: Debug>(ui: &Ui<'_, M>, open: Tab, send: fn(Tab) -> M, content: Node) -> Node {
    let sections = ui.sections().map(|it| (it.icon, t!(format!("section-{}", it.name)), Some(it.name)));
    let tabs = ui.is_staff().then(|| (icons::LuUser, t!("overview"), None)).into_iter().chain(sections).map(
        |(icon, label, tab)| {
            let button =
                ui.button(icon, label, send(tab)).role(Role::Tab).checked(tab == open).justify_start();
            button.when(tab == open, |button| button.tone(Tone::Primary))
        },
    );
    let tabs = column(tabs).gap(10.0).width(210.0).role(Role::Tabs).named(t!("settings"));
    row([tabs, scroll(content).key(open).min_width(0.0)]).align_stretch().gap(24.0)
}

/// What a layer comes to, with those beneath it.
fn in_force(world: &World, who: &Who) -> Settings {
    if let Who::Student(id) = who {
        return world.settings_of(*id);
    }
    let mut starting = who.members(&world.records).map(layers::starting_values);
    let mut common = starting.next().unwrap_or_default();
    starting.for_each(|theirs| common.retain(|key, value| theirs.get(key) == Some(value)));
    common.extend(layers::shared_by(&world.records, |layer| layer == who || *layer == Who::Everyone));
    Settings(common)
}

pub(super) fn presets<M: Debug>(ui: &Ui<'_, M>, whose: &[Who], send: fn(Edit) -> M) -> Node {
    let all = Vec::from_iter(whose.iter().map(|who| in_force(ui, who)));
    let card = |preset: &'static Preset| {
        let [label, about] = ["", ".about"].map(|part| t!(format!("preset-{}{part}", preset.name)));
        let is_in_force = all.iter().all(|settings| preset.is_in_force(settings));
        ui.option_card(preset.picture, label, about, is_in_force, send(Edit::Preset(preset)))
    };
    section(t!("presets"), [grid(if ui.display.has_large_text() { 2 } else { 3 }, PRESETS.iter().map(card))])
}

pub(super) fn form<M: Debug>(
    ui: &Ui<'_, M>,
    whose: &[Who],
    shown: &Section,
    doors: Vec<Node>,
    send: fn(Edit) -> M,
) -> Node {
    let all = Vec::from_iter(whose.iter().map(|who| in_force(ui, who)));
    let Some(settings) = all.first() else { return empty_state(t!("student-is-gone")) };
    // Text is set behind a door, and doors are for one child.
    let is_shown = |setting: &&&AnySetting| {
        (setting.applies)(settings)
            && (matches!(whose, [Who::Student(_)]) || !matches!(setting.kind, Kind::Text(_)))
    };
    let line = |setting: &&'static AnySetting| {
        let differ = all.iter().any(|other| other.text(setting) != settings.text(setting));
        let notes = if differ { vec![small(t!("settings-differ"))] } else { notes(ui, whose, setting, send) };
        let notes = (!notes.is_empty())
            .then(|| row([space().share(2.0), row(notes).wrap().share(3.0).min_width(0.0)]).gap(20.0));
        column([setting_row(ui, setting, settings, |chosen| send(Edit::Set(chosen)))]).extend(notes).gap(8.0)
    };
    section(t!(format!("section-{}", shown.name)), (!doors.is_empty()).then(|| row(doors).wrap()))
        .extend(shown.settings.iter().filter(is_shown).map(line))
        .gap(18.0)
}

/// Where a value comes from, and whom it does not reach.
fn notes<M: Debug>(
    ui: &Ui<'_, M>,
    whose: &[Who],
    setting: &'static AnySetting,
    send: fn(Edit) -> M,
) -> Vec<Node> {
    let (records, key) = (&ui.records, setting.key);
    let button = |icon, label, edit| ui.button_about(icon, label, &setting.label(), send(edit));

    match whose {
        [Who::Student(id)] => {
            let student = records.student(*id);
            let source = student.and_then(|it| layers::source(records, it, key)).map(|who| who.name(records));
            Vec::from_iter(source.map(|who| match student.filter(|it| it.settings.contains_key(key)) {
                Some(_) => button(icons::LuUndo2, t!("settings-follow", who = who), Edit::Unset(setting)),
                None => small(t!("settings-from", who = who)),
            }))
        }
        [who] => {
            let Some(value) = layers::shared_by(records, |layer| layer == who).remove(key) else {
                return Vec::new();
            };
            let differs = |student: &&Student| student.settings.get(key).is_some_and(|own| *own != value);
            let count = who.members(records).filter(differs).count();
            let mut buttons = vec![button(icons::LuUndo2, t!("settings-unset"), Edit::Unset(setting))];
            if count > 0 {
                let label = t!("settings-impose", count = count);
                buttons.push(button(icons::LuUsers, label, Edit::Impose(setting)));
            }
            buttons
        }
        _ => Vec::new(),
    }
}

pub(super) fn changes(records: &Records, whose: &[Who], edit: Edit) -> Vec<Change> {
    let for_each = |who: &Who| match &edit {
        Edit::Set(Chosen(setting, value)) => vec![layers::sharing(who, setting.key, Some(value.clone()))],
        Edit::Preset(preset) => (preset.values)()
            .into_iter()
            .map(|Chosen(setting, value)| layers::sharing(who, setting.key, Some(value)))
            .collect(),
        Edit::Unset(setting) => vec![layers::sharing(who, setting.key, None)],
        Edit::Impose(setting) => {
            let with_own = who.members(records).filter(|student| student.settings.contains_key(setting.key));
            with_own.map(|student| setting.change(student.id, None)).collect()
        }
    };
    whose.iter().flat_map(for_each).collect()
}
