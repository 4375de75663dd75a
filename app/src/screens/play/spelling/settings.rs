//! A child's spelling options, as settings.

use lessons::activities::spelling::{ACTIVITY, Layout, Options};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StringDeserializer};

use crate::scene::icons;
use crate::settings::{Section, Setting, Settings, Unit, access};

static MODE: Setting =
    Setting::choice("spelling.mode", &["copy", "cover", "scramble", "dictation", "learn"], "copy");
static TEST: Setting = Setting::toggle("spelling.test", false);
static WORDS: Setting = Setting::number("spelling.words", Unit::Count, [1.0, 10_000.0, 1.0], "10")
    .default_by(|settings| if access::scans(settings) { "5" } else { "10" });
static LOOP: Setting = Setting::toggle("spelling.loop", false).only_when(|settings| !settings.flag(&TEST));
static TIMER: Setting = Setting::toggle("spelling.timer", false);
static PROMPT: Setting =
    Setting::number("spelling.prompt", Unit::Seconds, [0.0, 600.0, 1.0], "0").only_when(has_prompt);
static SCRAMBLED: Setting = Setting::toggle("spelling.scrambled", false)
    .only_when(|settings| has_prompt(settings) && !settings.is(&MODE, "scramble"));
static CASE: Setting = Setting::choice("spelling.case", &["as-written", "lower", "upper"], "as-written")
    .only_when(|settings| !settings.flag(&CAPITALS));
static CAPITALS: Setting = Setting::toggle("spelling.capitals", false);
static BOARD: Setting =
    Setting::choice("spelling.board", &["alphabetical", "qwerty", "frequency"], "alphabetical");

pub(super) const SECTION: Section = Section {
    name: ACTIVITY,
    icon: icons::LuSpellCheck,
    settings: &[&MODE, &TEST, &WORDS, &BOARD, &PROMPT, &SCRAMBLED, &CASE, &CAPITALS, &LOOP, &TIMER],
};

fn has_prompt(settings: &Settings) -> bool {
    settings.is(&MODE, "cover") || !(settings.is(&MODE, "dictation") || settings.flag(&TEST))
}

pub(super) fn options(settings: &Settings) -> Options {
    Options {
        mode: choice(settings, &MODE),
        test: settings.flag(&TEST),
        words: settings.parsed(&WORDS),
        looping: settings.flag(&LOOP),
        timer: settings.flag(&TIMER),
        prompt_seconds: settings.parsed(&PROMPT),
        scrambled: settings.flag(&SCRAMBLED),
        case: choice(settings, &CASE),
        capitals: settings.flag(&CAPITALS),
        board: layout(settings),
    }
}

pub(crate) fn layout(settings: &Settings) -> Layout {
    choice(settings, &BOARD)
}

/// Each choice is the stored name of a variant.
fn choice<T: DeserializeOwned + Default>(settings: &Settings, setting: &Setting) -> T {
    T::deserialize(StringDeserializer::<Error>::new(settings.text(setting))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Kind;

    #[test]
    fn each_choice_gives_options_of_its_own() {
        for setting in [&MODE, &CASE, &BOARD] {
            let Kind::Choice(choices) = setting.kind else { panic!("{setting:?}") };
            let mut given = Vec::new();
            for choice in choices {
                let options = options(&Settings::default().with(setting, choice));
                assert!(!given.contains(&options), "{choice}");
                given.push(options);
            }
        }
    }
}
