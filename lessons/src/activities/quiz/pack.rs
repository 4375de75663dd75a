//! A teacher's own questions.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Fault, Question, SheetError, sheet};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pack {
    pub name: String,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedRow {
    /// From 1.
    pub line: usize,
    pub text: String,
    pub fault: Fault,
}

impl Pack {
    pub fn is_named(&self, name: &str) -> bool {
        self.name.trim().to_lowercase() == name.trim().to_lowercase()
    }

    /// Adds every sound row of a CSV file, and gives the others.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Vec<SkippedRow>, SheetError> {
        let mut known: HashSet<_> = self.questions.iter().map(Question::id).collect();
        let mut skipped = Vec::new();
        for row in sheet::read(bytes)? {
            let checked = row.question.and_then(|question| {
                question.check()?;
                known.insert(question.id()).then_some(question).ok_or(Fault::Repeated)
            });
            match checked {
                Ok(question) => self.questions.push(question),
                Err(fault) => skipped.push(SkippedRow { line: row.line, text: row.text, fault }),
            }
        }
        Ok(skipped)
    }

    /// A CSV file that a spreadsheet opens and [`Pack::import`] reads back.
    pub fn export(&self) -> String {
        sheet::write(&self.questions)
    }

    /// Checks a question and puts it in place of the one at `index`, or at the end.
    pub fn put(&mut self, index: Option<usize>, question: Question) -> Result<(), Fault> {
        question.check()?;
        let id = question.id();
        if self.questions.iter().enumerate().any(|(at, other)| Some(at) != index && other.id() == id) {
            return Err(Fault::Repeated);
        }
        match index.and_then(|index| self.questions.get_mut(index)) {
            Some(old) => *old = question,
            None => self.questions.push(question),
        }
        Ok(())
    }
}
