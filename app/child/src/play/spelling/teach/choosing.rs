//! The steps that are answered by a choice, and the moment after an answer.

use lessons::activities::teach::{CellKind, Choice, Choosing, Hint, Move, View, cells};
use lessons::diagnosis::Cause;
use lessons::path::{Example, Pattern};
use lessons::task::Offers;

use super::word::{self, Look};
use super::wording::{choice_by_ear, rule_name};
use super::{Cheer, Message, Shown, Teach};
use crate::play::spelling::tiles;
use crate::prelude::*;

pub(super) const GAP: f32 = 18.0;
const WIDEST_CHOICE: f32 = 290.0;
const CHOICE_HEIGHT: f32 = 146.0;
const COLUMN_HEIGHT: f32 = 220.0;
const UPRIGHT_CHOICE_HEIGHT: f32 = 116.0;
/// What a tray takes of the width.
const TRAY: f32 = 24.0;
/// About how far the choices are below the word.
const DROP: f32 = 400.0;
const PICTURE: f32 = 134.0;

impl Teach {
    pub(super) fn asking(&self, ui: &Ui<'_, Message>, choosing: &Choosing) -> Scene {
        let words = self.instruction(&View::Choose(Box::new(choosing.clone())));
        let key_word = match &choosing.hint {
            Some(Hint::Fewer(Some(key))) if !ui.display.has_large_text() => Some(self.small_word(ui, key)),
            _ => None,
        };
        let remark =
            self.remark(ui, Mood::Singing, &words, key_word.into_iter().chain(self.say_again(ui)).collect());
        let choices = self.choices(ui, choosing, true).named(t!("teach-choices"));
        let body = column([remark, self.stage(ui, choosing), self.tray(ui, choices)]).gap(6.0);
        let offered = choosing.choices.iter().filter(|choice| choice.is_offered).count();
        let open = choosing.cells.iter().position(|cell| cell.kind == CellKind::Open);
        let scene =
            self.page(ui, choosing.task.name, body, None).step((self.sitting.step_number(), offered, open));
        if matches!(choosing.task.offers, Offers::Rules | Offers::Meanings) { scene.menu() } else { scene }
    }

    pub(super) fn cheering(&self, ui: &Ui<'_, Message>, cheer: &Cheer<Shown>) -> Scene {
        let remark = |mood, words: &str| self.remark(ui, mood, words, Vec::new());
        let (praise, thanks) =
            (remark(Mood::Cheering, &self.praise()), remark(Mood::Calm, &t!("teach-thanks")));
        // The word must not move, so where it fills the room that is left, the choices' room is kept.
        let below = |height| Node::default().height(height);
        let body = match &cheer.shown {
            Shown::Answer(answer) => {
                vec![praise, self.stage(ui, answer), below(self.choices_height(ui, answer))]
            }
            Shown::Unmarked(asked) => {
                vec![thanks, self.stage(ui, asked), below(self.choices_height(ui, asked))]
            }
            Shown::Word { word: example, ends_sentence } => {
                let word = word::tiles(&cells(example), self.word_look(ui, 1.0));
                let sentence = ends_sentence.then(|| example.entry.word.sentence.clone());
                vec![praise, self.card(ui, example, Some(word.read_as(&example.entry.word.text)), sentence)]
            }
            Shown::Noted => vec![thanks],
            // An ending may fill the sky, but its ground is quiet.
            Shown::Ending(words) => vec![space(), remark(Mood::Cheering, words)],
        };
        let is_right = matches!(cheer.shown, Shown::Answer(_) | Shown::Word { .. });
        let age = 0.15 + 0.85 * cheer.animation.share(ui, 0.4);
        let burst = (is_right && !(self.playing.is_some() && self.shows_game(ui)))
            .then(|| confetti(self.sitting.step_number() as u64, age).placed(0.0, 0.0, 1.0, 0.6));
        let mut scene = self
            .page(ui, "cheer", column(body).extend(burst).gap(6.0), Some(cheer))
            .step(self.sitting.step_number());
        scene.root = scene.root.unscanned();
        scene
    }

