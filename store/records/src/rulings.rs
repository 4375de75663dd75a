//! What a teacher says of a child's test: a mark from paper, a correction, or that the child was absent.

use jiff::civil::Date;
use lessons::ListId;
use lessons::reading::Tally;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::testing::Test;
use crate::{Change, kinds};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub list: ListId,
    /// As it was then, so that renaming or deleting the list changes no mark.
    pub list_name: String,
    pub day: Date,
    /// It stands until the test is reopened and a later round is answered.
    pub round: u32,
    /// `None` if the child was absent.
    pub mark: Option<Tally>,
}

impl Ruling {
    /// A mark closes the test, or the child would meet it all the same. An absence leaves it for when they are back.
    pub fn saving(&self, child: Uuid) -> Vec<Change> {
        let mut changes = vec![kinds::test_ruling::at(child, &self.test()).put(self)];
        changes.extend(self.mark.map(|_| self.test().closed().saving(child)));
        changes
    }

    /// Unless the child has finished the test, it is theirs to take again, and a resit has its days afresh.
    pub fn withdrawing(&self, child: Uuid, has_finished: bool, today: Date) -> Vec<Change> {
        let standing = kinds::test_standing::at(child, &self.list, self.day);
        let reopened = (self.round > 0).then(|| self.test().left_on(today));
        let mut changes = vec![kinds::test_ruling::at(child, &self.test()).remove()];
        changes.extend((self.mark.is_some() && !has_finished).then(|| standing.set(reopened.as_ref())));
        changes
    }

    pub(crate) fn test(&self) -> Test {
        Test { round: self.round, ..Test::new(self.list.clone(), self.day) }
    }
}
