//! Otter at a taught sitting. Every answer goes through the screen; only what the right one is comes from the saved sitting.

use std::time::Duration;

use child::play::games::{self, Game};
use jiff::tz::TimeZone;
use lessons::activities::teach::{Lesson, Move, Sitting, View};
use lessons::path::{self, Trail, Unit};
use lessons::progress::Ledger;
use lessons::reading::Overruled;
use lessons::task::Task;
use lessons::{Pick, Variety};
use records::kinds;

use crate::journey::Journey;

/// Longer than an answer stays on the stage.
pub const CHEER: Duration = Duration::from_millis(1400);

/// What a simulated child does at one step.
pub enum Reply {
    Right,
    /// The choice at this place among those offered, going round, or a word with nothing right in it.
    Guess(usize),
}

impl Journey {
    /// At Otter's home, in Teach with no list, and at this unit if one is given.
    pub fn on_path(unit: Option<&str>, settings: &[(&str, &str)]) -> Self {
        let mut journey = Self::with_class();
        settings.iter().for_each(|(key, value)| journey.set("Otter", key, value));
        journey.put_on_path(unit);
        journey.click("Otter");
        journey
    }

    pub fn put_on_path(&mut self, unit: Option<&str>) {
        self.delete_lists();
        self.set("Otter", "spelling.mode", "teach");
        let (otter, unit) = (self.student("Otter").id, unit.map(|unit| path::find(unit).unwrap()));
        let steering = records::path::steering(self.records(), otter, unit, self.timestamp());
        self.save(steering.into());
    }

    /// The sitting as it was last saved. `None` once it is over.
    pub fn taught(&self) -> Option<Sitting> {
        let kinds::Entry { key, value: saved, .. } =
            kinds::taught_sitting::KIND.all(self.records()).next()?;

        let list = lessons::ListId(key.split_once(' ')?.1.to_owned());
        let list =
            self.records().list(&list).cloned().or(path::by_list(&list).map(|it| it.list(Variety::British)));
        let lesson = Lesson { list, ..Lesson::default() };
        let trail = Trail::new(records::path::course(self.records()), Variety::British);
        Sitting::resume(saved, lesson, trail, jiff::civil::Date::ZERO, Duration::ZERO)
    }

    /// The task of the present step. A step that asks nothing has none.
    pub fn task(&self) -> Option<Task> {
        match self.taught()?.view()? {
            View::Choose(choosing) => Some(choosing.task),
            View::Spell(spelling) if spelling.sentence.is_some() => Some(Task::SENTENCE),
            View::Spell(_) => Some(Task::SPELL),
            View::Meet(_) => None,
        }
    }

    pub fn word_asked(&self) -> String {
        match self.taught().unwrap().view().unwrap() {
            View::Choose(choosing) => choosing.example.entry.word.text,
            View::Spell(spelling) => spelling.entry.word.text.clone(),
            view => panic!("{view:?} asks nothing"),
        }
    }

    pub fn choices(&self) -> Vec<String> {
        self.buttons_in("Choices")
    }

    pub fn games(&self) -> Vec<String> {
        self.buttons_in("Games")
    }

    fn buttons_in(&self, group: &str) -> Vec<String> {
        let seen = self.seen();
        let Some(group) = seen.iter().find(|seen| seen.name == group) else { return Vec::new() };
        let inside = seen.iter().filter(|seen| seen.is_target && group.bounds.contains(seen.bounds.centre()));
        inside.map(|seen| seen.name.clone()).collect()
    }

