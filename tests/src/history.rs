//! A small fixed history for Otter, whose figures can be worked out by hand.

use lessons::task::{ACTIVITY, Detail, Mode, Turn};
use lessons::writing::{Board, Layout};
use lessons::{AnyDetail, Attempt, Pick, ScanPress, Setup};
use records::Change;
use uuid::Uuid;

use crate::journey::Journey;

/// Each pick takes this long, of which the scanner's waiting is three quarters.
pub const SECONDS_A_PICK: f32 = 4.0;

/// Spelt by row-column scanning on the rows `abcdef`, `ghijkl` and so on, with every press well timed.
pub fn spelt(at: &str, mode: Mode, target: &str, entered: &str) -> Attempt {
    let pick = |(index, letter): (usize, char)| Pick {
        key: letter.to_string(),
        at: SECONDS_A_PICK * (index + 1) as f32,
        waited: SECONDS_A_PICK * 0.75,
        presses: vec![ScanPress { after: 0.6, of: 1.0 }; 2],
        ..Pick::default()
    };
    let picks: Vec<Pick> = entered.chars().enumerate().map(pick).collect();
    let board = Board::for_scanning(Layout::Alphabetical);
    Attempt {
        id: Uuid::new_v4(),
        at: at.parse().unwrap(),
        activity: ACTIVITY.into(),
        target: target.into(),
        entered: entered.into(),
        correct: target == entered,
        seconds: f64::from(SECONDS_A_PICK) * picks.len() as f64,
        access: "scan".into(),
        setup: Setup {
            scan_mode: "auto".into(),
            scan_pattern: "row-column".into(),
            interval: 1.0,
            ..Setup::default()
        },
        picks,
        detail: AnyDetail::Spelling(Box::new(Detail { mode, board, turn: Turn::First, ..Detail::default() })),
        ..Attempt::default()
    }
}

/// On two days in the week before a journey begins. The `d` of `dat` is a press a tenth of a second late.
pub fn fixed() -> Vec<Attempt> {
    let mut slip = spelt("2026-02-27T12:02:00Z", Mode::Dictation, "cat", "dat");
    slip.picks[0].presses[1].after = 0.1;
    vec![
        spelt("2026-02-24T12:00:00Z", Mode::Copy, "friend", "friend"),
        spelt("2026-02-24T12:01:00Z", Mode::Dictation, "rabbit", "rabbit"),
        spelt("2026-02-24T12:02:00Z", Mode::Dictation, "friend", "freind"),
        spelt("2026-02-27T12:00:00Z", Mode::Dictation, "rabbit", "rabbit"),
        spelt("2026-02-27T12:01:00Z", Mode::Cover, "friend", "frend"),
        slip,
    ]
}

/// Four words of ten right, on every third day up to 27 February.
pub fn flat(days: i32) -> Vec<Attempt> {
    const WORDS: [&str; 10] =
        ["rabbit", "cat", "dog", "sun", "said", "was", "friend", "because", "they", "come"];
    let day = |ago: i32| jiff::civil::date(2026, 2, 27) - jiff::Span::new().days(3 * ago);
    let answer = |ago, (number, word): (usize, &str)| {
        let entered = if number < 4 { word } else { "zzz" };
        spelt(&format!("{}T12:0{number}:00Z", day(ago)), Mode::Dictation, word, entered)
    };
    (0..days).rev().flat_map(|ago| WORDS.into_iter().enumerate().map(move |word| answer(ago, word))).collect()
}

impl Journey {
    /// Stores them as the student's own, and as spelt from the class's first list.
    pub fn give_history(&mut self, student: &str, attempts: Vec<Attempt>) {
        let (student, list) = (self.student(student).id, self.records().lists()[0].clone());
        let record = |mut attempt: Attempt| {
            if let AnyDetail::Spelling(detail) = &mut attempt.detail {
                detail.list = Some(list.id.clone());
                detail.list_name.clone_from(&list.name);
            }
            Change::Record(Attempt { student, ..attempt })
        };
        self.save(attempts.into_iter().map(record).collect());
    }
}
