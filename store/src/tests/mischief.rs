//! Staff, classroom computers and cards at work, while files are delayed, copied, deleted and edited, a pupil forges,
//! and programs are killed. `WORDWREN_SEEDS=100` runs more.
#![cfg(target_os = "linux")]

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use lessons::Chance;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use records::{Hitch, Who, register};

use super::holders::{forgeries, setting_list};
use super::interruptions::{folder_given, this_test_again};
use super::*;
use crate::Refusal;
use crate::class_folder::forging;

const STEPS: usize = 160;

/// Who may read a change.
#[derive(Clone, Copy, Debug)]
enum Audience {
    Everyone,
    Child(Uuid),
    StaffAbout(Uuid),
}

struct School {
    chance: Chance,
    place: TempDir,
    computers: Vec<(Bearer, Computer)>,
    children: Vec<Uuid>,
    /// Each rightful change has a word of its own.
    changes: Vec<(String, Audience)>,
    erased: BTreeSet<Uuid>,
    delayed: Vec<(PathBuf, Vec<u8>)>,
    /// One of each child's answers, which every computer that has the child has.
    answers: BTreeMap<Uuid, Uuid>,
}

impl School {
    fn new(seed: u64) -> Self {
        let place = scratch();
        let teacher = Computer::sharing(place.path());
        let mut answers = BTreeMap::new();
        let children = Vec::from_iter((0..4).map(|number| {
            let child = Student::new(format!("Child {number}"), "");
            let (id, answer) = (child.id, attempt(child.id, 0, "first"));
            answers.insert(id, answer.id);
            teacher.store().commit(&[Change::AddStudent(child), Change::Record(answer)]).unwrap();
            id
        }));
        let cards = [0, 0, 1, 2].map(|number| Bearer::Card(children[number]));
        let bearers = [Bearer::Staff, Bearer::Classroom, Bearer::Classroom].into_iter().chain(cards);
        let mut computers = Vec::from_iter(bearers.map(|it| (it, teacher.admit(it, place.path()))));
        computers.insert(0, (Bearer::Staff, teacher));
        let (changes, erased, delayed) = Default::default();
        Self {
            chance: Chance::seed_from_u64(seed),
            place,
            computers,
            children,
            changes,
            erased,
            delayed,
            answers,
        }
    }

    fn step(&mut self) {
        // Staff have the most to do.
        let who = self.chance.random_range(0..self.computers.len() + 2) % self.computers.len();
        match self.chance.random_range(0..20) {
            0..7 => self.act(who),
            7..15 => self.exchange(who),
            15 => self.kill(who),
            _ => self.meddle(),
        }
    }

    fn act(&mut self, who: usize) {
        let (bearer, computer) = &self.computers[who];
        let (records, word) = (computer.records(), format!("<{}>", self.changes.len()));
        let held = Vec::from_iter(self.children.iter().copied().filter(|it| records.student(*it).is_some()));
        let Some(&child) = held.choose(&mut self.chance) else { return };
        let number = self.changes.len();
        let (changes, audience) = match (bearer, self.chance.random_range(0..12)) {
            (Bearer::Card(_), 0..3) => {
                let other = *self.children.iter().find(|it| **it != child).unwrap();
                return forging::write(
                    &records,
                    self.place.path(),
                    &forgeries(child, other, self.answers[&child]),
                    false,
                );
            }
            (Bearer::Classroom, 0..3) => {
                (vec![set(child, &format!("access.{number}"), &word)], Audience::Child(child))
            }
            (Bearer::Staff, 0) => {
                (vec![put("remark", number, Some(child), &word)], Audience::StaffAbout(child))
            }
            (Bearer::Staff, 1) => {
                (vec![set(child, &format!("spelling.{number}"), &word)], Audience::Child(child))
            }
            (Bearer::Staff, 2) => {
                (setting_list(Who::Everyone, list(&number.to_string(), &[&word])).into(), Audience::Everyone)
            }
            (Bearer::Staff, 3) => {
                let new = Student::new(word.clone(), "");
                self.children.push(new.id);
                (vec![Change::AddStudent(new.clone())], Audience::Child(new.id))
            }
            (Bearer::Staff, 4) if self.erased.is_empty() => {
                self.erased.insert(child);
                return computer.commit(Change::EraseStudent(child));
            }
            (Bearer::Staff, 5 | 6) => {
                let day = register::left_on(&records, child).is_none().then(|| date(2026, 7, 1));
                return computer.commit(register::leaving(child, day));
            }
            (Bearer::Staff, 7) => {
                // Two teachers who renew everything at once would each have to be given the other's code.
                let lost = [
                    Bearer::Card(child),
                    Bearer::Classroom,
                    if who == 0 { Bearer::Staff } else { Bearer::Classroom },
                ];
                let renewal = computer.store().renew(*lost.choose(&mut self.chance).unwrap());
                return assert!(matches!(renewal, Ok(()) | Err(Error::Sharing(Refusal::CodeRenewed))));
            }
            (_, 8) => (
                vec![kinds::scene_thing::at(child, number, Default::default()).put(&word)],
                Audience::Child(child),
            ),
            _ => (vec![Change::Record(attempt(child, 1, &word))], Audience::Child(child)),
        };
        computer.store().commit(&changes).unwrap();
        self.changes.push((word, audience));
    }

