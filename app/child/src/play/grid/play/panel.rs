//! What stands beside the board while words are traced and looked up.

use lessons::activities::grid::{Game, Move, Refusal, points};

use super::{Message, voice};
use crate::play::grid::is_friendly;
use crate::prelude::*;

pub(super) fn playing(
    ui: &Ui<'_, Message>,
    game: &Game,
    refusal: Option<Refusal>,
    can_put_back: bool,
) -> Node {
    let (word, is_cramped) = (game.word(), ui.display.has_large_text());
    let button =
        |picture: Icon, label: String, chosen| ui.button(picture, label, Message::Play(chosen)).fill();
    let tool = |picture: Icon, label: String, message| {
        let face = column([
            icon(picture).square(if is_cramped { 52.0 } else { 32.0 }),
            lettering(&label, 20.0).height(30.0).self_stretch(),
        ]);
        ui.target(label, message, face.centre().gap(0.0).pad(4.0)).fill()
    };
    let verdict = || voice::verdict(game, str::to_owned).filter(|_| is_friendly(ui) && !can_put_back);
    let remark = (refusal.map(voice::refusal).or_else(|| {
        voice::hint(game, if crate::play::grid::has_capitals(ui) { str::to_uppercase } else { str::to_owned })
    }))
    .or_else(|| word.is_empty().then(|| verdict().unwrap_or_else(|| voice::invitation(game))));
    let remark = remark.map(|remark| match is_cramped {
        true => row([fitted(remark, 22.0).role(Role::Status)]).fill(),
        false => text(remark).text_size(22.0).centred().role(Role::Status),
    });
    let traced = (!word.is_empty()).then(|| lettering(&word, 84.0).share(2.0));
    let bubble = column(traced).extend(remark).justify_centre().gap(0.0).pad_xy(16.0, 6.0);
    let bubble = bubble
        .outlined(Tone::Card, 28.0)
        .fill_width()
        .height(if ui.display.is_upright() { 96.0 } else { 128.0 })
        .work();
    let mood = if word.is_empty() { Mood::Calm } else { Mood::Singing };
    let editing = [
        button(icons::LuUndo2, t!("undo"), Move::Undo).enabled(!word.is_empty() || can_put_back),
        button(icons::LuCheck, t!("done"), Move::Enter)
            .enabled(!word.is_empty())
            .when(!word.is_empty(), |done| done.tone(Tone::Primary)),
    ];
    let tools = [
        tool(icons::LuRotateCcw, t!("grid-turn-left"), Message::Play(Move::TurnLeft)),
        tool(icons::LuRotateCw, t!("grid-turn-right"), Message::Play(Move::TurnRight)),
        tool(icons::LuDelete, t!("delete"), Message::Play(Move::Delete))
            .enabled(!game.detail().words.is_empty()),
        tool(icons::LuFlag, t!("grid-finish"), Message::AskToFinish),
    ];
    let hint = is_friendly(ui).then(|| tool(icons::LuLightbulb, t!("grid-hint"), Message::Hint));
    column([
        row((!is_cramped && !ui.display.is_upright()).then(|| mascot(mood, 110.0))).push(bubble).rigid(),
        row(editing.map(|button| button.min_height(76.0))).rigid(),
        found(game, &ui.display, is_friendly(ui)),
        row(hint.into_iter().chain(tools)).gap(8.0).align_stretch().rigid().scan_group(t!("grid-tools")),
    ])
    .gap(14.0)
}

/// The words entered, in more and smaller rows as they mount up, and at last only the latest.
fn found(game: &Game, display: &Display, is_judged: bool) -> Node {
    let (words, is_cramped) = (&game.detail().words, display.has_large_text() || display.is_upright());
    let (columns, rows, height) = match words.len() {
        _ if display.is_upright() => (3, 2, 36.0),
        _ if is_cramped => (2, 3, 62.0),
        0..=12 => (3, 4, 52.0),
        _ => (4, 6, 33.0),
    };
    let hidden = words.len().saturating_sub(columns * rows).next_multiple_of(columns);
    let chips = words.iter().enumerate().skip(hidden).map(|(index, played)| {
        let (word, is_unknown) = (&played.word, is_judged && !game.knows(&played.word));
        let label = match is_judged {
            true if is_unknown => format!("{word} ?"),
            true => format!("{word} +{}", points(word)),
            false => word.clone(),
        };
        let surface =
            if is_unknown { Surface::Outlined(Tone::Card) } else { Surface::Flat(Tone::cycle(index)) };
        lettering(label, 30.0).pad_xy(6.0, 0.0).height(height).surface(surface, 16.0)
    });
    let count = t!("grid-found", count = words.len());
    let heading = (!is_cramped).then(|| text(&count).bold().muted().unread());
    let body =
        if words.is_empty() && !display.is_upright() { scoring() } else { grid(columns, chips).gap(6.0) };
    card(heading).push(body).gap(6.0).pad(14.0).named(count).fill_height()
}

/// Shows, with no reading needed, that longer words win more.
fn scoring() -> Node {
    let line = |stars: usize| {
        let tile = |index| Node::default().square(46.0).raised(Tone::cycle(index), 12.0);
        let tiles = row((0..stars + 2).map(tile)).gap(6.0).width(270.0);
        row([tiles]).extend((0..stars).map(|_| symbol("⭐", 42.0))).gap(6.0)
    };
    row([column((1..=3).map(line)).gap(18.0)]).centre().grow().read_as(t!("grid-scoring"))
}

pub(super) fn checking(ui: &Ui<'_, Message>, game: &Game) -> Node {
    let word = game.unknown_word().unwrap_or_default();
    let is_cramped = ui.display.has_large_text();
    let about = if game.rules().add_outright { t!("grid-add-outright") } else { t!("grid-add-asks") };
    let question = card([
        large(t!("grid-unknown")).bold().centred(),
        lettering(word, 96.0).height(130.0).flat(Tone::Sun, 24.0),
    ]);
    let answers = [
        ui.button(icons::LuSkipForward, t!("skip"), Message::Play(Move::Skip))
            .tone(Tone::Primary)
            .autofocus(),
        ui.button(icons::LuBookPlus, t!("grid-add"), Message::Play(Move::Add)).described(&about),
    ];
    column((!is_cramped && !ui.display.is_upright()).then(|| mascot(Mood::Calm, 190.0).self_centre()))
        .push(question.extend((!is_cramped).then(|| text(about).centred())).radius(28.0))
        .push(row(answers.map(|answer| answer.fill().min_height(100.0))).gap(16.0))
        .justify_centre()
        .gap(18.0)
}
