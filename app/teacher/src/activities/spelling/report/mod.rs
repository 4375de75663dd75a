//! What reports say of spelling.

mod accuracy;
mod class;
mod errors;
pub(super) mod level;
pub(super) mod needs;
mod opening;
mod path;
mod slips;
mod words;

use self::errors::Errors;
use crate::report::prelude::*;

pub(crate) const CHAPTER: Chapter = Chapter {
    child: |child @ (_, progress), InFull { tries, .. }| {
        let brief = [Brief::of(child)];
        let errors = Errors::of(&brief);
        vec![
            accuracy::accuracy(child),
            accuracy::letter_sequences(child),
            path::units(child),
            words::work(progress),
            words::each_word(progress, tries),
            needs::section(&brief, usize::MAX),
            errors.section(class::PATTERNS_SHOWN),
            slips::section(child, tries),
            words::lists(progress),
            words::every_attempt(tries),
        ]
    },
    page: |child @ (_, progress)| {
        vec![
            accuracy::accuracy_in_brief(child),
            words::next_steps(progress),
            Errors::of(&[Brief::of(child)]).section(2),
        ]
    },
    opening: |child| Some(opening::section(child)),
    class: class::sections,
    goal: |progress, goal| accuracy::trend(progress, goal.measure, Some(goal)),
    child_json: |child @ (pupil, progress), _| {
        let brief = [Brief::of(child)];
        json!({
            "path": path::json(pupil.trail()),
            "levels": level::json(pupil.trail()),
            "errors": Errors::of(&brief).patterns_json(),
            "teach_next": needs::json(&brief),
            "work": each(&progress.work, |work| {
                json!({ "list": work.name, "due": work.due, "words": work.words, "practised": work.practised, "secure": work.secure })
            }),
            "words": each(&progress.words, |word| {
                json!({ "word": word.word, "standing": word.standing, "hard": word.is_hard(), "unaided": word.unaided, "time": word.time })
            }),
            "lists": each(&progress.lists, |list| {
                json!({ "list": list.name, "sittings": list.sittings, "unaided": list.unaided, "time": list.time })
            }),
            "patterns": each(progress.patterns(), |(pattern, count)| json!({ "pattern": pattern, "count": count })),
        })
    },
    class_json: class::json,
};
