//! The first screen: a welcome until there is a class, and then the children's pictures.

use devices::Input;
use records::Hitch;
use ui::wording::spoken_name;

use super::home::{Arrival, Home};
use super::is_it_you::{self, IsItYou};
use super::leave::Leave;
use crate::prelude::*;

/// How long after an adult's last move a child who scans gets the screen back.
const ADULTS_TURN: Duration = Duration::from_secs(30);
const MOST_ON_A_PAGE: usize = 32;

#[derive(Default)]
pub struct SignIn {
    page: usize,
}

#[derive(Clone, Debug)]
pub enum Message {
    Student(Uuid),
    Page(usize),
    Try,
    Teacher,
    Homework,
    Join,
    Leave,
}

fn everyone(world: &World) -> impl Iterator<Item = Settings> {
    register::present(&world.records).map(|student| settings_of(&world.records, student))
}

/// A partner picks their child's picture by hand.
fn scans_alone(settings: &Settings) -> bool {
    access::scans(settings) && !access::has_partner(settings)
}

/// The settings of each child who scans alone.
pub(super) fn scanners(world: &World) -> Vec<Settings> {
    everyone(world).filter(scans_alone).collect()
}

/// Settings under which every child who needs to can sign in with no adult. None if nobody needs any.
pub(super) fn lent_settings(world: &World) -> Option<Settings> {
    let everyone = Vec::from_iter(everyone(world));
    let scanners = Vec::from_iter(everyone.iter().filter(|one| scans_alone(one)).cloned());
    let choosing = match access::shared_by(&scanners).filter(|_| world.adult_input_at.is_none()) {
        Some(shared) => Some(speech::shared_by(shared, &scanners)),
        None => access::pointing_for(&everyone),
    };
    Some(display::shared_by(choosing.unwrap_or_default(), &everyone)).filter(|lent| !lent.0.is_empty())
}

impl Screen for SignIn {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let scene = if ui.records.students().is_empty() { welcome(ui) } else { self.pictures(ui) };
        scene.with_scenery(ui)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        // A pointer at rest on the wrong tile would open screens that dwell cannot leave.
        let dwelt = cx.world().access.method == Method::Dwell && cx.pick().waited > 0.0;
        let scanned = cx.world().access.method == Method::Scan && cx.pick().steps > 0;
        let arrival = Some(if scanned { Arrival::Scanned } else { Arrival::Picked });
        match message {
            Message::Student(student) if dwelt && !access::dwells(&cx.world().settings_of(student)) => {}
            Message::Teacher | Message::Homework | Message::Join | Message::Try if dwelt => {}
            Message::Join => cx.nav().aside(Aside::JoinClass),
            Message::Homework => cx.nav().aside(Aside::Homework(None)),
            Message::Student(student) if scanned && is_it_you::is_needed(cx.world()) => {
                cx.nav().open(IsItYou::new(student, cx.world()).boxed())
            }
            Message::Student(student) => {
                cx.nav().open_as(student, Home::way_in(cx.world(), student, arrival))
            }
            Message::Page(page) => self.page = page,
            Message::Try => {
                cx.computer().start_trial();
                let guest = Student::new(t!("guest"), "🐣");
                cx.nav().open_as(guest.id, Home::default().boxed());
                cx.save([cx.world().features.welcoming(Change::AddStudent(guest))]);
            }
            Message::Teacher => cx.nav().aside(Aside::TeachersScreens),
            Message::Leave => cx.nav().open(Leave.boxed()),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        cx.computer().end_trial();
        cx.computer().admit(None);
        cx.computer().take_back_from_adult();
    }

    fn back(&mut self, cx: &mut Context<'_, Message>) {
        if !cx.world().features.is_in_browser {
            cx.nav().open(Leave.boxed());
        }
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        world.adult_input_at.map(|at| at + ADULTS_TURN)
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        cx.computer().take_back_from_adult();
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        lent_settings(world)
    }

