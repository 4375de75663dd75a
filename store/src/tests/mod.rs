//! The store, tested through its public face on real folders.

mod backups;
mod basics;
mod busy;
mod damage;
mod doubles;
mod erasure;
mod fixtures;
mod holders;
mod interruptions;
mod joining;
mod losses;
mod merging;
mod mischief;
mod shapes;
mod sharing;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use jiff::Timestamp;
use jiff::civil::date;
use lessons::{Attempt, ListId, Picture, Word, WordList};
use records::merging::Key;
use records::sharing::{Counts, News};
use records::{Change, Exchanged, Extract, Purpose, Records, Student, kinds, media_id};
use tempfile::TempDir;
use uuid::Uuid;

use crate::disk::files::files_under;
use crate::{Bearer, ClassFolder, Error, Store, Visit};

/// Where there is one, a folder in memory: hundreds of openings would otherwise spend their time in fsync.
fn scratch() -> TempDir {
    tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap()
}

/// Opens a folder that ought to be sound.
fn open(folder: &Path) -> Store {
    let (store, notices) = Store::open_checked(folder).unwrap();
    assert_eq!(notices, []);
    store
}

fn attempt(student: Uuid, second: i64, word: &str) -> Attempt {
    Attempt {
        id: Uuid::new_v4(),
        student,
        at: Timestamp::from_second(1_780_000_000 + second).unwrap(),
        activity: "spelling".into(),
        target: word.into(),
        entered: word.into(),
        correct: true,
        seconds: 4.25,
        access: "scan".into(),
        ..Attempt::default()
    }
}

fn list(id: &str, words: &[&str]) -> WordList {
    WordList { id: ListId(id.into()), name: id.into(), words: words.iter().copied().map(Word::new).collect() }
}

fn set(student: Uuid, key: &str, value: &str) -> Change {
    Change::SetSetting { student, key: key.into(), value: Some(value.into()) }
}

/// Long enough to be stored in several pieces.
fn picture() -> Vec<u8> {
    (0..60_000u32).map(|n| (n % 251) as u8).collect()
}

/// Gives a store some of everything, in many commits, and returns the students' ids.
fn fill(store: &mut Store, names: [&str; 2]) -> [Uuid; 2] {
    let mut pond = list("pond", &["reed", "newt"]);
    pond.words[0].picture = Some(Picture::Image(media_id(&picture())));
    store.commit(&[Change::AddMedia(picture().into()), Change::SaveList(pond)]).unwrap();
    store.commit(&[kinds::plugins::at().put(&vec!["/opt/eye-tracker".to_owned()])]).unwrap();
    let ids = names.map(|name| {
        let student = Student::new(name, "🦦");
        let id = student.id;
        store.commit(&[Change::AddStudent(student), set(id, "access.method", "scan")]).unwrap();
        store.commit(&[put("task", id, Some(id), &["pond"])]).unwrap();
        store.commit(&[put("score", format!("{name}/1"), Some(id), &(name, 12))]).unwrap();
        id
    });
    for second in 0..20 {
        if second == 10 {
            store.back_up_daily(date(2026, 6, 1)).unwrap();
        }
        let which = second as usize % 2;
        store.commit(&[Change::Record(attempt(ids[which], second, names[which]))]).unwrap();
    }
    ids
}

/// All that a store holds.
#[derive(Debug, PartialEq)]
struct Everything {
    records: Records,
    attempts: BTreeMap<Uuid, Vec<Attempt>>,
    picture: Option<Vec<u8>>,
}

impl Everything {
    fn in_store(store: &mut Store) -> Self {
        let records = store.records();
        let ids = Vec::from_iter(records.students().iter().map(|student| student.id));
        let attempts: BTreeMap<_, _> = ids.iter().map(|id| (*id, store.attempts(*id).unwrap())).collect();
        let stored_attempts = store.stored_attempts(&ids).unwrap();
        for (student, attempts) in &attempts {
            let history = stored_attempts.of(*student);
            assert_eq!(history.versions().count(), attempts.len());
            assert!(attempts.iter().all(|it| history.attempt(it.id).unwrap().as_ref() == Some(it)));
        }
        Self { records, attempts, picture: store.media(&media_id(&picture())).unwrap() }
    }

    /// All that ought to reach another computer.
    fn shared(store: &mut Store) -> Self {
        let mut everything = Self::in_store(store);
        everything.records.apply(&ClassFolder::leave());
        everything.records.apply(&kinds::class_keys::at().remove());
        News::all(&store.records()).iter().for_each(|news| everything.records.apply(&news.removal()));
        everything.records.apply(&kinds::staff_code_is_unprinted::at().remove());
        everything.records.apply(&kinds::plugins::at().remove());
        everything
    }
}

fn bytes_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    files_under(folder).into_iter().map(|file| (file.clone(), fs::read(file).unwrap())).collect()
}

