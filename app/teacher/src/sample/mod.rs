//! A made-up class. Its records come from simulated children at the real activities and access methods.

mod cast;
mod hand;

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use lessons::progress::Goal;
use lessons::{Attempt, Chance, ListId, Variety, WordList, library};
use rand::{RngExt, SeedableRng};
use records::assignments::{Assignment, Work};
use records::goals::Aim;
use records::rulings::Ruling;
use records::testing::Test;
use records::{Change, Records, Student, Who};
use ui::session::attempts::stamped;
use ui::settings::{Settings, access};
use uuid::Uuid;

pub(crate) use self::cast::CAST_SIZE;
use self::cast::{ANIMALS, CAST};
#[cfg(test)]
pub(crate) use self::hand::Body;
pub(crate) use self::hand::Hand;

const WORDS_IN_A_LIST: usize = 12;
const DAYS_ON_A_LIST: usize = 10;
/// Counting from nought.
const TEST_DAY: usize = 8;
const DAYS_BETWEEN_GAMES: usize = 5;
const ATTENDANCE: f64 = 0.9;

/// How a simulated child does one activity.
#[derive(Clone, Copy)]
pub enum Play {
    /// On every school day. It is given the child's place in the cast, and may add to their settings.
    Daily(fn(usize, &mut Settings) -> Learner),
    /// The games take it in turns, one every few days.
    Game(fn(&mut Hand) -> Played),
}

/// It remembers from one day to the next.
pub(crate) type Learner = Box<dyn FnMut(Day, &mut Hand) -> Played>;
/// Each attempt, and when it ended.
pub(crate) type Played = Vec<(Attempt, Duration)>;

pub struct Day<'a> {
    pub date: Date,
    /// A child on the path has none.
    pub list: Option<&'a WordList>,
    pub earlier: &'a [WordList],
    /// The list's test is today, in place of practice.
    pub is_test: bool,
    /// For the day's sitting.
    pub id: Uuid,
}

/// The same days always give the same class.
pub struct Sample {
    days: Vec<Date>,
    lists: Vec<WordList>,
    zone: TimeZone,
}

impl Sample {
    pub const USUAL_STUDENTS: u16 = CAST.len() as u16;
    pub const USUAL_DAYS: u16 = 40;

    /// It runs for so many weekdays, all before `today`.
    pub fn new(days: u16, today: Date, zone: TimeZone) -> Self {
        let is_weekday = |day: &Date| !matches!(day.weekday(), Weekday::Saturday | Weekday::Sunday);
        let mut days: Vec<Date> =
            today.series(-1.day()).skip(1).filter(is_weekday).take(days.into()).collect();
        days.reverse();
        let lists = (0..days.len().div_ceil(DAYS_ON_A_LIST)).map(list).collect();
        Self { days, lists, zone }
    }

    /// The lists and their assignments, and then each child in turn with everything that they did.
    pub fn class(&self, students: u16) -> impl Iterator<Item = Vec<Change>> {
        let set = |(list, days): (&WordList, &[Date])| {
            let (who, work) = (Who::Group(t!("sample-class")), Work::List(list.id.clone()));
            let is_current = days.last() == self.days.last();
            let until =
                days.last().map(|last| if is_current { last.saturating_add(1.week()) } else { *last });
            let made = self.moment(days[0], Duration::ZERO);
            let assignment = Assignment { from: Some(days[0]), until, ..Assignment::new(who, work, made) };
            let test = days
                .get(TEST_DAY)
                .map(|&day| Assignment::test(assignment.who.clone(), list.id.clone(), day, made));
            [Change::SaveList(list.clone()), assignment.saving()]
                .into_iter()
                .chain(test.map(|test| test.saving()))
        };
        let work = self.lists.iter().zip(self.days.chunks(DAYS_ON_A_LIST)).flat_map(set).collect();
        [work].into_iter().chain((0..students).map(|number| self.child(number.into())))
    }

    pub(crate) fn is_in(records: &Records) -> bool {
        records.list(&list_id(0)).is_some()
    }