    pub(super) fn stage(&self, ui: &Ui<'_, Message>, choosing: &Choosing) -> Node {
        let Choosing { task, example, .. } = choosing;
        let is_answered = choosing.cells.iter().all(|cell| !cell.letters.is_empty());
        let heard = word::heard(ui, example, 0).unwrap_or_default();
        let look = self.word_look(ui, if choosing.from.is_some() { 0.85 } else { 1.0 });
        let look = Look { heard: &heard, typed: &self.typed, slide: self.sliding(ui, choosing), ..look };
        let is_only_heard = matches!(task.offers, Offers::Columns | Offers::Numbers)
            && !is_answered
            && !self.by_sight()
            && self.typed.is_empty();
        let shown = match &example.entry.word.parts[..] {
            parts @ [_, _] if task.offers == Offers::Rules && !is_answered => joining(parts, look),
            _ if is_answered => word::tiles(&choosing.cells, look).read_as(&example.entry.word.text),
            _ => word::tiles(&choosing.cells, look).read_as(word::name(&choosing.cells)),
        };
        let shown = shown.role(Role::Status).key("word");
        let above = choosing.from.as_ref().map(|from| {
            let word = word::tiles(&cells(from), self.word_look(ui, 0.5)).read_as(&from.entry.word.text);
            row([word, icon(icons::LuCornerRightDown).square(44.0)]).centre()
        });
        let is_homophone = matches!(example.pattern, Pattern::Homophone | Pattern::Apostrophe)
            || choosing.diagnosis.as_ref().is_some_and(|found| found.cause == Some(Cause::Homophone));
        let needs_sentence = self.by_sight() || is_homophone;
        let word = &example.entry.word;
        let below = match &choosing.diagnosis {
            Some(found) if !is_answered && (!needs_sentence || word.sentence.is_empty()) => {
                Some(t!("teach-you-wrote", entered = look.case.apply(&found.entered)))
            }
            _ if needs_sentence && is_answered => Some(word.sentence.clone()),
            _ => tiles::sentence_with_gap(word).filter(|_| needs_sentence),
        };
        self.card(ui, example, (!is_only_heard).then(|| column(above).push(shown).gap(6.0)), below)
    }

    /// `share` is of the usual height.
    fn word_look(&self, world: &World, share: f32) -> Look<'static> {
        match self.is_bare(world) {
            true => self.look(world, world.display.room() - 60.0, 240.0 * share),
            false => self.look(
                world,
                world.display.room() - picture_side(world) - 100.0,
                picture_side(world) * share,
            ),
        }
    }

    /// The plain layout has no picture, unless it must stand for the spoken word.
    fn is_bare(&self, world: &World) -> bool {
        world.display.is_plain && !self.by_sight()
    }

    /// The word in the middle, its picture beside it, and a line below.
    fn card(
        &self,
        ui: &Ui<'_, Message>,
        example: &Example,
        word: Option<Node>,
        below: Option<String>,
    ) -> Node {
        let picture = tiles::picture(ui, example.entry.word.picture.as_ref(), picture_side(ui) * 0.76);
        let framed =
            |picture| row([picture]).centre().square(picture_side(ui)).rigid().outlined(Tone::Card, 28.0);
        let middle = match word {
            Some(word) if self.is_bare(ui) => vec![word],
            Some(word) => picture.map(framed).into_iter().chain([word.rigid()]).collect(),
            None => {
                let sign = picture.unwrap_or_else(|| symbol("👂", picture_side(ui) * 0.6).shrinkable());
                vec![framed(sign).read_as(t!("spelling-hidden"))]
            }
        };
        let size = 32.0 * ui.display.text_scale.min(1.5);
        let below = below.map(|words| {
            let width = (size * 0.56 * words.chars().count() as f32).min(ui.display.room() - 60.0);
            row([fitted(words, size)]).min_width(width).height(size * 1.5).rigid()
        });
        let card = column([row(middle).gap(28.0).centre().unbroken()]).extend(below).justify_centre();
        self.plaque(ui, card.gap(4.0).pad_xy(22.0, 11.0))
    }

    fn choices_height(&self, world: &World, choosing: &Choosing) -> f32 {
        if choosing.task.offers == Offers::Columns && !self.by_sight() {
            COLUMN_HEIGHT
        } else if world.display.is_upright() {
            UPRIGHT_CHOICE_HEIGHT
        } else {
            CHOICE_HEIGHT
        }
    }

    pub(super) fn choices(&self, ui: &Ui<'_, Message>, choosing: &Choosing, is_live: bool) -> Node {
        let is_column = choosing.task.offers == Offers::Columns;
        let height = self.choices_height(ui, choosing);
        let width = choice_width(ui, choosing);
        let one = |(index, choice): (usize, &Choice)| {
            let face = self.face(ui, choosing, index, height).width(width).height(height);
            let is_shown = matches!(&choosing.hint, Some(Hint::Answer(_)));
            // They are alike, so that no colour can be taken for a clue.
            let tone = if is_shown { Tone::Primary } else { Tone::Card };
            let (name, message) = (&choice.key, Message::Play(Move::Pick(choice.key.clone())));
            let button = match (choice.is_offered, is_live) {
                (false, _) if is_column => {
                    return face.outlined(Tone::Sunken, 28.0).unread();
                }
                (false, _) => return Node::default().width(width).height(height),

                (true, false) => return face.outlined(tone, 28.0).unread(),
                _ if choosing.task.offers == Offers::Rules => ui.target(rule_name(name), message, face),
                _ if matches!(choosing.task.offers, Offers::Numbers | Offers::Meanings) => {
                    ui.target(name, message, face)
                }
                _ => ui.target(name, message, face).role(Role::Key).spoken(choice_by_ear(choice)),
            };
            let description = button.spoken.clone().unwrap_or_default();
            button.described(description).tone(tone).radius(28.0)
        };
        row(choosing.choices.iter().enumerate().map(one)).gap(GAP).centre().rigid()
    }

    fn face(&self, ui: &Ui<'_, Message>, choosing: &Choosing, index: usize, height: f32) -> Node {
        let (choice, case) = (&choosing.choices[index], self.sitting.lesson().options.shown_case());
        if choosing.task.offers == Offers::Rules {
            let sign = t!(format!("teach-rule-sign.{}", choice.key), last = last_of_base(choosing));
            let name =
                text(rule_name(&choice.key)).text_size(if ui.display.has_large_text() { 16.0 } else { 24.0 });
            let sign = lettering(sign, 56.0).self_stretch().fill_height().unread();
            return column([name.bold().centred().rigid(), sign]).centre().gap(0.0).pad(10.0);
        }
        if choosing.task.offers == Offers::Meanings {
            let size = if ui.display.has_large_text() { 14.0 } else { 26.0 };
            return column([text(&choice.key).text_size(size).bold().centred()]).centre().pad(10.0);
        }
        // One size for all, so that none stands out.
        let longest = choosing.choices.iter().map(|choice| choice.key.chars().count()).max().unwrap_or(1);
        let size = (choice_width(ui, choosing) * 1.45 / longest as f32).min(104.0);
        let letters = lettering(case.apply(&choice.key), size).self_stretch().fill_height();
        let sorted = choosing.sorted[index].iter().rev().take(2).rev();
        let sorted = sorted.map(|word| row([fitted(case.apply(word), 32.0)]).height(44.0));
        let basket = column(sorted).gap(0.0).height(88.0).self_stretch().flat(Tone::Sunken, 18.0);
        column([letters]).extend((height > CHOICE_HEIGHT).then_some(basket)).gap(0.0).pad(8.0)
    }

    fn small_word(&self, ui: &Ui<'_, Message>, example: &Example) -> Node {
        let picture = tiles::picture(ui, example.entry.word.picture.as_ref(), 64.0);
        let card = row(picture).push(word::tiles(&cells(example), self.look(ui, 260.0, 60.0))).pad(10.0);
        card.outlined(Tone::Card, 22.0).unread()
    }

    fn sliding(&self, world: &World, choosing: &Choosing) -> Option<((f32, f32), f32)> {
        let (animation, key) = self.slide.as_ref()?;
        let index = choosing.choices.iter().position(|choice| choice.key == *key)?;
        let across = (index as f32 - (choosing.choices.len() - 1) as f32 / 2.0)
            * (choice_width(world, choosing) + GAP);
        Some(((across, DROP), animation.share(world, 1.0)))
    }

    pub(super) fn look(&self, world: &World, width: f32, height: f32) -> Look<'static> {
        let (case, is_stark) = (self.sitting.lesson().options.shown_case(), world.display.palette.stark);
        Look { width, height, case, is_stark, ..Look::default() }
    }
}

