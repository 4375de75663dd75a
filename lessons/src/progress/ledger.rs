//! What there is to count in each of a child's attempts.
//!
//! Reading an attempt closely costs some twenty times as much as counting it. A ledger can be kept, so that each is
//! read once. Its stored form suits only the build that made it, and holds nothing that depends on the course.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::activities::alphabet;
use crate::path::{Course, Footstep, Steer, Taught, Trail, Unit};
use crate::reading::{Overruled, Pattern, Reading, Score, SlipKind, Time};
use crate::task::{Answer, Detail, Stamp};
use crate::writing::letters;
use crate::{Attempt, Variety};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    /// Oldest first.
    pub(super) entries: Vec<Entry>,
    pub(super) overruled: Overruled,
    texts: Vec<String>,
    #[serde(skip)]
    places: HashMap<String, Text>,
}

/// A place in [`Ledger::texts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Text(u32);

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    pub id: Uuid,
    version: u32,
    #[serde(with = "jiff::fmt::serde::timestamp::nanosecond::required")]
    pub at: Timestamp,
    pub activity: Text,
    pub time: Time,
    pub at_home: bool,
    pub kind: Kind,
}

#[derive(Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "nearly every entry is the large kind")]
pub(super) enum Kind {
    Spelt(Spelt),
    /// An Alphabet run, with a hash of its first pick, of its first two, and so on.
    Run {
        is_unfinished: bool,
        beginnings: Vec<u64>,
    },
    Other,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Spelt {
    pub word: Text,
    pub folded: Text,
    pub list: Option<Text>,
    pub list_name: Text,
    pub sitting: Text,
    /// The access method and its `Setup`, as JSON.
    pub access: Text,
    pub answer: Answer,
    pub score: Score,
    pub right_without_slips: bool,
    /// How many picks entered letters or tried to.
    pub units: usize,
    /// Those that the teacher has not overruled.
    pub slips: Vec<BriefSlip>,
    pub patterns: BTreeSet<Pattern>,
    /// What was meant, and what was written. They differ by any slips.
    pub misspelling: Option<(Text, Text)>,
    /// In a test, what was entered and which test it was.
    pub test: Option<(Text, Option<Stamp>)>,
    pub taught: Option<Taught>,
    blamed: Option<Text>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct BriefSlip {
    pub kind: SlipKind,
    pub seconds: f32,
    pub was_typed: bool,
}

impl Ledger {
    /// Takes one child's attempts, oldest first.
    pub fn new<'a>(attempts: impl IntoIterator<Item = &'a Attempt>, overruled: Overruled) -> Self {
        let mut ledger = Self { overruled, ..Self::default() };
        for attempt in attempts {
            ledger.add(attempt, 0);
        }
        ledger
    }

    /// Brings it into line with `stored`: each attempt's id, and a number that changes whenever the attempt does.
    /// Only those that are new to it are `read`. Returns whether it has changed.
    pub fn catch_up<E>(
        &mut self,
        stored: impl IntoIterator<Item = (Uuid, u32)>,
        overruled: Overruled,
        mut read: impl FnMut(Uuid) -> Result<Option<Attempt>, E>,
    ) -> Result<bool, E> {
        let before = self.entries.len();
        if overruled != self.overruled {
            *self = Self { overruled, ..Self::default() };
        }
        // Ids mostly sort by time, so all but the newest come in the order in which they are held.
        let mut stored = stored.into_iter().peekable();
        let alike = self.entries.iter().take_while(|it| stored.next_if_eq(&(it.id, it.version)).is_some());
        let alike = alike.count();
        let mut later = self.entries.split_off(alike);
        let mut unread = HashMap::<_, _>::from_iter(stored);
        later.retain(|it| unread.get(&it.id) == Some(&it.version) && unread.remove(&it.id).is_some());
        self.entries.append(&mut later);
        let kept = self.entries.len();
        for (id, version) in unread {
            if let Some(attempt) = read(id)? {
                self.add(&attempt, version);
            }
        }
        self.entries.sort_unstable_by_key(|entry| (entry.at, entry.id));
        Ok(kept != before || kept != self.entries.len())
    }

    /// The child's way along the path. `unit_for` is [`unit_for_misspelling`](crate::path::unit_for_misspelling), or
    /// something that remembers its answers.
    pub fn trail(
        &self,
        course: &Course,
        mut steer: Option<&Steer>,
        zone: &TimeZone,
        variety: Variety,
        unit_for: impl Fn(&str, &str, Variety) -> Option<&'static Unit>,
    ) -> Trail {
        let mut trail = Trail::new(course.clone(), variety);
        for entry in &self.entries {
            if let Some(steer) = steer.take_if(|steer| steer.at < entry.at) {
                trail.obey(steer);
            }
            // Until the child is on the path, an error in other work has no unit to reopen.
            if let Some(spelt) = entry.spelt()
                && (spelt.taught.is_some() || trail.is_placed())
            {
                let word = self.text(spelt.word);
                let blames = spelt.blamed.and_then(|blamed| unit_for(word, self.text(blamed), variety));
                let step = Footstep { word, answer: spelt.answer, taught: spelt.taught, blames };
                trail.add(&step, zone.to_datetime(entry.at).date());
            }
        }
        if let Some(steer) = steer {
            trail.obey(steer);
        }
        trail
    }

    pub(super) fn text(&self, Text(place): Text) -> &str {
        self.texts.get(place as usize).map_or("", String::as_str)
    }

    fn add(&mut self, attempt: &Attempt, version: u32) {
        let kind = match attempt.spelling() {
            Some(detail) => Kind::Spelt(self.spelt(attempt, detail)),
            None if attempt.activity == alphabet::ACTIVITY => run(attempt),
            None => Kind::Other,
        };
        let (activity, time) = (self.place(&attempt.activity), Time::of(attempt));
        self.entries.push(Entry {
            id: attempt.id,
            version,
            at: attempt.at,
            activity,
            time,
            at_home: attempt.at_home,
            kind,
        });
    }

    fn spelt(&mut self, attempt: &Attempt, detail: &Detail) -> Spelt {
        let reading = Reading::new(attempt, detail, &self.overruled);
        let (answer, misspelling) = (Answer::of(attempt, detail), reading.misspelling());
        let blamed = match reading.slips.iter().any(|slip| slip.overruled) {
            true => Footstep::blamed_spelling(attempt, detail),
            false => misspelling.clone().filter(|_| answer.is_first_miss_from_memory()),
        };
        let slips = reading.standing_slips().map(|slip| {
            let was_typed = attempt.picks.get(slip.pick).is_some_and(|pick| pick.typed);
            BriefSlip { kind: slip.kind, seconds: slip.seconds, was_typed }
        });
        Spelt {
            word: self.place(&attempt.target),
            folded: self.place(&letters::fold(&attempt.target)),
            list: detail.list.as_ref().map(|list| self.place(&list.0)),
            list_name: self.place(&detail.list_name),
            sitting: self.place(&detail.sitting.to_string()),
            access: self
                .place(&serde_json::to_string(&(&attempt.access, &attempt.setup)).unwrap_or_default()),
            answer,
            score: reading.score(),
            right_without_slips: reading.right_without_slips,
            units: reading.units().count(),
            slips: slips.collect(),
            patterns: reading.patterns.clone(),
            misspelling: misspelling.map(|meant| (self.place(&meant), self.place(&reading.as_written()))),
            test: detail.test.then(|| (self.place(&attempt.entered), detail.stamp)),
            taught: Taught::of(attempt, detail),
            blamed: blamed.map(|spelt| self.place(&spelt)),
        }
    }

    fn place(&mut self, text: &str) -> Text {
        if self.places.is_empty() {
            self.places = self.texts.iter().cloned().zip((0..).map(Text)).collect();
        }
        self.places.get(text).copied().unwrap_or_else(|| {
            let place = Text(self.texts.len() as u32);
            self.texts.push(text.to_owned());
            self.places.insert(text.to_owned(), place);
            place
        })
    }
}

impl Entry {
    pub(super) fn spelt(&self) -> Option<&Spelt> {
        if let Kind::Spelt(spelt) = &self.kind { Some(spelt) } else { None }
    }
}

fn run(attempt: &Attempt) -> Kind {
    let mut hasher = DefaultHasher::new();
    let beginnings = attempt.picks.iter().map(|pick| {
        serde_json::to_vec(pick).unwrap_or_default().hash(&mut hasher);
        hasher.finish()
    });
    let is_unfinished = attempt.entered != attempt.target && attempt.picks.len() > 1;
    Kind::Run { is_unfinished, beginnings: beginnings.collect() }
}
