//! A child's spelling options, as settings.

use lessons::activities::spelling::{Case, Options, Plan};
use lessons::path::Age;
use lessons::task::{ACTIVITY, Shows};
use lessons::writing::Layout;
use ui::settings::Unit;
use ui::settings::display::is_plain;

use crate::prelude::*;

choices!(enum Keys { "all" => All, "few" => Few });

section! {
    pub(super) SECTION, ACTIVITY, LuSpellCheck;
    pub(super) SHOWN: bool = Setting::toggle("spelling.shown", |_| true);
    pub MODE: Plan = Setting::choice("spelling.mode", |_| Plan::default());
    pub(crate) AGE: Option<Age> = Setting::choice("spelling.age", |_| None);
    pub(super) TEST: bool = Setting::toggle("spelling.test", |_| false);
    WORDS: usize = Setting::number("spelling.words", Unit::Count, [1.0, 10_000.0, 1.0], |settings| {
        Options::default().word_count(access::scans(settings))
    });
    pub(crate) BOARD: Layout = Setting::choice("spelling.board", |_| Layout::default());
    KEYS: Keys = Setting::choice("spelling.keys", |settings| if is_plain(settings) { Keys::Few } else { Keys::All });
    PROMPT: f32 = Setting::number("spelling.prompt", Unit::Seconds, [0.0, 600.0, 1.0], |_| 0.0)
        .only_when(has_prompt);
    SCRAMBLED: bool = Setting::toggle("spelling.scrambled", |_| false)
        .only_when(|settings| has_prompt(settings) && settings.get(&MODE) != Plan::Scramble);
    CASE: Case = Setting::choice("spelling.case", |_| Case::default())
        .only_when(|settings| !settings.get(&CAPITALS));
    CAPITALS: bool = Setting::toggle("spelling.capitals", |_| false);
    LOOP: bool = Setting::toggle("spelling.loop", |_| false)
        .only_when(|settings| !settings.get(&TEST) && !is_taught(settings));
    TIMER: bool = Setting::toggle("spelling.timer", |_| false);
    pub(super) SAY_AGAIN: bool = Setting::toggle("spelling.say-again", |_| true);
    pub(super) READ_BACK: bool = Setting::toggle("spelling.read-back", |settings| !is_plain(settings));
    pub(super) SHOW_ME: bool = Setting::toggle("spelling.show-me", |settings| !is_plain(settings));
    pub(super) PICTURE: bool = Setting::toggle("spelling.picture", |settings| !is_plain(settings));
    pub(super) SOUND_OUT: bool = Setting::toggle("spelling.sound-out", |settings| !is_plain(settings));
    pub(super) SKIP: bool = Setting::toggle("spelling.skip", |settings| !is_plain(settings));
}

pub(super) fn has_few_keys(settings: &Settings) -> bool {
    settings.get(&KEYS) == Keys::Few
}

pub(crate) fn is_taught(settings: &Settings) -> bool {
    settings.get(&MODE) == Plan::Teach && !settings.get(&TEST)
}

fn has_prompt(settings: &Settings) -> bool {
    options(settings).first_task().shows != Shows::Nothing
}

pub fn options(settings: &Settings) -> Options {
    Options {
        // A test is dictated in Teach, and is saved as a dictation.
        mode: match settings.get(&MODE) {
            Plan::Teach => Plan::Dictation,
            plan => plan,
        },
        test: settings.get(&TEST),
        words: settings.get(&WORDS),
        looping: settings.get(&LOOP),
        timer: settings.get(&TIMER),
        prompt_seconds: settings.get(&PROMPT),
        scrambled: settings.get(&SCRAMBLED),
        case: settings.get(&CASE),
        capitals: settings.get(&CAPITALS),
        board: settings.get(&BOARD),
        ..Options::default()
    }
}

pub(super) fn options_in(settings: &Settings, class: &Records) -> Options {
    Options { accent: lists::variety(class), ..options(settings) }
}
