//! Leaving a game and coming back to it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::activities::quiz::{
    Answer, Category, Challenge, Move, QUESTIONS_PER_ROUND, QuestionId, Stage, Turn,
};

/// A game that is under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    id: u32,
    tallies: Vec<Tally>,
    asked: Vec<QuestionId>,
    player: usize,
    round: u32,
    done: u32,
    bet: u32,
    category: Category,
    point: Point,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Tally {
    points: i32,
    right: u32,
    answered: u32,
    bonus_rounds: u32,
    put: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Point {
    Choosing,
    /// The last of `asked`, with what has been typed on each line.
    Asking(Vec<String>),
    Marked {
        counts: bool,
    },
}

impl Game {
    /// `None` if nothing has been asked, or nothing is left to ask.
    pub fn save(&self) -> Option<Saved> {
        let point = match &self.stage {
            _ if self.asked.is_empty() || self.ends_on_next() => return None,
            Stage::Over => return None,
            Stage::Choosing => Point::Choosing,
            Stage::Asking(asking) => Point::Asking(match &asking.answer {
                Answer::Typed { lines, .. } => lines.iter().map(|line| line.entry.text()).collect(),
                Answer::Chosen { .. } => Vec::new(),
            }),
            Stage::Marked(marked) => Point::Marked { counts: marked.challenge != Some(Challenge::Discarded) },
        };
        let tallies = self.players.iter().zip(&self.put).map(|(player, &put)| Tally {
            points: player.points,
            right: player.right,
            answered: player.answered,
            bonus_rounds: player.bonus_rounds,
            put,
        });
        let Turn { player, round, done, bet, category } = self.turn;
        let (id, tallies, asked) = (self.id, tallies.collect(), self.asked.clone());
        Some(Saved { id, tallies, asked, player, round, done, bet, category, point })
    }

    /// Takes a new game to where a saved one stood. `None` if that had another number of players.
    /// A question that was being asked has its whole time again.
    pub fn resume(mut self, saved: Saved) -> Option<Self> {
        let Saved { id, tallies, asked, player, round, done, bet, category, point } = saved;
        if tallies.len() != self.players.len() || player >= tallies.len() || done >= QUESTIONS_PER_ROUND {
            return None;
        }
        for ((player, put), tally) in self.players.iter_mut().zip(&mut self.put).zip(tallies) {
            player.points = tally.points;
            player.right = tally.right;
            player.answered = tally.answered;
            player.bonus_rounds = tally.bonus_rounds;
            *put = tally.put;
        }
        self.id = id;
        self.asked = asked;
        self.turn = Turn { player, round, done, bet, category };
        let open = self.bank.all().find(|question| self.asked.last() == Some(&question.id())).cloned();
        match (point, open) {
            (Point::Choosing, _) => {}
            (Point::Marked { counts }, _) => _ = self.go_on(counts, Duration::ZERO),
            (Point::Asking(_), None) => _ = self.go_on(false, Duration::ZERO),
            (Point::Asking(lines), Some(question)) => {
                self.put_question(&question, Duration::ZERO);
                self.retype(&lines);
            }
        }
        Some(self)
    }

    fn retype(&mut self, lines: &[String]) {
        let Stage::Asking(asking) = &mut self.stage else { return };
        for (place, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            for played in [Move::GoToLine(place)].into_iter().chain(line.chars().map(Move::Type)) {
                asking.answer.edit(played);
            }
        }
    }
}
