//! The session's side of the store: a change shows at once, and is saved behind the scenes.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use lessons::{Attempt, MediaId};
use store::{Change, Class, Exchanged, Notice, Store};
use uuid::Uuid;

use super::{Context, Effect, Session, World};
use crate::class::attempts::stamped;
use crate::class::keeper::{Reply, Request};
use crate::settings::Chosen;

/// The setting of this computer that holds `Records::damage`.
const DAMAGE: &str = "damage-notes";

#[derive(Default)]
pub(crate) struct Records {
    /// What to say while the disk is refusing work.
    pub unsaved: Option<String>,
    /// When the last exchange with the class folder ended, and how.
    pub shared: Option<(Timestamp, Result<Exchanged, String>)>,
    /// Why the class folder that was named for the whole computer could not be followed.
    pub badly_named: Option<String>,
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
    /// The real class, put by during "Try it now".
    real_class: Option<Class>,
}

impl World {
    /// Whether this is "Try it now", when nothing touches the real records.
    pub(crate) fn is_trial(&self) -> bool {
        self.records.real_class.is_some()
    }

    /// A sound or image that was in the last `load_media`, or has been added since.
    pub(crate) fn media(&self, id: &MediaId) -> Option<Arc<[u8]>> {
        self.records.media.get(id).cloned()
    }

    /// Stores it as made by `student` just now, under the access settings in force.
    pub(crate) fn recording(&self, attempt: Attempt, student: Uuid) -> Change {
        Change::Record(stamped(attempt, Uuid::new_v4(), student, self.timestamp(), &self.access))
    }

    fn save(&mut self, changes: Vec<Change>) -> Effect {
        for change in &changes {
            self.class.apply(change);
            if let Change::AddMedia(bytes) = change {
                self.records.media.insert(store::media_id(bytes), bytes.clone());
            }
        }
        if changes.iter().any(|change| matches!(change, Change::Record(_))) {
            self.records.warned_on_quitting = false;
        }
        self.records.unanswered.push_back((changes.clone(), self.is_trial()));
        Effect::Store(Request::Save(changes))
    }
}

impl<M: Send + 'static> Context<'_, M> {
    /// Saves all of the changes or none. `self.class` has them at once.
    pub(crate) fn save(&mut self, changes: impl IntoIterator<Item = Change>) {
        let effect = self.world.save(changes.into_iter().collect());
        self.outcome.effects.push(effect);
    }

    pub(crate) fn set(&mut self, student: Uuid, chosen: Chosen) {
        self.save([chosen.saving(student)]);
    }

    /// Runs on the store's thread, after every earlier save. Later saves wait for it, so compute in `work`.
    pub(crate) fn with_store(&mut self, job: impl FnOnce(&mut Store) -> M + Send + 'static) {
        let answer = self.answer();
        self.outcome.effects.push(Effect::Store(Request::Job(Box::new(move |store| answer(job(store))))));
    }

    /// Works something out from a child's attempts, oldest first, on the store's thread.
    pub(crate) fn read_attempts<T: 'static>(
        &mut self,
        student: Uuid,
        sum_up: impl FnOnce(Vec<Attempt>) -> T + Send + 'static,
        read: fn(Result<T, String>) -> M,
    ) {
        self.with_store(move |store| {
            read(store.attempts(student).map(sum_up).map_err(|error| error.to_string()))
        });
    }

    /// Exchanges with the class folder now, after every earlier save. `records.shared` gets the outcome.
    pub(crate) fn share(&mut self) {
        self.world.records.shared = None;
        self.outcome.effects.push(Effect::Store(Request::Share));
    }

    /// Makes these, and only these, available from `World::media`, and then sends `loaded`.
    pub(crate) fn load_media(&mut self, ids: Vec<MediaId>, loaded: M) {
        let answer = self.answer()(loaded);
        self.outcome.effects.push(Effect::Store(Request::LoadMedia(ids, answer)));
    }

    /// Until [`Self::end_trial`], the class is an empty one that will be thrown away.
    pub(crate) fn start_trial(&mut self) {
        let class = std::mem::take(&mut self.world.class);
        self.world.records.real_class.get_or_insert(class);
        self.outcome.effects.push(Effect::Store(Request::Trial(true)));
    }

    pub(crate) fn end_trial(&mut self) {
        if let Some(class) = self.world.records.real_class.take() {
            self.world.class = class;
            self.outcome.effects.push(Effect::Store(Request::Trial(false)));
        }
    }
}

