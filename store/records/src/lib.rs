//! What Wordwren remembers, as types, and the rules of running a class.
//!
//! A rule reads the [`Records`] and gives the [`Change`]s that it calls for. The window applies those to its own copy
//! at once, while another thread commits them to the store, so it never waits for the disk.
//!
//! ```
//! use wordwren_records::{Change, Records, Student, kinds};
//!
//! let otter = Student::new("Otter", "🦦");
//! let in_class = kinds::register_class::at(otter.id);
//! let records = Records::default().after(&[Change::AddStudent(otter), in_class.put(&"3B".to_owned())]);
//! assert_eq!(in_class.get(&records).as_deref(), Some("3B"));
//! ```

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

pub mod access_log;
pub mod assignments;
mod change;
pub mod class_words;
pub mod dates;
pub mod doubles;
mod extract;
pub mod games;
pub mod goals;
pub mod homework;
pub mod joining;
pub mod kinds;
pub mod late_comers;
pub mod layers;
pub mod lists;
mod loss;
pub mod merging;
mod notice;
pub mod options;
pub mod path;
pub mod pin;
pub mod plan;
pub mod quiz;
mod records;
pub mod register;
pub mod rulings;
pub mod saying;
pub mod sharing;
pub mod slips;
pub mod students;
pub mod testing;
pub mod undo;
mod who;
pub mod wrong_name;

pub use self::change::{Change, StudentField};
pub use self::extract::{Extract, Purpose};
pub use self::loss::Loss;
pub use self::merging::media::media_id;
pub use self::notice::{Exchanged, Hitch, Notice};
pub use self::records::Records;
pub use self::students::Student;
pub use self::who::Who;
