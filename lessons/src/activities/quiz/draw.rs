//! Draws questions, with no repeat until a category is used up.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Category, Question, QuestionId};
use crate::Chance;

/// The questions asked since their category was last used up. It is kept from one run to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AskedQuestions {
    /// The oldest first.
    asked: Vec<QuestionId>,
}

impl AskedQuestions {
    /// The wanted category comes three times in four. `this_game` is avoided even when a category starts over.
    pub(super) fn draw<'a>(
        &mut self,
        pool: &[&'a Question],
        wanted: Category,
        this_game: &[QuestionId],
        chance: &mut Chance,
    ) -> Option<&'a Question> {
        let stocked = |category: &Category| pool.iter().any(|question| question.category == *category);
        let others: Vec<Category> =
            Category::ALL.into_iter().filter(|other| *other != wanted).filter(stocked).collect();
        let category = match others.choose(chance) {
            Some(other) if !stocked(&wanted) || chance.random_ratio(1, 4) => *other,
            _ => wanted,
        };
        let stock = pool.iter().filter(|question| question.category == category);
        let stock = Vec::from_iter(stock.map(|&question| (question.id(), question)));
        if stock.iter().all(|(id, _)| self.asked.contains(id)) {
            self.asked.retain(|asked| stock.iter().all(|(id, _)| id != asked));
        }
        let mut fresh: Vec<_> = stock.iter().filter(|(id, _)| !self.asked.contains(id)).collect();
        let last_asked = |id: &QuestionId| this_game.iter().rposition(|asked| asked == id);
        let longest_ago = fresh.iter().map(|(id, _)| last_asked(id)).min()?;
        fresh.retain(|(id, _)| last_asked(id) == longest_ago);
        let (id, question) = fresh.choose(chance)?;
        self.asked.push(id.clone());
        Some(question)
    }
}
