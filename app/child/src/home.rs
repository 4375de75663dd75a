//! A child's home: the activities.

use records::assignments::Work;
use ui::settings::speech::{BY_EAR, MAY_BE_LISTENER};

use super::first_steps::FirstSteps;
use super::sign_in;
use crate::play::lands;
use crate::play::spelling::ahead;
use crate::play::spelling::past::Past;
use crate::prelude::*;

#[derive(Default)]
pub struct Home {
    arrival: Option<Arrival>,
    /// Until they play something, it may be the wrong child who has signed in.
    has_played: bool,
    /// Homework has just been opened, and is gone into at once.
    has_new_homework: bool,
}

/// How the child was chosen at sign-in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    Picked,
    Scanned,
}

#[derive(Clone, Debug)]
pub enum Message {
    Play(&'static str),
    Enter(&'static Door),
    TrySwitch(bool),
    SendBack,
    Ahead(Result<Box<Past>, Failure>),
}

impl Home {
    /// Their home, or First steps for a child who could not work it yet.
    pub fn way_in(world: &World, student: Uuid, arrival: Option<Arrival>) -> BoxedScreen {
        Self { arrival, ..Self::default() }.or_first_steps(world, student)
    }

    pub fn with_new_homework(world: &World, student: Uuid) -> BoxedScreen {
        Self { has_new_homework: true, ..Self::default() }.or_first_steps(world, student)
    }

    fn or_first_steps(self, world: &World, student: Uuid) -> BoxedScreen {
        FirstSteps::of(&world.settings_of(student)).map_or_else(|| self.boxed(), Screen::boxed)
    }
}

impl Screen for Home {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let greeting = t!("hello", name = ui.first_name());
        let hello = row([title(&greeting), emoji(ui.picture_of(ui.player_id()), 76.0)]).gap(18.0);
        let set = ui.student().map(|student| assignments::current(&ui.records, student, ui.today()));
        let work = Vec::from_iter(set.into_iter().flatten().map(|assignment| assignment.work));
        let has_test =
            ui.student().is_some_and(|it| testing::open(&ui.records, it, ui.today()).next().is_some());
        let tiles = ui.features.activities().enumerate().filter_map(|(index, activity)| {
            let is_set = |work: &Work| match work {
                Work::Activity(name) => name == activity.name,
                _ => activity.list_mode.is_some(),
            };
            let flag = match has_test && activity.list_mode.is_some() {
                true => Some(t!("test-today")),
                false => work.iter().any(is_set).then(|| t!("set-for-today")),
            };
            let is_shown = ui.settings.get(activity.shown) || flag.is_some();
            is_shown.then(|| tile(ui, activity, flag).tone(Tone::cycle(index)).max_width(600.0))
        });
        let mut tiles: Vec<Node> = tiles.collect();
        let rows = match tiles.len() {
            0 => vec![vec![card([large(t!("home-is-empty")).centred().role(Role::Status)]).self_centre()]],
            3.. if ui.display.has_large_text() || ui.display.is_plain || ui.display.is_upright() => {
                vec![tiles.drain(..2).collect(), tiles]
            }
            _ => vec![tiles],
        };
        let rows = rows.into_iter().map(|tiles: Vec<Node>| {
            row(tiles).gap(22.0).align_stretch().justify_centre().fill_height().max_height(320.0)
        });

        let small_door = |door: &'static Door| ui.button(door.icon, t!(door.label), Message::Enter(door));
        // For a child who cannot speak, Say it is no extra.
        let is_offered =
            |door: &&Door| (!ui.display.is_plain || door.label == "say-it") && (door.is_for)(&ui.settings);
        let doors = ui.doors(Place::ChildHome).filter(is_offered);
        let not_me = (self.arrival.is_some() && !self.has_played)
            .then(|| ui.command(icons::LuUserX, t!("not-me"), Command::Back).key("not me").tone(Tone::Plum));
        let mut extras =
            row(not_me.into_iter().chain(doors.map(small_door))).wrap().centre().gap(16.0).rigid();
        if !ui.display.is_plain && !access::dwells(&ui.settings) {
            extras = extras.extend(adults_button(ui));
        }
        if ui.is_trial() {
            let scans = access::scans(&ui.settings);
            let label = if scans { t!("stop-switch") } else { t!("try-switch") };
            let switch = ui.button(icons::LuCircleDot, label, Message::TrySwitch(!scans)).key("switch");
            extras =
                extras.push(switch).extend(ui.doors(Place::Trial).map(|door| small_door(door).unscanned()));
        }
        let (back, help) = (ui.back_button().scan_rank(2), ui.help_button().scan_rank(3));
        let greeter = mascot_says(&ui.display, Mood::Calm, 150.0, hello);
        let header = match ui.display.is_upright() {
            true => column([row([back, space(), help]), greeter]),
            false => row([back, space(), greeter, space(), help]),
        };
        let root = column([
            header.rigid(),
            column(rows).gap(22.0).justify_centre().fill_height(),
            extras.min_height(60.0),
        ]);
        Scene::bare(greeting, t!("home-help"), root.gap(20.0).pad_xy(36.0, 24.0))
            .backdrop(lands::own_place(&ui.display))
            .menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match (message, cx.world().player) {
            (Message::Ahead(past), _) => ahead::rehearse(past, cx),
            (Message::Play(name), player) => {
                self.has_played = true;
                if let Some(activity) = cx.world().features.activities().find(|it| it.name == name) {
                    cx.nav().open((activity.open)(cx.world(), player.unwrap_or_default()));
                }
            }
            (Message::Enter(door), player) => cx.nav().enter(door, player),
            (Message::TrySwitch(on), Some(guest)) => {
                cx.set(guest, access::METHOD.to(if on { Method::Scan } else { Method::Direct }));
                if on {
                    cx.notify(t!("try-switch.how"));
                }
            }
            (Message::TrySwitch(_), None) => {}
            (Message::SendBack, _) => cx.nav().aside(Aside::Homework(None)),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        ahead::begin(cx, Message::Ahead);
        let is_new = std::mem::take(&mut self.has_new_homework);
        let world = cx.world();
        let mut activities = world.features.activities().filter(|it| is_new && world.settings.get(it.shown));
        if let Some(activity) = activities.find(|activity| activity.list_mode.is_some()) {
            self.update(Message::Play(activity.name), cx);
        }
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Message>) -> bool {
        is_at_home(cx.world()).then(|| cx.nav().aside(Aside::Homework(Some(path)))).is_some()
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        let mut own = world.settings_of(world.player.filter(|_| self.arrival == Some(Arrival::Scanned))?);
        let scanners = sign_in::scanners(world);
        if own.get(&BY_EAR) || !scanners.iter().any(|other| other.get(&BY_EAR)) {
            return None;
        }
        own.0.insert(MAY_BE_LISTENER.to_owned(), String::new());
        Some(if self.has_played { own } else { speech::shared_by(own, &scanners) })
    }
}

fn adults_button(ui: &Ui<'_, Message>) -> Option<Node> {
    if ui.features.is_in_browser {
        let is_own_device = !ui.is_trial() && ui.records.holder() != kinds::Holder::Classroom;
        return is_own_device.then(|| crate::grown_ups::button(ui, Message::SendBack));
    }
    is_at_home(ui).then(|| ui.button(icons::LuHouse, t!("homework"), Message::SendBack).unscanned())
}

fn is_at_home(world: &World) -> bool {
    homework::at_home(&world.records).contains(&world.player_id())
}

fn tile(ui: &Ui<'_, Message>, activity: &Activity, flag: Option<String>) -> Node {
    let tile =
        ui.tile(symbol(activity.picture, 160.0), t!(activity.name), Message::Play(activity.name)).fill();
    let label = flag.as_ref().map(|flag| row([badge(flag, Tone::Primary)]).pad(12.0).at(0.0, 0.0));
    tile.extend(label).described(flag.unwrap_or_default())
}
