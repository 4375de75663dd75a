//! A teacher's own questions.

use serde::{Deserialize, Serialize};

use super::{Fault, Question};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pack {
    pub name: String,
    pub questions: Vec<Question>,
}

impl Pack {
    pub fn is_named(&self, name: &str) -> bool {
        self.name.trim().to_lowercase() == name.trim().to_lowercase()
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
