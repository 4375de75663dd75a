//! What goes in a file about one child. It follows from the rights of each kind, so none can be forgotten.

use jiff::civil::Date;

use crate::assignments::{self, Assignment};
use crate::kinds::{Holder, Reach};
use crate::merging::Key;
use crate::{Change, Records, Student, Who, joining, kinds, layers, testing};

#[derive(Clone, Debug)]
pub struct Extract {
    pub purpose: Purpose,
    /// Written to the file as if they had been made, and not made here.
    pub added: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    NewSchool,
    Homework,
    /// For a school that has the child, and whose settings and lists must stand.
    Results,
}

impl Purpose {
    /// Whether one of the child's own records goes.
    pub fn takes(self, key: &Key) -> bool {
        let rights = key.rights();
        match self {
            Self::NewSchool => rights.reach >= Reach::NewSchool,
            Self::Homework => rights.reach == Reach::Home && rights.readers == Holder::Child,
            Self::Results => {
                rights.reach == Reach::Home
                    && rights.writers == Holder::Child
                    && !matches!(key, Key::Setting(..))
            }
        }
    }
}

impl Extract {
    /// The work and settings of the child's group go as their own. No earlier test at the new school is theirs.
    pub fn for_new_school(records: &Records, student: &Student, today: Date) -> Self {
        let own = Who::Student(student.id);
        let joined =
            joining::sets_of(records, student).map(|set| kinds::joined::at(student.id, &set).put(&today));
        let mut added = Vec::from_iter(joined);
        let shared = assignments::of(records, student).into_iter().filter(|it| it.who != own);
        for assignment in shared.filter(|it| !testing::was_elsewhere(records, student, it, today)) {
            added.push(Assignment { who: own.clone(), ..assignment }.saving());
        }
        for (key, value) in layers::shared_by(records, |who| who.includes(records, student)) {
            added.push(layers::sharing(&own, &layers::starting(&key), Some(value)));
        }
        Self { purpose: Purpose::NewSchool, added }
    }
}
