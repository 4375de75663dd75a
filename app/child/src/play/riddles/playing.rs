//! A run of riddles. A wrong pick is only put aside, so every child gets to the end.

use lessons::activities::riddles::{Kind, Riddle};
use lessons::activities::teach::STEPS_OF_A_GAME;

use super::goes_by_sight;
use crate::play::games::{Game, Playing};
use crate::play::spelling::sitting_screen::{Cheer, MessageOf, Played, SittingScreen, Steps};
use crate::prelude::*;

const CHEER: Duration = Duration::from_millis(1300);
const GOES_ON: Played<Shown> = Played { ends_step: false, attempt: None, cheer: None };

pub(super) struct Riddles {
    pub activity: &'static str,
    pub riddles: Vec<Riddle>,
    pub solved: usize,
    /// How many of the present riddle's picks have been made.
    pub found: usize,
    /// The wrong picks since the last right one.
    pub refused: Vec<usize>,
    pub game: Option<&'static Game>,
    pub playing: Option<Playing>,
    has_missed: bool,
    run: usize,
    best_run: usize,
    has_begun: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Move {
    Pick(usize),
    SayAgain,
}

pub(super) enum Shown {
    Solved(Box<Riddle>),
    Ending(String),
}

pub(super) type Message = MessageOf<Riddles>;

impl Riddles {
    pub(super) fn new(activity: &'static str, riddles: Vec<Riddle>, game: Option<&'static Game>) -> Self {
        Self {
            activity,
            riddles,
            solved: 0,
            found: 0,
            refused: Vec::new(),
            game,
            playing: None,
            has_missed: false,
            run: 0,
            best_run: 0,
            has_begun: false,
        }
    }

    pub(super) fn step(&self) -> usize {
        self.solved * STEPS_OF_A_GAME / self.riddles.len().max(1)
    }

    /// After two wrong picks, the child is shown the right one.
    pub(super) fn shown_answer(&self) -> Option<usize> {
        self.riddles.get(self.solved)?.answer.get(self.found).copied().filter(|_| self.refused.len() >= 2)
    }

    fn ask(&self, before: Option<String>, is_help: bool, cx: &Context<'_, Message>) {
        let Some(Riddle { kind, word, choices, .. }) = self.riddles.get(self.solved) else { return };
        let is_new = self.solved == 0 || self.riddles[self.solved - 1].kind != *kind || is_help;
        let clue = match kind {
            Kind::Capital => vec![Saying::Line(cx.world().letter_name(&word.text[..1]))],
            Kind::Order => {
                let left = choices.iter().enumerate().filter(|(place, _)| !self.refused.contains(place));
                left.map(|(_, choice)| Saying::Word(Word::new(choice))).collect()
            }
            Kind::SilentGap if !is_help && !cx.world().goes_by_ear() => Vec::new(),
            Kind::SilentGap => vec![Saying::Sentence(word.clone())],
            Kind::Gap => vec![Saying::Sentence(word.clone()), Saying::Word(word.clone())],
            Kind::FirstLetter | Kind::Hunt(_) => vec![Saying::Word(word.clone())],
        };
        let lines = before.into_iter().chain(is_new.then(|| question(*kind)));
        cx.voice().teach(lines.map(Saying::Line).chain(clue).map(|saying| (0, saying)).collect());
    }

    fn solve(&mut self, riddle: Riddle, cx: &Context<'_, Message>) -> Cheer<Shown> {
        let from = self.step();
        self.solved += 1;
        self.found = 0;
        self.run = if std::mem::take(&mut self.has_missed) { 0 } else { self.run + 1 };
        self.best_run = self.best_run.max(self.run);
        cx.voice().teach(vec![(0, Saying::Line(t!("teach-yes"))), (0, Saying::Word(riddle.word.clone()))]);
        self.playing = self.game.map(|game| Playing { game, from, to: self.step(), best_run: self.best_run });
        let shown = Shown::Solved(Box::new(riddle));
        match self.playing {
            Some(playing) => Cheer { shown, animation: playing.begin(cx) },
            None => {
                cx.voice().chime(Chime::WordDone);
                Cheer::begin(shown, CHEER, cx.world())
            }
        }
    }
}

pub(super) fn question(kind: Kind) -> String {
    match kind {
        Kind::FirstLetter => t!("riddle.first-letter"),
        Kind::Capital => t!("riddle.capital"),
        Kind::Order => t!("riddle.order"),
        Kind::Hunt(_) => t!("riddle.hunt"),
        Kind::Gap | Kind::SilentGap => t!("riddle.gap"),
    }
}

impl Steps for Riddles {
    type Move = Move;
    type Button = std::convert::Infallible;
    type Cheered = Shown;