impl Session {
    /// Verifies what opening did not. Call it once the first frame is up.
    pub(crate) fn check_records(&mut self) {
        let undismissed: Vec<String> = self.world.class.machine(DAMAGE).unwrap_or_default();
        undismissed.into_iter().for_each(|note| self.note_damage(note));
        let found = std::mem::take(&mut self.world.records.notices);
        found.iter().filter_map(Reply::telling).for_each(|reply| self.store_reply(reply));
        let today = self.world.today();
        self.world.records.backed_up = Some(today);
        self.effects.extend([Request::Check, Request::Share, Request::BackUp(today)].map(Effect::Store));
        self.tend_records();
    }

    /// Saves from outside any screen.
    pub(crate) fn save(&mut self, changes: Vec<Change>) {
        let effect = self.world.save(changes);
        self.effects.push(effect);
        self.stale = true;
    }

    pub(super) fn store_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Taken => {
                self.world.records.unanswered.pop_front();
                return;
            }
            Reply::Unsaved(cause) => self.note_unsaved(cause),
            Reply::Shared(outcome) => self.world.records.shared = Some((self.world.timestamp(), outcome)),
            Reply::Damage(note) => self.note_damage(note),
            Reply::Class { mut class, is_trial } => {
                let unanswered = self.world.records.unanswered.iter().filter(|(_, trial)| *trial == is_trial);
                unanswered.flat_map(|(changes, _)| changes).for_each(|change| class.apply(change));
                match (&mut self.world.records.real_class, is_trial) {
                    (Some(real), false) => *real = class,
                    (None, true) => {}
                    _ => self.world.class = class,
                }
            }
            Reply::Media(media) => self.world.records.media = media,
            Reply::Answer(answer) => self.deliver(answer),
            Reply::Note(note) => self.world.tell_teacher(note),
        }
        self.stale = true;
    }

    pub(super) fn tend_records(&mut self) {
        let World { records, teacher_notes, class, .. } = &mut self.world;
        if records.backed_up.is_none() || records.real_class.is_some() {
            return;
        }
        records.damage.retain(|note| teacher_notes.contains(note));
        if class.machine::<Vec<String>>(DAMAGE).unwrap_or_default() != records.damage {
            let change = Change::put_machine(DAMAGE, &records.damage);
            self.save(vec![change]);
        }
        self.tend_loss();
        let today = self.world.today();
        if self.world.records.backed_up.replace(today) != Some(today) {
            self.effects.push(Effect::Store(Request::BackUp(today)));
        }
    }

    /// The note follows the stored loss.
    fn tend_loss(&mut self) {
        let World { records, teacher_notes, class, .. } = &mut self.world;
        let standing = class.loss().map(|loss| loss.to_string());
        if standing != records.loss {
            teacher_notes.retain(|note| Some(note) != records.loss.as_ref());
            teacher_notes.splice(..0, standing.clone());
            (records.loss, self.stale) = (standing, true);
        }
    }

    /// Whether to hold back from quitting, this once, because work would be lost.
    pub(super) fn warns_of_unsaved_work(&mut self) -> bool {
        let records = &mut self.world.records;
        let warns = records.unsaved.is_some() && !std::mem::replace(&mut records.warned_on_quitting, true);
        if warns {
            self.notify(t!("data-quit-unsaved"), true);
        }
        warns
    }

    fn note_damage(&mut self, note: String) {
        if !self.world.records.damage.contains(&note) {
            self.world.records.damage.push(note.clone());
        }
        self.world.tell_teacher(note);
        self.stale = true;
    }

    fn note_unsaved(&mut self, cause: Option<String>) {
        let note = cause.map(|cause| t!("data-unsaved", cause = cause));
        let earlier = std::mem::replace(&mut self.world.records.unsaved, note.clone());
        self.world.teacher_notes.retain(|kept| Some(kept) != earlier.as_ref());
        self.world.records.warned_on_quitting = false;
        match note {
            Some(note) => {
                self.world.tell_teacher(note.clone());
                self.notify(note, true);
            }
            None => self.notify(t!("data-saved-again"), false),
        }
    }
}