fn files_holding(folder: &Path, text: &str) -> Vec<PathBuf> {
    let files = bytes_under(folder).into_iter();
    let unpacked =
        |bytes: &[u8]| std::io::read_to_string(flate2::read::GzDecoder::new(bytes)).unwrap_or_default();
    files
        .filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(text) || unpacked(bytes).contains(text))
        .map(|(file, _)| file)
        .collect()
}

fn copy_folder(from: &Path, to: &Path) {
    for file in files_under(from) {
        let copy = to.join(file.strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
}

fn sealed(place: &Path) -> PathBuf {
    place.join("Wordwren sealed class")
}

/// Those of the class folder's files that end so.
fn sealed_files(place: &Path, ending: &str) -> Vec<PathBuf> {
    files_under(&sealed(place)).into_iter().filter(|file| file.to_string_lossy().ends_with(ending)).collect()
}

fn flip_bit(file: &Path, at: usize, bit: u8) {
    let mut bytes = fs::read(file).unwrap();
    bytes[at] ^= 1 << bit;
    fs::write(file, bytes).unwrap();
}

/// Damages every copy of `text` in a file.
fn spoil(file: &Path, text: &str) {
    let bytes = fs::read(file).unwrap();
    let places: Vec<_> = (0..bytes.len()).filter(|at| bytes[*at..].starts_with(text.as_bytes())).collect();
    assert!(!places.is_empty(), "{text} is not in {file:?}");
    places.into_iter().for_each(|at| flip_bit(file, at, 0));
}

/// One of a school's computers, with the app running.
struct Computer {
    store: Arc<Mutex<Store>>,
    link: ClassFolder,
    folder: TempDir,
}

impl Computer {
    fn start(folder: TempDir) -> Self {
        let store = Arc::new(Mutex::new(open(folder.path())));
        Self { link: ClassFolder::new(Arc::downgrade(&store)), store, folder }
    }

    /// A staff computer. The first leaves the code beside the folder for the others.
    fn sharing(place: &Path) -> Self {
        let (computer, slip) = (Self::start(scratch()), place.join("staff code"));
        computer.join(place, fs::read_to_string(&slip).ok().as_deref()).unwrap();
        if !slip.exists() {
            fs::write(slip, computer.code(Bearer::Staff)).unwrap();
            computer.exchange();
        }
        computer
    }

    /// A new computer that has joined with one of this one's codes, and fetched.
    fn admit(&self, bearer: Bearer, place: &Path) -> Self {
        let (code, computer) = (self.code(bearer), Self::start(scratch()));
        self.exchange();
        computer.join(place, Some(&code)).unwrap();
        computer.exchange();
        computer
    }

    fn join(&self, place: &Path, code: Option<&str>) -> Result<(), Error> {
        self.store().join(&Visit::to(place, code, self.folder.path())?)
    }

    fn code(&self, bearer: Bearer) -> String {
        self.store().codes().unwrap().of(bearer).unwrap().to_owned()
    }

    fn records(&self) -> Records {
        self.store().records()
    }

    fn names(&self) -> Vec<String> {
        self.records().students().iter().map(|student| student.name.clone()).collect()
    }

    fn words(&self, child: Uuid) -> Vec<String> {
        self.store().attempts(child).unwrap().into_iter().map(|attempt| attempt.target).collect()
    }

    fn has(&self, text: &str) -> bool {
        !files_holding(self.folder.path(), text).is_empty()
    }

    fn shut_down(self) -> TempDir {
        self.folder
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap()
    }

    fn commit(&self, change: Change) {
        self.store().commit(&[change]).unwrap();
    }

    fn exchange(&self) -> Exchanged {
        self.link.exchange().unwrap()
    }

    fn shared(&self) -> Everything {
        Everything::shared(&mut self.store())
    }
}

/// Exchanges until everybody has heard from everybody, and expects them all to agree.
fn settle(computers: &[Computer]) {
    for _ in 0..3 {
        for computer in computers.iter() {
            computer.exchange();
        }
    }
    for pair in computers.windows(2) {
        assert_eq!(pair[0].shared(), pair[1].shared());
    }
}

const WHOLE: Extract = Extract { purpose: Purpose::NewSchool, added: Vec::new() };

/// A document of a kind that is not declared, as a later release might store.
fn put(kind: &str, key: impl ToString, owner: Option<Uuid>, value: &impl serde::Serialize) -> Change {
    Change::Put(
        Key::Document { kind: kind.to_owned(), key: key.to_string(), owner },
        serde_json::json!(value),
    )
}

fn get<T: serde::de::DeserializeOwned>(records: &Records, kind: &str, key: &str) -> Option<T> {
    Some(T::deserialize(&records.document(kind, key)?.value).unwrap())
}
