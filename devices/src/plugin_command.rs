use std::fmt;
use std::str::FromStr;

/// A program and its arguments. Quotes keep spaces in, and no shell ever sees it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PluginCommand {
    line: String,
    pub program: String,
    pub arguments: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCommand {
    #[error("the command is empty: name the plug-in's program")]
    Empty,
    #[error("a quotation mark is not closed: put one at each end of a name that has spaces")]
    OpenQuote,
    #[error("the command must be one line")]
    SeveralLines,
}

impl FromStr for PluginCommand {
    type Err = BadCommand;

    fn from_str(line: &str) -> Result<Self, BadCommand> {
        let line = line.trim();
        if line.contains(['\n', '\r', '\0']) {
            return Err(BadCommand::SeveralLines);
        }
        let mut words = Vec::new();
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            // A backslash escapes nothing, since Windows paths are full of them.
            let (word, after) = match first {
                '"' | '\'' => rest[1..].split_once(first).ok_or(BadCommand::OpenQuote)?,
                _ => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
            };
            words.push(word.to_owned());
            rest = after.trim_start();
        }
        let mut words = words.into_iter();
        let program = words.next().filter(|program| !program.is_empty()).ok_or(BadCommand::Empty)?;
        Ok(Self { line: line.to_owned(), program, arguments: words.collect() })
    }
}

impl fmt::Display for PluginCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.line)
    }
}
