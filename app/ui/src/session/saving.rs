//! The session's side of the store: a change shows at once, and is saved behind the scenes.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use lessons::{Attempt, MediaId};
use records::access_log::{self, Entry};
use records::{Change, Exchanged, Hitch, Notice, Records, kinds};
use uuid::Uuid;

use super::attempts::stamped;
use super::{Context, Effect, Reply, Request, Session, World};
use crate::Failure;
use crate::settings::Chosen;

#[derive(Default)]
pub struct Saving {
    /// What to say while the disk is refusing work.
    pub unsaved: Option<String>,
    /// As in [`Reply::Unsent`].
    unsent: BTreeMap<Uuid, usize>,
    /// When the last exchange with the class folder ended, and how.
    pub shared: Option<(Timestamp, Result<Exchanged, Failure>)>,
    /// Why the class folder that was named for the whole computer could not be followed.
    pub badly_named: Option<Failure>,
    /// Notes of damage. A child may be the only one at the computer, so they are stored until dismissed.
    damage: Vec<String>,
    /// What opening the store had to say.
    pub notices: Vec<Notice>,
    /// The note that is up about a loss.
    loss: Option<String>,
    /// The day whose automatic backup has been asked for. `None` until the data has been checked.
    backed_up: Option<Date>,
    warned_on_quitting: bool,
    /// Saves that have been sent and not yet answered, and whether each belongs to a trial.
    unanswered: VecDeque<(Vec<Change>, bool)>,
    media: HashMap<MediaId, Arc<[u8]>>,
    /// The real records, put by during "Try it now".
    pub(super) real_records: Option<Records>,
}

impl World {
    /// Whether this is "Try it now", when nothing touches the real records.
    pub fn is_trial(&self) -> bool {
        self.saving.real_records.is_some()
    }

    /// What stopped the last exchange with the class folder, if an adult has to put it right.
    pub fn hitch(&self) -> Option<Hitch> {
        let (_, outcome) =
            self.saving.shared.as_ref().filter(|_| kinds::class_folder::at().is_filled(&self.records))?;
        outcome.as_ref().ok()?.hitch
    }

    /// How many of the child's answers, or of every child's, have not gone back to school.
    pub fn unsent(&self, child: Option<Uuid>) -> usize {
        let ids = child.map(|child| self.records.ids_of(child));
        let is_theirs = |id: &Uuid| ids.as_ref().is_none_or(|ids| ids.contains(id));
        self.saving.unsent.iter().filter(|(id, _)| is_theirs(id)).map(|(_, count)| count).sum()
    }

    /// A sound or image that was in the last `load_media`, or has been added since.
    pub fn media(&self, id: &MediaId) -> Option<Arc<[u8]>> {
        self.saving.media.get(id).cloned()
    }

    /// Changes a child's setting, and notes for their report that Wordwren did so by itself.
    pub fn adapting(&self, student: Uuid, Chosen(setting, to): Chosen) -> [Change; 2] {
        let from = self.settings_of(student).text(setting);
        let entry = Entry { at: self.timestamp(), setting: setting.key.to_owned(), from, to };
        access_log::changing(student, entry)
    }

    /// Stores it as made by `student` just now, under the access settings in force.
    pub fn recording(&self, attempt: Attempt, student: Uuid) -> Change {
        Change::Record(stamped(attempt, Uuid::new_v4(), student, self.timestamp(), &self.access))
    }

    pub(super) fn save(&mut self, changes: Vec<Change>) -> Effect {
        for change in &changes {
            self.records.apply(change);
            if let Change::AddMedia(bytes) = change {
                self.saving.media.insert(records::media_id(bytes), bytes.clone());
            }
        }
        if changes.iter().any(|change| matches!(change, Change::Record(_))) {
            self.saving.warned_on_quitting = false;
        }
        self.saving.unanswered.push_back((changes.clone(), self.is_trial()));
        Effect::Store(Request::Save(changes))
    }
}

impl<M: Send + 'static> Context<'_, M> {
    /// Saves all of the changes or none. [`Self::records`] has them at once.
    pub fn save(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.asked.effect(self.world.save(changes.into_iter().collect()));
    }

    pub fn set(&mut self, student: Uuid, chosen: Chosen) {
        self.save([chosen.saving(student)]);
    }

