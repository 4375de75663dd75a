//! The JSON lines that a plug-in writes, and the limits that it must keep. No process or clock is needed here.

use std::time::{Duration, Instant};

use devices::{Event, Key, KeyName};
use serde::Deserialize;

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
enum ProtocolLine {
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
pub(super) enum ProtocolError {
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
    pub(super) fn hear(
        &mut self,
        bytes: &[u8],
        now: Instant,
        events: &mut Vec<Event>,
    ) -> Result<(), ProtocolError> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.heard = now;
            self.unfinished.extend(piece);
            if self.unfinished.len() > LONGEST_LINE {
                return Err(ProtocolError::LongLine);
            }
            if piece.ends_with(b"\n") {
                let line = std::mem::take(&mut self.unfinished);
                let event = self.read_line(&line)?;
                self.check_rate(event.as_ref(), now)?;
                events.extend(event);
            }
        }
        Ok(())
    }

    /// A switch may rightly say nothing for an hour, so silence alone is a stall only after a promised heartbeat.
    pub(super) fn check_silence(&self, now: Instant) -> Result<(), ProtocolError> {
        let silence = now.saturating_duration_since(self.heard);
        if self.name.is_none() && now > self.started + HELLO_WAIT {
            Err(ProtocolError::Stalled("before saying hello"))
        } else if !self.unfinished.is_empty() && silence > LINE_WAIT {
            Err(ProtocolError::Stalled("in the middle of a line"))
        } else if self.longest_silence.is_some_and(|longest| silence > longest) {
            Err(ProtocolError::Stalled("and missed its heartbeat"))
        } else {
            Ok(())
        }
    }

    fn read_line(&mut self, bytes: &[u8]) -> Result<Option<Event>, ProtocolError> {
        // PowerShell begins with a byte order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
        if bytes.is_empty() {
            return Ok(None);
        }
        let rubbish = |reason: &str| ProtocolError::Rubbish {
            line: tidy(&String::from_utf8_lossy(bytes)),
            reason: tidy(reason),
        };
        let line = serde_json::from_slice(bytes).map_err(|error| rubbish(&error.to_string()))?;
        if matches!(line, ProtocolLine::Hello { .. }) == self.name.is_some() {
            return Err(ProtocolError::Hello);
        }
        Ok(Some(match line {
            ProtocolLine::Hello { version: 1, name, heartbeat } => {
                let name =
                    Some(tidy(&name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "Plug-in".to_owned());
                let silence =
                    |seconds: f32| Duration::from_secs_f32(seconds.clamp(0.1, 3600.0) * MISSED_HEARTBEATS);
                self.longest_silence = heartbeat.map(silence);
                self.name = Some(name.clone());
                Event::Connected { name }
            }
            ProtocolLine::Hello { version, .. } => return Err(ProtocolError::Version(version)),
            ProtocolLine::Pointer { x, y, down } => {
                Event::Pointer { x: x.clamp(0.0, 1.0), y: y.clamp(0.0, 1.0), down }
            }
            ProtocolLine::Stick { x, y } => Event::Stick { x: x.clamp(-1.0, 1.0), y: y.clamp(-1.0, 1.0) },
            ProtocolLine::Button { id, down } => Event::Button { id: tidy(&id), down },
            ProtocolLine::Key { text, down } => {
                let key = key(&text).ok_or_else(|| rubbish("text must be one letter or a key's name"))?;
                Event::Key(if down { key } else { key.released() })
            }
            ProtocolLine::Away => Event::PointerLeft,
            ProtocolLine::Alive => return Ok(None),
        }))
    }

    fn check_rate(&mut self, event: Option<&Event>, now: Instant) -> Result<(), ProtocolError> {
        if now >= self.second_began + Duration::from_secs(1) {
            self.second_began = now;
            self.lines = 0;
            self.presses = 0;
        }
        self.lines += 1;
        match event {
            Some(&Event::Pointer { down, .. }) => {
                self.presses += u32::from(down && !self.pointer_down);
                self.pointer_down = down;
            }
            Some(Event::Button { down: true, .. } | Event::Key(Key { down: true, .. })) => self.presses += 1,
            _ => {}
        }
        if self.lines > MOST_LINES_A_SECOND || self.presses > MOST_PRESSES_A_SECOND {
            Err(ProtocolError::Flood)
        } else {
            Ok(())
        }
    }
}

fn key(text: &str) -> Option<Key> {
    use KeyName::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, Enter, Escape, Space, Tab};
    let names = [Enter, Space, Tab, Escape, Backspace, Delete, ArrowUp, ArrowDown, ArrowLeft, ArrowRight];
    if let Some(key) = names.into_iter().map(Key::named).find(|key| key.code == text) {
        return Some(key);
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