    fn child(&self, number: usize) -> Vec<Change> {
        let character = &CAST[number % CAST.len()];
        let mut chance = Chance::seed_from_u64(number as u64);
        let student = id(&mut chance);
        let mut settings = (character.settings)().into_iter().fold(Settings::default(), Settings::with);
        let (mut learners, mut games) = (Vec::new(), Vec::new());
        for play in crate::activities::PLAYS {
            match play {
                Play::Daily(learner) => learners.push(learner(number % CAST.len(), &mut settings)),
                Play::Game(game) => games.push(game),
            }
        }
        let mut changes = Vec::new();
        let days_present = self.days.len().saturating_sub(character.days_away);
        for (index, &day) in self.days.iter().enumerate().take(days_present) {
            if let Some(interval) = character.later_interval.filter(|_| index >= self.days.len() / 2) {
                settings.set(access::INTERVAL.to(interval));
            }
            let is_games_day = (index + 1) % DAYS_BETWEEN_GAMES == 0;
            let (current, is_test) =
                (index / DAYS_ON_A_LIST, index % DAYS_ON_A_LIST == TEST_DAY && !character.is_on_path);
            let tested = &self.lists[current];
            changes.extend(is_test.then(|| Test::new(tested.id.clone(), day).closed().saving(student)));
            if index > 0 && !is_games_day && !chance.random_bool(ATTENDANCE) {
                let absence = Ruling {
                    list: tested.id.clone(),
                    list_name: tested.name.clone(),
                    day,
                    round: 0,
                    mark: None,
                };
                changes.extend(absence.saving(student).into_iter().filter(|_| is_test));
                continue;
            }
            let mut hand =
                Hand::new(character.body, access::of(&settings), Chance::seed_from_u64(chance.random()));
            let (list, earlier) = (&self.lists[current], &self.lists[current.saturating_sub(2)..current]);
            let (list, mut played) = ((!character.is_on_path).then_some(list), Played::new());
            for learner in &mut learners {
                played.extend(learner(
                    Day { date: day, list, earlier, is_test, id: id(&mut chance) },
                    &mut hand,
                ));
            }
            if let Some(game) = games.iter().cycle().nth(index / DAYS_BETWEEN_GAMES).filter(|_| is_games_day)
            {
                played.extend(game(&mut hand));
            }
            for (attempt, ended) in played {
                let at = self.moment(day, ended);
                changes.push(Change::Record(stamped(attempt, id(&mut chance), student, at, hand.access())));
            }
        }
        if let Some(line) = self.goal().filter(|_| character.has_goal) {
            changes.push(Aim { key: student.to_string(), line, ..Aim::default() }.saving(student));
        }
        changes.insert(0, Change::AddStudent(self::student(number, student, settings)));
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

pub fn id(chance: &mut Chance) -> Uuid {
    uuid::Builder::from_random_bytes(chance.random()).into_uuid()
}

fn student(number: usize, id: Uuid, Settings(settings): Settings) -> Student {
    let (animal, picture) = ANIMALS[number % ANIMALS.len()];
    let name = match number / ANIMALS.len() {
        0 => animal.to_owned(),
        round => format!("{animal} {}", round + 1),
    };
    Student {
        id,
        name: t!("sample-child", name = name),
        picture: picture.into(),
        group: t!(if CAST[number % CAST.len()].is_on_path { "sample-class.on-path" } else { "sample-class" }),
        settings,
        ..Student::default()
    }
}

/// Words spread through one of the built-in lists, leaving out the very easiest lists.
fn list(number: usize) -> WordList {
    let catalogue = library::catalogue();
    let source = catalogue[(10 + 3 * number) % catalogue.len()].list(Variety::British);
    let first = number / catalogue.len() % 4;
    let words = source.words.into_iter().skip(first).step_by(4).take(WORDS_IN_A_LIST).collect();
    let name = t!("sample-list", number = number + 1, name = source.name);
    WordList { id: list_id(number), name, words }
}

fn list_id(number: usize) -> ListId {
    ListId(format!("made-up-{}", number + 1))
}
