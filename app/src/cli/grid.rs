//! `grid solve`.

use std::path::{Path, PathBuf};

use lessons::Variety;
use lessons::activities::grid::{Board, Lexicon, Solver, points};
use ui::Failure;

use super::{Common, for_each_input_line};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List every word on each board, and what they score
    Solve {
        /// 16 letters, row by row, with q for Qu [default: a board a line from stdin]
        #[arg(value_name = "BOARD")]
        boards: Vec<String>,
        /// Use these words, one a line, just as they are: none is blocked
        #[arg(long, value_name = "FILE")]
        dictionary: Option<PathBuf>,
        /// Use the built-in American dictionary and not the British one
        #[arg(long, conflicts_with = "dictionary")]
        american: bool,
    },
}

#[derive(serde::Serialize)]
struct Solution {
    board: Board,
    words: Vec<String>,
    score: u32,
}

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    let Command::Solve { boards, dictionary, american } = command;
    // A bad argument is refused before anything is printed. Lines from stdin are answered as they come.
    let boards = boards.iter().map(|text| read_board(text)).collect::<Result<Vec<_>, _>>()?;
    let given = dictionary.as_deref().map(read_dictionary).transpose()?;
    let variety = if american { Variety::American } else { Variety::British };
    let mut solver = Solver::new(given.as_ref().unwrap_or_else(|| Lexicon::built_in(variety)));
    let mut answer = |board: Board| {
        let words: Vec<String> = solver.words(&board).into_iter().map(|(word, _)| word).collect();
        let solution = Solution { board, score: words.iter().map(|word| points(word)).sum(), words };
        common.result(&solution, &solution)
    };
    if !boards.is_empty() {
        return boards.into_iter().try_for_each(answer);
    }
    for_each_input_line(|text, number| {
        let on_its_line =
            |cause: Failure| refusal!("grid-bad-line", line = number.to_string(), cause = cause.to_string());
        answer(read_board(text).map_err(on_its_line)?)
    })
}

fn read_board(text: &str) -> Result<Board, Failure> {
    text.parse::<Board>().map_err(|cause| {
        let start: String = text.chars().take(40).flat_map(char::escape_debug).collect();
        refusal!("grid-bad-board", board = start, cause = cause.to_string())
    })
}

fn read_dictionary(path: &Path) -> Result<Lexicon, Failure> {
    let name = path.display().to_string();
    let unreadable =
        |cause: String| refusal!("grid-unreadable-dictionary", path = name.as_str(), cause = cause);
    let bytes = std::fs::read(path).map_err(|error| unreadable(error.to_string()))?;
    let text = import::decode(&bytes, None).map_err(|error| unreadable(error.to_string()))?.text;
    let lexicon = Lexicon::from_words(text.lines().map(str::trim));
    if lexicon.is_empty() { Err(refusal!("grid-empty-dictionary", path = name)) } else { Ok(lexicon) }
}

impl std::fmt::Display for Solution {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let count = t!("word-count", count = self.words.len());
        let heading = t!("grid-solved", board = self.board.to_string(), words = count, score = self.score);
        write!(out, "{heading}\n{}", self.words.join(" "))
    }
}
