use super::*;
use crate::Picture;
use crate::task::Task;

fn turns(child: &Child) -> Vec<(&str, Turn, Mode)> {
    let details = child.attempts.iter().map(|attempt| (attempt, attempt.spelling().unwrap()));
    details.map(|(attempt, detail)| (attempt.entered.as_str(), detail.turn, detail.mode)).collect()
}

#[test]
fn cover_waits_for_the_child_then_takes_any_letters() {
    let mut child = Child::sits("said", in_mode(Plan::Cover));
    child.picks("s");
    assert_eq!((child.prompt().as_deref(), child.view().entry.len()), (Some("said"), 0));
    child.plays(Move::Cover);
    child.picks("se");
    assert_eq!((child.prompt(), child.plays(Move::Delete)), (None, vec![Effect::Deleted("e".into())]));
    child.answers("aid");
    assert!(child.attempts[0].correct);
}

#[test]
fn a_miss_is_shown_then_copied_and_returns_three_words_later() {
    let mut child = Child::sits("said,a,b,c,d", in_mode(Plan::Dictation));
    child.answers("sed");
    assert_eq!(
        (child.prompt().as_deref(), child.view().marks),
        (Some("said"), compare("said", "sed", false))
    );
    for word in ["said", "a", "b", "c"] {
        child.answers(word);
    }
    assert_eq!(
        (child.hears().as_deref(), child.ribbon(), child.view().done),
        (Some("said"), vec!["a", "b", "c"], 3)
    );
    for word in ["siad", "said", "d"] {
        child.answers(word);
    }
    let meetings: Vec<_> = turns(&child).into_iter().filter(|(entered, ..)| entered.len() > 1).collect();
    let copied = ("said", Turn::Correction, Mode::Copy);
    assert_eq!(
        meetings,
        [("sed", Turn::First, Mode::Dictation), copied, ("siad", Turn::Again, Mode::Dictation), copied]
    );
    assert_eq!((child.summaries[0].right(), child.summaries[0].words.len()), (4, 5));
}

#[test]
fn a_double_hit_on_done_acts_once() {
    let mut child = Child::sits("at,on", in_mode(Plan::Dictation));
    child.answers("at");
    assert_eq!((child.plays(Move::Done), child.attempts.len()), (vec![], 1));
}

#[test]
fn help_is_recorded_and_a_word_that_was_shown_returns() {
    let mut child = Child::sits("cat", in_mode(Plan::Dictation));
    child.list.words[0].picture = Some(Picture::Emoji("🐈".into()));
    child.begins();
    assert_eq!(child.view().picture, None);
    child.plays(Move::Help(Help::SayAgain));
    child.plays(Move::Help(Help::Picture));
    assert_eq!((child.view().picture.is_some(), child.prompt()), (true, None));
    child.plays(Move::Help(Help::ShowMe));
    assert_eq!((child.prompt().as_deref(), child.view().hint), (Some("cat"), None));
    child.answers("cat");
    assert_eq!(child.attempts[0].help, ["say-again", "picture", "show-me"]);
    assert_eq!(child.view().turn, Turn::Again);
    child.picks("cat");
    child.plays(Move::Help(Help::Skip));
    assert_eq!((child.attempts[1].correct, child.hears()), (false, None));
}

#[test]
fn a_test_gives_no_help_and_no_feedback_until_the_end() {
    let after = |answer: &str| {
        let mut child = Child::sits("cat,dog", Options { test: true, looping: true, ..Options::default() });
        assert_eq!(child.plays(Move::Help(Help::ShowMe)), []);
        child.picks(answer);
        let mut effects = child.plays(Move::Done);
        effects.retain(|effect| !matches!(effect, Effect::Record(_)));
        (child, effects)
    };
    let ((right, told_right), (mut wrong, told_wrong)) = (after("cat"), after("kat"));
    assert_eq!((right.view(), told_right), (wrong.view(), told_wrong));
    wrong.answers("dog");
    assert_eq!((wrong.summaries[0].words[0].entered.as_str(), wrong.summaries[0].right()), ("kat", 1));
    assert_eq!(wrong.hears(), None);
}

#[test]
fn a_looping_list_does_not_leave_the_answers_in_the_ribbon() {
    let mut child = Child::sits("at,on", Options { looping: true, ..in_mode(Plan::Dictation) });
    child.answers("at");
    child.answers("on");
    assert_eq!((child.hears().as_deref(), child.ribbon()), (Some("at"), vec![]));
}

#[test]
fn without_speech_dictation_goes_on_in_another_mode_and_is_recorded_so() {
    let mut child = Child::sits("at,on", in_mode(Plan::Dictation));
    child.sitting().instead_of_speech(Task::COVER);
    child.finishes(|_| false);
    assert_eq!(turns(&child), [("at", Turn::First, Mode::Cover), ("on", Turn::First, Mode::Cover)]);
}

#[test]
fn a_word_missed_yesterday_comes_before_the_next_words() {
    let mut child = Child::sits("a,b,c,d,e,f,g,h", Options { words: 3, ..in_mode(Plan::Dictation) });
    let sittings = [0, 1, 2].map(|day| {
        child.day = day;
        child.begins();
        child.finishes(|word| day == 0 && word == "b").concat()
    });
    assert_eq!(sittings, ["abc", "bde", "fgh"]);
}
