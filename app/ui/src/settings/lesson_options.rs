//! The text that each of the lessons' options is stored as. Their settings are declared with each activity's screens.

use lessons::Variety;
use lessons::activities::{grid, quiz, spelling};
use lessons::path::Age;

choices!(grid::Level {
    "gentle" => Self::Gentle, "easy" => Self::Easy, "medium" => Self::Medium,
    "hard" => Self::Hard, "expert" => Self::Expert, "champion" => Self::Champion,
});
choices!(Option<Variety> { "class" => None, "british" => Some(Variety::British), "american" => Some(Variety::American) });
choices!(Option<quiz::Level> { "young" => Some(quiz::Level::Young), "classic" => Some(quiz::Level::Classic), "both" => None });
choices!(quiz::Credit { "either" => Self::Either, "both" => Self::Both, "author" => Self::Author, "title" => Self::Title });
choices!(quiz::Clock {
    "normal" => Self::Times(1), "double" => Self::Times(2), "triple" => Self::Times(3),
    "five-times" => Self::Times(5), "off" => Self::Off,
});
choices!(spelling::Case { "as-written" => Self::AsWritten, "lower" => Self::Lower, "upper" => Self::Upper });
choices!(lessons::writing::Layout { "alphabetical" => Self::Alphabetical, "qwerty" => Self::Qwerty, "frequency" => Self::Frequency });
choices!(spelling::Plan {
    "teach" => Self::Teach, "copy" => Self::Copy, "cover" => Self::Cover,
    "scramble" => Self::Scramble, "dictation" => Self::Dictation,
    "learn" => Self::Learn,
});
choices!(Option<Age> { "unknown" => None, "young" => Some(Age::Young), "middle" => Some(Age::Middle), "older" => Some(Age::Older) });
