//! What there is to count in each of a child's attempts.
//!
//! Reading an attempt closely costs some twenty times as much as counting it. A ledger can be kept, so that each is
//! read once. Its stored form suits only the build that made it.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::activities::alphabet;
use crate::path::{Footstep, Steer, Taught, Trail, Unit};
use crate::reading::{Overruled, Pattern, Score, SlipKind, Time, Try};
use crate::task::{Answer, Stamp};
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
    pub way: Text,
    pub answer: Answer,
    pub score: Score,
    pub right_without_slips: bool,
    /// How many picks entered letters or tried to.
    pub units: usize,
    /// Those that the teacher has not overruled.
    pub slips: Vec<BriefSlip>,
    pub patterns: BTreeSet<Pattern>,
    pub misspelling: Option<Text>,
    /// In a test, what was entered and which test it was.
    pub test: Option<(Text, Option<Stamp>)>,
    taught: Option<Taught>,
    blamed: Option<Text>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct BriefSlip {
    pub kind: SlipKind,
    pub seconds: f32,
    pub was_typed: bool,
}

impl Ledger {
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
        let mut unread = HashMap::<_, _>::from_iter(stored);
        self.entries.retain(|it| unread.get(&it.id) == Some(&it.version) && unread.remove(&it.id).is_some());
        let kept = self.entries.len();
        for (id, version) in unread {
            read(id)?.inspect(|attempt| self.add(attempt, version));
        }
        self.entries.sort_unstable_by_key(|entry| (entry.at, entry.id));
        Ok(kept != before || kept != self.entries.len())
    }

    /// As [`Trail::new`]. `unit_for` says which unit a word's misspelling points at.
    pub fn trail(
        &self,
        steer: Option<&Steer>,
        zone: &TimeZone,
        variety: Variety,
        unit_for: impl Fn(&str, &str) -> Option<&'static Unit>,
    ) -> Trail {
        let step = |entry: &Entry, is_placed: bool| {
            let spelt = entry.spelt().filter(|spelt| spelt.taught.is_some() || is_placed)?;
            let word = self.text(spelt.word);
            let blames = spelt.blamed.and_then(|blamed| unit_for(word, self.text(blamed)));
            Some(Footstep { word, answer: spelt.answer, taught: spelt.taught, blames })
        };
        Trail::along(self.entries.iter().map(|entry| (entry.at, entry)), step, steer, zone, variety)
    }

    pub(super) fn with(overruled: Overruled) -> Self {
        Self { overruled, ..Self::default() }
    }

    pub(super) fn text(&self, Text(place): Text) -> &str {
        self.texts.get(place as usize).map_or("", String::as_str)
    }

    pub(super) fn add(&mut self, attempt: &Attempt, version: u32) {
        let tried =
            attempt.spelling().cloned().map(|detail| Try::new(attempt, detail, Date::ZERO, &self.overruled));
        self.add_as_read(attempt, tried.as_ref(), version);
    }

    pub(super) fn add_as_read(&mut self, attempt: &Attempt, tried: Option<&Try>, version: u32) {
        let kind = match tried {
            Some(tried) => Kind::Spelt(self.spelt(tried)),
            None if attempt.activity == alphabet::ACTIVITY => run(attempt),
            None => Kind::Other,
        };
        let (activity, time) = (self.place(&attempt.activity), Time::of(attempt));
        self.entries.push(Entry { id: attempt.id, version, at: attempt.at, activity, time, kind });
    }

    fn spelt(&mut self, tried @ Try { attempt, detail, .. }: &Try) -> Spelt {
        let (answer, misspelling) = (Answer::of(attempt, detail), tried.misspelling());
        let blamed = match tried.slips.iter().any(|slip| slip.overruled) {
            true => Footstep::blamed_spelling(attempt, detail),
            false => misspelling.clone().filter(|_| answer.is_first_miss_from_memory()),
        };
        let slips = tried.standing_slips().map(|slip| {
            let was_typed = attempt.picks.get(slip.pick).is_some_and(|pick| pick.typed);
            BriefSlip { kind: slip.kind, seconds: slip.seconds, was_typed }
        });
        Spelt {
            word: self.place(&attempt.target),
            folded: self.place(&letters::fold(&attempt.target)),
            list: detail.list.as_ref().map(|list| self.place(&list.0)),
            list_name: self.place(&detail.list_name),
            sitting: self.place(&detail.sitting.to_string()),
            way: self.place(&serde_json::to_string(&(&attempt.access, &attempt.setup)).unwrap_or_default()),
            answer,
            score: tried.score(),
            right_without_slips: tried.right_without_slips,
            units: tried.units().count(),
            slips: slips.collect(),
            patterns: tried.patterns.clone(),
            misspelling: misspelling.map(|spelt| self.place(&spelt)),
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
