//! What floats over the screen: a passing message, and the scanner's own signs.

use std::time::Duration;

use devices::Highlight;

use super::{Audience, Session, targets};
use crate::render::Rect;
use crate::scene::{Content, Icon, Node, Role, Tone, column, icon, icons, row, text};

/// As a share of the window.
const SIGN_HEIGHT: f32 = 0.08;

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
        } else if self.controller.is_paused() {
            Some(sign(icons::LuPause, &t!("access-paused"), Tone::Sun))
        } else {
            self.controller.is_waiting().then(|| sign(icons::LuPointer, &t!("press-to-start"), Tone::Lit))
        };
        let band = |sign: Node| row([sign.rigid()]).centre().overhanging();
        let scanner = scanner.map(|sign| band(sign).placed(0.0, self.clearest_height(), 1.0, SIGN_HEIGHT));
        let overlay = column(notice).extend(scanner).extend(self.back_out_sign()).align_centre().pad(22.0);
        // A child's keys are at the bottom, and a teacher's tools at the top.
        overlay.overhanging().when(self.audience() == Audience::Teacher, Node::justify_end)
    }

    /// The scanner's signs stay, so they go wherever they hide fewest words and pictures, and least of the work.
    fn clearest_height(&self) -> f32 {
        let (frame, size) = (&self.shown.frame, self.size);
        let hidden_at = |top: f32| {
            let (x, y) = (size.width * 0.36, size.height * top);
            let sign = Rect { x, y, width: size.width * 0.28, height: size.height * SIGN_HEIGHT };
            let hidden = frame.items.iter().filter_map(|item| {
                let weight = match &item.node.content {
                    _ if item.node.is_work => 10.0,
                    Content::Text(_) | Content::Art(_) => 1.0,
                    _ => return None,
                };
                Some(weight * item.bounds.intersection(&sign)?.area())
            });
            hidden.sum::<f32>() as u32
        };
        (0..=44u8)
            .map(|step| 0.02 + 0.02 * f32::from(step))
            .min_by_key(|top| hidden_at(*top))
            .unwrap_or_default()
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
        .max_width(820.0)
        .raised(tone, 18.0)
        .role(Role::Status)
        .named(words)
        .key(words)
}
