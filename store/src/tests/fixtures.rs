//! A data folder written by each format version. They are never regenerated.

use super::*;
use crate::disk::files::remove;
use crate::format::VERSION;

const OTTER: Uuid = Uuid::from_u128(1);
const ERASED: Uuid = Uuid::from_u128(3);

fn copy_of_fixture(version: u32) -> TempDir {
    let folder = scratch();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("fixtures/format-{version}")),
        folder.path(),
    );
    folder
}

fn assert_whole(store: &mut Store) {
    let Everything { records, attempts, picture: stored_picture } = Everything::in_store(store);
    let [heron, otter] = records.students() else { panic!("{:?}", records.students()) };
    assert_eq!(
        [&heron.name, &otter.name, &otter.picture, &otter.group, &otter.roster_id],
        ["Heron", "Otter", "🦦", "Owls", "A-17"]
    );
    assert_eq!(otter.settings, [("access.method".into(), "scan".into())].into());
    assert!(records.is_erased(ERASED));

    let [pond] = records.lists() else { panic!("{:?}", records.lists()) };
    assert_eq!(
        [&pond.words[0].text, &pond.words[0].sentence, &pond.words[1].text],
        ["reed", "A reed bends.", "café"]
    );
    assert_eq!(pond.words[0].picture, Some(Picture::Image(media_id(&picture()))));
    assert_eq!(stored_picture, Some(picture()));

    assert_eq!(
        records.documents("example").map(|(key, found)| (key, found.owner)).collect::<Vec<_>>(),
        [("a/b", Some(OTTER)), ("whole class", None)]
    );
    assert_eq!(get(&records, "example", "a/b"), Some(12));
    assert_eq!(records.value_at(&Key::Machine("example".to_owned())), Some(&0.5.into()));

    let [first, second] = &attempts[&OTTER][..] else { panic!("{attempts:?}") };
    assert_eq!((&*first.target, first.seconds, first.at.as_second()), ("reed", 4.25, 1_780_000_000));
    assert_eq!((&*second.picks[0].key, second.picks[0].refused, second.setup.interval), ("k", true, 1.5));
    assert_eq!((&*second.help[0], second.spelling().unwrap().mode.name()), ("say-again", "copy"));
}

#[test]
fn every_format_opens_whole() {
    for version in 1..=VERSION {
        let folder = copy_of_fixture(version);
        let mut store = open(folder.path());
        assert_whole(&mut store);
        assert_eq!(store.automatic_backups().len(), 1);
    }
}

/// Format 1 reads this line to tell that data is from a newer release.
#[test]
fn a_data_folder_of_format_one_becomes_format_two_when_it_is_first_saved_to() {
    let folder = copy_of_fixture(1);
    open(folder.path()).commit(&[kinds::plugins::at().put(&Vec::new())]).unwrap();
    assert!(fs::read_to_string(folder.path().join("seal")).unwrap().contains(r#"{"wordwren":2,"#));
    assert_whole(&mut open(folder.path()));
}

#[test]
fn either_copy_of_format_one_is_enough() {
    for lost in ["journal.wordwren", "sled-2"] {
        let folder = copy_of_fixture(1);
        remove(&folder.path().join(lost)).unwrap();
        let (mut store, notices) = Store::open_checked(folder.path()).unwrap();
        assert_eq!(notices.len(), 1);
        assert_whole(&mut store);
    }
}
