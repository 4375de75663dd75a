//! The steps that ask nothing: a pattern lit in its key words, and the welcome to a placement.

use lessons::activities::teach::{Meeting, Move, Topic, View, cells};
use lessons::path::Pattern;

use super::word::{self, Look};
use super::{Button, Message, Teach};

use crate::play::spelling::tiles;
use crate::prelude::*;

const GAP: f32 = 18.0;

impl Teach {
    pub(super) fn meeting(&self, ui: &Ui<'_, Message>, meeting: &Meeting) -> Scene {
        if let Some(worked) = &meeting.worked {
            return self.working(ui, meeting, worked);
        }
        let words = self.instruction(&View::Meet(meeting));
        // The plain layout has one word at a time.
        let shown = match ui.display.is_plain {
            true => self.met_so_far..meeting.examples.len().min(self.met_so_far + 1),
            false => 0..meeting.examples.len(),
        };
        let count = shown.len();
        let is_wide = meeting.examples.iter().any(|example| example.entry.word.text.len() > 6);
        let across = if ui.display.is_upright() {
            count.clamp(1, 2)
        } else if count > 4 || (count == 4 && is_wide) {
            count.div_ceil(2)
        } else {
            count.max(1)
        };
        let widest = match meeting.topic {
            Topic::Letter if ui.display.is_plain && !ui.display.is_upright() => {
                ui.display.room() - 400.0 - GAP
            }
            _ if ui.display.is_plain => ui.display.room(),
            _ if count > across => 520.0,
            _ => 420.0,
        };
        let width = ((ui.display.room() + GAP) / across as f32 - GAP).min(widest);
        let card = |index| self.key_word(ui, meeting, index, width, count > across);
        let cards = Vec::from_iter(shown.map(card));
        let letter = meeting.examples.first().filter(|_| meeting.topic == Topic::Letter).map(|example| {
            let letter = self.sitting.lesson().options.shown_case().apply(&example.letters());
            lettering(letter, 300.0).width(400.0).outlined(Tone::Sun, 28.0).unread()
        });
        let line = |cards: &[Node]| {
            row(letter.clone())
                .extend(cards.to_vec())
                .gap(GAP)
                .align_stretch()
                .justify_centre()
                .fill_height()
                .when(!ui.display.is_plain, |line| line.max_height(310.0))
        };
        let stage = match count {
            0 if self.has_backdrop(ui) => space(),
            0 => row([icon(icons::LuCompass).square(160.0)]).centre(),
            _ => column(cards.chunks(across).map(line))
                .justify_centre()
                .gap(GAP)
                .scan_group(t!("teach-key-words"))
                .scan_rank(5),
        };
        let next =
            row([large(t!("next")).text_size(32.0).bold(), icon(icons::LuArrowRight).square(40.0)]).centre();
        let next = ui.target(t!("next"), self.onward(meeting, ui), next).key("next").tone(Tone::Primary);
        let next = self.small_offer(ui).unwrap_or(next.min_width(320.0).min_height(90.0));
        let not_today = (meeting.topic == Topic::Level).then(|| {
            ui.button(icons::LuCalendar, t!("teach-not-today"), Message::Play(Move::NotToday))
                .min_height(90.0)
        });
        let body = column([
            self.remark(ui, Mood::Singing, &words, self.say_again(ui).into_iter().collect()),
            stage.fill_height(),
            row([next]).extend(not_today).gap(GAP).centre().rigid(),
        ]);
        let kind = match meeting.topic {
            Topic::Level => "level",
            Topic::Spelling | Topic::Sentence => "worked",
            _ => "meet",
        };
        self.page(ui, kind, body.gap(GAP), None).step((self.sitting.step_number(), self.met_so_far))
    }

    /// What Next does.
    pub(super) fn onward(&self, meeting: &Meeting, world: &World) -> Message {
        match world.display.is_plain && self.met_so_far + 1 < meeting.examples.len() {
            true => Message::Press(Button::NextWord),
            false => Message::Play(Move::Next),
        }
    }

    fn key_word(
        &self,
        ui: &Ui<'_, Message>,
        meeting: &Meeting,
        index: usize,
        width: f32,
        is_low: bool,
    ) -> Node {
        let example = &meeting.examples[index];
        let (word, heard) = (&example.entry.word, word::heard(ui, example, index));
        let side = if is_low { 80.0 } else { 150.0 };
        let picture = tiles::picture(ui, word.picture.as_ref(), side);
        let picture = picture.filter(|_| !ui.display.is_plain || self.by_sight());
        let height = match () {
            () if ui.display.is_plain => 260.0,
            () if is_low => 60.0,
            () => 104.0,
        };
        let look = self.look(ui, width - 36.0, height);
        let look = Look { heard: heard.as_deref().unwrap_or_default(), ..look };
        let caption = match (&example.pattern, picture.is_some()) {
            _ if let Some(meaning) = self.meaning(meeting, example) => Some(meaning),
            _ if meeting.topic == Topic::Spelling => None,
            (Pattern::Joining(_), _) => Some(word.parts.join(" + ")),
            (Pattern::Homophone, _) | (_, false) => Some(word.sentence.clone()),
            _ => None,
        };
        let has_room = (!is_low || picture.is_none()) && !ui.display.has_large_text() && !ui.display.is_plain;
        let caption = caption
            .filter(|it| has_room && it.chars().count() < 70)
            .map(|it| text(it).text_size(if is_low { 19.0 } else { 23.0 }).centred());
        let face = column(picture).push(word::tiles(&cells(example), look).rigid()).extend(caption);
        let tone = if heard.is_some() { Tone::Leaf } else { Tone::Page };
        let card =
            ui.target(&word.text, Message::Press(Button::Hear(index)), face.centre().pad(12.0).width(width));
        card.described(letters::spell_out(&word.text)).tone(tone).radius(28.0)
    }
}