    const SAY_AGAIN: Move = Move::SayAgain;
    const WAITS_FOR_CHEER: bool = true;

    fn scene(screen: &SittingScreen<Self>, ui: &Ui<'_, Message>) -> Option<Scene> {
        match &screen.cheer {
            Some(cheer) => Some(screen.steps.cheering(ui, cheer)),
            None => screen.steps.asking(ui, goes_by_sight(ui)).filter(|_| !screen.is_resting),
        }
    }

    fn get_ready(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let is_over = self.solved >= self.riddles.len();
        if is_over {
            cx.nav().close();
        }
        !is_over
    }

    fn resume(&mut self, cx: &mut Context<'_, Message>) {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        self.ask(self.game.filter(|_| is_first).map(|game| game.line("begin")), false, cx);
    }

    fn say_resting(cx: &mut Context<'_, Message>) {
        cx.voice().tell(t!("teach-resting"));
    }

    fn play(&mut self, chosen: Move, cx: &mut Context<'_, Message>) -> Option<Played<Shown>> {
        let riddle = self.riddles.get(self.solved)?.clone();
        let Move::Pick(place) = chosen else {
            self.ask(None, true, cx);
            return Some(GOES_ON);
        };
        // Where a word has a letter twice, either tile will do.
        let wanted = &riddle.choices[riddle.answer[self.found]];
        if riddle.choices.get(place) != Some(wanted) {
            self.refused.push(place);
            self.has_missed = true;
            cx.voice().chime(Chime::TryAgain);
            cx.note_miss();
            let answer =
                self.shown_answer().map(|_| t!("riddle.answer", letters = letters::spell_out(wanted)));
            match answer {
                Some(answer) => cx.voice().tell(answer),
                None => self.ask(Some(t!("teach-hint")), true, cx),
            }
            return Some(GOES_ON);
        }
        self.refused.clear();
        self.found += 1;
        if self.found < riddle.answer.len() {
            cx.voice().chime(Chime::LetterPlaced);
            cx.voice().echo(wanted);
            return Some(GOES_ON);
        }
        Some(Played { ends_step: true, attempt: None, cheer: Some(self.solve(riddle, cx)) })
    }

    fn encore(&mut self, cx: &mut Context<'_, Message>) -> Option<Cheer<Shown>> {
        let (words, animation) = Playing::ending_after(&mut self.playing, cx)?;
        Some(Cheer { shown: Shown::Ending(words), animation })
    }

    fn press(_: &mut SittingScreen<Self>, button: Self::Button, _: &mut Context<'_, Message>) {
        match button {}
    }

    /// A choice is picked by its first letter or by its number.
    fn on_key(screen: &mut SittingScreen<Self>, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        let Some(riddle) = screen.steps.riddles.get(screen.steps.solved) else { return false };
        let typed = key.text.to_lowercase();
        let is_typed = |place: &usize| !typed.is_empty() && riddle.choices[*place].starts_with(&typed);
        let numbered = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let right = riddle.answer.get(screen.steps.found).copied();
        let place = numbered.filter(|place| *place < riddle.choices.len());
        let place = place.or_else(|| right.into_iter().chain(0..riddle.choices.len()).find(is_typed));
        let Some(place) = place.filter(|_| !key.repeat && !key.modifiers.is_shortcut()) else { return false };
        screen.play(Move::Pick(place), cx);
        true
    }
}
