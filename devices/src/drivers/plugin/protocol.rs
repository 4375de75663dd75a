//! The JSON lines that a plug-in writes, and the limits that it must keep. No process or clock is needed here.

use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::{Event, Key, KeyName};

const LONGEST_LINE: usize = 4096;
const LONGEST_SHOWN: usize = 100;
/// The fastest eye trackers report 2,000 times a second.
const MOST_LINES_A_SECOND: u32 = 5000;
const MOST_PRESSES_A_SECOND: u32 = 100;
const HELLO_WAIT: Duration = Duration::from_secs(10);
const LINE_WAIT: Duration = Duration::from_secs(3);
const MISSED_HEARTBEATS: f32 = 3.0;

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Line {
    Hello {
        version: u32,
        #[serde(default)]
        name: String,
        /// A promise to write something at least this often, in seconds.
        heartbeat: Option<f32>,
    },
    Pointer {
        x: f32,
        y: f32,
        #[serde(default)]
        down: bool,
    },
    Button {
        id: String,
        down: bool,
    },
    Key {
        text: String,
        down: bool,
    },
    Stick {
        x: f32,
        y: f32,
    },
    Away,
    Alive,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("it wrote a line that is not an event, {line:?} ({reason})")]
    Rubbish { line: String, reason: String },
    #[error("it wrote a line of more than {LONGEST_LINE} bytes")]
    LongLine,
    #[error("its first line, and no other, must be a hello")]
    Hello,
    #[error("it speaks version {0} of the protocol, and Wordwren speaks version 1")]
    Version(u32),
    #[error("it sent events faster than anyone could make them")]
    Flood,
    #[error("it stalled {0}")]
    Stalled(&'static str),
}

#[derive(Debug)]
pub(super) struct Conversation {
    pub(super) name: Option<String>,
    unfinished: Vec<u8>,
    started: Instant,
    heard: Instant,
    longest_silence: Option<Duration>,
    second_began: Instant,
    lines: u32,
    presses: u32,
    pointer_down: bool,
}

impl Conversation {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            name: None,
            unfinished: Vec::new(),
            started: now,
            heard: now,
            longest_silence: None,
            second_began: now,
            lines: 0,
            presses: 0,
            pointer_down: false,
        }
    }

    /// Adds the events of each line that `bytes` finishes, up to the first fault.
    pub(super) fn hear(&mut self, bytes: &[u8], now: Instant, events: &mut Vec<Event>) -> Result<(), Fault> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.heard = now;
            self.unfinished.extend(piece);
            if self.unfinished.len() > LONGEST_LINE {
                return Err(Fault::LongLine);
            }
            if piece.ends_with(b"\n") {
                let line = std::mem::take(&mut self.unfinished);
                let event = self.read_line(&line)?;
                self.keep_pace(event.as_ref(), now)?;
                events.extend(event);
            }
        }
        Ok(())
    }

    /// A switch may rightly say nothing for an hour, so silence alone is a stall only after a promised heartbeat.
    pub(super) fn check_silence(&self, now: Instant) -> Result<(), Fault> {
        let silence = now.saturating_duration_since(self.heard);
        if self.name.is_none() && now > self.started + HELLO_WAIT {
            Err(Fault::Stalled("before saying hello"))
        } else if !self.unfinished.is_empty() && silence > LINE_WAIT {
            Err(Fault::Stalled("in the middle of a line"))
        } else if self.longest_silence.is_some_and(|longest| silence > longest) {
            Err(Fault::Stalled("and missed its heartbeat"))
        } else {
            Ok(())
        }
    }

    fn read_line(&mut self, bytes: &[u8]) -> Result<Option<Event>, Fault> {
        // PowerShell begins with a byte order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
        if bytes.is_empty() {
            return Ok(None);
        }
        let rubbish = |reason: &str| Fault::Rubbish {
            line: tidy(&String::from_utf8_lossy(bytes)),
            reason: tidy(reason),
        };
        let line = serde_json::from_slice(bytes).map_err(|error| rubbish(&error.to_string()))?;
        if matches!(line, Line::Hello { .. }) == self.name.is_some() {
            return Err(Fault::Hello);
        }
        Ok(Some(match line {
            Line::Hello { version: 1, name, heartbeat } => {
                let name =
                    Some(tidy(&name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "Plug-in".to_owned());
                let silence =
                    |seconds: f32| Duration::from_secs_f32(seconds.clamp(0.1, 3600.0) * MISSED_HEARTBEATS);
                self.longest_silence = heartbeat.map(silence);
                self.name = Some(name.clone());
                Event::Connected { name }
            }
            Line::Hello { version, .. } => return Err(Fault::Version(version)),
            Line::Pointer { x, y, down } => {
                Event::Pointer { x: x.clamp(0.0, 1.0), y: y.clamp(0.0, 1.0), down }
            }
            Line::Stick { x, y } => Event::Stick { x: x.clamp(-1.0, 1.0), y: y.clamp(-1.0, 1.0) },
            Line::Button { id, down } => Event::Button { id: tidy(&id), down },
            Line::Key { text, down } => {
                let key = key(&text).ok_or_else(|| rubbish("text must be one letter or a key's name"))?;
                Event::Key(if down { key } else { key.released() })
            }
            Line::Away => Event::PointerLeft,
            Line::Alive => return Ok(None),
        }))
    }

    fn keep_pace(&mut self, event: Option<&Event>, now: Instant) -> Result<(), Fault> {
        if now >= self.second_began + Duration::from_secs(1) {
            (self.second_began, self.lines, self.presses) = (now, 0, 0);
        }
        self.lines += 1;
        self.presses += u32::from(match event {
            Some(Event::Pointer { down, .. }) => !std::mem::replace(&mut self.pointer_down, *down) && *down,
            Some(Event::Button { down, .. } | Event::Key(Key { down, .. })) => *down,
            _ => false,
        });
        if self.lines > MOST_LINES_A_SECOND || self.presses > MOST_PRESSES_A_SECOND {
            Err(Fault::Flood)
        } else {
            Ok(())
        }
    }
}

fn key(text: &str) -> Option<Key> {
    use KeyName::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, Enter, Escape, Space, Tab};
    let names = [Enter, Space, Tab, Escape, Backspace, Delete, ArrowUp, ArrowDown, ArrowLeft, ArrowRight];
    if let Some(name) = names.into_iter().find(|name| name.qwerty_code() == text) {
        return Some(Key::named(name));
    }
    let mut characters = text.chars();
    let key = Key::typed(characters.next()?);
    // A letter may bring its accents as separate characters.
    let accents = characters.as_str();
    let is_one_letter = accents.chars().all(|accent| ('\u{300}'..='\u{36f}').contains(&accent));
    is_one_letter.then(|| Key { text: format!("{}{accents}", key.text), ..key })
}

/// Fit to show on one line of a screen.
pub(super) fn tidy(text: &str) -> String {
    text.trim().chars().filter(|character| !character.is_control()).take(LONGEST_SHOWN).collect()
}
