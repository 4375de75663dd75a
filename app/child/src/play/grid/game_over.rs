//! Who won the game.

use std::cmp::Ordering;

use lessons::activities::grid::{Detail, Fame, check_initials};

use super::initials::Initials;
use super::{hall, rival};
use crate::prelude::*;

const CELEBRATION: Duration = Duration::from_millis(1800);

pub(super) struct GameOver {
    last_round: Detail,
    /// This game's entry in the hall of fame.
    fame: Option<Fame>,
    celebration: Animation,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Initials,
    Done,
}

/// The name and picture of the child's side.
pub(super) fn player(world: &World, group: bool) -> (String, String) {
    match world.student() {
        Some(student) if !group => (world.first_name().to_owned(), student.picture.clone()),
        _ => (t!("grid-team"), "🤝".to_owned()),
    }
}

/// The entry for a game that has just ended, if it has won a place. It has the initials of the child's name
/// until they give others, so that leaving early loses nothing.
pub(super) fn fame_for(round: &Detail, world: &World) -> Option<Fame> {
    hall::of(world).place_for(round.total).filter(|_| round.ends_game())?;
    let words = world.student()?.name.split_whitespace();
    let letters = words.filter_map(|word| word.chars().find(|letter| letter.is_alphabetic()));
    let mut initials: String = letters.flat_map(char::to_uppercase).take(3).collect();
    while check_initials(&initials).is_err() && initials.pop().is_some() {}
    let access = world.access.method.to_string();
    Some(Fame { initials, score: round.total, access, group: round.group, at: world.timestamp() })
}

impl GameOver {
    pub(super) fn new(last_round: Detail, fame: Option<Fame>, world: &World) -> Self {
        Self { last_round, fame, celebration: Animation::begin(world, CELEBRATION, 30) }
    }

    fn standing(&self) -> Ordering {
        self.last_round.total.cmp(&self.last_round.computer_total)
    }

    fn headline(&self) -> String {
        match self.standing() {
            Ordering::Greater => t!("grid-outcome.won"),
            Ordering::Equal => t!("grid-outcome.drawn"),
            Ordering::Less => t!("grid-outcome.lost"),
        }
    }
}

impl Screen for GameOver {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let side = |picture: Node, name: String, score: u32, leads: bool| {
            column([
                row([picture]).centre().height(190.0),
                lettering(&name, 32.0).height(56.0),
                lettering(score.to_string(), 100.0).height(120.0),
            ])
            .extend(leads.then(|| symbol("👑", 72.0).at(0.04, 0.03)))
            .gap(0.0)
            .pad(16.0)
            .width((ui.display.room() / 2.0 - 24.0).min(340.0))
            .outlined(if leads { Tone::Sun } else { Tone::Card }, 36.0)
            .read_as(t!("grid-total", name = name, score = score))
        };
        let (name, picture) = player(ui, self.last_round.group);
        let Detail { total, computer_total, .. } = self.last_round;
        let computer = rival(&ui.display, Mood::Cheering, 190.0);
        let sides = row([
            side(emoji(picture, 160.0), name, total, self.standing().is_ge()),
            side(computer, t!("grid-computer"), computer_total, self.standing().is_le()),
        ]);
        let onward = match self.fame {
            Some(_) => ui.button(icons::LuTrophy, t!("grid-join-hall"), Message::Initials),
            None => ui.button(icons::LuCheck, t!("done"), Message::Done),
        };
        let body = column([
            lettering(self.headline(), 64.0).height(96.0),
            sides.centre().gap(40.0),
            row([onward.tone(Tone::Primary).autofocus().min_width(340.0).min_height(88.0)]).centre(),
        ]);
        let age = self.celebration.share(ui, 0.5).min(0.7);
        let bursts = [0.0, 0.66].map(|x| confetti((x * 10.0) as u64, age).placed(x, 0.15, 0.34, 0.6));
        ui.page(t!("grid"), t!("grid-outcome.help"), body.justify_centre().gap(22.0))
            .backdrop(Node::default().extend(bursts.into_iter().filter(|_| self.standing().is_ge())))
            .with_scenery(ui)
            .menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match (message, self.fame.clone()) {
            (Message::Initials, Some(fame)) => cx.nav().replace(Initials::new(fame).boxed()),
            _ => cx.nav().close(),
        }
    }

    fn opened(&mut self, cx: &mut Context<'_, Message>) {
        cx.voice().chime(Chime::SittingDone);
        self.on_say_again(cx);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let Detail { total: score, computer_total: computer, .. } = self.last_round;
        let headline = self.headline();
        cx.voice().say(t!("grid-outcome.spoken", headline = headline, score = score, computer = computer));
        true
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        self.celebration.deadline(world).filter(|_| self.standing().is_ge())
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        self.celebration.tick(cx.world());
    }
}
