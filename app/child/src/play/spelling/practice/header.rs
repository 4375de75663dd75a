//! The top of the screen: the ribbon of finished words, and how far there is to go.

use std::cmp::Ordering;

use lessons::activities::spelling::{Finished, Plan, View, WordResult};

use super::{Message, Practice};
use crate::play::spelling::finish;
use crate::play::spelling::keys::is_crowded;
use crate::prelude::*;

const GAP: f32 = 8.0;
/// With more words than this, a bar takes the place of the stepping stones.
const MOST_STONES: usize = 20;

impl Practice {
    /// The latest words that fit, so that the ribbon moves left as it fills.
    pub(super) fn ribbon(&self, ui: &Ui<'_, Message>, view: &View, title: &str) -> Node {
        let scale = ui.display.text_scale;
        let buttons = if self.has_other_lists { 4.0 } else { 3.0 };
        let beside = if ui.display.is_upright() { 0.0 } else { buttons * (90.0 + 65.0 * scale) };
        let mut room = ui.display.room() - 34.0 - beside;
        let width = |word: &Finished| (52.0 + 15.0 * scale * word.word.chars().count() as f32).min(280.0);
        let fitting = view.ribbon.iter().rev().take_while(|word| {
            room -= width(word) + GAP;
            room >= 0.0
        });
        let shown = &view.ribbon[view.ribbon.len() - fitting.count()..];
        let chip = |word: &Finished| {
            let star = (word.outcome == WordResult::Right).then(|| symbol("⭐", 24.0));
            let face = row(star).push(fitted(view.case.apply(&word.word), 26.0 * scale).bold());
            let face = face.gap(0.0).pad_xy(8.0, 0.0).width(width(word)).min_width(0.0);
            face.flat(Tone::Card, 18.0)
        };
        let strip = |children: Vec<Node>| {
            row(children).align_stretch().gap(GAP).pad(7.0).height(60.0).outlined(Tone::Sun, 24.0)
        };
        if shown.is_empty() {
            // A list's name can be a clue to its words.
            let options = self.sitting.options();
            let is_assessed = options.mode == Plan::Learn || options.first_task().is_from_memory();
            let name = if is_assessed { title } else { &self.list_name };
            return strip(vec![fitted(name, 28.0 * scale).bold().role(Role::Heading)]);
        }
        let words = shown.iter().map(|word| &word.word).join(", ");
        strip(shown.iter().map(chip).collect()).read_as(t!("spelling-ribbon", words = words))
    }

    pub(super) fn progress(&self, ui: &Ui<'_, Message>, view: &View) -> Node {
        let words = t!("spelling-progress", done = view.done, total = view.total);
        let stone = |index: usize| match index.cmp(&view.done) {
            Ordering::Less => patch(Colour::Bold(Tone::Leaf), 10.0).square(20.0),
            Ordering::Equal => Node::default().width(44.0).height(20.0).outlined(Tone::Sun, 10.0),
            Ordering::Greater => patch(Colour::Edge(Tone::Card), 7.0).square(14.0),
        };
        let path = match view.total <= MOST_STONES {
            true => row((0..view.total).map(stone)).gap(GAP),
            false => progress(view.done as f32 / view.total as f32, &words).width(320.0),
        };
        let time = self.last_pass.map(finish::time_taken);
        if is_crowded(ui) {
            let time = time.map(|time| fitted(time, 20.0).bold());
            return row([path.read_as(words).rigid()])
                .extend(time)
                .centre()
                .fill()
                .self_stretch()
                .min_width(0.0);
        }
        row([path.unread(), text(words).text_size(17.0).bold().muted()])
            .extend(time.map(|time| badge(time, Tone::Sky)))
            .centre()
            .gap(16.0)
            .rigid()
    }
}
