use super::*;

fn import(text: &str) -> (Pack, Vec<SkippedRow>) {
    let mut pack = Pack::default();
    let skipped = pack.import(text.as_bytes()).unwrap();
    (pack, skipped)
}

#[test]
fn a_faulty_row_is_named_with_its_line_and_the_rest_is_kept() {
    let (pack, skipped) = import(
        "Class 4 quiz\n\nCategory,Kind,Quotation,Answer,Wrong\n\
         who,free,\"Two\nlines\",Otter | The Otter,\n\
         when,free,Hello,Heron,\n\
         what,free,No gap,gap,\n\
         who,choice,Pick,Wren,\n\
         who,choice,Pick,Wren,the wren\n\
         where,free,Untitled,Wren,\n\
         who,free,,Wren,\n\
         who,free,Silence,?,\n\
         who,free,two lines!,otter,\n\
         who,free,Stray, comma,Wren,Heron\n\
         D,template,Fill the __,gap,\n",
    );
    let kept: Vec<_> = pack.questions.iter().map(|question| question.verse("…").join("¦")).collect();
    assert_eq!(kept, ["Two¦lines", "Fill the …"]);
    assert_eq!(pack.questions[0].answers, ["Otter", "The Otter"]);
    let unknown =
        Fault::Unknown { column: "category", value: "when".into(), valid: "why, who, where or what" };
    let expected = [
        (6, unknown),
        (7, Fault::NoBlank),
        (8, Fault::NoWrongChoice),
        (9, Fault::WrongChoiceIsRight("the wren".into())),
        (10, Fault::NoTitle),
        (11, Fault::NoQuotation),
        (12, Fault::NoAnswer),
        (13, Fault::Repeated),
        (14, Fault::SpareCells),
    ];
    assert_eq!(skipped.into_iter().map(|row| (row.line, row.fault)).collect::<Vec<_>>(), expected);
}

#[test]
fn only_a_quotation_and_an_answer_are_needed() {
    let (pack, _) =
        import("Quote;Answer;Wrong 1;Wrong 2\nA stitch in ___;time;lime;thyme\nEureka!;Archimedes\n");
    let sorts: Vec<_> = pack
        .questions
        .iter()
        .map(|question| (question.category, question.kind, question.wrong.len()))
        .collect();
    assert_eq!(sorts, [(Category::What, Kind::Choice, 2), (Category::Who, Kind::Free, 0)]);
}

#[test]
fn an_export_reads_back_and_runs_no_formula() {
    let awkward =
        Question { quotation: "=SUM(A1), \"café\"; 'tis | so".into(), film: true, ..hamlet(Kind::Free) };
    let pack =
        Pack { questions: Bank::built_in().iter().cloned().chain([awkward]).collect(), ..Pack::default() };
    assert!(pack.export().contains("\"'=SUM"));
    assert_eq!(import(&pack.export()), (pack, vec![]));
}

#[test]
fn a_file_that_is_no_pack_is_refused_whole() {
    assert_eq!(Pack::default().import(b"cat\ndog\n"), Err(SheetError::NoHeadings));
    assert_eq!(Pack::default().import(b"PK\x03\x04"), Err(SheetError::NotCsv));
}

#[test]
fn a_missing_pack_falls_back_on_the_other_questions() {
    let options = Options { source: Source::Pack("Gone".into()), ..Options::default() };
    assert_eq!(Bank::default().pool(&options), Bank::default().pool(&Options::default()));
}

#[test]
fn stored_ids_never_change() {
    assert_eq!(serde_json::to_string(&hamlet(Kind::Free).id()).unwrap(), "\"a022433e2c6619e1\"");
}
