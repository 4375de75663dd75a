//! What is printed.

use super::*;

#[test]
fn each_sheet_has_each_groups_words_as_text() {
    let mut journey = Journey::with_groups(0);
    journey.plan_the_term();
    journey.add_student("<b>Newt", "🦊");
    journey.click_through(&["Back", "Plan", "Paper"]);
    assert!(!journey.offers("Print"));
    journey.click("Next week");
    for sheet in ["Words to learn", "Look, cover, write, check", "Marking sheet"] {
        journey.click_through(&[sheet, "Print"]);
        let page = journey.printed();
        assert!(
            (0..2)
                .flat_map(|group| week(group, 1).words)
                .all(|word| page.contains(&format!(">{}<", word.text)))
        );
        assert_eq!(
            (page.matches("Test Friday 13 March").count(), page.contains("Otter")),
            (2, sheet == "Marking sheet")
        );
    }
    journey.click_through(&["Owls week 2", "Large print", "Print"]);
    let page = journey.printed();
    assert!(page.contains("class=\"large\"") && page.contains("Newt") && !page.contains("<b>Newt"));
}

#[test]
fn goals_and_their_notes_are_printed_for_a_review_and_kept_from_the_parents_page() {
    let mut journey = Journey::with_class();
    journey.give_history("Otter", wordwren_tests::history::flat(3));
    journey.click_through(&["Teacher", "Children", "Otter", "Goals", "Add a goal"]);
    journey.type_text("Spell <every> garden word");
    journey.fill("Baseline (%)", "20");
    journey.fill("Target (%)", "80\n");
    journey.fill("Date of new notes", "20 Feb");
    journey.fill("New note", "Tires after ten minutes.\n");
    journey.click("Add a goal");
    journey.type_text("Sign in alone");
    journey.click_through(&["I will judge it", "Save the goal", "Print"]);
    let page = journey.printed();
    for words in
        ["every&#62; garden word", "Sign in alone", "20 Feb 2026", "Tires after ten minutes.", "<svg"]
    {
        assert!(page.contains(words), "{words}");
    }
    journey.click_through(&["Print", "Page for parents"]);
    let page = journey.printed();
    assert!(
        page.contains("Words that Otter can spell")
            && page.contains("<li>rabbit</li>")
            && !page.contains("Tires")
    );
}

#[test]
fn the_grid_of_words_keeps_its_headings_in_sight_and_is_whole_on_paper() {
    let mut journey = Journey::with_groups(28);
    (1..=8).for_each(|number| journey.assign_list("Otter", week(0, number)));
    journey.click_through(&["Teacher", "Reports", "Words"]);
    journey.wheel(700.0);
    let seen = journey.seen();
    let is_in_sight =
        |role: &str, name: &str| seen.iter().any(|it| it.role == role && it.name == name && it.is_in_sight);
    assert!(is_in_sight("ColumnHeader", "Child") && !is_in_sight("Cell", "Badger A"));
    let page = journey.command(&["report"]);
    assert!(
        (1..=8)
            .flat_map(|number| week(0, number).words)
            .all(|word| page.contains(&format!("<span>{}</span>", word.text)))
    );
}

#[test]
fn two_children_of_one_name_have_pages_for_parents_that_can_be_told_apart() {
    let mut journey = Journey::with_groups(0);
    journey.add_student("Vole", "🦊");
    journey.add_student("Vole", "🐸");
    let pages = journey.command(&["report", "--sheet", "parents"]);
    assert!(pages.contains("Vole (fox)’s spelling") && pages.contains("Vole (frog)’s spelling"), "{pages}");
}
