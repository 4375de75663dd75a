//! Every kind of document, and every setting of a computer, declared once: its key, its type and its rights.
//!
//! Each line becomes a module. `goal::at(child, id)` is the [`Slot`] of one goal, and `goal::KIND` has them all.
//! A document with an owner is erased and exported with that child. Where two computers put the same document the later
//! one wins whole, so separate facts, such as two scores, have separate keys.

#[macro_use]
mod slot;
mod rights;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;
use lessons::activities::{grid, quiz, spelling, teach};
use lessons::path::{Age, Course, Steer};
use lessons::sounds::Split;
use lessons::{ListId, MediaId, Variety};
use uuid::Uuid;

pub use self::rights::{Holder, Reach, Rights};
pub use self::slot::{Entry, Kind, Slot, WrongShape};
use crate::layers::{SettingValues, SharedSetting};
use crate::merging::{Key, Record};
use crate::options::{ChosenVoices, ListChoice};
use crate::quiz::Seat;
use crate::sharing::News;
use crate::{Loss, Who, access_log, assignments, doubles, games, goals, homework as home, rulings, testing};

/// The owner of what is no one child's.
const CLASS: Option<Uuid> = None;

kinds! {
    documents {
        // The class.
        class_id(): Uuid
            = "class-option" / "id" / CLASS, read Staff, write Staff, reach School;
        register_class(child: Uuid): String
            = "register-class" / child / child, read Child, write Staff, reach Home;
        // A child is in one set of each kind, and it may be renamed, so the key has no name.
        joined(child: Uuid, set: &Who): Date
            = "joined" / format!("{child} {}", set.kind()) / child, read Child, write Staff, reach NewSchool;
        leaver(child: Uuid): Date
            = "leaver" / child / child, read Staff, write Staff, reach School;
        same_child(other: Uuid, kept: Uuid): bool
            = "same-child" / format!("{other} {kept}") / CLASS, read Child, write Staff, reach Home;
        different_children(one: Uuid, other: Uuid): bool
            = "different-children" / format!("{} {}", one.min(other), one.max(other)) / CLASS,
            read Staff, write Staff, reach School;
        // Its key has no hyphens, so that it is not taken for one of the kept child's.
        before_merge(other: Uuid): doubles::Before
            = "before-merge" / format!("{}", other.simple()) / other, read Staff, write Staff, reach School;
        roster_column(heading: &str): String
            = "roster-column" / heading / CLASS, read Staff, write Staff, reach School;
        shared_setting(key: &str, who: &Who): SharedSetting
            = "shared-setting" / format!("{key} {}", who.key()) / CLASS, read Child, write Staff, reach School;
        variety(): Variety
            = "class-option" / "variety" / CLASS, read Child, write Staff, reach Home;
        course(): Course
            = "class-option" / "course" / CLASS, read Child, write Staff, reach Home;
        // A teacher has added or discarded it.
        settled_offer(file: &Path): bool
            = "settled-offer" / format!("{}", file.display()) / CLASS, read Staff, write Staff, reach School;
        web_address(): String
            = "class-option" / "web-address" / CLASS, read Staff, write Staff, reach School;
        moved_up(): Date
            = "class-option" / "moved-up" / CLASS, read Staff, write Staff, reach School;
        age(): Age
            = "class-option" / "age" / CLASS, read Staff, write Staff, reach School;

        // The work that is set.
        assignment(key: &str, who: &Who): assignments::Assignment
            = "assignment" / key / who.student(), read Child, write Staff, reach NewSchool;
        holiday(monday: Date): bool
            = "holiday" / monday / CLASS, read Staff, write Staff, reach School;
        test_standing(child: Uuid, list: &ListId, day: Date): testing::Test
            = "test-standing" / format!("{child} {} {day}", list.0) / child,
            read Child, write Child, reach NewSchool;
        homework(child: Uuid): home::Homework
            = "homework" / child / child, read Child, write Staff, reach NewSchool;
        // Earlier ones are kept, for results that are on their way.
        homework_code(child: Uuid, earlier_codes: usize, id: Uuid): String
            = "homework-code" / format!("{earlier_codes:04} {} {child}", id.simple()) / child,
            read Child, write Staff, reach Home;
        homework_results(child: Uuid): home::Results
            = "homework-results" / child / child, read Child, write Child, reach NewSchool;
        word_split(accent: Variety, way: usize, word: &str): Split
            = "word-split" / format!("{} {way} {word}", accent as u8) / CLASS, read Child, write Staff, reach Home;
        recording(of: &str): MediaId
            = "recording" / of / CLASS, read Child, write Staff, reach Home;

        // What a teacher says of a child.
        goal(child: Uuid, id: &str): goals::Aim
            = "goal" / id / child, read Staff, write Staff, reach NewSchool;
        goal_note(child: Uuid, id: Uuid): goals::Note
            = "goal-note" / id / child, read Staff, write Staff, reach NewSchool;
        test_ruling(child: Uuid, test: &testing::Test): rulings::Ruling
            = "test-ruling" / format!("{child} {} {} {}", test.list.0, test.day, test.round) / child,
            read Staff, write Staff, reach NewSchool;
        overruled_slip(child: Uuid, attempt: Uuid, pick: usize): (Uuid, usize)
            = "overruled-slip" / format!("{attempt}-{pick}") / child, read Staff, write Staff, reach NewSchool;
        path_steer(child: Uuid): Steer
            = "path-steer" / child / child, read Child, write Staff, reach Home;

        // A child's play.
        access_change(child: Uuid, at: Timestamp): access_log::Entry
            = "access-change" / format!("{child} {at}") / child, read Child, write Child, reach Home;
        spelling_choice(child: Uuid): ListChoice
            = "spelling-choice" / child / child, read Child, write Child, reach Home;
        spelling_sitting(child: Uuid, list: &ListId, test: Option<&testing::Test>): spelling::Saved
            = "spelling-sitting" / format!("{child} {}{}", list.0, test.map(testing::Test::round_key).unwrap_or_default())
            / child, read Child, write Child, reach Home;
        taught_sitting(child: Uuid, list: Option<&ListId>): teach::Saved
            = "taught-sitting" / format!("{child} {}", list.map_or("", |list| &list.0)) / child,
            read Child, write Child, reach Home;
        // Two computers may count the same number of sittings. The keys of format 1 have no time.
        scene_thing(child: Uuid, earlier_sittings: usize, at: Timestamp): String
            = "scene-thing" / format!("{child} {earlier_sittings} {at}") / child, read Child, write Child, reach Home;
        own_word(child: Uuid, word: &str): Timestamp
            = "own-word" / format!("{child} {word}") / child, read Child, write Child, reach Home;
        game_standing(child: Uuid, game: &str): games::Standing
            = "game-standing" / format!("{child} {game}") / child, read Child, write Child, reach Home;
        grid_game(child: Uuid): grid::Saved
            = "grid-game" / child / child, read Child, write Child, reach Home;
        grid_fame(child: Uuid, at: Timestamp): grid::Fame
            = "grid-fame" / format!("{at} {child}") / child, read Child, write Child, reach Home;
        grid_request(child: Uuid, word: &str): String
            = "grid-request" / format!("{word} {child}") / child, read Child, write Child, reach Home;
        quiz_game(child: Uuid): (Vec<Seat>, quiz::Saved)
            = "quiz-game" / child / child, read Child, write Child, reach Home;
        quiz_score(child: Uuid, at: Timestamp, id: Uuid): quiz::Score
            = "quiz-score" / format!("{:015} {id}", at.as_millisecond()) / child, read Child, write Child, reach Home;

        // What the games have for the whole class.
        grid_dice(): grid::Dice
            = "grid-dice" / "class" / CLASS, read Child, write Staff, reach School;
        grid_word(word: &str): bool
            = "grid-word" / word / CLASS, read Child, write Classroom, reach School;
        quiz_pack(id: &str): quiz::Pack
            = "quiz-pack" / id / CLASS, read Child, write Staff, reach School;
        quiz_asked(): quiz::AskedQuestions
            = "quiz-history" / "asked" / CLASS, read Child, write Classroom, reach School;

        // For the adults at one computer.
        teacher_pin(): String
            = "class-option" / "pin" / CLASS, read Child, write Child, reach ThisComputer;
        assistant_pin(): String
            = "class-option" / "assistant-pin" / CLASS, read Child, write Child, reach ThisComputer;
        staff_news(about: &str): News
            = "staff-news" / about / CLASS, read Staff, write Staff, reach ThisComputer;
    }

    // These never travel, so no file from outside can name a program to run or a folder to write to.
    this computer {
        class_folder(): PathBuf = "class-folder";
        // The class folder, if a teacher chose to share there beside another class.
        shares_a_folder(): PathBuf = "shares-a-folder";
        staff_code_is_unprinted(): bool = "staff-code-is-unprinted";
        class_folder_is_named(): bool = "class-folder-is-named";
        // Only the store knows its shape.
        class_keys(): serde_json::Value = "class-keys";
        holder(): Holder = "holder";
        children_at_home(): Vec<Uuid> = "homework.children";
        loss(): Loss = "loss";
        damage_notes(): Vec<String> = "damage-notes";
        plugins(): Vec<String> = "devices.plugins";
        calibrations(): BTreeMap<String, [Option<String>; 2]> = "devices.calibrations";
        voices(child: Uuid): ChosenVoices = "voices." + child;
        teacher_settings(): SettingValues = "teacher.settings";
        unfinished_sample(): (Date, u16) = "unfinished-sample";
    }
}
