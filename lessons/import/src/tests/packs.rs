use lessons::activities::quiz::{Bank, Category, Fault, Kind, Pack, Question};

use crate::{PackError, SkippedRow, add_to_pack, export_pack};

fn import(bytes: impl AsRef<[u8]>) -> (Pack, Vec<SkippedRow>) {
    let mut pack = Pack::default();
    let skipped = add_to_pack(&mut pack, bytes.as_ref()).unwrap();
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

fn awkward() -> Question {
    Question {
        category: Category::Where,
        quotation: "=SUM(A1), \"café\"; 'tis | so".into(),
        answers: Question::split("William Shakespeare|Shakespeare"),
        titles: vec!["Hamlet".into()],
        film: true,
        ..Question::default()
    }
}

#[test]
fn an_export_reads_back() {
    let pack =
        Pack { questions: Bank::built_in().iter().cloned().chain([awkward()]).collect(), ..Pack::default() };
    assert_eq!(import(export_pack(&pack).unwrap()), (pack, vec![]));
}

#[test]
fn an_export_quotes_every_cell_and_runs_no_formula() {
    let bytes = export_pack(&Pack { questions: vec![awkward()], ..Pack::default() }).unwrap();
    let expected = concat!(
        "\u{feff}category,level,kind,quotation,question,answer,title,wrong,film,source\r\n",
        r#""where","young","free","'=SUM(A1), ""café""; 'tis | so","","#,
        r#""William Shakespeare | Shakespeare","Hamlet","","yes","""#,
        "\r\n",
    );
    assert_eq!(String::from_utf8(bytes).unwrap(), expected);
}

#[test]
fn the_built_in_files_are_valid_packs() {
    let mut pack = Pack::default();
    for name in ["aesop", "alice", "bartlett", "mother-goose", "other"] {
        let bytes = std::fs::read(format!("{}/../content/quiz/{name}.csv", env!("CARGO_MANIFEST_DIR")));
        assert_eq!(add_to_pack(&mut pack, &bytes.unwrap()), Ok(vec![]), "{name}");
    }
    assert_eq!(pack.questions, Bank::built_in());
}

#[test]
fn a_file_that_is_no_pack_is_refused_whole() {
    assert_eq!(add_to_pack(&mut Pack::default(), b"cat\ndog\n"), Err(PackError::NoHeadings));
    assert_eq!(add_to_pack(&mut Pack::default(), b"PK\x03\x04"), Err(PackError::NotCsv));
}
