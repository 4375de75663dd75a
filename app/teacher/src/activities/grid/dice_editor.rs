//! The teacher's editor for the class's dice.

use child::play::grid::face_label;
use lessons::activities::grid::{CELLS, Deal, Dice, Lexicon, SIDE, deal};
use lessons::dictionary::Tier;

use crate::prelude::*;

/// A set must deal this many boards running, so that one lucky roll does not pass it.
const TRIAL_DEALS: usize = 8;

#[derive(Default)]
pub(super) struct DiceEditor {
    faces: Vec<String>,
    sample: Option<Deal>,
    problem: Option<Failure>,
    /// Back has been refused once for the dice as they stand.
    warned: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Edit(usize, String),
    Roll,
    Save,
    Standard,
}

impl Screen for DiceEditor {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let fields = self.faces.iter().enumerate().map(|(die, faces)| {
            let field =
                Field::new(t!("grid-die", die = die + 1), faces, move |faces| Message::Edit(die, faces));
            ui.field(field.on_submit(Message::Save))
        });
        let buttons = row([
            ui.main_button(icons::LuCheck, t!("save"), Message::Save),
            ui.button(icons::LuRotateCcw, t!("grid-dice-standard"), Message::Standard),
        ]);
        let dice = section(t!("grid-dice.set"), [small(t!("grid-dice.hint")), grid(SIDE, fields)])
            .extend(self.problem.as_ref().map(problem))
            .push(buttons.wrap());
        let roll = ui.button(icons::LuDices, t!("grid-dice-roll"), Message::Roll);
        let sample = section(t!("grid-dice.sample"), self.sample.iter().flat_map(sample)).push(roll);
        let body = row([dice.fill_width(), sample.width(360.0)]).align_start().gap(18.0);
        ui.page(t!("grid-dice"), t!("grid-dice.help"), body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Edit(die, faces) => {
                self.faces[die] = faces;
                self.problem = None;
                self.warned = false;
            }
            Message::Roll => _ = self.try_out(cx),
            Message::Standard => self.take(&Dice::default(), cx),
            Message::Save => _ = self.save(cx),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.try_out(cx);
    }

    fn back(&mut self, cx: &mut Context<'_, Message>) {
        if self.warned || self.faces == stored_faces(cx.records()) || self.save(cx) {
            return cx.nav().close();
        }
        self.warned = true;
        self.problem =
            self.problem.take().map(|cause| refusal!("grid-dice-unsaved", cause = cause.to_string()));
    }

    /// More than one die's worth of letters is a whole set.
    fn on_paste(&mut self, pasted: &str, cx: &mut Context<'_, Message>) -> bool {
        let is_set = pasted.chars().filter(|letter| letter.is_alphabetic()).count() >= 12;
        match pasted.parse() {
            Ok(dice) => self.take(&dice, cx),
            Err(cause) if is_set => {
                self.problem = Some(refusal!("grid-dice-refused", cause = cause.to_string()))
            }
            Err(_) => {}
        }
        is_set
    }
}

impl DiceEditor {
    pub(super) fn new(world: &World) -> Self {
        Self { faces: stored_faces(&world.records), ..Self::default() }
    }

    fn take(&mut self, dice: &Dice, cx: &mut Context<'_, Message>) {
        self.faces = dice.faces();
        self.warned = false;
        self.try_out(cx);
    }

    fn save(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let Some(dice) = self.try_out(cx) else { return false };
        cx.save([kinds::grid_dice::at().set(Some(&dice).filter(|it| **it != Dice::default()))]);
        cx.notify(t!("grid-dice-saved"));
        true
    }

    /// Gives the dice if they make good boards, and shows a sample or the problem.
    fn try_out(&mut self, cx: &mut Context<'_, Message>) -> Option<Dice> {
        let (lexicon, mut chance) = (Lexicon::built_in(lists::variety(cx.records())), cx.chance());
        self.sample = None;
        let tried = Dice::from_faces(&self.faces).map_err(Failure::from).and_then(|dice| {
            let deals = (0..TRIAL_DEALS).map(|_| deal(&dice, lexicon, &[], &mut chance));
            self.sample = deals.collect::<Result<Vec<_>, _>>()?.pop();
            Ok(dice)
        });
        self.problem =
            tried.as_ref().err().map(|cause| refusal!("grid-dice-refused", cause = cause.to_string()));
        tried.ok()
    }
}

fn stored_faces(records: &Records) -> Vec<String> {
    kinds::grid_dice::at().get(records).unwrap_or_default().faces()
}

fn sample(Deal { board, words, .. }: &Deal) -> [Node; 2] {
    let tile = |cell| lettering(face_label(board.face(cell)), 40.0).height(68.0).raised(Tone::Card, 14.0);
    let tiles = grid(SIDE, (0..CELLS).map(tile)).gap(8.0).pad(12.0).outlined(Tone::Sky, 22.0);
    let common = words.iter().filter(|(_, tier)| *tier <= Tier::Common).count();
    [tiles.read_as(board.to_string()), text(t!("grid-dice.words", count = words.len(), common = common))]
}