fn picture_side(world: &World) -> f32 {
    if world.display.is_upright() { PICTURE * 0.75 } else { PICTURE }
}

/// On an upright screen they go on to further lines.
fn choice_width(world: &World, choosing: &Choosing) -> f32 {
    let (room, count) = (world.display.room() - TRAY, choosing.choices.len());
    let is_wordy = matches!(choosing.task.offers, Offers::Meanings | Offers::Rules);
    let are_short = !is_wordy && choosing.choices.iter().all(|choice| choice.key.chars().count() <= 3);
    let across = match world.display.is_upright() {
        true if choosing.task.offers == Offers::Meanings => 1,
        true if are_short || choosing.task.offers == Offers::Columns => count.div_ceil(count.div_ceil(4)),
        true => count.min(2),
        false => count,
    };
    let widest = if choosing.task.offers == Offers::Meanings { room } else { WIDEST_CHOICE };
    ((room + GAP) / across as f32 - GAP).floor().min(widest)
}

fn last_of_base(choosing: &Choosing) -> String {
    choosing.example.entry.word.parts.iter().take(1).filter_map(|base| base.chars().last()).collect()
}

fn joining(parts: &[String], look: Look) -> Node {
    let letters: usize = parts.iter().map(|part| part.chars().count() + 1).sum();
    let size = (look.width * 1.5 / (letters + 2) as f32).min(92.0);
    let part = |index: usize| {
        let width = size * 0.6 * (parts[index].chars().count() + 1) as f32;
        let face = lettering(look.case.apply(&parts[index]), size).width(width).height(size * 1.5);
        face.raised([Tone::Card, Tone::Sun][index], 26.0)
    };
    row([part(0), icon(icons::LuPlus).square(56.0), part(1)]).centre().read_as(parts.join(" + "))
}