    /// An adult types the teacher's code for it whenever it asks, which fails while its door is meddled with.
    fn exchange(&self, who: usize) {
        let (bearer, computer) = &self.computers[who];
        if computer.exchange().hitch == Some(Hitch::Renewed) {
            let codes = self.computers[0].1.store().codes().unwrap();
            let joined =
                codes.of(*bearer).map_or(Ok(()), |code| computer.join(self.place.path(), Some(code)));
            assert!(
                matches!(
                    joined,
                    Ok(())
                        | Err(Error::Sharing(
                            Refusal::WrongCode(_) | Refusal::CodeRenewed | Refusal::NothingToOpen
                        ))
                ),
                "{joined:?}"
            );
        }
    }

    fn kill(&mut self, who: usize) {
        let (bearer, computer) = self.computers.remove(who);
        let folder = computer.shut_down();
        let mut program = this_test_again(&[], folder.path()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(program.stdout.take().unwrap()).lines();
        lines.find(|line| line.as_ref().unwrap() == "exchanging").unwrap().unwrap();
        std::thread::sleep(Duration::from_micros(self.chance.random_range(0..30_000)));
        program.kill().unwrap();
        assert_eq!(program.wait().unwrap().code(), None, "it failed before it was killed");
        self.computers.insert(who, (bearer, Computer::start(folder)));
    }

    fn meddle(&mut self) {
        let mut files = sealed_files(self.place.path(), "");
        files.sort_by_key(|file| std::cmp::Reverse(file.metadata().unwrap().modified().unwrap()));
        let (how, how_many) =
            (self.chance.random_range(0..6), *[1, 3, 8, 1000].choose(&mut self.chance).unwrap());
        if how == 0 {
            return self.deliver();
        }
        for (file, other) in files.iter().zip(files.iter().rev()).take(how_many) {
            let mut bytes = fs::read(file).unwrap();
            match how {
                1 => self.delayed.push((file.clone(), bytes)),
                2 => {}
                // It will come back, long after it has been replaced.
                3 => {
                    self.delayed.push((file.clone(), bytes));
                    continue;
                }
                4 => {
                    fs::write(other, bytes).unwrap();
                    continue;
                }
                _ => {
                    let at = self.chance.random_range(0..=bytes.len());
                    if at % 2 == 0 {
                        bytes.truncate(at)
                    } else {
                        bytes[at - 1] ^= 1
                    }
                    fs::write(file, bytes).unwrap();
                    continue;
                }
            }
            fs::remove_file(file).unwrap();
        }
    }

    fn deliver(&mut self) {
        self.delayed.drain(..).for_each(|(file, bytes)| fs::write(file, bytes).unwrap());
    }

    fn settle(&self) {
        (0..5).for_each(|_| (0..self.computers.len()).for_each(|who| self.exchange(who)));
    }

    fn check(&mut self, seed: u64) {
        self.deliver();
        self.settle();
        // A leaver has no card to replace a renewed one, so that login's work waits until they are back.
        let teacher = &self.computers[0].1;
        for (bearer, _) in self.computers.iter().filter(|(_, it)| it.exchange().hitch.is_some()) {
            teacher.commit(register::leaving(bearer.child().unwrap(), None));
        }
        self.settle();
        let (roll, files) = (teacher.records(), bytes_under(self.place.path()));
        assert_eq!(*roll.erased(), self.erased, "seed {seed}");
        let newcomers =
            [Bearer::Staff, Bearer::Classroom].map(|it| (it, teacher.admit(it, self.place.path())));
        for (bearer, computer) in self.computers.iter().chain(&newcomers) {
            let is_present =
                |child| roll.student(child).is_some() && register::left_on(&roll, child).is_none();
            let may_read = |audience| match (*bearer, audience) {
                (Bearer::Staff, Audience::Child(child) | Audience::StaffAbout(child)) => {
                    !self.erased.contains(&child)
                }
                (_, Audience::StaffAbout(_)) => false,
                (bearer, Audience::Child(child)) => {
                    is_present(child) && bearer.child().is_none_or(|own| own == child)
                }
                (bearer, Audience::Everyone) => bearer.child().is_none_or(is_present),
            };
            let journal = fs::read_to_string(computer.folder.path().join("journal.wordwren")).unwrap();
            for (word, audience) in &self.changes {
                assert_eq!(
                    journal.contains(word),
                    may_read(*audience),
                    "seed {seed}: {word}, {audience:?}, on {bearer:?}"
                );
            }
            // A child can forge their own answers, for a computer that does not have the real ones yet.
            let forged = journal.lines().find(|line| {
                line.contains("forged") && !self.answers.values().any(|it| line.contains(&it.to_string()))
            });
            assert_eq!(forged, None, "seed {seed}");
            assert_eq!(
                News::all(&computer.records()).iter().find(|it| !matches!(it, News::Erased { .. })),
                None,
                "seed {seed}"
            );
            assert_eq!(computer.exchange().sent, 0, "seed {seed}");
        }
        assert!(!teacher.has("forged") && !self.computers[1].1.has("forged"), "seed {seed}");
        assert_eq!(self.computers[1].1.shared(), teacher.shared(), "seed {seed}");
        assert!(bytes_under(self.place.path()) == files, "seed {seed}: the folder has not come to rest");
    }
}

#[test]
fn every_rightful_change_ends_everywhere_that_may_read_it_and_no_other_change_anywhere() {
    if let Some(folder) = folder_given() {
        let store = Arc::new(Mutex::new(open(&folder)));
        println!("\nexchanging");
        loop {
            ClassFolder::new(Arc::downgrade(&store)).exchange().unwrap();
        }
    }
    for seed in 0..std::env::var("WORDWREN_SEEDS").map_or(5, |count| count.parse().unwrap()) {
        let mut school = School::new(seed);
        (0..STEPS).for_each(|_| school.step());
        school.check(seed);
    }
}