    /// Not in a class, where it would be a way round the PIN.
    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Message>) -> bool {
        let is_a_home = cx.records().students().is_empty() || !homework::at_home(cx.records()).is_empty();
        if is_a_home {
            cx.nav().aside(Aside::Homework(Some(path)));
        }
        is_a_home
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context<'_, Message>) -> bool {
        let asked = cx.world().adult_input_at.is_some()
            && access::wakes_the_scan(scanners(cx.world()).into_iter(), input);
        if asked {
            cx.computer().take_back_from_adult();
        }
        asked
    }

    /// A switch pressed while nothing has the focus is a child asking for the scan back.
    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        let asked =
            matches!(key.name, KeyName::Space | KeyName::Enter) && cx.world().adult_input_at.is_some();
        if asked {
            cx.computer().take_back_from_adult();
        }
        asked
    }
}

fn homework_button(ui: &Ui<'_, Message>) -> Node {
    ui.button(icons::LuHouse, t!("homework"), Message::Homework)
}

/// At a pupil's first login the class is not missing, only still to come.
fn class_on_its_way(ui: &Ui<'_, Message>) -> Option<Node> {
    let trouble = match &ui.saving.shared {
        _ if !kinds::class_folder_is_named::at().get(&ui.records).unwrap_or(false) => {
            ui.saving.badly_named.as_ref()
        }
        None => return Some(large(t!("data-named.fetching")).centred().role(Role::Status)),
        Some((_, Ok(_))) if ui.hitch() == Some(Hitch::NeedsUpgrade) => {
            return Some(large(t!("hitch-needs-upgrade.pupil")).centred().width(900.0));
        }
        Some((_, outcome)) => outcome.as_ref().err(),
    };
    trouble.map(|cause| problem(cause).width(900.0))
}

/// Not where the login belongs to a class that somebody else has set up, or may yet turn out to.
fn may_set_up(world: &World) -> bool {
    let is_named = kinds::class_folder_is_named::at().get(&world.records).unwrap_or(false);
    let is_known_empty = matches!(world.saving.shared, Some((_, Ok(_)))) && world.hitch().is_none();
    !world.features.is_in_browser && world.is_staff() && (!is_named || is_known_empty)
}

fn welcome(ui: &Ui<'_, Message>) -> Scene {
    let name = t!("app-name");
    let blocks = name.chars().enumerate().map(|(index, letter)| {
        let surface = Surface::Raised(Tone::cycle(index));
        let side = (ui.display.room() / 8.0 - 8.0).min(96.0);
        lettering(letter, side * 0.75).square(side).surface(surface, side * 0.23)
    });
    let way = |picture, label: String, message| {
        ui.tile(emoji(picture, 96.0), label, message)
            .width((ui.display.room() / 2.0 - 27.0).min(330.0))
            .height(210.0)
    };
    let root = column([
        mascot(Mood::Singing, 180.0),
        row(blocks).gap(8.0).read_as(&name),
        class_on_its_way(ui).unwrap_or_else(|| large(t!("tagline")).muted().centred()),
        row([
            way("🎈", t!("try-it-now"), Message::Try).tone(Tone::Sun),
            match may_set_up(ui) {
                true => way("🏫", t!("set-up-my-class"), Message::Teacher).tone(Tone::Sky),
                false => way("🔑", t!("joining"), Message::Join).tone(Tone::Sky),
            },
        ])
        .gap(32.0)
        .pad(10.0),
        row(may_set_up(ui).then(|| ui.button(icons::LuKeyRound, t!("joining"), Message::Join)))
            .push(homework_button(ui)),
    ]);
    let help = if ui.features.is_in_browser { t!("browser-welcome") } else { t!("welcome.help") };
    Scene::bare(t!("welcome"), help, root.centre().gap(14.0).pad(24.0)).menu()
}