    pub fn game(&self) -> Option<&'static Game> {
        games::named(&self.taught()?.round()?.game)
    }

    /// Makes Otter's next answer the last of a round of this game, whatever they were offered.
    pub fn stage_last_answer_in(&mut self, game: &Game) {
        while self.taught().is_none() || self.task().is_none() {
            match self.taught() {
                None => self.choose("More words"),
                Some(_) if self.offers("Not today") => self.choose("Not today"),
                Some(_) => self.reply(Reply::Right),
            }
        }
        self.choose("Back");
        let mut saved = serde_json::to_value(self.taught().unwrap().save()).unwrap();
        saved["round"] = serde_json::json!({ "game": game.name, "step": 9, "answers_left": 1 });
        let slot = kinds::taught_sitting::at(self.student("Otter").id, None);
        self.save(vec![slot.put(&serde_json::from_value(saved).unwrap())]);
        self.choose("Spelling");
    }

    pub fn right_choice(&self) -> String {
        button_for(&self.taught().unwrap())
    }

    pub fn wrong_choice(&self) -> String {
        self.choices().into_iter().find(|choice| *choice != self.right_choice()).unwrap()
    }

    /// Takes the present step by the access method in force, and waits for the next.
    pub fn reply(&mut self, reply: Reply) {
        self.reply_and_watch(reply);
        self.wait_out_cheer();
    }

    /// As [`Self::reply`], without the wait.
    pub fn reply_and_watch(&mut self, reply: Reply) {
        if let Some(game) = self.games().first() {
            return self.choose(game);
        }
        let mut sitting = self.taught().unwrap();
        match (self.task(), reply) {
            (None, _) => self.choose("Next"),
            (Some(task), reply) if !task.is_choice() => {
                let word = self.word_asked().to_lowercase();
                let spelt = if matches!(reply, Reply::Right) {
                    word
                } else {
                    if self.offers("q") { "q" } else { "t" }.repeat(word.len())
                };
                spelt.chars().for_each(|letter| self.choose(&letter.to_string()));
                self.choose("Done");
            }
            (_, Reply::Guess(place)) => {
                let choices = self.choices();
                self.choose(&choices[place % choices.len()]);
            }
            (_, Reply::Right) => {
                let step = sitting.step_number();
                while let (Some(right), true) =
                    (sitting.crib().0.map(str::to_owned), sitting.step_number() == step)
                {
                    // A child who points is saved only between steps, and may be further on than this.
                    if self.choices().contains(&button_for(&sitting)) {
                        self.choose(&button_for(&sitting));
                    }
                    sitting.play(Move::Pick(right), Pick::default(), Duration::ZERO);
                }
            }
        }
    }

    /// In small steps, so that no scan runs on meanwhile.
    pub fn wait_out_cheer(&mut self) {
        while !["All done!", "Finished"].contains(&self.title())
            && self.choices().is_empty()
            && self.games().is_empty()
            && !self.offers("Next")
            && !self.offers("Done")
        {
            self.wait(CHEER / 7);
        }
    }

    /// Answers rightly, by pointer, up to the first step with this task.
    pub fn go_on_to(&mut self, task: Option<Task>) {
        while self.task() != task || (task.is_some() && !self.games().is_empty()) {
            self.reply(Reply::Right);
        }
    }

    /// Plays to the end of the sitting. `decide` is given the unit of each step.
    pub fn sit(&mut self, mut decide: impl FnMut(Option<&Unit>) -> Reply) {
        while let Some(sitting) = self.taught() {
            self.reply(decide(sitting.crib().1));
        }
    }

    pub fn trail(&mut self) -> Trail {
        let steer = kinds::path_steer::KIND.all(self.records()).next().map(|steer| steer.value);
        let ledger = Ledger::new(&self.attempts("Otter"), Overruled::default());
        ledger.trail(
            &records::path::course(self.records()),
            steer.as_ref(),
            &TimeZone::UTC,
            Variety::British,
            path::unit_for_misspelling,
        )
    }

    /// The app is started again the next day, and Otter opens Spelling.
    pub fn come_back_tomorrow(&mut self) {
        self.restart_after(Duration::from_secs(24 * 3600), |_| ());
        self.click_through(&["Otter", "Spelling"]);
    }
}

fn button_for(sitting: &Sitting) -> String {
    match sitting.crib().0.unwrap() {
        "double" => "double the last letter",
        "drop-e" => "drop the e",
        "y-to-i" => "y changes to i",
        "f-to-v" => "f changes to v",
        "drop-le" => "drop the le",
        "ie-to-y" => "ie changes to y",
        "nothing" => "nothing changes",
        letters => letters,
    }
    .to_owned()
}
