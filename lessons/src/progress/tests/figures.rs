use Mode::{Copy, Cover, Dictation};

use super::*;
use crate::activities::alphabet;
use crate::reading::Score;
use crate::review::Standing;

fn changed(attempt: Attempt, field: &str, value: &str) -> Attempt {
    let mut stored = serde_json::json!(attempt);
    stored["detail"][field] = value.into();
    serde_json::from_value(stored).unwrap()
}

#[test]
fn only_first_tries_from_memory_count_as_knowing() {
    let ledger = ledger([
        spelt("2026-03-02", Copy, "friend", "friend"),
        spelt("2026-03-02", Dictation, "friend", "frend"),
        changed(spelt("2026-03-02", Copy, "friend", "friend"), "turn", "correction"),
        changed(spelt("2026-03-02", Dictation, "friend", "friend"), "turn", "again"),
        spelt("2026-03-03", Cover, "cat", "cat"),
        Attempt { help: vec!["show-me".into()], ..spelt("2026-03-03", Dictation, "rabbit", "rabbit") },
        Attempt { help: vec!["say-again".into()], ..spelt("2026-03-03", Dictation, "said", "said") },
    ]);
    let progress = progress(&ledger);
    assert_eq!(progress.unaided().words, Tally::new(2, 4));
    assert_eq!(progress.unaided().letter_sequences, Tally::new(5 + 4 + 5, 7 + 4 + 7 + 5));
    assert_eq!(progress.days[&date("2026-03-02")].by_mode[&Copy].words, Tally::new(1, 1));
    let dictated: Score = progress.days.values().map(|day| day.by_mode[&Dictation]).sum();
    assert_eq!(dictated.words, Tally::new(1, 3));
    assert_eq!(Vec::from_iter(progress.hard_words().map(|word| word.word.as_str())), ["friend", "rabbit"]);
}

#[test]
fn days_are_local_on_both_sides_of_a_clock_change() {
    let at = ["2026-03-28T23:30Z", "2026-03-29T23:30Z", "2026-10-24T23:30Z", "2026-10-25T23:30Z"];
    let ledger = ledger(at.map(|at| spelt(at, Cover, "cat", "cat")));
    let days: Vec<_> = progress(&ledger).days.iter().map(|(date, day)| (*date, day.time.attempts)).collect();
    assert_eq!(days, [(date("2026-03-28"), 1), (date("2026-03-30"), 1), (date("2026-10-25"), 2)]);
}

#[test]
fn a_filter_narrows_the_figures_but_a_known_word_stays_known() {
    let ledger = ledger([
        spelt("2026-03-02", Dictation, "cat", "cat"),
        spelt("2026-03-03", Dictation, "cat", "cat"),
        changed(spelt("2026-03-03", Dictation, "dog", "bog"), "list", "two"),
        Attempt {
            activity: "grid".into(),
            detail: AnyDetail::Grid(Box::default()),
            ..spelt("2026-03-03", Copy, "", "")
        },
        spelt("2026-03-04", Dictation, "cat", "kat"),
    ]);
    let within = |filter: Filter| ledger.summary(&[], &filter, &london(), date("2026-06-01"));
    let day = Some(date("2026-03-03"));
    let one_day =
        within(Filter { from: day, to: day, list: Some(ListId("one".into())), ..Filter::default() });
    assert_eq!((one_day.attempts.len(), one_day.words[0].standing), (1, Standing::Secure));
    assert_eq!(one_day.concerns(), []);
    assert_eq!(within(Filter { activity: Some("grid".into()), ..Filter::default() }).attempts.len(), 1);
    assert_eq!(within(Filter::default()).concerns(), [Concern::Away { days: 89 }]);
}

#[test]
fn the_scanners_waiting_is_taken_out_of_the_time() {
    let mut attempt = spelt("2026-03-02", Cover, "cat", "cat");
    attempt.picks.iter_mut().for_each(|pick| pick.waited = 1.5);
    let ledger = ledger([attempt]);
    assert_eq!(progress(&ledger).lists[0].time, Time { attempts: 1, seconds: 6.0, own_seconds: 1.5 });
}

#[test]
fn patterns_come_with_examples_in_every_mode() {
    let attempts = [
        spelt("2026-03-02", Dictation, "rabbit", "rabit"),
        spelt("2026-03-02", Copy, "little", "litltle"),
        spelt("2026-03-02", Cover, "bed", "p<ded"),
        spelt("2026-03-02", Dictation, "phone", "fone"),
        Attempt { help: vec!["skip".into()], ..spelt("2026-03-02", Dictation, "because", "be") },
    ];
    let ledger = ledger(attempts.clone());
    let counts = progress(&ledger).patterns();
    let examples = |pattern| {
        let showing =
            attempts.iter().rev().map(reading).filter(|reading| reading.patterns.contains(&pattern));
        let examples = Vec::from_iter(showing.map(|reading| reading.as_picked()));
        assert!(counts.contains(&(pattern, examples.len())));
        examples
    };
    assert_eq!(examples(Pattern::Doubled), ["lit[l]tle", "rabit"]);
    assert_eq!(examples(Pattern::Reversed), ["[p]ded"]);
    assert_eq!(examples(Pattern::SoundAlike), ["fone"]);
    assert_eq!(examples(Pattern::Omitted), ["fone"]);
}

