//! A simulated child at a real taught sitting.

use lessons::Variety;
use lessons::activities::spelling::Options;
use lessons::activities::teach::{Effect, Lesson, Move, Sitting, Topic, View};
use lessons::path::{Trail, Unit};
use lessons::review::Review;
use rand::RngExt;
use ui::session::attempts::setup_of;

use super::sitting;
use super::speller::{Habit, Speller};
use crate::sample::{Hand, Learner, Played};

/// The chance of knowing an answer in a unit that is known, and in one that is being taught.
const KNOWN: f64 = 0.93;
const BEING_TAUGHT: f64 = 0.6;

pub(crate) fn learner(options: Options, weakness: f64, habit: Habit) -> Learner {
    let mut speller = Speller::new(weakness, habit);
    let mut trail = Trail::new(Default::default(), Variety::default());
    let mut units_known = None;
    Box::new(move |day, hand| {
        let known =
            *units_known.get_or_insert_with(|| (7.0 / weakness) as usize + hand.chance.random_range(0..12));
        let known = trail.stars().map(Unit::number).fold(known, usize::max);
        let lesson = Lesson {
            list: day.list.cloned(),
            options: options.clone(),
            access: hand.access().method.to_string(),
            setup: setup_of(hand.access()),
            ..Lesson::default()
        };
        let begun = Sitting::begin(lesson, &Review::default(), trail.clone(), day.date, day.id, hand.now());
        let Some(mut sitting) = begun else { return Played::new() };
        let played = sit(&mut sitting, known, hand, &mut speller);
        trail = sitting.trail().clone();
        played
    })
}

fn sit(sitting: &mut Sitting, units_known: usize, hand: &mut Hand, speller: &mut Speller) -> Played {
    let mut played = Played::new();
    while let Some(view) = sitting.view() {
        let moves = match view {
            View::Choose(choosing) => {
                let offered =
                    Vec::from_iter(choosing.choices.into_iter().filter(|it| it.is_offered).map(|it| it.key));
                let (right, unit) = sitting.crib();
                let knows = match unit.is_none_or(|unit| unit.number() <= units_known) {
                    true => KNOWN,
                    false if unit == sitting.unit() => BEING_TAUGHT,
                    false => 0.0,
                };
                let guess = hand.chance.random_range(0..offered.len());
                let right = offered.iter().position(|key| Some(key.as_str()) == right);
                let meant = right.filter(|_| hand.chance.random_bool(knows)).unwrap_or(guess);
                hand.wait(4.0);
                hand.face(offered.iter().map(|_| 1));
                let ((picked, _), pick) = hand.choose((meant, 0));
                vec![(Move::Pick(offered[picked].clone()), pick, hand.now())]
            }
            // A made-up hand spells any word as well as any other, which would make its level meaningless.
            View::Meet(meeting) if meeting.topic == Topic::Level => {
                vec![(Move::NotToday, Default::default(), hand.now())]
            }
            View::Spell(spelling) => {
                let moves =
                    sitting::sit(spelling.sitting.clone(), hand, speller).into_iter().flat_map(|it| it.moves);
                moves.map(|(chosen, pick, at)| (Move::Spell(chosen), pick, at)).collect()
            }
            View::Meet(_) => {
                hand.wait(15.0);
                vec![(Move::Next, Default::default(), hand.now())]
            }
        };
        for (chosen, pick, at) in moves {
            let record =
                |effect| if let Effect::Record(attempt) = effect { Some((*attempt, at)) } else { None };
            played.extend(sitting.play(chosen, pick, at).into_iter().filter_map(record));
        }
    }
    played
}
