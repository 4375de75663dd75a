use std::convert::Infallible;

use super::*;

/// The words that it had to read, and what it then counts.
fn caught_up(ledger: &mut Ledger, stored: &[(u128, u32, &Attempt)]) -> (Vec<String>, Vec<(String, bool)>) {
    let mut read = Vec::new();
    let fetch = |id: Uuid| {
        let found = stored.iter().find(|(own, ..)| *own == id.as_u128()).unwrap().2;
        read.push(found.target.clone());
        Ok::<_, Infallible>(Some(Attempt { id, ..found.clone() }))
    };
    let versions = stored.iter().map(|(id, version, _)| (Uuid::from_u128(*id), *version));
    ledger.catch_up(versions, Overruled::default(), fetch).unwrap();
    read.sort();
    let summary = ledger.summary(&[], &Filter::default(), &london(), date("2026-03-09"));
    (read, summary.tries.iter().map(|tried| (tried.word().to_owned(), tried.is_right())).collect())
}

#[test]
fn a_ledger_reads_only_what_is_new_or_replaced_and_keeps_all_in_order() {
    let [cat, dog, dug, hen] = [(2, "cat", "cat"), (4, "dog", "dog"), (4, "dog", "dug"), (3, "hen", "hen")]
        .map(|(day, word, keys)| spelt(&format!("2026-03-0{day}"), Mode::Dictation, word, keys));
    let (mut ledger, right) = (Ledger::default(), |word: &str| (word.to_owned(), true));
    assert_eq!(caught_up(&mut ledger, &[(1, 0, &cat), (2, 0, &dog)]).0, ["cat", "dog"]);

    // Another computer's work can arrive late.
    let (read, counted) = caught_up(&mut ledger, &[(1, 0, &cat), (2, 0, &dog), (3, 0, &hen)]);
    assert_eq!((read, counted), (vec!["hen".to_owned()], vec![right("cat"), right("hen"), right("dog")]));

    let (read, counted) = caught_up(&mut ledger, &[(2, 1, &dug), (3, 0, &hen)]);
    assert_eq!((read, counted), (vec!["dog".to_owned()], vec![right("hen"), ("dog".to_owned(), false)]));
}
