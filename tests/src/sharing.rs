//! Sharing a journey's class, and joining one.

use std::path::Path;

use store::{Bearer, ClassFolder};

use crate::journey::Journey;

impl Journey {
    /// From sign-in. It ends on the codes.
    pub fn start_sharing(&mut self, place: &Path) {
        self.chosen_file = Some(place.to_owned());
        self.click_through(&[
            "Teacher",
            "Settings",
            "Backups and sharing",
            "Choose the class folder",
            "Start sharing",
        ]);
    }

    /// As school IT does, for the whole computer.
    pub fn name_class_folder(&mut self, place: &Path) {
        let naming = ClassFolder::follow(Some(place), self.records());
        self.save(naming);
        self.restart();
    }

    pub fn code(&self, bearer: Bearer) -> String {
        self.store().codes().unwrap().of(bearer).unwrap().to_owned()
    }

    pub fn type_code(&mut self, code: &str) {
        self.fill("Code", code);
        self.click("Join");
    }

    /// A new computer on which an adult has joined this one's class.
    pub fn admit(&self, bearer: Bearer, place: &Path) -> Self {
        let mut computer = Self::first_launch();
        computer.chosen_file = Some(place.to_owned());
        computer.click_through(&["Join a class", "Choose the class folder"]);
        computer.type_code(&self.code(bearer));
        computer
    }
}
