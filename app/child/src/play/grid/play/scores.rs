//! Both sides' words once a round is scored, a page at a time.

use lessons::activities::grid::{Game, Verdict, points};

use super::Message;
use crate::play::grid::game_over::player;
use crate::play::grid::rival;
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Browsing {
    /// The child's words are showing, and not the computer's.
    own: bool,
    page: usize,
    /// The word whose path is on the board.
    picked: Option<usize>,
}

impl Default for Browsing {
    fn default() -> Self {
        Self { own: false, page: 0, picked: Some(0) }
    }
}

impl Browsing {
    pub(super) fn word(self, game: &Game) -> Option<&str> {
        self.words(game).get(self.picked?).map(|(word, ..)| *word)
    }

    /// Each with its points and verdict.
    fn words(self, game: &Game) -> Vec<(&str, u32, Verdict)> {
        if self.own {
            let words = game.detail().words.iter();
            words.map(|played| (played.word.as_str(), played.points(), played.verdict)).collect()
        } else {
            game.computer_words().iter().map(|word| (word.as_str(), points(word), Verdict::Known)).collect()
        }
    }
}

pub(super) fn panel(ui: &Ui<'_, Message>, game: &Game, browsing: Browsing) -> Node {
    let words = browsing.words(game);
    let (columns, rows) = match (ui.display.has_large_text(), ui.display.big_keys) {
        _ if ui.display.is_upright() => (3, 2),
        (true, true) => (2, 3),
        (true, false) | (false, true) => (2, 4),
        (false, false) if words.len() <= 10 => (2, 5),
        (false, false) => (3, 5),
    };
    let numbered = Vec::from_iter(words.iter().enumerate());
    let (on_page, page, pages) = page_of(&numbered, browsing.page, columns * rows);
    let lines = on_page.chunks(columns).map(|line| {
        let chips = line.iter().map(|&(index, &word)| chip(ui, word, index, browsing));
        let padding = (line.len()..columns).map(|_| Node::default().fill());
        let name = line.iter().map(|(_, (word, ..))| word).join(", ");
        let cells = chips.map(|chip| row([chip.fill()]).align_stretch().fill()).chain(padding);
        row(cells).gap(8.0).align_stretch().fill().max_height(84.0).scan_group(name)
    });
    let advice = if words.is_empty() { t!("grid-found", count = 0) } else { t!("grid-pick-a-word") };
    let has_room = words.len() <= 6 && !ui.display.has_large_text() && !ui.display.is_upright();
    let advice = has_room
        .then(|| column([mascot(Mood::Singing, 110.0), large(advice).centred()]).centre().gap(0.0).grow());
    let list = column(lines).extend(advice).gap(8.0).pad(12.0).outlined(Tone::Sunken, 24.0);

    let turn = |picture, name: String, page| {
        let message = Message::Browse(Browsing { page, picked: Some(page * columns * rows), ..browsing });
        ui.icon_button(picture, &name, message).key(name).width(110.0)
    };
    let pager = (pages > 1).then(|| {
        row([
            turn(icons::LuChevronLeft, t!("previous"), (page + pages - 1) % pages),
            fitted(t!("page-of", page = page + 1, pages = pages), 22.0).role(Role::Status),
            turn(icons::LuChevronRight, t!("next"), (page + 1) % pages),
        ])
        .rigid()
        .scan_group(t!("pages"))
    });
    let onward = if game.detail().ends_game() { t!("grid-see-result") } else { t!("grid-next-round") };
    let onward = ui.button(icons::LuArrowRight, onward, Message::Next).tone(Tone::Primary).autofocus();
    let sides = row([true, false].map(|own| side(ui, game, own, browsing.own == own)));
    column([
        sides.role(Role::Tabs).named(t!("grid-sides")).rigid(),
        list.fill_height().scan_group(t!("grid-word-list")),
    ])
    .extend(pager)
    .push(onward.min_height(72.0).rigid().scan_rank(-1))
}

fn side(ui: &Ui<'_, Message>, game: &Game, own: bool, chosen: bool) -> Node {
    let detail = game.detail();
    let (name, picture, score, count) = if own {
        let (name, picture) = player(ui, detail.group);
        (name, emoji(picture, 64.0), detail.score, detail.words.len())
    } else {
        let picture = rival(&ui.display, Mood::Singing, 76.0);
        (t!("grid-computer"), picture, detail.computer_score, game.computer_words().len())
    };
    let (score, count) = (t!("grid-points", score = score), t!("word-count", count = count));
    let lines = [lettering(&score, 34.0).share(1.5), row([fitted(&count, 20.0)]).fill()];
    let face = row([picture, column(lines).gap(0.0).fill().self_stretch()])
        .gap(4.0)
        .pad_xy(12.0, 8.0)
        .height(if ui.display.is_upright() { 84.0 } else { 104.0 });
    let message = Message::Browse(Browsing { own, ..Browsing::default() });
    ui.target(t!("grid-words-of", name = name), message, face)
        .key(("side", own))
        .role(Role::Tab)
        .checked(chosen)
        .described(format!("{count}, {score}"))
        .when(chosen, |tab| tab.tone(if ui.display.palette.stark { Tone::Primary } else { Tone::Sun }))
        .fill()
}

fn chip(ui: &Ui<'_, Message>, word: (&str, u32, Verdict), index: usize, now: Browsing) -> Node {
    let (word, score, verdict) = word;
    let picking = Browsing { picked: Some(index), ..now };
    let (mark, about) = match verdict {
        Verdict::Known | Verdict::Added => {
            (text(score.to_string()).text_size(18.0).bold(), t!("grid-points", score = score))
        }
        Verdict::Asked => (symbol("⏳", 24.0), t!("grid-asked")),
        Verdict::Skipped | Verdict::Unknown => (text("–"), t!("grid-skipped")),
    };
    let face = row([fitted(word, 32.0).bold(), mark.rigid()]).gap(4.0).pad_xy(10.0, 2.0);
    ui.target(word, Message::Browse(picking), face)
        .key(("word", picking.own, picking.picked))
        .described(about)
        .radius(16.0)
        .when(score == 0, |chip| chip.tone(Tone::Page))
        .when(picking == now, |chip| chip.tone(Tone::Leaf))
}
