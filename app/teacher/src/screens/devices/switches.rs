//! Which switch or button does what for one child, set by pressing it.

use devices::{Action, Binding, Control, DeviceKind, Edge, EdgeDetector, Event, Input};

use super::{control_name, is_held};
use crate::prelude::*;

/// Every click is taken for a switch, so someone with only a mouse gets out by waiting.
const LISTEN_FOR: Duration = Duration::from_secs(30);

pub(super) struct Switches {
    student: Uuid,
    edges: EdgeDetector,
    listening: Option<Listening>,
}

struct Listening {
    action: Action,
    keeps_others: bool,
    until: Duration,
    /// It is bound when it is let go, so that the rest of the press does not land on the page.
    pressed: Option<Control>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Change(Action),
    Add(Action),
    Clear(Action),
    Reset,
}

fn action_name(action: Action) -> String {
    access::binding(action).label()
}

impl Switches {
    pub(super) fn new(student: Uuid) -> Self {
        Self { student, edges: EdgeDetector::default(), listening: None }
    }

    fn list(&self, ui: &Ui<'_, Message>) -> Node {
        let bindings = access::bindings(&ui.settings_of(self.student));
        let line = |&action: &Action| {
            let name = action_name(action);
            let in_force = |control: &&Control| bindings.action_of(control) == Some(action);
            let controls: Vec<String> =
                bindings.get(action).0.iter().filter(in_force).map(control_name).collect();
            let shown = match controls.is_empty() {
                true => text(t!("switches-none")).muted(),
                false => row(controls.iter().map(|control| badge(control, Tone::Sky))).wrap().gap(6.0).fill(),
            };
            let change = ui.button(icons::LuCircleDot, t!("switches-change"), Message::Change(action));
            let add = ui.icon_button(icons::LuPlus, t!("switches-add", action = &name), Message::Add(action));
            let clear =
                ui.icon_button(icons::LuX, t!("switches-clear", action = &name), Message::Clear(action));
            let change = change.named(t!("switches-change.of", action = &name));
            let buttons = [change, add, clear.enabled(!controls.is_empty())];
            let words =
                column([text(&name).bold()]).extend(access::binding(action).about().map(small)).gap(0.0);
            vec![words.min_width(0.0), shown, row(buttons).gap(8.0)]
        };
        let columns = columns!["switches.action" => 4.0, "switches.control" => 5.0, "switches.set" => 3.0];
        let reset = row([ui.button(icons::LuUndo2, t!("switches-reset"), Message::Reset)]);
        card([table(t!("switches"), &columns, Action::ALL.iter().map(line)), reset])
    }

    fn bind(&self, listening: &Listening, control: Control, cx: &mut Context<'_, Message>) {
        let before = access::bindings(&cx.world().settings_of(self.student));
        let mut after = before.clone();
        after.rebind(listening.action, control.clone());
        if listening.keeps_others {
            let others = before.get(listening.action).0.iter().filter(|other| **other != control);
            after.get_mut(listening.action).0.splice(..0, others.cloned());
        }
        let changed = Action::ALL.iter().filter(|&&action| before.get(action) != after.get(action));
        let chosen = changed.map(|&action| access::binding(action).to(after.get(action).clone()));
        cx.save(chosen.map(|chosen| chosen.saving(self.student)));
        let action = action_name(listening.action);
        cx.notify(t!("switches-bound", control = control_name(&control), action = action));
    }

    fn stop_listening(&mut self, cx: &mut Context<'_, Message>) -> Option<Listening> {
        let listening = self.listening.take()?;
        cx.focus(format!("{:?}", Message::Change(listening.action)));
        Some(listening)
    }
}

fn waiting(listening: &Listening) -> Scene {
    let (mood, words) = match &listening.pressed {
        Some(control) => (Mood::Cheering, t!("switches-let-go", control = control_name(control))),
        None => (Mood::Singing, t!("switches-press-now")),
    };
    let root = column([
        mascot(mood, 200.0),
        title(&words).text_size(56.0).centred().role(Role::Alert),
        large(t!("switches-press-now.for", action = action_name(listening.action))).centred(),
        text(t!("switches-press-now.cancel", seconds = LISTEN_FOR.as_secs())).muted().centred(),
    ]);
    Scene::bare(t!("switches-press-now"), t!("switches.help"), root.centre().pad(40.0)).step("listening")
}

impl Screen for Switches {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = ui.records.student(self.student).map_or("", |student| &student.name);
        match &self.listening {
            Some(listening) => waiting(listening),
            None => ui.page(t!("switches.title", name = name), t!("switches.help"), self.list(ui)),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Change(action) | Message::Add(action) => {
                let keeps_others = matches!(message, Message::Add(_));
                self.listening =
                    Some(Listening { action, keeps_others, until: cx.now() + LISTEN_FOR, pressed: None });
            }
            Message::Clear(action) => cx.set(self.student, access::binding(action).to(Binding::default())),
            Message::Reset => {
                cx.save(Action::ALL.iter().map(|&action| access::binding(action).change(self.student, None)))
            }
        }
    }

    fn back(&mut self, cx: &mut Context<'_, Message>) {
        if self.stop_listening(cx).is_none() {
            cx.nav().close();
        }
    }

    fn deadline(&self, _: &World) -> Option<Duration> {
        self.listening.as_ref().map(|listening| listening.until)
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        self.stop_listening(cx);
        cx.warn(t!("switches-heard-nothing"));
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context<'_, Message>) -> bool {
        // Fed at all times, so that the click that starts the listening is known to be held already.
        let edges = self.edges.feed(input);
        let Some(listening) = &mut self.listening else { return false };
        if let Event::Key(key) = &input.event
            && (key.name == KeyName::Escape || key.modifiers.is_shortcut())
        {
            return false;
        }
        for Edge { control, down } in edges {
            if down && !is_modifier(&control) {
                listening.pressed.get_or_insert(control);
            } else if !down && listening.pressed.as_ref() == Some(&control) {
                if let Some(listening) = self.stop_listening(cx) {
                    self.bind(&listening, control, cx);
                }
                return true;
            }
        }
        is_held(input)
    }
}

/// Held down, these make every key a shortcut, themselves included.
fn is_modifier(control: &Control) -> bool {
    let is_named = |prefix: &&str| control.name().starts_with(prefix);
    control.kind() == DeviceKind::Keyboard && ["Alt", "Control", "Super", "Meta"].iter().any(is_named)
}
