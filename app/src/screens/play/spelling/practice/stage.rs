//! The middle of the screen: the wren, the word and the helps.

use lessons::Picture;
use lessons::activities::spelling::{Help, Mode, Move, Prompt, View, letters::split};

use super::speech::attempt_in;
use super::{CHEER, Cheer, Message, Practice, Remark, tiles};
use crate::audio::letters::spell_out;
use crate::scene::{
    Icon, Mood, Node, Role, Surface, Tone, Ui, badge, column, confetti, emoji, fitted, icon, icons, image,
    row, text, wren,
};

impl Practice {
    pub(super) fn stage(&self, ui: &Ui<'_, Message>, view: &View) -> Node {
        row([self.wren(ui, view), self.card(ui, view).fill().min_width(0.0), self.helps(ui)])
            .align_stretch()
            .gap(16.0)
            .fill()
            .min_height(190.0)
    }

    fn wren(&self, ui: &Ui<'_, Message>, view: &View) -> Node {
        let (mood, words) = match &self.remark {
            Some(Remark::Refused(_)) => (Mood::Calm, t!("spelling-try-again")),
            Some(Remark::Praise(praise)) if self.cheer.is_some() => (Mood::Cheering, praise.clone()),
            _ if view.mode == Mode::Dictation => (Mood::Singing, self.instruction(view)),
            _ => (Mood::Calm, self.instruction(view)),
        };
        let bubble = column([text(words).bold().centred().role(Role::Status)]).pad_xy(10.0, 8.0).rigid();
        let bird = (!ui.display.has_large_text()).then(|| wren(mood, 170.0).shrinkable().self_centre());
        column([bubble.surface(Surface::Outlined(Tone::Card), 22.0)])
            .extend(bird)
            .gap(0.0)
            .justify_centre()
            .width(200.0)
    }

    /// A cheer changes only what is drawn, so a screen reader hears of the next word at once.
    fn card(&self, ui: &Ui<'_, Message>, view: &View) -> Node {
        let (above, below, caption) = match &self.cheer {
            Some(cheer) => {
                let stars = row([56.0, 84.0, 56.0].map(|side| emoji("⭐", side).shrinkable())).centre();
                (stars, tiles::letters(&split(&cheer.word), 0, view.case, |_| Tone::Leaf), None)
            }
            None => (
                prompt(ui, view),
                self.entry(view),
                view.prompt.as_ref().and_then(|prompt| caption(view, prompt)),
            ),
        };
        let entered = match view.entry.is_empty() {
            true => t!("spelling-entry.empty"),
            false => t!("spelling-entry", letters = spell_out(&view.entry.concat())),
        };
        let above =
            above.share(3.0).min_height(56.0).read_as(prompt_name(view)).role(Role::Status).key("prompt");
        let below = below
            .share(2.0)
            .min_height(52.0)
            .max_height(92.0)
            .read_as(entered)
            .role(Role::Status)
            .key("entry");
        let burst = self.cheer.as_ref().map(|cheer| self.confetti(ui, cheer).placed(0.0, 0.0, 1.0, 1.0));
        let below = (self.sitting.is_writing() || self.cheer.is_some()).then_some(below);
        let card = column(burst).push(above).extend(below).extend(caption).gap(8.0).pad_xy(20.0, 14.0);
        card.surface(Surface::Outlined(Tone::Card), 28.0)
    }

    fn confetti(&self, ui: &Ui<'_, Message>, cheer: &Cheer) -> Node {
        let age = ui.now.saturating_sub(cheer.began).div_duration_f32(CHEER);
        confetti(self.ended as u64, if ui.display.reduced_motion { 0.5 } else { age })
    }

    fn entry(&self, view: &View) -> Node {
        // The length of a word is shown only while the word is.
        let (blanks, tone) = match &view.prompt {
            Some(prompt) if view.mode.checks_each_letter() => {
                (prompt.letters.len().saturating_sub(view.entry.len()), Tone::Leaf)
            }
            _ => (1, if view.mode.checks_each_letter() { Tone::Leaf } else { Tone::Sun }),
        };
        tiles::letters(view.entry, blanks, view.case, |_| tone)
    }

