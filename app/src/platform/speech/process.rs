//! The app's end of one worker process.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::WORKER_ARGUMENT;
use super::protocol::{Request, write_line};
use super::supervisor::Message;

/// The first request starts the speech service and looks through its voices.
const MORE_PATIENCE_AT_FIRST: Duration = Duration::from_secs(8);

static STARTED: AtomicU64 = AtomicU64::new(0);

pub(super) struct Process {
    /// Tells its replies from those of any other worker, living or dead.
    pub serial: u64,
    child: Option<Child>,
    requests: Sender<(Request, Option<Arc<[u8]>>)>,
    replies_owed: usize,
    patience: Duration,
    /// When its silence means that it is stuck.
    pub deadline: Option<Duration>,
}

impl Process {
    /// Each reply goes to `messages`, and then `None` when the process has gone.
    pub(super) fn start(
        program: &Path,
        environment: Vec<(&str, PathBuf)>,
        patience: Duration,
        now: Duration,
        messages: Sender<Message>,
    ) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.envs(environment);
        command.arg(WORKER_ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn()?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;

        // Writing has a thread too, since a frozen worker would block the writer once the pipe was full.
        let (requests, unsent) = mpsc::channel::<(Request, Option<Arc<[u8]>>)>();
        thread::spawn(move || {
            unsent.iter().try_for_each(|(request, bytes)| {
                write_line(&mut input, &request)?;
                input.write_all(bytes.as_deref().unwrap_or_default())
            })
        });
        let serial = STARTED.fetch_add(1, Ordering::Relaxed);
        thread::spawn(move || {
            // A system library may print lines of its own.
            let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            let replies = lines.filter_map(|line| serde_json::from_slice(&line).ok());
            for reply in replies.map(Some).chain([None]) {
                let _ = messages.send(Message::Reply(serial, reply));
            }
        });
        let deadline = Some(now + patience + MORE_PATIENCE_AT_FIRST);
        Ok(Self { serial, child: Some(child), requests, replies_owed: 0, patience, deadline })
    }

    pub(super) fn send(&mut self, request: Request, bytes: Option<Arc<[u8]>>, now: Duration) {
        self.replies_owed += 1;
        self.deadline.get_or_insert(now + self.patience);
        // If the worker has gone, the supervisor hears of it.
        let _ = self.requests.send((request, bytes));
    }

    pub(super) fn note_handled(&mut self, now: Duration) {
        self.replies_owed = self.replies_owed.saturating_sub(1);
        self.note_alive(now);
    }

    pub(super) fn note_alive(&mut self, now: Duration) {
        self.deadline = (self.replies_owed > 0).then_some(now + self.patience);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            // A process stuck in a sound driver can be slow to die.
            thread::spawn(move || child.wait());
        }
    }
}
