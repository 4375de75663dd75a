//! Arranges all that stands between the ribbon and the keys.

use lessons::activities::spelling::{Move, View};
use lessons::task::Help;

use super::speech::attempt_in;
use super::{Button, Message, Practice, Remark};
use crate::play::spelling::keys::is_crowded;
use crate::play::spelling::sitting_screen::Cheer;
use crate::play::spelling::{explanation, settings};
use crate::prelude::*;

impl Practice {
    pub(super) fn stage(&self, ui: &Ui<'_, Message>, view: &View, cheer: Option<&Cheer<String>>) -> Node {
        let (mood, words) = self.what_the_wren_says(view, cheer.is_some());
        let card = self.card(ui, view, cheer).fill_width().min_height(0.0);
        let stage = if is_crowded(ui) {
            let wrote = attempt_in(&view.marks);
            let wrote = (!wrote.is_empty()).then(|| t!("teach-you-wrote", entered = view.case.apply(&wrote)));
            // The plain layout says it all aloud.
            let remark = (!ui.display.is_plain).then(|| {
                let progress = wrote.is_none().then(|| self.progress(ui, view));
                let words = wrote.into_iter().chain([words]).join(" ");
                if ui.display.is_upright() {
                    return text(words).text_size(22.0).bold().centred().role(Role::Status).rigid();
                }
                let words = fitted(words, 24.0).bold().role(Role::Status).share(2.0);
                row([words]).extend(progress).centre().height(36.0).rigid()
            });
            let middle = match ui.display.is_upright() {
                true => column([card.fill_height()]).extend(self.helps(ui)).gap(8.0).fill_height(),
                false => row([card]).extend(self.helps(ui)).align_stretch().fill_height(),
            };
            column(remark).push(middle).gap(4.0)
        } else {
            let bubble = column([text(words).bold().centred().role(Role::Status)]).pad_xy(10.0, 8.0).rigid();
            let wren =
                column([bubble.outlined(Tone::Card, 22.0), mascot(mood, 170.0).shrinkable().self_centre()]);
            let middle = row([wren.gap(0.0).justify_centre().width(200.0), card]).extend(self.helps(ui));
            column([self.progress(ui, view), middle.align_stretch().gap(16.0).fill_height()])
        };
        stage.fill_height()
    }

    fn what_the_wren_says(&self, view: &View, is_cheering: bool) -> (Mood, String) {
        if let Some(help) = self.nudge_in_words().or(self.why.clone().filter(|_| self.remark.is_none())) {
            return (Mood::Calm, explanation::shown(&help));
        }
        match &self.remark {
            Some(Remark::Refused(_)) => (Mood::Calm, t!("spelling-try-again")),
            Some(Remark::Praise(praise)) if is_cheering => (Mood::Cheering, praise.clone()),
            _ if self.sitting.task().needs_speech() => (Mood::Singing, self.instruction(view)),
            _ => (Mood::Calm, self.instruction(view)),
        }
    }

    /// Those that the word allows and the teacher has not hidden.
    fn helps(&self, ui: &Ui<'_, Message>) -> Option<Node> {
        let help = |help| self.sitting.offers(&Move::Help(help)).then_some(Message::Play(Move::Help(help)));
        let read_back = self.sitting.is_writing().then_some(Message::Press(Button::ReadBack));
        let sound_out = self.to_sound_out(ui).map(|_| Message::Press(Button::SoundOut));
        let skip = help(Help::Skip).map(|_| Message::Press(Button::Skip));
        let offers = [
            (&settings::SAY_AGAIN, icons::LuVolume2, "say-again", help(Help::SayAgain)),
            (&settings::READ_BACK, icons::LuEar, "spelling-read-back", read_back),
            (&settings::SOUND_OUT, icons::LuAudioLines, "sound-it-out", sound_out),
            (&settings::PICTURE, icons::LuImage, "spelling-picture", help(Help::Picture)),
            (&settings::SHOW_ME, icons::LuEye, "spelling-show-me", help(Help::ShowMe)),
            (&settings::SKIP, icons::LuSkipForward, "skip", skip),
        ];
        let size = (20.0 * ui.display.text_scale).clamp(22.0, 36.0);
        let buttons = offers.into_iter().filter_map(|(shown, picture, id, message)| {
            let label = match is_crowded(ui) {
                // A word to a line, so that it can be large.
                true => {
                    column(t!(id).split(' ').map(|word| lettering(word, size).fill().max_height(size * 1.35)))
                        .gap(0.0)
                        .justify_centre()
                        .fill()
                        .self_stretch()
                }
                false => text(t!(id)).text_size(19.0).bold().centred(),
            };
            let face = column([icon(picture).square(34.0), label]).gap(0.0).centre().pad_xy(2.0, 2.0);
            let button = ui.target(t!(id), message.filter(|_| ui.settings.get(shown))?, face.fill_width());
            Some(button.when(id == "say-again", Node::says_again))
        });
        let buttons = Vec::from_iter(buttons);
        if ui.display.is_upright() {
            let helps =
                row(buttons.into_iter().map(|button| button.fill_width().without_words())).gap(8.0).rigid();
            return (!helps.children.is_empty())
                .then(|| helps.radius(20.0).scan_group(t!("spelling-helps")).scan_rank(10));
        }
        let (across, width) = match is_crowded(ui) {
            true => (buttons.len().div_ceil(2), 130.0),
            false => (2, 75.0 + 50.0 * ui.display.text_scale),
        };
        let line = |line: &[Node]| {
            row(line.to_vec()).align_stretch().gap(8.0).fill().max_height(if is_crowded(ui) {
                150.0
            } else {
                104.0
            })
        };
        (!buttons.is_empty()).then(|| {
            let helps =
                column(buttons.chunks(across).map(line)).justify_centre().width(width * across as f32);
            helps.gap(8.0).radius(20.0).scan_group(t!("spelling-helps")).scan_rank(10)
        })
    }
}