    fn helps(&self, ui: &Ui<'_, Message>) -> Node {
        let button = |picture: Icon, label: String, message| {
            let face = column([
                icon(picture).square(32.0).shrinkable(),
                text(&label).text_size(19.0).bold().centred(),
            ]);
            ui.target(label, message, face.centre().gap(2.0).pad(4.0)).fill().min_width(0.0)
        };
        let help = |help: Help, picture, label| {
            self.sitting
                .offers(&Move::Help(help))
                .then(|| button(picture, label, Message::Play(Move::Help(help))))
        };
        let read_back = self.sitting.is_writing();
        let rows = [
            [
                help(Help::SayAgain, icons::LuVolume2, t!("say-again")),
                read_back.then(|| button(icons::LuEar, t!("spelling-read-back"), Message::ReadBack)),
            ],
            [
                help(Help::ShowMe, icons::LuEye, t!("spelling-show-me")),
                help(Help::Picture, icons::LuImage, t!("spelling-picture")),
            ],
            [help(Help::Skip, icons::LuSkipForward, t!("skip")), None],
        ];
        let rows = rows.into_iter().filter(|buttons| buttons[0].is_some());
        let rows = rows.map(|buttons| {
            row(buttons.into_iter().flatten()).align_stretch().gap(8.0).fill().max_height(104.0)
        });
        let width = 150.0 + 100.0 * ui.display.text_scale;
        column(rows).gap(8.0).justify_centre().width(width).scan_group(t!("spelling-helps")).scan_rank(10)
    }
}

fn prompt(ui: &Ui<'_, Message>, view: &View) -> Node {
    let picture = view.picture.and_then(|picture| match picture {
        Picture::Emoji(picture) => Some(emoji(picture, 112.0)),
        Picture::Image(id) => Some(image(ui.media(id)?, 140.0)),
    });
    let picture = picture.map(Node::shrinkable);
    match &view.prompt {
        Some(_) if !view.marks.is_empty() => tiles::comparison(&view.marks, view.case),
        Some(prompt) if prompt.scrambled => {
            let jumble =
                tiles::letters(&prompt.letters, 0, view.case, Tone::cycle).max_height(92.0).self_stretch();
            row(picture)
                .push(
                    column([jumble.fill()])
                        .justify_centre()
                        .fill()
                        .self_stretch()
                        .max_width(84.0 * prompt.letters.len() as f32),
                )
                .centre()
                .gap(28.0)
        }
        Some(prompt) => {
            // Only as wide as the word needs, so that its picture stands beside it.
            let word = fitted(view.case.apply(&prompt.letters.concat()), 120.0).bold();
            row(picture).push(word.max_width(70.0 + 72.0 * prompt.letters.len() as f32)).centre()
        }
        None => {
            let sign = if view.mode == Mode::Dictation { "👂" } else { "🙈" };
            row([picture.unwrap_or_else(|| emoji(sign, 96.0).shrinkable())]).centre()
        }
    }
}

fn prompt_name(view: &View) -> String {
    let Some(prompt) = &view.prompt else { return t!("spelling-hidden") };
    let word = view.case.apply(&prompt.letters.concat());
    match () {
        () if prompt.scrambled => t!("spelling-jumble", letters = spell_out(&word)),
        () if view.marks.is_empty() => word,
        () => t!(
            "spelling-compared",
            entered = spell_out(&attempt_in(&view.marks)),
            word = word.as_str(),
            letters = spell_out(&word)
        ),
    }
}

/// The word's parts and its sentence, where it has them.
fn caption(view: &View, prompt: &Prompt) -> Option<Node> {
    let parts = prompt
        .parts
        .iter()
        .enumerate()
        .map(|(index, part)| badge(view.case.apply(part), Tone::cycle(index + 1)));
    let parts = (!prompt.parts.is_empty())
        .then(|| row(parts).gap(3.0).wrap().read_as(t!("spelling-parts", parts = prompt.parts.join(", "))));
    let sentence =
        (!prompt.sentence.is_empty()).then(|| text(prompt.sentence).text_size(21.0).muted().centred());
    (parts.is_some() || sentence.is_some()).then(|| row(parts).extend(sentence).centre().gap(16.0).rigid())
}