impl SignIn {
    fn pictures(&self, ui: &Ui<'_, Message>) -> Scene {
        let mut students: Vec<&Student> = register::present(&ui.records).collect();
        // A corner can be found without being seen well, and those who must wait for the scan wait least.
        students.sort_by_cached_key(|student| {
            let settings = settings_of(&ui.records, student);
            (!display::has_low_vision(&settings), !access::scans(&settings))
        });
        let has_close_ups = everyone(ui).any(|settings| display::has_low_vision(&settings));
        let (students, page, pages) = page_of(&students, self.page, MOST_ON_A_PAGE);
        let across = match students.len() {
            0..=4 if ui.display.is_upright() => 2,
            5..=12 if ui.display.is_upright() => 3,
            _ if ui.display.is_upright() => 5,
            0..=8 => 4,
            9..=18 => 6,
            _ => 8,
        };
        let tiles = students.iter().map(|student| {
            let close_up = has_close_ups.then(|| Box::new(close_up(student, &ui.display)));
            (student.name.as_str(), Node { close_up, ..tile(ui, student, across) })
        });
        // Once the app has gone, a child who plays by ear has lost its voice.
        let may_be_a_slip = ui.goes_by_ear() || is_it_you::is_needed(ui);
        let quit = ui.button(icons::LuDoorOpen, t!("quit"), Message::Leave);
        let quit = quit.when(may_be_a_slip && access::scans(&ui.settings), Node::unscanned);
        let quit = (!ui.features.is_in_browser).then_some(quit);
        let footer = row(quit)
            .extend([ui.help_button(), space()])
            .extend(ui.pager(page, pages, Message::Page).map(|pager| pager.scan_rank(-1)))
            .push(space())
            .push(ui.button(icons::LuUserRound, t!("guest"), Message::Try).unscanned())
            .extend(adults_buttons(ui))
            .rigid();
        let root = column([mascot_says(&ui.display, Mood::Singing, 130.0, title(t!("sign-in")))
            .min_height(130.0)
            .rigid()])
        .push(people(tiles.collect(), across, 260.0))
        .push(footer);
        Scene::bare(t!("sign-in"), t!("sign-in.help"), root.gap(18.0).pad_xy(28.0, 20.0)).step(page).menu()
    }
}

/// An adult's screens do not scan, so a child who got in could not get out.
fn adults_buttons(ui: &Ui<'_, Message>) -> Vec<Node> {
    if ui.features.is_in_browser {
        return vec![crate::grown_ups::button(ui, Message::Teacher)];
    }
    let homework = (!homework::at_home(&ui.records).is_empty()).then(|| homework_button(ui));
    let needs_code = matches!(ui.hitch(), Some(Hitch::NeedsCode | Hitch::Renewed));
    let code = needs_code.then(|| crate::grown_ups::code_needed(ui, Message::Join));
    let teacher = ui.button(icons::LuGraduationCap, t!("teacher"), Message::Teacher);
    homework.into_iter().chain(code).chain([teacher]).map(Node::unscanned).collect()
}

/// Every child has one, so that the child who needs it is not marked out. It stands over the title.
fn close_up(student: &Student, display: &Display) -> Node {
    let name = name_line(&student.name, 146.0, 12).fill_width().self_centre();
    let face = row([emoji(&student.picture, 136.0), name]).pad_xy(24.0, 0.0).flat(Tone::Primary, 30.0);
    let margin = if display.is_upright() { 0.02 } else { 0.17 };
    face.placed(margin, 0.008, 1.0 - 2.0 * margin, 0.188)
}

fn tile(ui: &Ui<'_, Message>, student: &Student, across: usize) -> Node {
    let width = ((ui.display.room() - 16.0 * (across - 1) as f32) / across as f32).floor();
    let face = column([
        emoji(&student.picture, (width * 0.55).min(170.0)).shrinkable(),
        name_line(&student.name, (width * 0.26).min(76.0), if width < 150.0 { 12 } else { 16 }),
    ]);
    let name = spoken_name(&ui.records, student);
    // A child who does not scan takes over in their own way, so a scan could only reach them by mistake.
    let is_passed_over = access::scans(&ui.settings) && !scans_alone(&settings_of(&ui.records, student));
    ui.target(name, Message::Student(student.id), face.centre().gap(4.0).pad(10.0))
        .width(width)
        .radius(26.0)
        .when(is_passed_over, Node::unscanned)
}
