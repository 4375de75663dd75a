//! The course of a game: turns, questions, marking and bonus rounds.

mod saved;

use std::time::Duration;

use rand::RngExt;

pub use self::saved::Saved;
use super::{
    ACTIVITY, Answer, AskedQuestions, Asking, BETS, BONUS_THRESHOLDS, Bank, Category, Challenge, Detail,
    Effect, Judgement, Marked, Move, Options, Player, QUESTIONS_PER_ROUND, Question, QuestionId, ROUNDS,
    Stage, Turn,
};
use crate::matching::Mark;
use crate::task::{DELETE, DONE, Help};
use crate::{AnyDetail, Attempt, Chance, Pick, UnknownFields};

/// A second Done this soon after "nearly", with nothing changed, is a double hit and not the second try.
const DOUBLE_HIT: Duration = Duration::from_secs(2);
/// A key held down must not swell the record.
const MOST_PICKS: usize = 300;

/// Every `now` is read from a clock that stands still during a rest.
#[derive(Debug)]
pub struct Game {
    id: u32,
    players: Vec<Player>,
    /// The most questions that each player can be asked with none repeated. A short pack makes a short game.
    shares: Vec<u32>,
    /// How many each player has been asked, discarded ones included.
    put: Vec<u32>,
    bank: Bank,
    history: AskedQuestions,
    asked: Vec<QuestionId>,
    chance: Chance,
    turn: Turn,
    stage: Stage,
    clock_started: Option<Duration>,
    nearly_at: Duration,
    /// When the question appeared, and what has been picked and asked for since.
    asked_at: Duration,
    picks: Vec<Pick>,
    help: Vec<Help>,
}

impl Game {
    pub const MOST_PLAYERS: usize = 4;

    /// None unless there are one to four players.
    pub fn new(
        players: Vec<Options>,
        bank: Bank,
        history: AskedQuestions,
        mut chance: Chance,
    ) -> Option<Self> {
        let seat = |options| Player { options, points: 0, right: 0, answered: 0, bonus_rounds: 0 };
        (1..=Self::MOST_PLAYERS).contains(&players.len()).then(|| Self {
            id: chance.random(),
            shares: shares(&players, &bank),
            put: vec![0; players.len()],
            players: players.into_iter().map(seat).collect(),
            bank,
            history,
            asked: Vec::new(),
            chance,
            turn: Turn { player: 0, round: 1, done: 0, bet: BETS[0], category: Category::Why },
            stage: Stage::Choosing,
            clock_started: None,
            nearly_at: Duration::ZERO,
            asked_at: Duration::ZERO,
            picks: Vec::new(),
            help: Vec::new(),
        })
    }

    /// The most questions that any of these players is asked in a game, before bonus rounds.
    pub fn length_for(players: &[Options], bank: &Bank) -> u32 {
        shares(players, bank).into_iter().max().unwrap_or_default().min(ROUNDS * QUESTIONS_PER_ROUND)
    }

    /// The present player's rounds, without bonus ones.
    pub fn rounds(&self) -> u32 {
        self.shares[self.turn.player].div_ceil(QUESTIONS_PER_ROUND).min(ROUNDS)
    }

    /// The questions in the present turn.
    pub fn turn_length(&self) -> u32 {
        let before = self.put[self.turn.player]
            .saturating_sub(self.turn.done + u32::from(self.stage != Stage::Choosing));
        self.shares[self.turn.player].saturating_sub(before).clamp(1, QUESTIONS_PER_ROUND)
    }

