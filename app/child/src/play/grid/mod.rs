//! The Word grid activity.

mod game_over;
mod hall;
mod initials;
mod menu;
mod play;

use devices::PointerSelect;
use lessons::Variety;
use lessons::activities::grid::{ACTIVITY, Level, Rules};
use lessons::activities::riddles::Kind;
use lessons::path::Age;
use lessons::writing::letters::fold;
use ui::settings::Unit;

use super::riddles::Offer;
use super::spelling::settings::AGE;
use crate::prelude::*;

choices!(enum Adding { "ask" => Ask, "allow" => Allow });
choices!(enum Dragging { "enter" => Enter, "trace" => Trace, "off" => Off });
choices!(enum Ruling { "friendly" => Friendly, "classic" => Classic });

section! {
    SECTION, ACTIVITY, LuDices;
    SHOWN: bool = Setting::toggle("grid.shown", |_| true);
    TIME: Duration = Setting::number("grid.time", Unit::Seconds, [0.0, 3600.0, 30.0], |settings| {
        Duration::from_secs(if access::starts_untimed(settings) { 0 } else { 180 })
    });
    RULES: Ruling = Setting::choice("grid.rules", |_| Ruling::Friendly);
    LEVEL: Level = Setting::choice("grid.level", |_| Level::default());
    DICTIONARY: Option<Variety> = Setting::choice("grid.dictionary", |_| None);
    LIST_WORD: bool = Setting::toggle("grid.list-word", |_| false);
    ADD: Adding = Setting::choice("grid.add", |_| Adding::Ask);
    // A child who selects by lifting slides over the tiles to aim.
    DRAG: Dragging = Setting::choice("grid.drag", |settings| {
        if settings.get(&access::PEN_SELECT) == PointerSelect::Lift { Dragging::Off } else { Dragging::Enter }
    });
}

/// Whether each word is judged as it is entered, with a running score and hints.
fn is_friendly(world: &World) -> bool {
    world.settings.get(&RULES) == Ruling::Friendly
}

/// The other side: the mascot, or in a look that has none a computer.
fn rival(display: &Display, mood: Mood, side: f32) -> Node {
    if display.has_ornaments() { mascot(mood, side) } else { symbol("💻", side * 0.8) }
}

static RIDDLES: Offer = Offer {
    name: ACTIVITY,
    for_young: &[Kind::Hunt(3)],
    for_older: &[Kind::Hunt(4)],
    count: 5,
    classic: menu::Menu::fresh,
};

pub static FEATURE: Feature = Feature {
    activity: Some(Activity {
        name: ACTIVITY,
        list_mode: None,
        picture: "🎲",
        open: |world, child| RIDDLES.open(world, child),
        shown: &SHOWN,
        newcomer: Vec::new,
    }),
    settings: &[SECTION],
    doors: &[],
};

/// The rules for the child who is signed in.
fn rules(world: &World, group: bool) -> Rules {
    let (settings, records) = (&world.settings, &world.records);
    let variety = settings.get(&DICTIONARY).unwrap_or_else(|| lists::variety(records));
    let hiding_for = world.student().filter(|_| settings.get(&LIST_WORD));
    let set_lists =
        hiding_for.into_iter().flat_map(|student| assignments::lists_for(records, student, world.today()));
    let list_words = set_lists.filter_map(|id| lists::get(records, &id, variety)).flat_map(|list| list.words);
    let secret =
        world.student().map(|it| testing::secret_words(records, it, world.today())).unwrap_or_default();
    let list_words = list_words.filter(|word| !secret.contains(&fold(word.text.trim())));
    Rules {
        round_time: Some(settings.get(&TIME)).filter(|time| !time.is_zero()),
        level: settings.get(&LEVEL),
        variety,
        dice: kinds::grid_dice::at().get(records).unwrap_or_default(),
        group,
        add_outright: settings.get(&ADD) == Adding::Allow,
        added_words: records::class_words::added_words(records).collect(),
        list_words: list_words.map(|word| word.text).collect(),
    }
}

/// Children learn their words in small letters, so only those of no known age, and the oldest, see capitals.
fn has_capitals(world: &World) -> bool {
    world.settings.get(&AGE).is_none_or(|age| age == Age::Older)
}

/// As a die shows it: `A`, `Qu`.
pub fn face_label(face: &str) -> String {
    face.char_indices()
        .map(|(at, letter)| if at == 0 { letter.to_ascii_uppercase() } else { letter })
        .collect()
}
