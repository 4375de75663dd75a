//! A child's home: the activities.

use devices::Method;

use super::first_steps::FirstSteps;
use super::sign_in;
use crate::class::assignments::{self, Work};
use crate::screens::prelude::*;
use crate::settings::speech::{self, BY_EAR, MAY_BE_LISTENER};

#[derive(Default)]
pub(crate) struct Home {
    arrival: Option<Arrival>,
    /// Until they play something, it may be the wrong child who has signed in.
    has_played: bool,
}

/// How the child was chosen at sign-in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrival {
    Picked,
    Scanned,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Play(&'static str),
    Enter(&'static Door),
    TrySwitch(bool),
}

impl Home {
    /// Their home, or First steps for a child who could not work it yet.
    pub(crate) fn way_in(world: &World, student: Uuid, arrival: Option<Arrival>) -> BoxedScreen {
        match FirstSteps::of(&world.settings_of(student)) {
            Some(first_steps) => first_steps.boxed(),
            None => Self { arrival, has_played: false }.boxed(),
        }
    }
}

impl Screen for Home {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Child;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let picture = ui.student().map_or("", |student| &student.picture);
        let greeting = t!("hello", name = ui.first_name());
        let hello = row([title(&greeting), emoji(picture, 76.0)]).gap(18.0);
        let work = ui
            .student()
            .map(|student| assignments::work_for(&ui.class, student, ui.today()))
            .unwrap_or_default();
        let tiles = ui.features.activities().enumerate().filter_map(|(index, activity)| {
            let is_set = work.iter().any(|work| match work {
                Work::List(_) => activity.takes_lists,
                Work::Activity(name) => name == activity.name,
            });
            let is_shown =
                ui.settings.get(activity.shown) || work.contains(&Work::Activity(activity.name.into()));
            is_shown.then(|| tile(ui, activity, is_set).tone(Tone::cycle(index)).max_width(600.0))
        });
        let mut tiles: Vec<Node> = tiles.collect();
        let rows = match tiles.len() {
            0 => vec![vec![large(t!("home-is-empty")).centred().self_centre().role(Role::Status)]],
            3.. if ui.display.has_large_text() || ui.display.is_plain => {
                vec![tiles.drain(..2).collect(), tiles]
            }
            _ => vec![tiles],
        };
        let rows = rows.into_iter().map(|tiles: Vec<Node>| {
            row(tiles).gap(22.0).align_stretch().justify_centre().fill().min_height(0.0).max_height(360.0)
        });

        let small_door = |door: &'static Door| ui.button(door.icon, t!(door.label), Message::Enter(door));
        let is_offered = |door: &&Door| !ui.display.is_plain && (door.is_for)(&ui.settings);
        let doors = ui.features.doors(Place::ChildHome).filter(is_offered);
        let not_me = (self.arrival.is_some() && !self.has_played)
            .then(|| ui.command(icons::LuUserX, t!("not-me"), Command::Back).key("not me").tone(Tone::Plum));
        let mut extras =
            row(not_me.into_iter().chain(doors.map(small_door))).wrap().centre().gap(16.0).rigid();
        if ui.is_trial() {
            let scans = access::scans(&ui.settings);
            extras = extras
                .push(
                    ui.button(
                        icons::LuCircleDot,
                        if scans { t!("stop-switch") } else { t!("try-switch") },
                        Message::TrySwitch(!scans),
                    )
                    .key("switch"),
                )
                .extend(ui.features.doors(Place::Trial).map(|door| small_door(door).unscanned()));
        }
        let header = row([
            ui.back_button().scan_rank(2),
            space(),
            mascot_says(&ui.display, Mood::Calm, 150.0, hello),
            space(),
            ui.help_button().scan_rank(3),
        ]);
        let root = column([
            header.rigid(),
            column(rows).gap(22.0).justify_centre().fill().min_height(0.0),
            extras.min_height(60.0),
        ]);
        Scene::bare(greeting, t!("home-help"), root.gap(20.0).pad_xy(36.0, 24.0))
            .backdrop(scenery(&ui.display))
            .menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match (message, cx.player) {
            (Message::Play(name), player) => {
                self.has_played = true;
                let activity = cx.features.activities().find(|activity| activity.name == name);
                activity
                    .into_iter()
                    .for_each(|activity| cx.open((activity.open)(cx, player.unwrap_or_default())));
            }
            (Message::Enter(door), player) => cx.enter(door, player),
            (Message::TrySwitch(on), Some(guest)) => {
                cx.set(guest, access::METHOD.to(if on { Method::Scan } else { Method::Direct }));
                if on {
                    cx.notify(t!("try-switch.how"));
                }
            }
            (Message::TrySwitch(_), None) => {}
        }
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        let mut own = Settings::of(world.student().filter(|_| self.arrival == Some(Arrival::Scanned))?);
        let scanners = Vec::from_iter(sign_in::scanners(world).into_iter().map(|(_, settings)| settings));
        if own.get(&BY_EAR) || !scanners.iter().any(|other| other.get(&BY_EAR)) {
            return None;
        }
        own.0.insert(MAY_BE_LISTENER.to_owned(), String::new());
        Some(if self.has_played { own } else { speech::shared_by(own, &scanners) })
    }
}

fn tile(ui: &Ui<'_, Message>, activity: &Activity, is_set: bool) -> Node {
    let tile =
        ui.tile(symbol(activity.picture, 160.0), t!(activity.name), Message::Play(activity.name)).fill();
    let flag = row([badge(t!("set-for-today"), Tone::Primary)]).pad(12.0).at(0.0, 0.0);
    tile.when(is_set, |tile| tile.push(flag).described(t!("set-for-today")))
}