    fn has_questions_left(&self, player: usize) -> bool {
        self.put[player] < self.shares[player]
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player whose turn it is.
    pub fn player(&self) -> &Player {
        &self.players[self.turn.player]
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn history(&self) -> &AskedQuestions {
        &self.history
    }

    /// Whether the marking on show earns the player a bonus round, if it stands.
    pub fn earns_bonus_round(&self) -> bool {
        let has_enough =
            self.shares[self.turn.player] > (ROUNDS + self.player().bonus_rounds) * QUESTIONS_PER_ROUND;
        has_enough && thresholds_reached(self.player()) > self.player().bonus_rounds
    }

    /// Whether the marking on show is the last of the game.
    pub fn ends_on_next(&self) -> bool {
        matches!(&self.stage, Stage::Marked(marked) if marked.challenge != Some(Challenge::Discarded))
            && self.turn.done + 1 == self.turn_length()
            && self.next_turn().is_none()
    }

    pub fn clock_has_started(&self) -> bool {
        self.clock_started.is_some()
    }

    /// None unless a timed question is being asked.
    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        let Stage::Asking(asking) = &self.stage else { return None };
        Some(asking.terms.time_allowed()?.saturating_sub(self.taken(now)))
    }

    /// As [`Self::play`], and the move goes into the question's record. `how` tells how it was selected.
    pub fn pick(&mut self, played: Move, how: Pick, now: Duration) -> Vec<Effect> {
        let key = match played {
            Move::Type(letter) => Some(letter.to_string()),
            Move::Delete => Some(DELETE.to_owned()),
            Move::Done => Some(DONE.to_owned()),
            Move::Pick(choice) => Some(format!("choice-{}", choice + 1)),
            _ => None,
        };
        let at = now.saturating_sub(self.asked_at).as_secs_f32();
        self.picks.extend(key.filter(|_| self.picks.len() < MOST_PICKS).map(|key| Pick { key, at, ..how }));
        self.help.extend((played == Move::Pass).then_some(Help::Skip));
        self.play(played, now)
    }

    /// Notes that the player asked to hear the question again.
    pub fn said_again(&mut self) {
        self.help.extend(matches!(self.stage, Stage::Asking(_)).then_some(Help::SayAgain));
    }

    pub fn play(&mut self, played: Move, now: Duration) -> Vec<Effect> {
        if self.time_left(now) == Some(Duration::ZERO) {
            return self.mark(Judgement::Late, Vec::new(), now);
        }
        match (&mut self.stage, played) {
            (Stage::Choosing, Move::Begin { bet, category }) => {
                self.turn.bet = bet;
                self.turn.category = category;
                self.ask(now)
            }
            (Stage::Asking(_), Move::Pass) => self.mark(Judgement::Wrong, Vec::new(), now),
            (Stage::Asking(_), Move::Done) => self.hand_in(now),
            (Stage::Asking(asking), _) => {
                if played == Move::StartClock || asking.answer.edit(played) {
                    self.clock_started.get_or_insert(now);
                }
                Vec::new()
            }
            (Stage::Marked(marked), Move::Challenge(challenge)) if marked.allows(challenge) => {
                let player = &mut self.players[self.turn.player];
                tally(player, marked, -1);
                marked.challenge = Some(challenge);
                tally(player, marked, 1);
                self.announce_marking()
            }
            (Stage::Marked(marked), Move::Next) => {
                let counts = marked.challenge != Some(Challenge::Discarded);
                self.go_on(counts, now)
            }
            _ => Vec::new(),
        }
    }

    /// A discarded question does not count and is replaced, so that a round is still four.
    fn go_on(&mut self, counts: bool, now: Duration) -> Vec<Effect> {
        self.turn.done += u32::from(counts);
        // Bonus rounds wait until now, when the marking can no longer be challenged.
        let player = &mut self.players[self.turn.player];
        player.bonus_rounds = player.bonus_rounds.max(thresholds_reached(player));
        let has_more = self.turn.done < QUESTIONS_PER_ROUND && self.has_questions_left(self.turn.player);
        if has_more { self.ask(now) } else { self.pass_turn() }
    }

    fn taken(&self, now: Duration) -> Duration {
        self.clock_started.map_or(Duration::ZERO, |started| now.saturating_sub(started))
    }

    fn ask(&mut self, now: Duration) -> Vec<Effect> {
        let mut pool = self.bank.pool(&self.player().options);
        let is_new = |question: &&Question| !self.asked.contains(&question.id());
        if pool.iter().any(is_new) {
            pool.retain(is_new);
        }
        let Some(question) = self.history.draw(&pool, self.turn.category, &self.asked, &mut self.chance)
        else {
            return self.finish();
        };
        self.asked.push(question.id());
        self.put[self.turn.player] += 1;
        self.put_question(&question.clone(), now)
    }

    fn put_question(&mut self, question: &Question, now: Duration) -> Vec<Effect> {
        let (options, lenders) = (&self.players[self.turn.player].options, Vec::from_iter(self.bank.all()));
        self.stage = Stage::Asking(Asking::new(question, options, self.turn.bet, &lenders, &mut self.chance));
        self.clock_started = None;
        self.asked_at = now;
        self.picks.clear();
        self.help.clear();
        vec![Effect::Asked]
    }

    fn hand_in(&mut self, now: Duration) -> Vec<Effect> {
        let Stage::Asking(asking) = &mut self.stage else { return Vec::new() };
        let is_double_hit = asking.nearly == Some(asking.entered()) && now < self.nearly_at + DOUBLE_HIT;
        if asking.entered().is_empty() || is_double_hit {
            return Vec::new();
        }
        if let Answer::Typed { lines, current } = &mut asking.answer
            && let Some(empty) = lines.iter().position(|line| line.entry.is_empty())
            && empty != *current
        {
            *current = empty;
            return Vec::new();
        }
        match asking.mark() {
            (Mark::Exact, _) => self.mark(Judgement::Right, Vec::new(), now),
            (Mark::Forgiven, misspelt) => self.mark(Judgement::Misspelt, misspelt, now),
            (Mark::Nearly, _) if asking.nearly.is_none() => {
                asking.nearly = Some(asking.entered());
                self.nearly_at = now;
                asking.go_to_worst_line();
                vec![Effect::Nearly]
            }
            _ => self.mark(Judgement::Wrong, Vec::new(), now),
        }
    }

    fn mark(&mut self, outcome: Judgement, misspelt: Vec<(String, String)>, now: Duration) -> Vec<Effect> {
        let Stage::Asking(asking) = &self.stage else { return Vec::new() };
        let taken = self.taken(now).min(asking.terms.time_allowed().unwrap_or(Duration::MAX));
        let marked = Marked { asking: asking.clone(), outcome, misspelt, challenge: None, taken };
        tally(&mut self.players[self.turn.player], &marked, 1);
        self.stage = Stage::Marked(marked);
        self.announce_marking()
    }

    fn announce_marking(&mut self) -> Vec<Effect> {
        let Stage::Marked(marked) = &self.stage else { return Vec::new() };
        let Asking { question, terms, nearly, .. } = &marked.asking;
        let detail = Detail {
            game: self.id,
            number: self.asked.len() as u32,
            round: self.turn.round,
            question: question.id(),
            quotation: question.quotation.clone(),
            category: question.category,
            level: question.level,
            kind: marked.asking.kind(),
            bet: terms.bet,
            points: marked.points(),
            outcome: marked.outcome,
            nearly: nearly.clone(),
            misspelt: marked.misspelt.clone(),
            challenge: marked.challenge,
            unknown: UnknownFields::new(),
        };
        let attempt = Attempt {
            activity: ACTIVITY.to_owned(),
            target: marked.asking.solution(),
            entered: marked.asking.entered(),
            correct: marked.is_right(),
            seconds: if marked.challenge.is_none() { marked.taken.as_secs_f64() } else { 0.0 },
            picks: std::mem::take(&mut self.picks),
            help: self.help.drain(..).map(|help| help.name().to_owned()).collect(),
            detail: AnyDetail::Quiz(Box::new(detail)),
            ..Attempt::default()
        };
        vec![Effect::Record(Box::new(attempt)), Effect::Marked]
    }

    /// The round and the player. A bonus round that the marking on show earns is counted.
    fn next_turn(&self) -> Option<(u32, usize)> {
        let last_round = ROUNDS + BONUS_THRESHOLDS.len() as u32;
        let seats = (self.turn.round..=last_round)
            .flat_map(|round| (0..self.players.len()).map(move |player| (round, player)));
        let rounds_of = |player: &Player| ROUNDS + player.bonus_rounds.max(thresholds_reached(player));
        seats.filter(|seat| *seat > (self.turn.round, self.turn.player)).find(|&(round, player)| {
            round <= rounds_of(&self.players[player]) && self.has_questions_left(player)
        })
    }

    fn pass_turn(&mut self) -> Vec<Effect> {
        let Some((round, player)) = self.next_turn() else { return self.finish() };
        self.turn = Turn { player, round, done: 0, ..self.turn };
        self.stage = Stage::Choosing;
        vec![Effect::TurnBegan]
    }

    fn finish(&mut self) -> Vec<Effect> {
        self.stage = Stage::Over;
        vec![Effect::Over]
    }
}

/// Players who draw on the same questions split them.
fn shares(players: &[Options], bank: &Bank) -> Vec<u32> {
    let pools = Vec::from_iter(players.iter().map(|options| bank.pool(options)));
    let sharers = |pool| pools.iter().filter(|other| *other == pool).count();
    pools.iter().map(|pool| (pool.len() / sharers(pool)).max(1) as u32).collect()
}

/// Counts a marking towards a player's totals, or with a `sign` of -1 takes it back.
fn tally(player: &mut Player, marked: &Marked, sign: i32) {
    let counts = marked.challenge != Some(Challenge::Discarded);
    player.points += sign * marked.points();
    player.right = player.right.saturating_add_signed(sign * i32::from(marked.is_right()));
    player.answered = player.answered.saturating_add_signed(sign * i32::from(counts));
}

fn thresholds_reached(player: &Player) -> u32 {
    BONUS_THRESHOLDS.iter().filter(|threshold| player.points >= **threshold).count() as u32
}
