//! The tabs of settings, for one child, several, a group, a class or everyone.

use records::layers;
use ui::settings::presets::{PRESETS, Preset};
use ui::settings::{Kind, Section};

use super::setting_row;
use crate::prelude::*;

/// The few that matter most, of which a child has only those that apply to them.
const MAIN: [&str; 6] = [
    "access.scan.interval",
    "access.scan.adapt",
    "access.dwell.time",
    "display.text",
    "spelling.mode",
    "spelling.age",
];

#[derive(Clone, Debug, Default, Hash)]
pub(super) enum Tab {
    #[default]
    Overview,
    Section(&'static str),
    Search(String),
}

#[derive(Clone, Debug)]
pub(super) enum Edit {
    Set(Chosen),
    Preset(&'static Preset),
    /// Takes away what a preset gave.
    UndoPreset(&'static Preset),
    /// Goes back to the layer beneath.
    Unset(&'static AnySetting),
    /// Takes away what the members of a set have of their own.
    Impose(&'static AnySetting),
}

/// The overview, or under More settings one section or what a search finds. A section has its `doors`.
pub(super) fn tabs<M: Debug + 'static>(
    ui: &Ui<'_, M>,
    whose: &[Who],
    open: &Tab,
    turn: fn(Tab) -> M,
    edit: fn(Edit) -> M,
    doors: impl Fn(&'static str) -> Vec<Node>,
    overview: impl FnOnce() -> Node,
) -> Node {
    let first = Tab::Section(ui.sections().next().map_or("", |section| section.name));
    // The overview is for staff.
    let open = if matches!(open, Tab::Overview) && !ui.is_staff() { &first } else { open };
    let is_overview = matches!(open, Tab::Overview);
    let tabs = [
        (t!("overview"), is_overview, turn(Tab::Overview)),
        (t!("more-settings"), !is_overview, turn(first.clone())),
    ];
    let tabs = ui.is_staff().then(|| ui.tabs(t!("settings"), tabs));
    if is_overview {
        return column(tabs).push(scroll(overview()));
    }
    let (shown, search) = match open {
        Tab::Section(name) => (Some(*name), ""),
        Tab::Search(search) => (None, search.as_str()),
        Tab::Overview => (None, ""),
    };
    let name = |section: &Section| t!(format!("section-{}", section.name));
    let sections = ui.sections().map(|it| (name(it), Some(it.name) == shown, turn(Tab::Section(it.name))));
    let wanted = search.trim().to_lowercase();
    let is_wanted = |setting: &&AnySetting| {
        format!("{} {} {}", setting.label(), setting.about().unwrap_or_default(), setting.key)
            .to_lowercase()
            .contains(&wanted)
    };
    let form = |section: &'static Section| {
        let lines = lines(ui, whose, section.settings.iter().copied().filter(is_wanted), edit);
        let doors = Some(doors(section.name)).filter(|doors| shown.is_some() && !doors.is_empty());
        (!lines.is_empty()).then(|| {
            ui::scene::section(name(section), doors.map(|doors| row(doors).wrap())).extend(lines).gap(16.0)
        })
    };
    let forms = Vec::from_iter(
        ui.sections().filter(|it| shown.is_none_or(|shown| shown == it.name)).filter_map(form),
    );
    let none = forms.is_empty().then(|| text(t!("more-settings.none")).muted().role(Role::Status));
    let field =
        ui.field(Field::new(t!("more-settings.search"), search, move |search| turn(Tab::Search(search))));
    let side = column([
        field,
        column(ui.tabs(t!("more-settings"), sections).children)
            .gap(2.0)
            .role(Role::Tabs)
            .named(t!("more-settings")),
    ])
    .width(190.0 * ui.display.text_scale)
    .rigid();
    let content = scroll(column(forms).extend(none).gap(16.0)).key(shown).min_width(0.0);
    column(tabs).push(row([side, content]).align_stretch().gap(24.0).fill_height())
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

/// A drop-down list of the ways of choosing, showing the one that `all` these children have.
pub(super) fn way<M: Debug>(ui: &Ui<'_, M>, name: &str, all: &[Settings], send: impl Fn(Edit) -> M) -> Node {
    let option = |preset: &'static Preset| {
        let is_theirs =
            all.iter().all(|settings| Preset::way_of(settings).is_some_and(|way| way.name == preset.name));
        (t!(format!("preset-{}", preset.name)), is_theirs, send(Edit::Preset(preset)))
    };
    ui.drop_down(name, &t!("plays-by.other"), PRESETS.iter().filter(|preset| preset.is_a_way).map(option))
}

/// The way of choosing, and a tick for each other preset.
pub(super) fn presets<M: Debug>(ui: &Ui<'_, M>, all: &[Settings], send: fn(Edit) -> M) -> Node {
    let about = |preset: &Preset| t!(format!("preset-{}.about", preset.name));
    let tick = |preset: &'static Preset| {
        let is_on = all.iter().all(|settings| preset.is_in_force(settings));
        let edit = if is_on { Edit::UndoPreset(preset) } else { Edit::Preset(preset) };
        ui.tick(t!(format!("preset-{}", preset.name)), is_on, send(edit))
            .key(preset.name)
            .described(about(preset))
    };
    let theirs = all.first().and_then(Preset::way_of).map(|preset| small(about(preset)).fill_width());
    let extras = row(PRESETS.iter().filter(|preset| !preset.is_a_way).map(tick)).wrap().gap(8.0);
    column([row([way(ui, &t!("plays-by"), all, send)]).extend(theirs), extras])
}

/// The presets, any `doors` to fitting, and the few settings that matter for the way that they play.
pub(super) fn main_settings<M: Debug>(
    ui: &Ui<'_, M>,
    whose: &[Who],
    doors: Vec<Node>,
    send: fn(Edit) -> M,
) -> Node {
    let all = Vec::from_iter(whose.iter().map(|who| in_force(ui, who)));
    let main = ui.features.settings().filter(|setting| MAIN.contains(&setting.key));
    let doors = (!doors.is_empty()).then(|| row(doors).wrap());
    section(t!("plays-by"), [presets(ui, &all, send)])
        .extend(doors)
        .extend(lines(ui, whose, main, send))
        .gap(14.0)
}

fn lines<M: Debug>(
    ui: &Ui<'_, M>,
    whose: &[Who],
    shown: impl Iterator<Item = &'static AnySetting>,
    send: fn(Edit) -> M,
) -> Vec<Node> {
    let all = Vec::from_iter(whose.iter().map(|who| in_force(ui, who)));
    let Some(settings) = all.first() else { return Vec::new() };
    // Text is set behind a door, and doors are for one child.
    let is_shown = |setting: &&AnySetting| {
        (setting.applies)(settings)
            && (matches!(whose, [Who::Student(_)]) || !matches!(setting.kind, Kind::Text(_)))
    };
    let line = |setting: &'static AnySetting| {
        let differ = all.iter().any(|other| other.text(setting) != settings.text(setting));
        let notes = if differ { vec![small(t!("settings-differ"))] } else { notes(ui, whose, setting, send) };
        let notes = (!notes.is_empty())
            .then(|| row([space().share(2.0), row(notes).wrap().share(3.0).min_width(0.0)]).gap(20.0));
        column([setting_row(ui, setting, settings, |chosen| send(Edit::Set(chosen)))]).extend(notes).gap(8.0)
    };
    shown.filter(is_shown).map(line).collect()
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
        Edit::Preset(preset) => preset
            .to_apply()
            .into_iter()
            .map(|Chosen(setting, value)| layers::sharing(who, setting.key, Some(value)))
            .collect(),
        Edit::Unset(setting) => vec![layers::sharing(who, setting.key, None)],
        Edit::UndoPreset(preset) => (preset.values)()
            .into_iter()
            .map(|Chosen(setting, _)| layers::sharing(who, setting.key, None))
            .collect(),
        Edit::Impose(setting) => {
            let with_own = who.members(records).filter(|student| student.settings.contains_key(setting.key));
            with_own.map(|student| setting.change(student.id, None)).collect()
        }
    };
    whose.iter().flat_map(for_each).collect()
}
