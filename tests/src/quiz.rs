//! Sets up Quotations, and knows its answers.

use lessons::activities::quiz::{Bank, Category, Pack, Question};
use records::kinds;

use crate::journey::Journey;

/// A row is category, kind, quotation, answer, title, wrong and source.
pub fn csv(rows: &[&str]) -> String {
    format!("category,kind,quotation,answer,title,wrong,source\n{}\n", rows.join("\n"))
}

impl Journey {
    /// Sets Otter and Heron the pack Test.
    pub fn give_quiz_pack(&mut self, rows: &[&str]) {
        let mut pack = Pack { name: "Test".to_owned(), questions: Vec::new() };
        assert_eq!(import::add_to_pack(&mut pack, csv(rows).as_bytes()).unwrap(), []);
        self.save(vec![kinds::quiz_pack::at("test").put(&pack)]);
        for student in ["Otter", "Heron"] {
            self.set(student, "quiz.pack", "Test");
            self.set(student, "quiz.answers", "mixed");
        }
    }
}

/// The built-in question that is being asked on a screen with these names, under the usual settings.
pub fn question_among(names: &[String]) -> Option<&'static Question> {
    Bank::built_in().iter().find(|question| {
        let ask = match question.category {
            _ if !question.ask.is_empty() => &question.ask,
            Category::Why => "What was the occasion?",
            Category::Who => "Who said it?",
            Category::Where => "Who wrote it",
            Category::What => "What is missing?",
        };
        names.contains(&question.verse("blank").join(" ")) && names.iter().any(|name| name.starts_with(ask))
    })
}

/// The choice that is right.
pub fn right_choice(question: &Question) -> String {
    match question.category {
        Category::Where => format!("{}: {}", question.answer(), question.title()),
        _ => question.answer().to_owned(),
    }
}
