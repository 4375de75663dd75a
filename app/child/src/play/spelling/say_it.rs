//! The child spells whatever they like, hears it said, and sees it appear if it has a picture.
//!
//! Nothing is marked, and what they say is not kept. Only a pictured word is, as a thing for their own place.

use lessons::dictionary;
use lessons::writing::letters::{fold, split};

use super::belongings::Belonging;
use super::my_scene::DANCE;
use super::{keys, tiles};
use crate::play::{board, lands};
use crate::prelude::*;

const MOST_LETTERS: usize = 60;
const MOST_PICTURES: usize = 6;
const CONTROLS_WIDTH: f32 = 190.0;

#[derive(Default)]
pub(super) struct SayIt {
    entry: String,
    /// The entry has been said, so the next letter begins another.
    is_said: bool,
    remark: Option<String>,
    /// The newest last.
    pictures: Vec<Belonging>,
    dance: Option<Animation>,
    times_said: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Letter(String),
    Delete,
    Say,
    PicturesRead,
}

/// Spaces between its letters do not disguise a word, but two innocent words are never read as one.
fn is_blocked(text: &str) -> bool {
    let words = Vec::from_iter(text.split_whitespace());
    let mut runs = words.chunk_by(|one, next| one.len() <= 2 && next.len() <= 2);
    dictionary::is_blocked(text) || runs.any(|run| dictionary::is_blocked(&run.concat()))
}

impl SayIt {
    fn write(&mut self, letter: &str, cx: &Context<'_, Message>) {
        if std::mem::take(&mut self.is_said) {
            self.entry.clear();
        }
        let is_stray_space = letter == " " && (self.entry.is_empty() || self.entry.ends_with(' '));
        if self.entry.chars().count() >= MOST_LETTERS {
            self.tell(t!("say-it.full"), cx);
        } else if !is_stray_space {
            self.entry += letter;
            cx.voice().chime(Chime::LetterPlaced);
            cx.voice().echo(letter);
        }
    }

    fn tell(&mut self, words: String, cx: &Context<'_, Message>) {
        cx.voice().tell(words.clone());
        self.remark = Some(words);
    }

    fn say(&mut self, cx: &mut Context<'_, Message>) {
        let text = self.entry.trim().to_owned();
        self.times_said += 1;
        if text.is_empty() {
            return cx.voice().tell(t!("say-it.ask"));
        }
        if is_blocked(&text) {
            self.entry.clear();
            return self.tell(t!("say-it.blocked"), cx);
        }
        let word = lists::pictured(cx.records(), &text).unwrap_or_else(|| Word::new(&text));
        cx.voice().teach(vec![(
            0,
            if text.contains(' ') { Saying::Line(text.clone()) } else { Saying::Word(word) },
        )]);
        if !std::mem::replace(&mut self.is_said, true) {
            text.split(' ').for_each(|word| self.show(word, cx));
        }
    }

    fn show(&mut self, word: &str, cx: &mut Context<'_, Message>) {
        let Some(thing) = Belonging::of_word(word, cx.records()) else { return };
        let kept = kinds::own_word::at(cx.world().player_id(), &thing.name);
        if kept.get(cx.records()).is_none() {
            cx.save([kept.put(&cx.world().timestamp())]);
        }
        cx.load_media(Vec::from_iter(thing.media()), Message::PicturesRead);
        self.pictures.push(thing);
        self.pictures.drain(..self.pictures.len().saturating_sub(MOST_PICTURES));
        self.dance = Some(Animation::begin(cx.world(), DANCE, 30));
    }

    fn stage(&self, ui: &Ui<'_, Message>) -> Node {
        let side = if keys::is_crowded(ui) { 120.0 } else { 160.0 };
        let picture = |(place, thing): (usize, &Belonging)| {
            let dance = self.dance.filter(|_| place + 1 == self.pictures.len());
            thing.playing(ui, side, dance.map_or(0.0, |dance| dance.share(ui, 0.0))).read_as(thing.label())
        };
        let words = self.remark.clone().or_else(|| self.pictures.is_empty().then(|| t!("say-it.ask")));
        let stage = match words {
            Some(words) => {
                mascot_says(&ui.display, Mood::Singing, side, text(words).bold().role(Role::Status))
            }
            None => row(self.pictures.iter().enumerate().map(picture)).gap(36.0).centre(),
        };
        stage.fill_height().overhanging()
    }

    fn keys(&self, ui: &Ui<'_, Message>) -> Node {
        let control = |picture: Icon, label: String, message| {
            let name = lettering(&label, 27.0).self_stretch().height(36.0 * ui.display.text_scale.min(1.5));
            let face = column([icon(picture).square(40.0).shrinkable(), name]).centre().gap(0.0);
            ui.target(label, message, face).fill_height()
        };
        let say = control(icons::LuVolume2, t!("say-it"), Message::Say).tone(Tone::Primary).share(1.5);
        let controls = vec![control(icons::LuDelete, t!("delete"), Message::Delete), say.scan_rank(-1)];
        let board = board::for_child(ui).with_keys_for([" "]);
        let key = |letter: &str| board::key(ui, letter, Message::Letter(letter.to_owned()));
        let letters = board::lay_out(ui, &board, (990.0, 310.0), key);
        let keys = board::with_controls(ui, letters, controls, CONTROLS_WIDTH, t!("say-it.controls"));
        keys.pad_xy(if ui.display.is_upright() { 0.0 } else { 10.0 }, 10.0).flat(Tone::Page, 26.0)
    }
}

impl Screen for SayIt {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let entry =
            row([fitted(format!("{}{}", self.entry, if self.is_said { "" } else { "_" }), 64.0).bold()]);
        let entry = entry.height(96.0).outlined(Tone::Card, 26.0).rigid().work();
        let entry = entry.read_as(tiles::entry_name(&split(&self.entry))).role(Role::Status).key("entry");
        let (name, body) = (t!("say-it"), column([self.stage(ui), entry, self.keys(ui)]).gap(8.0));
        let page = ui.page_with(&name, t!("say-it.help"), signpost(&name), [], body);
        page.backdrop(lands::own_place(&ui.display)).step(self.times_said)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.remark.take_if(|_| !matches!(message, Message::PicturesRead));
        match message {
            Message::Letter(letter) => self.write(&letter, cx),
            Message::Delete => {
                self.is_said = false;
                let Some(letter) = self.entry.pop() else { return };
                cx.voice().retort(t!("spelling-deleted", letter = cx.world().letter_name(letter)));
            }
            Message::Say => self.say(cx),
            Message::PicturesRead => {}
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.on_say_again(cx);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        match self.entry.is_empty() {
            true => cx.voice().prompt(t!("say-it.ask")),
            false => cx.voice().spell_out(&self.entry),
        }
        true
    }

    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        let is_writable = |mark: char| mark.is_alphanumeric() || " '’-".contains(mark);
        let message = match key.name {
            _ if key.repeat || key.modifiers.is_shortcut() => return false,
            KeyName::Enter => Message::Say,
            KeyName::Space => Message::Letter(" ".to_owned()),
            _ if !key.text.is_empty() && key.text.chars().all(is_writable) => {
                Message::Letter(fold(&key.text))
            }
            _ => return false,
        };
        self.update(message, cx);
        true
    }

    fn on_delete(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.update(Message::Delete, cx);
        true
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        self.dance?.deadline(world)
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        self.dance.iter_mut().for_each(|dance| dance.tick(cx.world()));
    }
}