    /// Works something out from a child's attempts, oldest first, on the store's thread.
    pub fn read_attempts<T: 'static>(
        &mut self,
        student: Uuid,
        sum_up: impl FnOnce(Vec<Attempt>) -> T + Send + 'static,
        read: fn(Result<T, Failure>) -> M,
    ) {
        let answer = self.asked.answer();
        let read = move |attempts: Result<Vec<Attempt>, Failure>| answer(read(attempts.map(sum_up)));
        self.asked.effect(Effect::Store(Request::Attempts(student, Box::new(read))));
    }

    /// Makes these, and only these, available from `World::media`, and then sends `loaded`.
    pub fn load_media(&mut self, ids: Vec<MediaId>, loaded: M) {
        let answer = self.asked.answer()(loaded);
        self.asked.effect(Effect::Store(Request::LoadMedia(ids, answer)));
    }
}

impl Session {
    /// Verifies what opening did not. Call it once the first frame is up.
    pub fn check_records(&mut self) {
        let undismissed = kinds::damage_notes::at().get(&self.world.records).unwrap_or_default();
        undismissed.into_iter().for_each(|note| self.note_damage(note));
        let found = std::mem::take(&mut self.world.saving.notices);
        found.iter().filter_map(Reply::telling).for_each(|reply| self.store_reply(reply));
        let today = self.world.today();
        self.world.saving.backed_up = Some(today);
        self.effects.extend([Request::Check, Request::Share, Request::BackUp(today)].map(Effect::Store));
        self.tend_records();
    }

    /// Saves from outside any screen.
    pub fn save(&mut self, changes: Vec<Change>) {
        let effect = self.world.save(changes);
        self.effects.push(effect);
        self.stale = true;
    }

    pub(super) fn store_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Taken => {
                self.world.saving.unanswered.pop_front();
                return;
            }
            Reply::Unsaved(cause) => self.note_unsaved(cause),
            Reply::Unsent(counts) => self.world.saving.unsent = counts,
            Reply::Shared(outcome) => self.world.saving.shared = Some((self.world.timestamp(), outcome)),
            Reply::Damage(note) => self.note_damage(note),
            Reply::Records { mut records, is_trial } => {
                let unanswered = self.world.saving.unanswered.iter().filter(|(_, trial)| *trial == is_trial);
                unanswered.flat_map(|(changes, _)| changes).for_each(|change| records.apply(change));
                match (&mut self.world.saving.real_records, is_trial) {
                    (Some(real), false) => *real = records,
                    (None, true) => {}
                    _ => self.world.records = records,
                }
            }
            Reply::Media(media) => self.world.saving.media = media,
            Reply::Answer(answer) => self.deliver(answer),
            Reply::Note(note) => self.world.tell_teacher(note),
        }
        self.stale = true;
    }

    pub(super) fn tend_records(&mut self) {
        let World { saving, teacher_notes, records, .. } = &mut self.world;
        if saving.backed_up.is_none() || saving.real_records.is_some() {
            return;
        }
        saving.damage.retain(|note| teacher_notes.contains(note));
        if kinds::damage_notes::at().get(records).unwrap_or_default() != saving.damage {
            let change = kinds::damage_notes::at().put(&saving.damage);
            self.save(vec![change]);
        }
        self.tend_loss();
        let today = self.world.today();
        if self.world.saving.backed_up.replace(today) != Some(today) {
            self.effects.push(Effect::Store(Request::BackUp(today)));
        }
    }

    /// The note follows the stored loss.
    fn tend_loss(&mut self) {
        let World { saving, teacher_notes, records, .. } = &mut self.world;
        let standing = records.loss().map(|loss| loss.to_string());
        if standing != saving.loss {
            teacher_notes.retain(|note| Some(note) != saving.loss.as_ref());
            teacher_notes.splice(..0, standing.clone());
            saving.loss = standing;
            self.stale = true;
        }
    }

    /// Whether to hold back from quitting, this once, because work would be lost.
    pub(super) fn warns_of_unsaved_work(&mut self) -> bool {
        let saving = &mut self.world.saving;
        let warns = saving.unsaved.is_some() && !std::mem::replace(&mut saving.warned_on_quitting, true);
        if warns {
            self.notify(t!("data-quit-unsaved"), true);
        }
        warns
    }

    fn note_damage(&mut self, note: String) {
        if !self.world.saving.damage.contains(&note) {
            self.world.saving.damage.push(note.clone());
        }
        self.world.tell_teacher(note);
        self.stale = true;
    }

    fn note_unsaved(&mut self, cause: Option<String>) {
        let note = cause.map(|cause| t!("data-unsaved", cause = cause));
        let earlier = std::mem::replace(&mut self.world.saving.unsaved, note.clone());
        self.world.teacher_notes.retain(|kept| Some(kept) != earlier.as_ref());
        self.world.saving.warned_on_quitting = false;
        match note {
            Some(note) => {
                self.world.tell_teacher(note.clone());
                self.notify(note, true);
            }
            None => self.notify(t!("data-saved-again"), false),
        }
    }
}
