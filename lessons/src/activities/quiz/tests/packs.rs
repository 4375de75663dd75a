use super::*;

#[test]
fn a_missing_pack_falls_back_on_the_other_questions() {
    let options = Options { source: Source::Pack("Gone".into()), ..Options::default() };
    assert_eq!(Bank::default().pool(&options), Bank::default().pool(&Options::default()));
}

#[test]
fn stored_ids_never_change() {
    assert_eq!(serde_json::to_string(&hamlet(Kind::Free).id()).unwrap(), "\"a022433e2c6619e1\"");
}
