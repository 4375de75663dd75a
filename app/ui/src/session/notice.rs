//! What floats over the screen: a passing message, and the scanner's own signs.

use std::time::Duration;

use devices::Highlight;

use super::{Audience, Session, targets};
use crate::render::Rect;
use crate::scene::{Art, Content, Icon, Id, Node, Role, Tone, column, icon, icons, row, text};

const WIDEST_SIGN: f32 = 820.0;
/// A sign's icon and margins.
const AROUND_WORDS: f32 = 80.0;

pub(super) struct Notice {
    words: String,
    is_problem: bool,
    pub until: Duration,
}

impl Session {
    pub(super) fn notify(&mut self, words: String, is_problem: bool) {
        self.announce(&words);
        self.show_notice(words, is_problem);
    }

    /// A notice that is no answer to the child, and so waits for any cue to end.
    pub(super) fn mention(&mut self, words: String) {
        self.announce_after_cue(words.clone());
        self.show_notice(words, false);
    }

    fn show_notice(&mut self, words: String, is_problem: bool) {
        let reading_time = Duration::from_millis(2500 + 50 * words.chars().count() as u64);
        let until = self.world.now + reading_time * if is_problem { 2 } else { 1 };
        self.notice = Some(Notice { words, is_problem, until });
    }

    pub(super) fn overlay(&self) -> Node {
        let notice = self.notice.as_ref().map(|notice| match notice.is_problem {
            true => sign(icons::LuTriangleAlert, &notice.words, Tone::Berry).role(Role::Alert),
            false => sign(icons::LuInfo, &notice.words, Tone::Sky),
        });
        let scanner = if self.world.is_looking {
            Some(sign(icons::LuScanEye, &t!("just-look.sign"), Tone::Sun))
        } else if self.world.hearing.awaits_touch
            && self.audience() == Audience::Child
            && !self.world.records.is_bare()
        {
            Some(sign(icons::LuVolumeX, &t!("awaits-touch"), Tone::Sun))
        } else if self.controller.is_paused() {
            Some(sign(icons::LuPause, &t!("access-paused"), Tone::Sun))
        } else {
            self.controller.is_waiting().then(|| sign(icons::LuPointer, &t!("press-to-start"), Tone::Lit))
        };
        let overlay = column(self.close_up()).extend(scanner.map(|sign| self.where_clearest(sign)));
        let overlay =
            overlay.extend(self.back_out_sign()).align_centre().pad(22.0).justify_end().overhanging();
        // A teacher's tools are at the top.
        overlay.extend(
            notice
                .map(|sign| sign.when(self.audience() == Audience::Child, |sign| self.where_clearest(sign))),
        )
    }

    /// Puts a sign wherever it hides fewest words, pictures and controls, and least of the work.
    fn where_clearest(&self, sign: Node) -> Node {
        let (frame, size) = (&self.shown.frame, self.size);
        let letter = 20.0 * self.world.display.text_scale;
        let length = letter * 0.53 * sign.name.chars().count() as f32;
        let widest = WIDEST_SIGN.min(self.world.display.room());
        let lines = (length / (widest - AROUND_WORDS)).ceil();
        let width = (length + AROUND_WORDS).min(widest) * frame.scale / size.width;
        let height = (lines * letter * 1.35 + 24.0) * frame.scale / size.height;
        let hidden_at = |(left, top): &(f32, f32)| {
            let (x, y) = (size.width * left, size.height * top);
            let sign = Rect { x, y, width: size.width * width, height: size.height * height };
            let hidden = frame.items.iter().filter_map(|item| {
                let weight = match &item.node.content {
                    _ if item.node.is_work => 10.0,
                    Content::Art(Art::Artwork(_)) => return None,
                    _ if item.node.role == Role::Heading => 3.0,
                    Content::Text(_) | Content::Art(_) => 1.0,
                    _ if item.node.is_target() => 1.0,
                    _ => return None,
                };
                Some(weight * item.bounds.intersection(&sign)?.area())
            });
            hidden.sum::<f32>() as u32
        };
        let lefts = [0.5, 0.02, 0.98].map(|share| (1.0 - width) * share);
        let tops = (0..=50u8).map(|step| (1.0 - height) * (0.01 + 0.0196 * f32::from(step)));
        let places = lefts.into_iter().flat_map(|left| tops.clone().map(move |top| (left, top)));
        let (left, top) = places.min_by_key(hidden_at).unwrap_or_default();
        row([sign.rigid().max_width(widest)]).centre().overhanging().placed(left, top, width, height)
    }

    /// The large copy of whatever is lit, focused or pointed at, if it has one.
    fn close_up(&self) -> Option<Node> {
        let hovered = self.controller.hover().map(|target| Id(target.0));
        let lit = self.controller.highlight().map(targets::id_of);
        let item = self.shown.frame.item(lit.or(hovered).or(self.shown_focus())?)?;
        item.node.close_up.as_deref().cloned().map(Node::unread)
    }

    /// Stands over a group while the step that leaves it is lit.
    fn back_out_sign(&self) -> Option<Node> {
        let highlight =
            self.controller.highlight().filter(|highlight| matches!(highlight, Highlight::BackOut(_)))?;
        let (bounds, size) = (self.shown.frame.item(targets::id_of(highlight))?.bounds, self.size);
        let holder = row([sign(icons::LuUndo2, &t!("back-out"), Tone::Lit).rigid()]).centre().overhanging();
        let (x, y) = (bounds.x / size.width, bounds.y / size.height);
        Some(holder.placed(x, y, bounds.width / size.width, bounds.height / size.height).unread())
    }
}

fn sign(picture: Icon, words: &str, tone: Tone) -> Node {
    row([icon(picture), text(words).bold()])
        .pad_xy(20.0, 12.0)
        .max_width(WIDEST_SIGN)
        .raised(tone, 18.0)
        .role(Role::Status)
        .named(words)
        .key(words)
}
