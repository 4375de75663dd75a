//! A lesson on the big screen, led by the teacher. Children take turns, each in their own way, and nothing is kept.

use lessons::WordList;
use lessons::activities::teach::{Lesson, Sitting};
use lessons::path::Trail;
use rand::RngExt;
use records::layers;

use super::{Button, Message, SittingScreen, Teach};
use crate::play::spelling::settings;
use crate::prelude::*;

pub(super) struct Group {
    children: Vec<Uuid>,
    /// After each child comes a guest: anyone at the board, or the teacher.
    turn: usize,
}

/// `None` if the list has no words.
pub fn for_group<M>(list: WordList, children: Vec<Uuid>, cx: &Context<'_, M>) -> Option<BoxedScreen> {
    let (world, variety) = (cx.world(), lists::variety(cx.records()));
    let lesson = Lesson {
        splits: Teach::splits_of(Some(&list), world),
        list: Some(list),
        options: settings::options_in(&Settings::default(), &world.records),
        variety,
        ..Lesson::default()
    };
    let trail = Trail::new(records::path::course(&world.records), variety);
    let sitting = Sitting::begin_for_group(
        lesson,
        trail,
        world.today(),
        Uuid::from_u128(cx.chance().random()),
        world.now,
    )?;
    Some(SittingScreen::new(Teach { group: Some(Group { children, turn: 0 }), ..Teach::of(sitting) }).boxed())
}

impl Group {
    fn child(&self) -> Option<Uuid> {
        self.children.get(self.turn).copied()
    }

    pub(super) fn pass_turn(&mut self) {
        self.turn = (self.turn + 1) % (self.children.len() + 1);
    }

    /// The class's look, with the way of choosing of whoever has the turn. The teacher's pointer works in any.
    pub(super) fn settings(&self, world: &World) -> Settings {
        let everyones = Settings(layers::shared_by(&world.records, |who| *who == Who::Everyone));
        let mut settings = everyones.only(&[display::LOOK.key]);
        let own = self.child().map(|child| world.settings_of(child)).unwrap_or_default();
        settings.0.extend(own.only(&["access.", speech::BY_EAR.key]).0);
        settings
    }

    pub(super) fn whose_turn(&self, world: &World) -> Option<String> {
        let name = self.child().map_or_else(|| t!("guest"), |child| world.name_of(child));
        (!self.children.is_empty()).then(|| t!("group-turn", name = name))
    }

    /// It says whose turn it is, and lets the teacher pass it on.
    pub(super) fn button(&self, ui: &Ui<'_, Message>) -> Option<Node> {
        let picture = self.child().map_or("🐣", |child| ui.picture_of(child));
        let face = row([
            emoji(picture, 44.0),
            fitted(self.whose_turn(ui)?, 26.0).bold(),
            icon(icons::LuSkipForward),
        ]);
        let button = ui.target(
            self.whose_turn(ui)?,
            Message::Press(Button::PassTurn),
            face.gap(6.0).pad_xy(12.0, 0.0).width(330.0),
        );
        Some(button.key("turn").described(t!("group-turn.pass")).tone(Tone::Sky).unscanned())
    }
}
