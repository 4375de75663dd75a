//! Draws a riddle over its game.

use lessons::activities::riddles::{Kind, Riddle};

use super::playing::{Message, Move, Riddles, Shown, question};
use crate::play::spelling::sitting_screen::{self, Cheer};
use crate::play::spelling::tiles;
use crate::prelude::*;

const CLUE: f32 = 134.0;

impl Riddles {
    pub(super) fn asking(&self, ui: &Ui<'_, Message>, by_sight: bool) -> Option<Scene> {
        let riddle = self.riddles.get(self.solved)?;
        let Riddle { kind, word, .. } = riddle;
        let picture = tiles::picture(ui, word.picture.as_ref(), CLUE * 0.8);
        let written = |words: String| {
            let width =
                (60.0 + 50.0 * words.chars().count() as f32).min(960.0).min(ui.display.room() - 170.0);
            lettering(&words, 100.0).width(width).height(CLUE).read_as(words)
        };
        let heard = |picture: Option<Node>| {
            picture.unwrap_or_else(|| symbol("👂", CLUE * 0.7)).read_as(t!("spelling-hidden"))
        };
        let clue = match kind {
            Kind::Order => Vec::new(),
            Kind::Capital => vec![written(word.text[..1].to_uppercase())],
            Kind::FirstLetter => vec![heard(picture), written(format!("_{}", &word.text[1..]))],
            Kind::Gap | Kind::SilentGap => {
                picture.into_iter().chain(tiles::sentence_with_gap(word).map(written)).collect()
            }
            // With nothing to hear or see, the word itself is what to look for.
            Kind::Hunt(_) if by_sight && picture.is_none() => vec![written(word.text.clone())],
            Kind::Hunt(_) => {
                vec![
                    heard(picture),
                    written(word.text[..self.found].to_owned() + &" _".repeat(word.text.len() - self.found)),
                ]
            }
        };
        let again = ui.button(icons::LuVolume2, t!("say-again"), Message::Play(Move::SayAgain));
        let again = (!by_sight).then(|| again.says_again().scan_rank(10).rigid());
        let body = column([remark(ui, Mood::Singing, question(*kind))
            .extend(again.map(|it| it.when(ui.display.is_upright(), Node::without_words)))])
        .extend((!clue.is_empty()).then(|| plaque(clue)))
        .extend([space(), self.choices(ui, riddle)]);
        let game = self.game.filter(|_| ui.display.allows_artwork()).map(|game| game.at(self.step()));
        Some(self.page(ui, body, game).step((self.solved, self.found, self.refused.len())))
    }

    pub(super) fn cheering(&self, ui: &Ui<'_, Message>, cheer: &Cheer<Shown>) -> Scene {
        let body = match &cheer.shown {
            Shown::Solved(riddle) => {
                let picture = tiles::picture(ui, riddle.word.picture.as_ref(), CLUE * 0.8);
                let width = (60.0 + 50.0 * riddle.word.text.len() as f32).min(ui.display.room() - 200.0);
                let word = lettering(&riddle.word.text, 100.0).width(width).height(CLUE);
                let praise = t!(format!("spelling-praise.n{}", self.solved % 6));
                column([
                    remark(ui, Mood::Cheering, praise),
                    plaque(picture.into_iter().chain([word]).collect()),
                ])
            }
            Shown::Ending(words) => column([space(), remark(ui, Mood::Cheering, words.clone())]),
        };
        let is_seen = ui.display.allows_artwork() || matches!(cheer.shown, Shown::Ending(_));
        let game = self.playing.filter(|_| is_seen).map(|playing| playing.moment(cheer.animation, ui));
        let mut scene = self.page(ui, body, game);
        scene.root = scene.root.unscanned();
        scene
    }

    fn page(&self, ui: &Ui<'_, Message>, body: Node, game: Option<Moment>) -> Scene {
        let name = t!(self.activity);
        let page = ui.page_with(
            &name,
            t!("riddle.help"),
            signpost(&name),
            sitting_screen::tools(ui, false),
            body.gap(6.0),
        );
        page.staged(game.map(Moment::node).unwrap_or_default(), ui)
    }

    fn choices(&self, ui: &Ui<'_, Message>, riddle: &Riddle) -> Node {
        let (across, width, height) = match riddle.kind {
            Kind::Hunt(across) if ui.display.is_upright() => (across, 400.0 / across as f32, 75.0),
            Kind::Hunt(across) => (across, 400.0 / across as f32, 372.0 / across as f32 - 10.0),
            _ if ui.display.is_upright() => {
                (riddle.choices.len(), (ui.display.room() - 14.0) / riddle.choices.len() as f32 - 10.5, 116.0)
            }
            _ => (riddle.choices.len(), 340.0, 146.0),
        };
        let longest = riddle.choices.iter().map(String::len).max().unwrap_or(1);
        let choice = |(place, name): (usize, &String)| {
            let face = lettering(name, (width * 1.45 / longest as f32).min(104.0))
                .width(width)
                .height(height)
                .radius(22.0);
            match () {
                () if riddle.answer[..self.found].contains(&place) => {
                    face.outlined(Tone::Leaf, 22.0).unread()
                }
                () if self.refused.contains(&place) => face.outlined(Tone::Sunken, 22.0).unread(),
                () => ui
                    .target(name, Message::Play(Move::Pick(place)), face)
                    .when(self.shown_answer() == Some(place), |it| it.tone(Tone::Primary))
                    .role(Role::Key)
                    .spoken(letters::spell_out(name)),
            }
        };
        let tiles = Vec::from_iter(riddle.choices.iter().enumerate().map(choice));
        let line = |line: &[Node]| {
            let names = line.iter().filter_map(|tile| tile.spoken.as_deref()).join(", ");
            row(line.to_vec()).gap(10.0).when(tiles.len() > across, |line| line.scan_group(names))
        };
        let tray = column(tiles.chunks(across).map(line)).gap(10.0).pad(12.0).flat(Tone::Page, 32.0);
        row([tray.named(t!("teach-choices"))]).justify_centre().rigid()
    }
}

fn remark(ui: &Ui<'_, Message>, mood: Mood, words: String) -> Node {
    let size = if ui.display.has_large_text() { 17.0 } else { 26.0 };
    let bubble =
        row([text(words).text_size(size).bold().role(Role::Status)]).pad_xy(22.0, 8.0).min_width(0.0);
    row([mascot(mood, 76.0).rigid(), bubble.outlined(Tone::Card, 26.0), space()]).min_height(76.0).rigid()
}

fn plaque(clue: Vec<Node>) -> Node {
    row([row(clue).pad_xy(22.0, 8.0).min_height(CLUE + 16.0).outlined(Tone::Page, 32.0).work()])
        .justify_centre()
        .rigid()
}
