//! Homework with no server: a file comes from school, and another goes back.

use records::homework::{self, BACK, Contents, Unwelcome};
use records::merging::file::Fault;
use records::merging::{InMemory, Key, Record};
use sharing::homework::Unopened;
use ui::Failure;
use uuid::Uuid;

use super::Keeper;
use super::errands::ask_for_lasting_storage;
use super::files::{self, Chosen, Way};
use crate::database::Update;

impl Keeper {
    /// Gives whose it is. `None` if it needs a code that this device has not got.
    pub(crate) async fn open_homework(
        &self,
        file: Chosen,
        code: Option<String>,
    ) -> Result<Option<Uuid>, Failure> {
        let (name, here) = (file.name, self.state.lock().await.real.records.clone());
        let mut incoming = match sharing::homework::read(&here, &file.bytes, code.as_deref()) {
            Ok(incoming) => incoming,
            Err(Unopened::Locked) => return Ok(None),
            Err(Unopened::Faulty(Fault::NotOne)) => return Err(refusal!("homework-file.other", name = name)),
            Err(Unopened::Faulty(Fault::Newer)) => return Err(refusal!("homework-file.newer", name = name)),
            Err(Unopened::Faulty(Fault::Damaged)) => return Err(refusal!("homework-damaged", name = name)),
        };
        let child = match Contents::of(&InMemory::from_iter(incoming.clone()).view()) {
            Contents::Homework(child) => child,
            Contents::Results(..) => return Err(refusal!("homework-file.results", name = name)),
            Contents::Other => return Err(refusal!("homework-file.other", name = name)),
        };
        let _stopped = self.sharer.stop().await;
        let mut state = self.state.lock().await;
        let mut records = state.real.records.clone();
        let (homecoming, is_admitted) =
            homework::welcome(&records, child.id).map_err(|cause| match cause {
                Unwelcome::Erased => refusal!("homework-erased", name = &child.name),
                Unwelcome::AtSchool => refusal!("homework-file.has-card"),
            })?;
        let mut held = state.read(&[""]).await?;
        incoming.retain(|record| is_admitted(&record.key) && held.merge(record));
        let made = held.commit(&mut records, &[homecoming], crate::now());
        state.database.apply(&Update { kept: incoming, made, ..Update::default() }).await?;
        state.reload().await?;
        ask_for_lasting_storage();
        Ok(Some(child.id))
    }

    /// Gives what to tell the adult. `None` if they thought better of it.
    pub(crate) async fn send_results(&self, child: Uuid, way: Way) -> Result<Option<String>, Failure> {
        let (name, play, results) = {
            let state = self.state.lock().await;
            let mut records = state.real.records.clone();
            let Some(student) = records.student(child).cloned() else { return Ok(None) };
            let (ids, extract) = (records.ids_of(child), homework::going_back(&student, crate::now()));
            let prefixes =
                ids.iter().map(|id| Key::attempts_of(*id)).chain(Key::CLASS_PREFIXES.map(str::to_owned));
            let mut held = state.read(&Vec::from_iter(prefixes)).await?;
            let goes = |record: &&Record| {
                record.key.owner().is_some_and(|owner| ids.contains(&owner))
                    && extract.purpose.takes(&record.key)
            };
            let play = Vec::from_iter(held.under("").filter(goes).cloned());
            let added = held.commit(&mut records, &extract.added, crate::now());
            let results = sharing::homework::write(&records, child, &[play.clone(), added].concat())?;
            (format!("{}.{BACK}", student.name), play, results)
        };
        if !files::hand_over(&name, &results, way).await? {
            return Ok(None);
        }
        let mut state = self.state.lock().await;
        state.database.apply(&Update { kept: play.clone(), sent: play, ..Update::default() }).await?;
        state.count_unsent().await;
        Ok(Some(match way {
            Way::Share => t!("homework-file.shared"),
            Way::Download => t!("homework-file.downloaded", file = name),
        }))
    }
}
