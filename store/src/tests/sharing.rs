//! Files that are late, lost, spoilt or strange.

use super::*;

fn school<const N: usize>() -> (TempDir, [Computer; N], [Uuid; 2]) {
    let place = scratch();
    let computers: [Computer; N] = std::array::from_fn(|_| Computer::sharing(place.path()));
    let students = fill(&mut computers[0].store(), ["Otter", "Heron"]);
    (place, computers, students)
}

#[test]
fn work_appears_everywhere_and_is_not_echoed() {
    let (place, computers, [otter, _]) = school::<3>();
    settle(&computers);
    assert_eq!(computers[2].words(otter).len(), 10);
    assert_eq!(computers[2].shared().picture, Some(picture()));
    assert_eq!(kinds::plugins::at().get(&computers[2].records()), None);

    let before = bytes_under(place.path());
    computers[1].commit(set(otter, "access.scan.interval", "2"));
    computers[2].commit(set(otter, "spelling.mode", "cover"));
    settle(&computers);
    assert_eq!(computers[0].records().student(otter).unwrap().settings.len(), 3);
    let after = bytes_under(place.path());
    assert_eq!(after.len(), before.len() + 2);
    assert!(before.iter().all(|(file, bytes)| after[file] == *bytes));

    let [first, ..] = computers;
    assert_eq!(Computer::start(first.shut_down()).exchange(), Exchanged::default());
}

#[test]
fn a_folder_that_is_away_is_not_made_again_and_nothing_is_lost() {
    let (place, computers, [otter, _]) = school::<2>();
    let away = place.path().with_extension("away");
    fs::rename(&place, &away).unwrap();
    assert!(matches!(computers[0].link.exchange(), Err(Error::FolderAway(_))));
    assert!(!place.path().exists());
    computers[0].commit(Change::Record(attempt(otter, 50, "reed")));
    fs::rename(&away, &place).unwrap();
    settle(&computers);
    assert_eq!(computers[1].words(otter).len(), 11);
}

#[test]
fn a_half_copied_file_is_read_again_once_it_is_whole() {
    let (place, [sender, receiver], _) = school::<2>();
    sender.exchange();
    let file = sealed_files(place.path(), ".work").remove(0);
    let whole = fs::read(&file).unwrap();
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
fn whichever_file_is_deleted_or_spoilt_a_new_login_finds_the_class() {
    let (place, [teacher], [otter, _]) = school::<1>();
    teacher.exchange();
    let harms: [fn(&Path); 2] = [|file| flip_bit(file, 150, 0), |file| fs::remove_file(file).unwrap()];
    for harm in harms {
        for file in sealed_files(place.path(), "") {
            harm(&file);
            assert_eq!(teacher.exchange().incomplete, 0);
            let (staff, card) =
                (Computer::sharing(place.path()), teacher.admit(Bearer::Card(otter), place.path()));
            assert_eq!(staff.exchange().sent, 0);
            assert_eq!((staff.shared(), card.words(otter).len()), (teacher.shared(), 10));
        }
    }
}

#[test]
fn an_emptied_folder_is_written_again_once() {
    let (place, [teacher, colleague], [otter, heron]) = school::<2>();
    let whole = teacher.exchange().sent;
    colleague.exchange();
    let logins = [Bearer::Card(otter), Bearer::Card(otter), Bearer::Card(heron), Bearer::Classroom];
    let logins = logins.map(|bearer| teacher.admit(bearer, place.path()));
    sealed_files(place.path(), "").iter().for_each(|file| fs::remove_file(file).unwrap());
    let everyone = || logins.iter().chain([&colleague, &teacher]);
    let sent = Vec::from_iter(everyone().chain(everyone()).map(|computer| computer.exchange().sent));
    assert_eq!(sent.iter().sum::<usize>(), whole, "{sent:?}");
    assert_eq!(sent[..2], [10, 0]);

    fs::remove_dir_all(sealed(place.path())).unwrap();
    assert_eq!([teacher.exchange().sent, colleague.exchange().sent], [whole, 0]);
}

#[test]
fn computers_cloned_from_one_disk_do_not_collide_and_small_files_are_gathered() {
    let (place, [original], [otter, _]) = school::<1>();
    original.exchange();
    original.commit(Change::Record(attempt(otter, 50, "unsent")));
    let (image, files) = (original.shut_down(), sealed_files(place.path(), ".work").len());
    let clones = [(); 2].map(|()| {
        let folder = scratch();
        copy_folder(image.path(), folder.path());
        Computer::start(folder)
    });
    let mut sent = 0;
    for second in 0..30 {
        for clone in &clones {
            clone.commit(Change::Record(attempt(otter, second, "reed")));
            sent += clone.exchange().sent;
        }
    }
    assert_eq!(sent, 2 + 60);
    assert!(sealed_files(place.path(), ".work").len() < files + 7);
    let [first, second] = clones;
    let computers = [first, second, Computer::sharing(place.path())];
    settle(&computers);
    assert_eq!(computers[2].words(otter).len(), 10 + 1 + 60);
}

#[test]
fn strangers_and_files_from_a_newer_version_are_left_alone() {
    let (place, [computer], _) = school::<1>();
    computer.exchange();
    let (folder, file) = (sealed(place.path()), sealed_files(place.path(), ".work").remove(0));
    let name = crate::disk::files::name_of(&file);
    fs::write(folder.join(format!("{}-{}.work", &name[..32], Uuid::nil().simple())), "wordwren sealed 3\n…")
        .unwrap();
    fs::copy(&file, folder.join(format!("Copy of {name}"))).unwrap();
    fs::write(folder.join("notes.txt"), "hello").unwrap();
    let before = bytes_under(&folder);
    let outcome = computer.exchange();
    assert_eq!((outcome.newer, outcome.incomplete), (1, 0));
    assert_eq!(bytes_under(&folder), before);
}

#[cfg(unix)]
#[test]
fn no_link_in_the_folder_leads_staff_to_harm_a_file_elsewhere() {
    let (place, [teacher], _) = school::<1>();
    teacher.exchange();
    let elsewhere = scratch();
    let precious = elsewhere.path().join("backup.wordwren");
    fs::write(&precious, "precious").unwrap();
    let plain = place.path().join("Wordwren class");
    for (link, to) in sealed_files(place.path(), ".door")
        .iter()
        .map(|door| (door, &*precious))
        .chain([(&plain, elsewhere.path())])
    {
        fs::remove_file(link).unwrap();
        std::os::unix::fs::symlink(to, link).unwrap();
    }
    teacher.exchange();
    assert_eq!(fs::read_to_string(precious).unwrap(), "precious");
    assert_eq!(teacher.admit(Bearer::Classroom, place.path()).names(), ["Heron", "Otter"]);
}

#[test]
fn the_data_folder_and_the_class_folder_are_kept_apart() {
    let place = scratch();
    let data = sealed(place.path()).join("data");
    open(&data);
    assert!(matches!(Visit::to(&data, None, &data), Err(Error::InDataFolder(_))));
    assert!(matches!(Visit::to(place.path(), None, &data), Err(Error::HoldsDataFolder(_))));
}
