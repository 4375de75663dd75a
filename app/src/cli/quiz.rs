//! `quiz mark`.

use std::path::PathBuf;

use lessons::activities::quiz::Question;
use lessons::matching::{self, Mark};
use ui::Failure;

use super::{Common, read_text};

/// Comparing is slow for text far longer than any answer.
const LONGEST_ANSWER: usize = 500;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print right, nearly or wrong for each line of typed<TAB>answer
    Mark {
        /// Further accepted answers may follow, after tabs or |. Use - for standard input
        file: PathBuf,
    },
}

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    let Command::Mark { file } = command;
    let text = read_text(&file)?;
    // Every line is checked first, so that a failure prints no half of a result.
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let pairs = lines.map(|(line, number): (&str, usize)| {
        let (typed, answers) = line.split_once('\t').unwrap_or((line, ""));
        let answers = Question::split(&answers.replace('\t', "|"));
        if answers.is_empty() {
            Err(refusal!("quiz-mark.no-answer", line = number))
        } else if answers.iter().any(|answer| answer.chars().count() > LONGEST_ANSWER) {
            Err(refusal!("quiz-mark.too-long", line = number, most = LONGEST_ANSWER))
        } else {
            Ok((number, typed, answers))
        }
    });
    for (line, typed, answers) in pairs.collect::<Result<Vec<_>, _>>()? {
        let mark = matching::mark(typed, &answers);
        let word = match mark {
            Mark::Exact | Mark::Forgiven => "right",
            Mark::Nearly => "nearly",
            Mark::Wrong => "wrong",
        };
        let json = serde_json::json!({ "line": line, "typed": typed, "answers": answers, "mark": word, "misspelt": mark == Mark::Forgiven });
        common.result(&json, word)?;
    }
    Ok(())
}
