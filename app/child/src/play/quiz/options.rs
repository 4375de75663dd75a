//! A student's settings for Quotations.

use lessons::activities::quiz::{ACTIVITY, Clock, Credit, Level, Options, Source};
use ui::settings::{Kind, Unit};

use crate::prelude::*;

/// The value of [`PACK`] that leaves out the teacher's own questions. An empty one plays everything.
pub const BUILT_IN_ONLY: &str = "built-in";

choices!(pub(super) enum Answers { "mixed" => Mixed, "choices" => Choices });

section! {
    pub(super) SECTION, ACTIVITY, LuQuote;
    pub(super) SHOWN: bool = Setting::toggle("quiz.shown", |_| true);
    pub(super) LEVEL: Option<Level> = Setting::choice("quiz.level", |_| Options::default().level);
    pub(super) ANSWERS: Answers = Setting::choice("quiz.answers", |settings| {
        if access::scans(settings) { Answers::Choices } else { Answers::Mixed }
    });
    pub(super) CREDIT: Credit = Setting::choice("quiz.credit", |_| Options::default().credit);
    BETS: bool = Setting::toggle("quiz.bets", |_| Options::default().bets);
    CLOCK: Clock = Setting::choice("quiz.clock", |settings| {
        if access::starts_untimed(settings) { Clock::Off } else { Options::default().clock }
    });
    pub(super) TYPING: f32 = Setting::number("quiz.typing", Unit::Seconds, [0.0, 300.0, 5.0], |_| {
        Options::default().typing_seconds as f32
    }).only_when(is_timed);
    HELP_STOPS_CLOCK: bool = Setting::toggle("quiz.help-stops-clock", |_| Options::default().help_stops_clock)
        .only_when(is_timed);
    pub PACK: String =
        Setting::new("quiz.pack", Kind::Text(|name| Ok(name.to_owned())), |_| String::new());
}

/// A new player is at the young level, where a lost bet only hurts and few know who wrote a rhyme.
pub(super) fn for_the_young() -> Vec<Chosen> {
    vec![BETS.to(false), CREDIT.to(Credit::Title)]
}

pub(super) fn is_timed(settings: &Settings) -> bool {
    settings.get(&CLOCK) != Clock::Off
}

pub(super) fn of(settings: &Settings) -> Options {
    Options {
        level: settings.get(&LEVEL),
        source: match settings.get(&PACK).as_str() {
            "" => Source::Everything,
            BUILT_IN_ONLY => Source::BuiltIn,
            name => Source::Pack(name.to_owned()),
        },
        clock: settings.get(&CLOCK),
        typing_seconds: settings.get(&TYPING).round() as u32,
        bets: settings.get(&BETS),
        credit: settings.get(&CREDIT),
        choices_only: settings.get(&ANSWERS) == Answers::Choices,
        help_stops_clock: settings.get(&HELP_STOPS_CLOCK),
    }
}
