//! A word's graphemes and their sounds, for a teacher to hear and correct. A correction is saved at once.

use lessons::sounds::{Grapheme, Sound, Split};

use super::{Cx, Message as Outer, word_form};
use crate::prelude::*;
use crate::screens::lists::sentence;

#[derive(Default)]
pub(super) struct SplitForm {
    /// What has been typed and not yet taken.
    typed: Option<String>,
    /// The grapheme whose sound is being chosen.
    open: Option<usize>,
    problem: Option<Failure>,
    /// The sounds are guessed, and the teacher has not yet looked at any.
    is_guessed: bool,
    has_held: bool,
}

#[derive(Clone, Debug)]
pub(in crate::screens::lists) enum Message {
    Type(String),
    Settle,
    Open(usize),
    Choose(Vec<Sound>),
    SoundOut,
    Reset,
}

fn outer(message: Message) -> Outer {
    Outer::Form(word_form::Message::Split(message))
}

/// `as in rain`
fn described(sounds: &[Sound]) -> String {
    let key_words: Vec<&str> = sounds.iter().map(|sound| sound.key_word()).collect();
    if sounds.is_empty() { t!("split-no-sound") } else { t!("split-as-in", words = key_words.join(" + ")) }
}

impl SplitForm {
    pub(super) fn view(&self, ui: &Ui<'_, Outer>, word: &Word) -> Node {
        let split = saying::split(&ui.records, word);
        let written = self.typed.clone().or(split.as_ref().map(Split::to_string)).unwrap_or_default();
        let field = Field::new(t!("split-graphemes"), &written, |typed| outer(Message::Type(typed)))
            .hint(t!("split-graphemes.hint"))
            .on_submit(outer(Message::Settle))
            .on_leave(outer(Message::Settle));
        let graphemes = split.as_ref().map_or(&[][..], Split::graphemes);
        let tiles =
            graphemes.iter().enumerate().filter(|(_, one)| one.letters.contains(char::is_alphanumeric));
        let sound_out =
            ui.button(icons::LuAudioLines, t!("sound-it-out"), outer(Message::SoundOut)).key("sound it out");
        let reset = saying::correction(&ui.records, word)
            .map(|_| ui.button(icons::LuUndo2, t!("split-reset"), outer(Message::Reset)));
        let tiles = tiles.map(|(place, grapheme)| self.tile(ui, place, grapheme));
        let shown = match split {
            Some(_) => row(tiles).gap(8.0).push(sound_out).extend(reset).wrap(),
            None => advice(t!("split-unknown")),
        };
        column([row([ui.field(field).width(290.0).rigid(), shown.fill_width()]).gap(20.0)])
            .extend(self.problem.as_ref().map(problem))
            .extend(self.is_guessed.then(|| advice(t!("split-guessed"))))
            .extend(self.open.and_then(|place| graphemes.get(place)).map(|grapheme| sounds_for(ui, grapheme)))
    }

    fn tile(&self, ui: &Ui<'_, Outer>, place: usize, grapheme: &Grapheme) -> Node {
        let pictures =
            row(grapheme.sounds.iter().map(|sound| emoji(sound.picture(), 26.0))).gap(0.0).height(26.0);
        let face = column([text(&grapheme.letters).text_size(24.0).bold(), pictures]).centre().gap(0.0);
        let name = format!("{}, {}", grapheme.letters, described(&grapheme.sounds));
        ui.target(name, outer(Message::Open(place)), face.pad_xy(12.0, 4.0))
            .when(self.open == Some(place), |tile| tile.tone(Tone::Sun))
            .when(ui.hearing.lit == Some(place), |tile| tile.tone(Tone::Sun))
    }

    pub(super) fn update(&mut self, message: Message, word: &Word, cx: &mut Cx<'_>) {
        self.is_guessed &= matches!(message, Message::Type(_) | Message::Settle);
        match message {
            Message::Type(typed) => {
                self.typed = Some(typed);
                self.problem = None;
            }
            Message::Settle => self.settle(word, cx),
            Message::Open(place) => self.open = (self.open != Some(place)).then_some(place),
            Message::Choose(sounds) => {
                if let Some((mut split, place)) = saying::split(cx.records(), word).zip(self.open.take()) {
                    split.set_sounds(place, sounds);
                    correct(word, Some(&split), cx);
                    cx.focus("sound it out");
                    cx.voice().prompt_word(word, Between::default(), true);
                }
            }
            Message::SoundOut => saying::split(cx.records(), word)
                .into_iter()
                .for_each(|split| cx.voice().sound_out(word, &split)),
            Message::Reset => {
                *self = Self::default();
                correct(word, None, cx);
            }
        }
    }

    /// Whether the form may close. Guessed sounds hold it open once, so that they are seen.
    pub(super) fn finish(&mut self, word: &Word, cx: &mut Cx<'_>) -> bool {
        self.settle(word, cx);
        let is_held = self.is_guessed && !std::mem::replace(&mut self.has_held, true);
        self.problem.is_none() && !is_held
    }

    /// Takes the graphemes that have been typed, or else shows why not.
    fn settle(&mut self, word: &Word, cx: &mut Cx<'_>) {
        let Some(typed) = &self.typed else { return };
        let (earlier, variety) = (saying::split(cx.records(), word), lists::variety(cx.records()));
        let split = (!typed.trim().is_empty())
            .then(|| Split::typed(word.text.trim(), typed, earlier.as_ref(), variety));
        match split.transpose() {
            Ok(split) => {
                *self = Self { is_guessed: earlier.is_none() && split.is_some(), ..Self::default() };
                correct(word, split.as_ref(), cx);
            }
            Err(cause) => self.problem = Some(sentence(cause)),
        }
    }
}

fn correct(word: &Word, split: Option<&Split>, cx: &mut Cx<'_>) {
    let usual = Split::of(word, lists::variety(cx.records()));
    cx.save([saying::correcting(cx.records(), word, split.filter(|split| Some(*split) != usual.as_ref()))]);
}

/// What these letters are known to spell, and then every other sound, those of their kind first.
fn sounds_for(ui: &Ui<'_, Outer>, grapheme: &Grapheme) -> Node {
    let variety = lists::variety(&ui.records);
    let mut known = grapheme.readings(variety);
    known.retain(|sounds| sounds.len() <= 2 || *sounds == grapheme.sounds);
    let is_vowel = grapheme.letters.starts_with(['a', 'e', 'i', 'o', 'u']);
    let mut all = Vec::from_iter(Sound::all(variety));
    all.sort_by_key(|sound| sound.is_vowel() != is_vowel);
    let others =
        all.into_iter().map(|sound| vec![sound]).chain([Vec::new()]).filter(|sounds| !known.contains(sounds));
    let choice = |sounds: Vec<Sound>| {
        let label: Vec<String> =
            sounds.iter().map(|sound| format!("{} ({})", sound.spelling(), sound.key_word())).collect();
        let label = if sounds.is_empty() { t!("split-no-sound") } else { label.join(" + ") };
        (label, sounds == grapheme.sounds, outer(Message::Choose(sounds)))
    };
    let question = t!("split-which-sound", letters = &grapheme.letters);
    let choices = ui.choices(&question, known.iter().cloned().chain(others).map(choice));
    column([text(question).bold().unread(), choices])
}
