use super::*;
use crate::Picture;

#[test]
fn a_list_is_found_by_number_id_or_name() {
    for wanted in ["2", " 02 ", "built-in-02", "Short e and i", "short E and I"] {
        assert_eq!(find(wanted).and_then(BuiltIn::number), Some(2), "{wanted}");
    }
    assert!(["0", "31", "", "short"].into_iter().all(|wanted| find(wanted).is_none()));
}

#[test]
fn an_entry_has_parts_a_picture_and_two_spellings() {
    let line = "{col+our/col+or}+ful|Yes/no: it is {colourful/colorful}.|🌈|cullerful";
    let (british, american) = (parse::word(line, Variety::British), parse::word(line, Variety::American));
    assert_eq!((british.text.as_str(), american.text.as_str()), ("colourful", "colorful"));
    assert_eq!(american.parts, ["col", "or", "ful"]);
    assert_eq!(american.sentence, "Yes/no: it is colorful.");
    assert_eq!((british.spoken(), &british.picture), ("cullerful", &Some(Picture::Emoji("🌈".into()))));
}
