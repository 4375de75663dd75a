use records::kinds;
use records::merging::line;

use super::*;
use crate::Error;

fn school<const N: usize>() -> (TempDir, [Computer; N], [Uuid; 2]) {
    let place = scratch();
    let computers: [Computer; N] = std::array::from_fn(|_| Computer::sharing(place.path()));
    let students = fill(&mut computers[0].store(), ["Otter", "Heron"]);
    (place, computers, students)
}

#[test]
fn work_appears_everywhere_and_is_not_echoed() {
    let (place, mut computers, [otter, _]) = school::<3>();
    settle(&mut computers);
    assert_eq!(computers[2].shared().attempts[&otter].len(), 10);
    assert_eq!(kinds::plugins::at().get(&computers[2].store().records()), None);
    assert!(files_holding(place.path(), "eye-tracker").is_empty());

    let before = bytes_under(place.path());
    computers[1].commit(set(otter, "access.scan.interval", "2"));
    computers[2].commit(set(otter, "spelling.mode", "cover"));
    settle(&mut computers);
    assert_eq!(computers[0].store().records().student(otter).unwrap().settings.len(), 3);
    let after = bytes_under(place.path());
    assert_eq!(after.len(), 3);
    assert!(before.iter().all(|(file, bytes)| after[file] == *bytes));

    let [first, ..] = computers;
    assert_eq!(Computer::start(first.shut_down()).exchange(), Exchanged::default());
}

#[test]
fn a_folder_that_is_away_is_not_made_again_and_nothing_is_lost() {
    let (place, mut computers, [otter, _]) = school::<2>();
    let (there, away) = (place.path().join("Wordwren class"), place.path().join("away"));
    fs::rename(&there, &away).unwrap();
    assert!(matches!(computers[0].link.exchange(), Err(Error::FolderAway(_))));
    assert!(!there.exists());
    computers[0].commit(Change::Record(attempt(otter, 50, "reed")));
    fs::rename(&away, &there).unwrap();
    settle(&mut computers);
    assert_eq!(computers[1].shared().attempts[&otter].len(), 11);
}

#[test]
fn a_half_copied_file_is_read_again_once_it_is_whole() {
    let (place, [mut sender, mut receiver], _) = school::<2>();
    sender.exchange();
    let (file, whole) = bytes_under(place.path()).pop_first().unwrap();
    let mut padded = whole[..whole.len() / 2].to_vec();
    padded.resize(whole.len(), 0);
    for part in [&[][..], &whole[..10], &whole[..whole.len() / 3], &padded] {
        fs::write(&file, part).unwrap();
        assert_eq!(receiver.exchange().incomplete, 1);
        assert_eq!(fs::read(&file).unwrap(), part);
    }
    fs::write(&file, &whole).unwrap();
    assert_eq!(receiver.exchange().incomplete, 0);
    assert_eq!(receiver.shared(), sender.shared());
}

#[test]
fn a_computer_replaces_its_own_damaged_or_deleted_files() {
    let harms: [fn(&Path); 2] =
        [|file| fs::write(file, "spoilt").unwrap(), |file| fs::remove_file(file).unwrap()];
    for harm in harms {
        let (place, mut computers, _) = school::<2>();
        computers[0].exchange();
        harm(&files_under(place.path())[0]);
        settle(&mut computers);
        assert_eq!(computers[1].exchange(), Exchanged::default());
    }
}

#[test]
fn computers_cloned_from_one_disk_do_not_collide() {
    let (place, [mut original], [otter, _]) = school::<1>();
    original.exchange();
    original.commit(Change::Record(attempt(otter, 50, "unsent")));
    let image = original.shut_down();
    let mut clones = [(); 2].map(|()| {
        let folder = scratch();
        copy_folder(image.path(), folder.path());
        Computer::start(folder)
    });
    for second in 0..30 {
        for clone in &mut clones {
            clone.commit(Change::Record(attempt(otter, second, "reed")));
            clone.exchange();
        }
    }
    assert!(files_under(place.path()).len() <= 24, "small files are gathered");
    let [first, second] = clones;
    let mut computers = [first, second, Computer::sharing(place.path())];
    settle(&mut computers);
    assert_eq!(computers[2].shared().attempts[&otter].len(), 10 + 1 + 60);
}

#[test]
fn strangers_and_files_from_a_newer_version_are_left_alone() {
    let (place, [mut computer], _) = school::<1>();
    let folder = place.path().join("Wordwren class");
    fs::write(folder.join("later.wordwren"), line::frame(br#"{"wordwren":2}"#)).unwrap();
    fs::write(folder.join("other.wordwren.part"), "on its way").unwrap();
    fs::write(folder.join("notes.txt"), "hello").unwrap();
    let before = bytes_under(&folder);
    let outcome = computer.exchange();
    assert_eq!((outcome.newer, outcome.incomplete), (1, 0));
    assert!(before.iter().all(|(file, bytes)| fs::read(file).unwrap() == *bytes));
}

#[test]
fn the_data_folder_and_the_class_folder_are_kept_apart() {
    let place = scratch();
    let data = place.path().join("Wordwren class/data");
    open(&data);
    assert!(matches!(ClassFolder::join(&data, &data), Err(Error::InDataFolder(_))));
    assert!(matches!(ClassFolder::join(place.path(), &data), Err(Error::HoldsDataFolder(_))));
}

#[test]
fn an_erased_child_goes_from_copies_of_files_and_other_files_are_named() {
    let place = scratch();
    let (mut computer, shared) = (Computer::sharing(place.path()), place.path().join("Wordwren class"));
    let [otter, _] = fill(&mut computer.store(), ["Otter", "Heron"]);
    computer.exchange();
    let file = files_under(&shared).remove(0);
    let (bytes, name) = (fs::read(&file).unwrap(), crate::disk::files::name_of(&file));
    fs::write(shared.join(format!("Copy of {name}")), &bytes).unwrap();
    computer.exchange();
    computer.commit(Change::EraseStudent(otter));
    computer.exchange();
    assert_eq!(files_holding(&shared, "Otter"), [] as [PathBuf; 0]);

    fs::write(shared.join(format!("Copy (2) of {name}")), &bytes).unwrap();
    fs::write(shared.join("my backup.wordwren"), &bytes).unwrap();
    computer.exchange();
    assert_eq!(files_holding(&shared, "Otter"), [shared.join("my backup.wordwren")]);
    assert_eq!(computer.store().shared_files_with_erased().unwrap(), ["my backup.wordwren"]);
}
