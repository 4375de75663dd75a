//! A student's settings for Quotations.

use lessons::activities::quiz::{ACTIVITY, Clock, Credit, Level, Options, Source};

use crate::scene::icons;
use crate::settings::{Kind, Section, Setting, Settings, Unit, access};

/// The value of [`PACK`] that leaves out the teacher's own questions. An empty one plays everything.
pub(super) const BUILT_IN_ONLY: &str = "built-in";

pub(super) static LEVEL: Setting = Setting::choice("quiz.level", &["young", "classic", "both"], "young");
pub(super) static PACK: Setting = Setting::new("quiz.pack", Kind::Text(|name| Ok(name.to_owned())), "");
pub(super) static ANSWERS: Setting = Setting::choice("quiz.answers", &["mixed", "choices"], "mixed")
    .default_by(|settings| if access::scans(settings) { "choices" } else { "mixed" });
pub(super) static CREDIT: Setting =
    Setting::choice("quiz.credit", &["either", "both", "author", "title"], "either");
pub(super) static BETS: Setting = Setting::toggle("quiz.bets", true);
pub(super) static CLOCK: Setting =
    Setting::choice("quiz.clock", &["normal", "double", "triple", "five-times", "off"], "normal")
        .default_by(|settings| if access::starts_untimed(settings) { "off" } else { "normal" });
pub(super) static TYPING: Setting =
    Setting::number("quiz.typing", Unit::Seconds, [0.0, 300.0, 5.0], "5").only_when(is_timed);
static HELP_STOPS_CLOCK: Setting = Setting::toggle("quiz.help-stops-clock", true).only_when(is_timed);

pub(super) const SECTION: Section = Section {
    name: ACTIVITY,
    icon: icons::LuQuote,
    settings: &[&LEVEL, &ANSWERS, &CREDIT, &BETS, &CLOCK, &TYPING, &HELP_STOPS_CLOCK, &PACK],
};

pub(super) fn is_timed(settings: &Settings) -> bool {
    !settings.is(&CLOCK, "off")
}

pub(super) fn of(settings: &Settings) -> Options {
    Options {
        level: Level::ALL.into_iter().find(|level| settings.is(&LEVEL, level.name())),
        source: match settings.text(&PACK).as_str() {
            "" => Source::Everything,
            BUILT_IN_ONLY => Source::BuiltIn,
            name => Source::Pack(name.to_owned()),
        },
        clock: match settings.text(&CLOCK).as_str() {
            "normal" => Clock::Times(1),
            "double" => Clock::Times(2),
            "triple" => Clock::Times(3),
            "five-times" => Clock::Times(5),
            _ => Clock::Off,
        },
        typing_seconds: settings.seconds(&TYPING).as_secs_f32().round() as u32,
        bets: settings.flag(&BETS),
        credit: match settings.text(&CREDIT).as_str() {
            "both" => Credit::Both,
            "author" => Credit::Author,
            "title" => Credit::Title,
            _ => Credit::Either,
        },
        choices_only: settings.is(&ANSWERS, "choices"),
        help_stops_clock: settings.flag(&HELP_STOPS_CLOCK),
    }
}
