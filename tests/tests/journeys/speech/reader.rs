use accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, Role, TextPosition, TextSelection, TreeId,
};
use devices::{Highlight, KeyName};
use ui::session::ReaderEvent;
use wordwren_tests::journey::Journey;

use super::{BY_EAR, at_home, spelling};

fn node(journey: &Journey, is_it: impl Fn(NodeId, &Node) -> bool) -> (NodeId, Node) {
    journey.tree().nodes.into_iter().find(|(id, node)| is_it(*id, node)).unwrap()
}

fn focused(journey: &Journey) -> (NodeId, Node) {
    let focus = journey.tree().focus;
    node(journey, |id, _| id == focus)
}

fn adding_a_student() -> Journey {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Children", "Add a child"]);
    journey
}

#[test]
fn labels_yield_to_a_screen_reader_but_the_word_is_still_said() {
    let mut journey = at_home(BY_EAR);
    journey.reader_event(ReaderEvent::Activated);
    journey.scan_to(journey.target("Back").id);
    assert!(!journey.heard().is_empty(), "eye-gaze software also asks for the tree");

    journey.reader_event(ReaderEvent::Speaking(true));
    journey.choose("Spelling");
    journey.scan_to(journey.target("c").id);
    assert_eq!(journey.heard(), ["Copy the word.", "cat c, a, t cat"]);
    assert_eq!(focused(&journey).1.label(), Some("c"));
}

#[test]
fn the_step_that_leaves_a_row_has_its_own_name() {
    let mut journey = spelling(BY_EAR);
    journey.switch();
    for _ in 0..400 {
        if !matches!(journey.controller().highlight(), Some(Highlight::BackOut(_))) {
            journey.wait(std::time::Duration::from_millis(100));
        }
    }
    assert_eq!(focused(&journey).1.label(), Some("Not these"));
    assert_eq!(journey.heard().last().unwrap(), "Not these");
}

#[test]
fn a_field_gives_its_text_words_and_caret_and_takes_a_selection() {
    let mut journey = adding_a_student();
    journey.type_text("Zoë Kite");
    journey.key(KeyName::ArrowLeft);
    let (field, described) = focused(&journey);
    let caret = described.text_selection().unwrap().focus;
    let (_, line) = node(&journey, |id, _| id == caret.node);
    assert_eq!((line.value(), line.word_starts(), caret.character_index), (Some("Zoë Kite"), &[0, 4][..], 7));

    let at = |character_index| TextPosition { character_index, ..caret };
    let data = Some(ActionData::SetTextSelection(TextSelection { anchor: at(2), focus: at(3) }));
    let request = ActionRequest {
        action: Action::SetTextSelection,
        target_tree: TreeId::ROOT,
        target_node: field,
        data,
    };
    journey.reader_event(ReaderEvent::Action(request));
    journey.type_text("e");
    journey.expect("Zoe Kite");
}

#[test]
fn an_error_is_announced_even_to_a_reader_that_misses_announcements() {
    let mut journey = adding_a_student();
    journey.reader_event(ReaderEvent::Speaking(true));
    journey.reader_event(ReaderEvent::MissesAnnouncements(true));
    journey.key(KeyName::Enter);
    let (_, alert) = node(&journey, |_, node| node.live() == Some(Live::Assertive));
    let (_, window) = node(&journey, |_, node| node.role() == Role::Window);
    assert_eq!(window.label().unwrap(), alert.label().unwrap().trim_end_matches('.'));
}

#[test]
fn a_form_announces_only_the_value_being_changed() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Children", "Otter", "More settings", "Speech"]);
    journey.press("Less: Volume");
    let live = journey.tree().nodes.into_iter().filter(|(_, node)| node.live().is_some());
    assert_eq!(live.map(|(_, node)| node.value().unwrap().to_owned()).collect::<Vec<_>>(), ["90%"]);
}

#[test]
fn such_a_reader_hears_where_the_caret_goes_but_no_second_echo_of_typing() {
    let mut journey = adding_a_student();
    journey.reader_event(ReaderEvent::Speaking(true));
    journey.reader_event(ReaderEvent::MissesAnnouncements(true));
    let announced = |journey: &Journey| {
        node(journey, |_, node| node.role() == Role::Window).1.label().unwrap().to_owned()
    };
    journey.type_text("Kit");
    journey.key(KeyName::Home);
    assert_eq!(announced(&journey), "Kit");
    journey.type_text("Red ");
    journey.key(KeyName::Backspace);
    assert_eq!(announced(&journey), "Kit");
    journey.key(KeyName::ArrowLeft);
    assert_eq!(announced(&journey), "d");
    journey.tab_to("Group");
    journey.tab_to("Name");
    assert_eq!(announced(&journey), "Name, RedKit");
}
