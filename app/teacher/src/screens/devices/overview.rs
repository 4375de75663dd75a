//! What is connected, what it is doing, and which plug-ins run on this computer.

use devices::{DeviceId, DeviceKind, Event, Input, PluginCommand};

use super::calibration::Calibrating;
use super::is_held;
use super::live::Live;
use crate::prelude::*;

/// A moving pen would otherwise have the page laid out eighty times a second.
const REDRAW_WITHIN: Duration = Duration::from_millis(80);

#[derive(Default)]
pub(super) struct Devices {
    live: Live,
    redraw_at: Option<Duration>,
    command: String,
    refusal: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Calibrate(DeviceId),
    ForgetCalibration(String),
    Command(String),
    Browse,
    Found(PathBuf),
    Add,
    Remove(usize),
    Restart,
}

fn device_row(ui: &Ui<'_, Message>, device: DeviceId, name: &str) -> Node {
    let picture = match device.kind {
        DeviceKind::Pen | DeviceKind::Touch => "🖊️",
        DeviceKind::Gamepad => "🎮",
        DeviceKind::SwitchBox => "🔴",
        DeviceKind::Plugin => "🔌",
        DeviceKind::Keyboard | DeviceKind::Mouse => "⌨️",
    };
    let words = column([text(name).bold(), small(t!(format!("device-kind.{}", device.kind)))]).gap(0.0);
    let is_calibrated = ui.hardware.calibration(name, false).is_some();
    let forget = Message::ForgetCalibration(name.to_owned());
    let forget = ui.icon_button(icons::LuUndo2, t!("calibration-forget", name = name), forget);
    let calibrate = ui.button(icons::LuCrosshair, t!("calibrate"), Message::Calibrate(device)).rigid();
    row([emoji(picture, 40.0), words.fill_width()])
        .extend(is_calibrated.then(|| [badge(t!("calibrated"), Tone::Leaf), forget]).into_iter().flatten())
        .extend((device.kind == DeviceKind::Pen).then_some(calibrate))
}

fn connected(ui: &Ui<'_, Message>) -> Node {
    let roster = &ui.hardware.devices;
    let window = column([text(t!("devices-window")).bold(), small(t!("devices-window.about"))]).gap(0.0);
    let problems = roster.problems().iter().filter(|problem| problem.kind != DeviceKind::Plugin);
    section(t!("devices-connected"), [row([emoji("⌨️", 40.0), window.fill_width()])])
        .extend(roster.connected().map(|(device, name)| device_row(ui, device, name)))
        .extend(roster.connected().next().is_none().then(|| text(t!("devices-none")).muted()))
        .extend(problems.map(problem))
}

impl Devices {
    fn plugins(&self, ui: &Ui<'_, Message>) -> Node {
        let listed = ui.hardware.plugins.iter().enumerate().map(|(place, command)| {
            let label = t!("plugins-remove", name = command.to_string());
            let remove = ui.icon_button(icons::LuTrash2, label, Message::Remove(place));
            row([text(command.to_string()).fill_width(), remove])
        });
        let faults =
            ui.hardware.devices.problems().iter().filter(|problem| problem.kind == DeviceKind::Plugin);
        let faults: Vec<Node> = faults.map(problem).collect();
        let restart = (!faults.is_empty())
            .then(|| ui.button(icons::LuRotateCw, t!("plugins-restart"), Message::Restart));
        let buttons = [
            ui.button(icons::LuPlus, t!("plugins-add"), Message::Add),
            ui.button(icons::LuFolderOpen, t!("plugins-browse"), Message::Browse),
        ];
        let command = Field::new(t!("plugins-command"), &self.command, Message::Command);
        section(t!("plugins"), [small(t!("plugins.about"))])
            .extend(listed)
            .extend(faults)
            .push(ui.field(command.on_submit(Message::Add)))
            .extend(self.refusal.as_ref().map(problem))
            .push(row(buttons).extend(restart).wrap())
    }

    fn add(&mut self, cx: &mut Context<'_, Message>) {
        match self.command.parse::<PluginCommand>() {
            Ok(command) => {
                let mut commands = cx.world().hardware.plugins.clone();
                commands.retain(|other| *other != command);
                commands.push(command);
                cx.computer().run_plugins(commands);
                self.command.clear();
            }
            Err(reason) => self.refusal = Some(t!("plugins-refused", reason = reason.to_string())),
        }
    }
}

impl Screen for Devices {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let left = column([connected(ui), self.plugins(ui)]).gap(20.0).share(6.0).min_width(0.0);
        let right = section(t!("live"), [self.live.view()]).share(5.0).min_width(0.0);
        ui.page(t!("devices"), t!("devices.help"), row([left, right]).align_start().gap(20.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.refusal = None;
        match message {
            Message::Calibrate(pen) => cx.nav().open(Calibrating::<false>::of(pen).boxed()),
            Message::ForgetCalibration(name) => cx.computer().calibrate(&name, None),
            Message::Command(command) => self.command = command,
            Message::Browse => {
                let request = FileRequest::Open { title: t!("plugins-browse"), filters: Vec::new() };
                cx.desk().choose_file(request, Message::Found);
            }
            Message::Found(path) => self.command = format!("\"{}\"", path.display()),
            Message::Add => self.add(cx),
            Message::Remove(place) => {
                let mut kept = cx.world().hardware.plugins.clone();
                if place < kept.len() {
                    kept.remove(place);
                }
                cx.computer().run_plugins(kept);
            }
            Message::Restart => {
                let plugins = cx.world().hardware.plugins.clone();
                cx.computer().run_plugins(plugins);
            }
        }
    }

    fn deadline(&self, _: &World) -> Option<Duration> {
        self.redraw_at
    }

    fn tick(&mut self, _: &mut Context<'_, Message>) {
        self.redraw_at = None;
    }

    /// Inputs are shown at the next tick, so that the teacher's own can go on to work the page.
    fn on_input(&mut self, input: &Input, cx: &mut Context<'_, Message>) -> bool {
        if self.live.note(input, cx.world()) {
            self.redraw_at.get_or_insert(cx.now() + REDRAW_WITHIN);
        }
        // A button that is being tried out must not press anything.
        let is_on_trial = input.device != DeviceId::KEYBOARD && !matches!(input.event, Event::Pointer { .. });
        is_on_trial && is_held(input)
    }
}
