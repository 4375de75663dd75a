//! Makes moves, and turns what follows into speech, chimes and records.

use lessons::activities::quiz::{Answer, Effect, Move, Player, Score, Stage};

use records::quiz::{self, Seat};

use super::{Cx, Round, marked, over, quotation};
use crate::play::quiz::seat::Seated;
use crate::prelude::*;

/// A little slower than a voice at its usual rate.
const READING_A_WORD: Duration = Duration::from_millis(420);

impl Round {
    pub(super) fn play(&mut self, played: Move, cx: &mut Cx<'_>) {
        self.ticked_at = self.stopwatch.read(cx.now());
        let before = self.game.stage().clone();
        let effects = self.game.pick(played, cx.pick(), self.ticked_at);
        if effects.is_empty() {
            self.acknowledge(played, &before, cx);
        }
        for effect in effects {
            match effect {
                Effect::TurnBegan => self.must_greet = true,
                Effect::Asked => self.begin_question(cx),
                Effect::Nearly => {
                    cx.voice().chime(Chime::TryAgain);
                    cx.voice().prompt(t!("quiz-nearly"));
                }
                Effect::Marked => {
                    self.is_challenging = false;
                    let is_right = matches!(self.game.stage(), Stage::Marked(marked) if marked.is_right());
                    cx.voice().chime(if is_right { Chime::WordDone } else { Chime::TryAgain });
                    self.speak(cx);
                }
                Effect::Record(attempt) => {
                    // Saved as one, so that a crash can neither lose an answer nor ask for it twice.
                    let record = self.seat().student().map(|student| cx.world().recording(*attempt, student));
                    cx.save(record.into_iter().chain([self.keeping(cx.world())]));
                }
                Effect::Over => self.finish(cx),
            }
        }
    }

    /// Says whatever is on the screen.
    pub(super) fn speak(&self, cx: &Cx<'_>) {
        cx.voice().prompt(self.wording(cx.world()));
    }

    fn wording(&self, world: &World) -> String {
        match self.game.stage() {
            _ if self.rest.is_some() => t!("quiz-resting.spoken"),
            Stage::Choosing => {
                format!("{} {}. {}", self.whose_turn(world), self.round_name(), self.what_to_choose())
            }
            Stage::Asking(asking) => quotation::spoken(asking),
            Stage::Marked(_) if self.is_challenging => t!("quiz-challenge.ask"),
            Stage::Marked(marked) => marked::spoken(marked, self.game.earns_bonus_round()),
            Stage::Over => {
                let score = |(seat, player): (&Seat, &Player)| over::result(&seat.name(world), player);
                let scores = self.seats.iter().zip(self.game.players()).map(score).join(" ");
                format!("{} {scores}", self.verdict(world))
            }
        }
    }

    pub(super) fn begin_question(&mut self, cx: &mut Cx<'_>) {
        cx.save([kinds::quiz_asked::at().put(self.game.history())]);
        self.asked += 1;
        let world = cx.world();
        let words = self.wording(world);
        let is_read_out = world.hearing.can_speak() && world.settings.get(&speech::PROMPTS);
        let to_read = if is_read_out { words.split_whitespace().count() as u32 } else { 0 };
        self.read_by =
            self.ticked_at + READING_A_WORD * to_read * 100 / world.settings.get(&speech::RATE).max(1);
        cx.voice().prompt(words);
    }

    /// Answers a move that marked nothing.
    fn acknowledge(&self, played: Move, before: &Stage, cx: &Cx<'_>) {
        let Stage::Asking(asking) = self.game.stage() else { return };
        match (played, &asking.answer) {
            (Move::Type(letter), _) if before != self.game.stage() && letter != ' ' => {
                cx.voice().echo(letter)
            }
            (Move::Pick(_), _) => {
                cx.voice().say(asking.entered());
                cx.focus("done");
            }
            (Move::Done, _) if asking.entered().is_empty() => cx.voice().say(t!("quiz-answer-first")),
            (Move::Done | Move::GoToLine(_), Answer::Typed { lines, current }) => {
                cx.voice().say(quotation::part_name(lines[*current].part, &asking.question));
            }
            _ => {}
        }
    }

    fn finish(&mut self, cx: &mut Cx<'_>) {
        self.enter_scores(cx);
        cx.voice().chime(if self.is_worth_cheering() { Chime::SittingDone } else { Chime::WordDone });
        self.speak(cx);
    }

    pub(super) fn enter_scores(&mut self, cx: &mut Cx<'_>) {
        let mut top_ten = quiz::top_ten(cx.records());
        // The best first, so that no place is pushed down by the same game.
        for index in self.standings() {
            let seat = &self.seats[index];
            let score = Score {
                student: seat.student(),
                name: seat.name(cx.world()),
                points: self.game.players()[index].points,
                access: seat.settings(cx.world()).text(&access::METHOD),
            };
            if let Some(place) = top_ten.enter(score.clone()) {
                // A guest's name goes when the child who invited them is erased.
                let owner = score.student.unwrap_or(cx.world().player_id());
                cx.save([kinds::quiz_score::at(owner, cx.world().timestamp(), Uuid::new_v4()).put(&score)]);
                self.new_entries.push((score.access, place));
            }
        }
    }
}