#[test]
fn each_reason_for_attention_is_given() {
    assert_eq!(progress(&Ledger::default()).concerns(), [Concern::NotStarted]);

    let run = |keys, times| std::iter::repeat_n(spelt("2026-03-02", Dictation, "said", keys), times);
    let stuck = Concern::Stuck { words: vec!["said".into()] };
    let struggling = Concern::Struggling { lately: Tally::new(6, 15) };
    assert_eq!(progress(&ledger(run("said", 6).chain(run("sed", 9)))).concerns(), [struggling, stuck]);
    let falling = Concern::Falling { before: Tally::new(30, 30), lately: Tally::new(20, 30) };
    assert_eq!(
        progress(&ledger(run("said", 30).chain(run("sed", 10)).chain(run("said", 20)))).concerns(),
        [falling]
    );

    let (due, words) = (date("2026-03-01"), vec!["Said".into(), "was".into()]);
    let work = vec![Work { list: ListId("one".into()), name: "One".into(), words, due: Some(due) }];
    let overdue = Concern::Overdue { list: "One".into(), due, unpractised: 1 };
    assert_eq!(progress_with(&ledger(run("said", 1)), &work).concerns(), [overdue]);
}

#[test]
fn a_change_of_settings_is_marked_once_on_its_day() {
    let with = |day, interval| {
        let mut attempt = spelt(day, Copy, "cat", "cat");
        attempt.setup.interval = interval;
        attempt
    };
    let ledger = ledger([
        with("2026-03-02", 1.0),
        with("2026-03-03", 1.2),
        with("2026-03-03", 1.5),
        with("2026-03-04", 1.5),
    ]);
    let changes: Vec<_> =
        progress(&ledger).settings_changes.iter().map(|change| (change.day, change.setup.interval)).collect();
    assert_eq!(changes, [(date("2026-03-03"), 1.5)]);
}

#[test]
fn the_hardest_word_is_the_one_that_most_children_miss() {
    let miss = |target, keys| spelt("2026-03-02", Dictation, target, keys);
    let otter = ledger([miss("said", "sed"), miss("was", "woz"), miss("was", "wos"), miss("was", "wuz")]);
    let heron = ledger([miss("said", "siad"), miss("cat", "cat")]);
    let (otter, heron) = (progress(&otter), progress(&heron));
    let words = ClassWord::among(&[&otter.words, &heron.words]);
    assert_eq!(
        Vec::from_iter(words.iter().map(|word| (word.word, word.tried_by()))),
        [("cat", 1), ("said", 2), ("was", 1)]
    );
    assert_eq!(
        Vec::from_iter(hardest_words(&words).iter().map(|word| (word.word, word.hard_for()))),
        [("said", 2), ("was", 1)]
    );
}

#[test]
fn a_letter_is_not_slow_for_being_far_down_the_scan() {
    let waited = |letter: char| if letter == 'z' { 9.0 } else { 0.0 };
    let seconds = |letter: char| waited(letter) + if letter == 'q' { 4.0 } else { 1.0 };
    let detail =
        alphabet::Detail { letter_seconds: ('a'..='z').map(seconds).collect(), ..Default::default() };
    let run = |access: &str, seconds| Attempt {
        activity: alphabet::ACTIVITY.into(),
        access: access.into(),
        seconds,
        picks: ('a'..='z').map(|letter| Pick { waited: waited(letter), ..Pick::default() }).collect(),
        detail: AnyDetail::Alphabet(Box::new(detail.clone())),
        ..Attempt::default()
    };
    let runs = [run("scan", 50.0), run("direct", 9.0), run("scan", 38.0)];
    let games = Games::new(&runs.each_ref().map(|run| (Date::ZERO, run)), &london());
    assert_eq!(games.slow_letters(), [('q', 4.0)]);
    let bests: Vec<_> =
        games.alphabet_bests().iter().map(|best| (best.access, best.runs, best.seconds)).collect();
    assert_eq!(bests, [("direct", 1, 9.0), ("scan", 2, 38.0)]);
}

#[test]
fn an_interrupted_alphabet_run_counts_once() {
    let mut run = alphabet::Run::new(alphabet::Challenge::default(), false);
    let mut saved = Vec::new();
    for (letter, second) in ('a'..='z').zip(0..) {
        let now = std::time::Duration::from_secs(second);
        run.press(run.keyboard().find(letter).unwrap(), now, Pick::default());
        saved.extend(run.attempt(now).filter(|_| "kz".contains(letter)));
    }
    assert_eq!(progress(&ledger(saved.clone())).time().seconds, 25.0);
    saved.reverse();
    assert_eq!(progress(&ledger(saved)).time().seconds, 35.0);
}
