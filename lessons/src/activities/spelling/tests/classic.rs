use super::*;

#[test]
fn only_the_right_next_letter_is_placed() {
    let mut child = Child::sits("cat,Mr", Options::default());
    child.picks("c");
    assert_eq!(child.plays(Move::Letter("t".into())), [Effect::Refused("t".into())]);
    assert_eq!(child.plays(Move::Letter("7".into())), []);
    assert_eq!(child.view().entry, ["c"]);
    child.picks("At");
    assert_eq!((child.ribbon(), child.prompt(), child.view().done), (vec!["cat"], Some("Mr".into()), 1));
    child.picks("mr");

    let [cat, mister] = &child.attempts[..] else { panic!("{:?}", child.attempts) };
    assert_eq!((cat.entered.as_str(), cat.correct, cat.seconds), ("cat", false, 5.0));
    let picks: Vec<_> = cat.picks.iter().map(|pick| (pick.key.as_str(), pick.at, pick.refused)).collect();
    assert_eq!(picks, [("c", 1.0, false), ("t", 2.0, true), ("a", 4.0, false), ("t", 5.0, false)]);
    assert_eq!((mister.entered.as_str(), mister.correct), ("Mr", true));
    assert_eq!((child.summaries[0].right(), child.summaries[0].time.as_secs()), (1, 7));
    assert_eq!((child.hears(), child.review().passes()), (None, 1));
}

#[test]
fn a_looping_list_starts_over_and_each_pass_has_its_own_time() {
    let mut child = Child::sits("at,on", Options { looping: true, ..Options::default() });
    child.picks("atonaxton");
    assert_eq!(child.ribbon(), ["at", "on", "at", "on"]);
    assert_eq!(child.summaries.iter().map(|pass| pass.time.as_secs()).collect::<Vec<_>>(), [4, 5]);
    assert_eq!(child.prompt().as_deref(), Some("at"));
}

#[test]
fn no_letter_is_taken_until_a_timed_prompt_has_gone() {
    let mut child = Child::sits("cat", Options { prompt_seconds: 3.0, ..Options::default() });
    child.picks("c");
    assert_eq!((child.view().entry.len(), child.prompt().as_deref()), (0, Some("cat")));

    child.sitting().rest(Duration::from_secs(1));
    assert_eq!(child.sitting().deadline(), None);
    child.sitting().wake(Duration::from_secs(60));
    assert_eq!(child.sitting().deadline(), Some(Duration::from_secs(62)));
    assert_eq!(child.sitting().tick(Duration::from_secs(62)), [Effect::Covered]);

    child.now = Duration::from_secs(62);
    assert_eq!(child.prompt(), None);
    child.picks("cat");
    assert_eq!(child.attempts[0].seconds, 6.0);
}

#[test]
fn a_scramble_shows_neither_the_word_nor_its_sentence() {
    for options in [in_mode(Plan::Scramble), Options { scrambled: true, ..Options::default() }] {
        let mut child = Child::sits("on", options);
        child.list.words[0].sentence = "Sit on it.".into();
        child.begins();
        assert_eq!((child.prompt().as_deref(), child.view().prompt.unwrap().sentence), (Some("no"), ""));
        child.plays(Move::Help(Help::ShowMe));
        assert_eq!((child.prompt().as_deref(), child.view().hint.as_deref()), (Some("on"), Some("o")));
        child.picks("o");
        assert_eq!((child.prompt().as_deref(), child.view().hint), (Some("no"), None));
    }
}

#[test]
fn the_word_count_picks_the_next_words_and_goes_round() {
    let mut child = Child::sits("a,b,c,d,e", Options { words: 2, ..Options::default() });
    let sittings = [(); 4].map(|()| {
        child.begins();
        child.finishes(|_| false).concat()
    });
    assert_eq!(sittings, ["ab", "cd", "ea", "bc"]);
}

#[test]
fn a_sitting_is_ten_words_or_five_for_scanning() {
    let mut child = Child::sits("a,b,c,d,e,f,g,h,i,j,k,l", Options::default());
    assert_eq!(child.view().total, 10);
    child.scanning = true;
    child.begins();
    assert_eq!(child.view().total, 5);
}

#[test]
fn blank_and_repeated_words_are_passed_over() {
    assert!(Child::sits(" ,", Options::default()).sitting.is_none());
    assert_eq!(Child::sits("at, ,At, on ", Options::default()).finishes(|_| false), ["at", "on"]);
}

#[test]
fn any_word_can_be_spelt_from_the_keys_of_its_board() {
    for mode in [Plan::Copy, Plan::Dictation] {
        let mut child = Child::sits("don\u{2019}t,ice cream,T-shirt,cafe\u{301},straße,4th", in_mode(mode));
        while let Some(word) = child.hears() {
            let keys = letters::fold(&word);
            assert!(letters::split(&keys).iter().all(|key| child.sitting().board().position(key).is_some()));
            child.answers(&keys);
        }
        assert_eq!(child.summaries[0].right(), 6);
    }
}

#[test]
fn required_capitals_need_the_capital_key() {
    let mut child = Child::sits("May", Options { capitals: true, case: Case::Lower, ..Options::default() });
    assert_eq!(child.view().case, Case::AsWritten);
    assert_eq!(child.plays(Move::Letter("m".into())), [Effect::Refused("m".into())]);
    child.plays(Move::Capital);
    child.picks("may");
    assert_eq!(child.attempts[0].entered, "May");
}
