//! A made-up class. Its records come from simulated children at the real activities and access methods.

mod cast;
mod games;
mod hand;
mod sitting;
mod speller;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use lessons::activities::spelling::{Detail, Lesson, Options, Sitting};
use lessons::progress::Goal;
use lessons::review::Review;
use lessons::{Attempt, Chance, ListId, Variety, WordList, library};
use rand::{RngExt, SeedableRng};
use store::{Change, Student};
use uuid::Uuid;

use self::cast::{ANIMALS, CAST, Character};
use self::hand::Hand;
use self::speller::Speller;
use crate::class::assignments::{Assignment, Who, Work};
use crate::report::{notes, wording};
use crate::session::setup_of;
use crate::settings::{Settings, access};

const WORDS_IN_A_LIST: usize = 12;
const DAYS_ON_A_LIST: usize = 10;
const DAYS_BETWEEN_GAMES: usize = 5;
const ATTENDANCE: f64 = 0.9;

/// The same days always give the same class.
pub(crate) struct Sample {
    days: Vec<Date>,
    lists: Vec<WordList>,
    zone: TimeZone,
}

impl Sample {
    pub(crate) const USUAL_STUDENTS: u16 = CAST.len() as u16;
    pub(crate) const USUAL_DAYS: u16 = 40;

    /// It runs for so many weekdays, all before `today`.
    pub(crate) fn new(days: u16, today: Date, zone: TimeZone) -> Self {
        let is_weekday = |day: &Date| !matches!(day.weekday(), Weekday::Saturday | Weekday::Sunday);
        let mut days: Vec<Date> =
            today.series(-1.day()).skip(1).filter(is_weekday).take(days.into()).collect();
        days.reverse();
        let lists = (0..days.len().div_ceil(DAYS_ON_A_LIST)).map(list).collect();
        Self { days, lists, zone }
    }

    /// The lists and their assignments, and then each child in turn with everything that they did.
    pub(crate) fn class(&self, students: u16) -> impl Iterator<Item = Vec<Change>> {
        let set = |(list, days): (&WordList, &[Date])| {
            let (who, work) = (Who::Group(t!("sample-class")), Work::List(list.id.clone()));
            let is_current = days.last() == self.days.last();
            let until =
                days.last().map(|last| if is_current { last.saturating_add(1.week()) } else { *last });
            let assignment = Assignment {
                from: Some(days[0]),
                until,
                ..Assignment::new(who, work, self.moment(days[0], Duration::ZERO))
            };
            [Change::SaveList(list.clone()), assignment.saving()]
        };
        let work = self.lists.iter().zip(self.days.chunks(DAYS_ON_A_LIST)).flat_map(set).collect();
        [work].into_iter().chain((0..students).map(|number| self.child(number.into())))
    }

    pub(crate) fn includes(student: &Student) -> bool {
        student.group == t!("sample-class")
    }

    fn child(&self, number: usize) -> Vec<Change> {
        let character = &CAST[number % CAST.len()];
        let mut chance = Chance::seed_from_u64(number as u64);
        let mut student = student(number, character, &mut chance);
        let (mut speller, mut review) =
            (Speller::new(character.weakness, character.habit), Review::default());
        let options = Options { mode: character.plan, words: 10, ..Options::default() };
        let mut changes = Vec::new();
        for (index, &day) in
            self.days.iter().enumerate().take(self.days.len().saturating_sub(character.days_away))
        {
            if let Some(interval) = character.later_interval.filter(|_| index >= self.days.len() / 2) {
                student.settings.insert(access::INTERVAL.key.into(), interval.into());
            }
            let is_games_day = (index + 1) % DAYS_BETWEEN_GAMES == 0;
            if index > 0 && !is_games_day && !chance.random_bool(ATTENDANCE) {
                continue;
            }
            let settings = Settings::of(&student);
            let mut hand =
                Hand::new(character.body, access::of(&settings), Chance::seed_from_u64(chance.random()));
            let current = index / DAYS_ON_A_LIST;
            let earlier = &self.lists[current.saturating_sub(2)..current];
            let lesson = Lesson {
                list: &self.lists[current],
                earlier,
                options: &options,
                scanning: access::scans(&settings),
            };
            let sitting = Sitting::begin(lesson, &review, day, id(&mut chance), hand.now());
            let spelt =
                sitting.into_iter().flat_map(|sitting| sitting::sit(sitting, &mut hand, &mut speller));
            let mut played: games::Played =
                spelt.map(|observed| (observed.attempt, observed.ended)).collect();
            if is_games_day {
                played.extend([games::alphabet, games::grid, games::quiz][index / DAYS_BETWEEN_GAMES % 3](
                    &mut hand,
                ));
            }
            for (attempt, ended) in played {
                if let Some(detail) = Detail::of(&attempt) {
                    review.add(&attempt, &detail, day);
                }
                let attempt = Attempt {
                    id: id(&mut chance),
                    student: student.id,
                    at: self.moment(day, ended),
                    ..attempt
                };
                changes.push(Change::Record(by(&hand, attempt)));
            }
        }
        changes.extend(
            self.goal().filter(|_| character.has_goal).map(|goal| notes::set_goal(student.id, Some(&goal))),
        );
        changes.insert(0, Change::AddStudent(student));
        changes
    }

    fn moment(&self, day: Date, into_lesson: Duration) -> jiff::Timestamp {
        let into_lesson = Duration::from_millis(into_lesson.as_millis() as u64);
        self.zone.to_timestamp(day.at(9, 30, 0, 0).saturating_add(into_lesson)).unwrap_or_default()
    }

    fn goal(&self) -> Option<Goal> {
        let (start, end) = (*self.days.first()?, self.days.last()?.saturating_add(2.weeks()));
        Some(Goal { start, baseline: 45, end, target: 85, ..Goal::default() })
    }
}

fn by(hand: &Hand, attempt: Attempt) -> Attempt {
    Attempt { access: hand.access().method.to_string(), setup: setup_of(hand.access()), ..attempt }
}

fn id(chance: &mut Chance) -> Uuid {
    uuid::Builder::from_random_bytes(chance.random()).into_uuid()
}

fn student(number: usize, character: &Character, chance: &mut Chance) -> Student {
    let (animal, picture) = ANIMALS[number % ANIMALS.len()];
    let name = match number / ANIMALS.len() {
        0 => animal.to_owned(),
        round => format!("{animal} {}", round + 1),
    };
    let plan = ("spelling.mode", wording::stored_name(character.plan));
    let settings = character.settings.iter().map(|&(key, value)| (key, value.to_owned())).chain([plan]);
    Student {
        id: id(chance),
        name: t!("sample-child", name = name),
        picture: picture.into(),
        group: t!("sample-class"),
        settings: settings.map(|(key, value)| (key.to_owned(), value)).collect(),
        ..Student::default()
    }
}

/// Words spread through one of the built-in lists, leaving out the very easiest lists.
fn list(number: usize) -> WordList {
    let catalogue = library::catalogue();
    let source = catalogue[(10 + 3 * number) % catalogue.len()].list(Variety::British);
    let words = source
        .words
        .into_iter()
        .skip(number / catalogue.len() % 4)
        .step_by(4)
        .take(WORDS_IN_A_LIST)
        .collect();
    let name = t!("sample-list", number = number + 1, name = source.name);
    WordList { id: ListId(format!("made-up-{}", number + 1)), name, words }
}
