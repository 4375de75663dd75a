//! The Word grid activity.

mod approvals;
mod dice_editor;
mod documents;
mod hall;
mod initials;
mod menu;
mod outcome;
mod play;

use lessons::Variety;
use lessons::activities::grid::{ACTIVITY, Level, Rules};

use crate::class::{assignments, lists};
use crate::registry::{Door, Feature, Place};
use crate::scene::icons;
use crate::session::{Screen, World};
use crate::settings::{Section, Setting, Unit, access};

/// In the order of [`Level::ALL`].
const LEVELS: [&str; 6] = ["gentle", "easy", "medium", "hard", "expert", "champion"];

static TIME: Setting = Setting::number("grid.time", Unit::Seconds, [0.0, 3600.0, 30.0], "180")
    .default_by(|settings| if access::starts_untimed(settings) { "0" } else { "180" });
static LEVEL: Setting = Setting::choice("grid.level", &LEVELS, "gentle");
static DICTIONARY: Setting = Setting::choice("grid.dictionary", &["class", "british", "american"], "class");
static LIST_WORD: Setting = Setting::toggle("grid.list-word", false);
static ADD: Setting = Setting::choice("grid.add", &["ask", "allow"], "ask");
// A child who selects by lifting slides over the tiles to aim.
static DRAG: Setting = Setting::choice("grid.drag", &["enter", "trace", "off"], "enter")
    .default_by(|settings| if access::selects_on_lift(settings) { "off" } else { "enter" });

const fn dice_door(place: Place) -> Door {
    Door::new(place, "grid-dice", icons::LuDices, |world, _| dice_editor::DiceEditor::new(world).boxed())
}

const fn words_door(place: Place) -> Door {
    Door::new(place, "grid-words", icons::LuBookPlus, |_, _| approvals::Approvals::default().boxed())
        .news(approvals::news)
}

pub(crate) static FEATURE: Feature = Feature {
    strings: include_str!("../../../../locales/en/grid.ftl"),
    settings: &[Section {
        name: ACTIVITY,
        icon: icons::LuDices,
        settings: &[&TIME, &LEVEL, &DICTIONARY, &LIST_WORD, &ADD, &DRAG],
    }],
    doors: &[
        Door::new(Place::Activity(ACTIVITY), "grid", icons::LuDices, |_, _| menu::Menu::default().boxed())
            .picture("🎲"),
        dice_door(Place::Upkeep),
        words_door(Place::Upkeep),
        dice_door(Place::Settings(ACTIVITY)),
        words_door(Place::Settings(ACTIVITY)),
    ],
};

/// The rules for the child who is signed in.
fn rules(world: &World, group: bool) -> Rules {
    let (settings, class) = (&world.settings, &world.class);
    let variety = match settings.text(&DICTIONARY).as_str() {
        "british" => Variety::British,
        "american" => Variety::American,
        _ => lists::variety(class),
    };
    let hiding_for = world.student().filter(|_| settings.flag(&LIST_WORD));
    let set_lists =
        hiding_for.into_iter().flat_map(|student| assignments::lists_for(class, student, world.today()));
    let list_words = set_lists.filter_map(|id| lists::get(class, &id, variety)).flat_map(|list| list.words);
    let level = LEVELS.into_iter().zip(Level::ALL).find(|(name, _)| settings.is(&LEVEL, name));
    Rules {
        round_time: Some(settings.seconds(&TIME)).filter(|time| !time.is_zero()),
        level: level.map(|(_, level)| level).unwrap_or_default(),
        variety,
        dice: documents::dice(class),
        group,
        add_outright: settings.is(&ADD, "allow"),
        added_words: documents::added_words(class).collect(),
        list_words: list_words.map(|word| word.text).collect(),
    }
}

/// As a die shows it: `A`, `Qu`.
fn face_label(face: &str) -> String {
    face.char_indices()
        .map(|(at, letter)| if at == 0 { letter.to_ascii_uppercase() } else { letter })
        .collect()
}
