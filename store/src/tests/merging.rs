//! Three computers with clocks that disagree do anything at all, and merge in any order.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use records::StudentField;

use super::*;
use crate::IfDamaged;

#[derive(Clone, Debug)]
enum Step {
    Add(u8, u8),
    Rename(u8, u8),
    Set(u8, u8, Option<u8>),
    Record(u8),
    /// Edits or deletes whichever list is at that place, another version of a list included.
    Edit(u8, Option<u8>),
    NewList(u8, u8),
    Put(u8, Option<u8>, Option<u8>),
    Erase(u8),
    Exchange,
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let (few, maybe) = (|| 0..3u8, || prop::option::weighted(0.7, 0..3u8));
    let step = prop_oneof![
        3 => (few(), few()).prop_map(|(who, name)| Step::Add(who, name)),
        2 => (few(), few()).prop_map(|(who, name)| Step::Rename(who, name)),
        3 => (few(), few(), maybe()).prop_map(|(who, key, value)| Step::Set(who, key, value)),
        3 => few().prop_map(Step::Record),
        5 => (few(), maybe()).prop_map(|(place, word)| Step::Edit(place, word)),
        3 => (0..2u8, few()).prop_map(|(id, word)| Step::NewList(id, word)),
        3 => (few(), maybe(), maybe()).prop_map(|(key, owner, value)| Step::Put(key, owner, value)),
        1 => few().prop_map(Step::Erase),
        7 => Just(Step::Exchange),
    ];
    prop::collection::vec((0..3usize, step), 10..50)
}

/// Stopped clocks, so that stamps tie as well as disagree.
fn clocks() -> impl Strategy<Value = [Timestamp; 3]> {
    let seconds = prop::sample::select(vec![-5, 1_780_000_000, 1_780_000_001, 4_000_000_000]);
    prop::array::uniform3(seconds.prop_map(|second| Timestamp::from_second(second).unwrap()))
}

fn change_for(step: &Step, records: &Records) -> Option<Change> {
    let id = |who: u8| Uuid::from_u128(u128::from(who) + 1);
    Some(match *step {
        Step::Add(who, name) => {
            Change::AddStudent(Student { id: id(who), ..Student::new(name.to_string(), "") })
        }
        Step::Rename(who, name) => {
            Change::SetStudent { student: id(who), field: StudentField::Name, value: name.to_string() }
        }
        Step::Set(who, key, value) => {
            Change::SetSetting { student: id(who), key: key.to_string(), value: value.map(|v| v.to_string()) }
        }
        Step::Record(who) => Change::Record(attempt(records.student(id(who))?.id, 0, "reed")),
        Step::Edit(place, word) => {
            let mut list = records.lists().get(usize::from(place))?.clone();
            let Some(word) = word else { return Some(Change::DeleteList(list.id)) };
            list.words.push(Word::new(word.to_string()));
            Change::SaveList(list)
        }
        Step::NewList(name, word) => Change::SaveList(list(&name.to_string(), &[&word.to_string()])),
        Step::Put(key, owner, Some(value)) => {
            put("note", key.to_string(), owner.map(id).filter(|it| records.student(*it).is_some()), &value)
        }
        Step::Put(key, _, None) => put("note", key, None, &()),
        Step::Erase(who) => Change::EraseStudent(id(who)),
        Step::Exchange => return None,
    })
}

/// Plays the steps, and returns the attempts made.
fn play(computers: &[Computer; 3], clocks: [Timestamp; 3], steps: &[(usize, Step)]) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    for (place, step) in steps {
        let computer = &computers[*place];
        let mut shown = computer.store().records();
        let Some(change) = change_for(step, &shown) else {
            computer.exchange();
            continue;
        };
        shown.apply(&change);
        let mut store = computer.store();
        store.commit_at(std::slice::from_ref(&change), clocks[*place]).unwrap();
        store.reload().unwrap();
        // Erasing a document's owner may uncover the same document as put elsewhere for somebody else.
        if !matches!(change, Change::EraseStudent(_)) {
            assert_eq!(store.records(), shown, "what is stored is what was shown after {change:?}");
        }
        if let Change::Record(attempt) = change {
            attempts.push(attempt);
        }
    }
    attempts
}

fn assert_none_lost(everything: &Everything, attempts: &[Attempt]) {
    for attempt in attempts.iter().filter(|attempt| !everything.records.is_erased(attempt.student)) {
        assert!(everything.attempts[&attempt.student].contains(attempt));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        max_shrink_iters: 100,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_class_folder_brings_three_computers_to_one_state(clocks in clocks(), steps in steps()) {
        let place = scratch();
        let computers = [(); 3].map(|()| Computer::sharing(place.path()));
        let attempts = play(&computers, clocks, &steps);
        settle(&computers);
        assert_none_lost(&computers[0].shared(), &attempts);

        let newcomer = Computer::sharing(place.path());
        newcomer.exchange();
        prop_assert_eq!(newcomer.shared(), computers[0].shared());
    }

    #[test]
    fn backups_restored_in_any_order_any_number_of_times_give_one_state(
        clocks in clocks(),
        steps in steps(),
        orders in prop::array::uniform3(Just(vec![0, 0, 1, 1, 2, 2]).prop_shuffle()),
    ) {
        let place = scratch();
        let computers = [(); 3].map(|()| Computer::sharing(place.path()));
        // Restoring brings a deleted list back, which is an edit of its own and no part of merging. Nor does it erase.
        let steps: Vec<_> = steps.into_iter().filter(|(_, step)| !matches!(step, Step::Edit(_, None) | Step::Erase(_))).collect();
        let attempts = play(&computers, clocks, &steps);
        let files = [0, 1, 2].map(|number| place.path().join(number.to_string()));
        for (computer, file) in computers.iter().zip(&files) {
            computer.store().backup(file).unwrap();
        }
        for (computer, order) in computers.iter().zip(orders) {
            for number in order {
                computer.store().restore(&files[number], IfDamaged::Refuse).unwrap();
            }
            // So is bringing back words that were taken out.
            let records = computer.store().records();
            let brought_back = records.lists().iter().filter(|list| list.name.ends_with("(from a backup)"));
            brought_back.for_each(|list| computer.commit(Change::DeleteList(list.id.clone())));
        }
        prop_assert_eq!(computers[0].shared(), computers[1].shared());
        prop_assert_eq!(computers[1].shared(), computers[2].shared());
        assert_none_lost(&computers[0].shared(), &attempts);
    }
}

#[test]
fn an_edit_made_on_a_slow_clock_still_replaces_what_it_saw() {
    let place = scratch();
    let computers = [(); 2].map(|()| Computer::sharing(place.path()));
    let goal = |words: u32| {
        [put("aim", "class", None, &words), Change::SaveList(list("pond", &[&words.to_string()]))]
    };
    computers[0].store().commit_at(&goal(10), Timestamp::MAX).unwrap();
    settle(&computers);
    computers[1].store().commit_at(&goal(20), Timestamp::UNIX_EPOCH).unwrap();
    settle(&computers);
    let records = computers[0].store().records();
    assert_eq!((get(&records, "aim", "class"), records.lists()), (Some(20), &[list("pond", &["20"])][..]));
}
