//! `devices show`, `watch` and `decode`. None of them opens the records, so they run beside the window.

use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use clap::Subcommand;
use devices::{Control, DeviceList, DeviceNotice, Event, PluginCommand};
use drivers::{HidDecoder, Hub};
use serde_json::{Value, json};
use ui::Failure;

use super::{Common, print, tell};

/// Long enough for the hub's second look, which is when it gives up on a device that will not open.
const LOOK_FOR: Duration = Duration::from_millis(1600);

#[derive(Subcommand)]
pub(super) enum Command {
    /// List the pens, gamepads and switch boxes, and say why any cannot be used
    Show(Plugins),
    /// Print each event as a line of JSON, until interrupted
    Watch(Plugins),
    /// Print the position in each of a device's reports as a line of JSON, or null where there is none
    Decode {
        #[arg(value_name = "DESCRIPTOR_HEX")]
        descriptor: String,
        #[arg(value_name = "REPORT_HEX")]
        reports: Vec<String>,
    },
}

#[derive(clap::Args)]
pub(super) struct Plugins {
    /// Also run this plug-in
    #[arg(long = "plugin", value_name = "COMMAND")]
    commands: Vec<PluginCommand>,
}

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    match command {
        Command::Show(plugins) => show(&plugins, common),
        Command::Watch(plugins) => watch(&plugins),
        Command::Decode { descriptor, reports } => decode(&descriptor, &reports),
    }
}

fn listen(plugins: &Plugins) -> (Hub, Receiver<DeviceNotice>) {
    if cfg!(windows) {
        tell(t!("devices-need-a-window"));
    }
    let (sender, notices) = channel();
    let mut hub = Hub::start(move |notice| _ = sender.send(notice));
    hub.set_plugins(&plugins.commands);
    (hub, notices)
}

fn show(plugins: &Plugins, common: &Common) -> Result<(), Failure> {
    let (_hub, notices) = listen(plugins);
    let (mut roster, end) = (DeviceList::default(), Instant::now() + LOOK_FOR);
    while let Some(notice) =
        end.checked_duration_since(Instant::now()).and_then(|left| notices.recv_timeout(left).ok())
    {
        roster.note(&notice);
    }
    let devices: Vec<Value> = roster
        .connected()
        .map(|(device, name)| json!({ "name": name, "kind": device.kind.name() }))
        .collect();
    let problems: Vec<Value> = (roster.problems().iter())
        .map(|problem| json!({ "device": problem.device, "cause": problem.cause, "remedy": problem.remedy }))
        .collect();
    let mut lines: Vec<String> = roster
        .connected()
        .map(|(device, name)| format!("{:<12}{name}", t!(format!("device-kind.{}", device.kind))))
        .collect();
    if lines.is_empty() {
        lines.push(t!("devices-none"));
    }
    lines.extend(roster.problems().iter().map(ToString::to_string));
    common.result(&json!({ "devices": devices, "problems": problems }), lines.join("\n"))
}

fn watch(plugins: &Plugins) -> Result<(), Failure> {
    let (_hub, notices) = listen(plugins);
    let mut roster = DeviceList::default();
    tell(t!("devices-watching"));
    for notice in notices {
        match &notice {
            DeviceNotice::Problem(problem) => tell(problem),
            DeviceNotice::Input(input) => {
                let mut line = as_json(&input.event);
                line["device"] = match &input.event {
                    Event::Connected { name } => json!(name),
                    _ => json!(roster.name(input.device)),
                };
                // The device's name tells one box from another.
                if let Event::Button { id, .. } = &input.event
                    && let Some((switch, _)) = Control::new(input.device.kind, id).on_any_box()
                {
                    line["id"] = json!(switch.name());
                }
                line["kind"] = json!(input.device.kind.name());
                print(line)?;
            }
        }
        roster.note(&notice);
    }
    Ok(())
}

fn decode(descriptor: &str, reports: &[String]) -> Result<(), Failure> {
    let decoder = HidDecoder::new(&bytes(descriptor)?)
        .map_err(|reason| refusal!("devices-declined", reason = reason.to_string()))?;
    let reports = reports.iter().map(|report| bytes(report)).collect::<Result<Vec<_>, _>>()?;
    reports.iter().try_for_each(|report| print(decoder.pointer(report).as_ref().map_or(Value::Null, as_json)))
}

/// Takes hex as tools print it: plain, or in bytes parted by spaces, colons or commas, with or without 0x.
fn bytes(hex: &str) -> Result<Vec<u8>, Failure> {
    let groups = hex.split(|c: char| c.is_whitespace() || ",:".contains(c));
    let pairs =
        groups.flat_map(|group| group.trim_start_matches("0x").trim_start_matches("0X").as_bytes().chunks(2));
    let byte = |pair: &[u8]| {
        let digit = |place: usize| char::from(*pair.get(place)?).to_digit(16);
        Some((digit(0)? * 16 + digit(1)?) as u8)
    };
    pairs
        .map(byte)
        .collect::<Option<_>>()
        .ok_or_else(|| refusal!("devices-not-hex", text = hex.chars().take(40).collect::<String>()))
}

/// As a plug-in would write it.
fn as_json(event: &Event) -> Value {
    // Widening an f32 would print digits that mean nothing.
    let number = |value: &f32| json!(value.to_string().parse::<f64>().ok());
    match event {
        Event::Pointer { x, y, down } => {
            json!({ "type": "pointer", "x": number(x), "y": number(y), "down": down })
        }
        Event::Stick { x, y } => json!({ "type": "stick", "x": number(x), "y": number(y) }),
        Event::Button { id, down } => json!({ "type": "button", "id": id, "down": down }),
        Event::Key(key) => {
            let text = match key.name {
                devices::KeyName::Character(character) => character.to_string(),
                _ => key.code.clone(),
            };
            json!({ "type": "key", "text": text, "down": key.down })
        }
        Event::PointerLeft | Event::FocusLost => json!({ "type": "away" }),
        Event::Connected { .. } => json!({ "type": "connected" }),
        Event::Disconnected => json!({ "type": "disconnected" }),
    }
}
