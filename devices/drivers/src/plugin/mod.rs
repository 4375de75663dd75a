//! An outside program that writes events as JSON lines.

mod protocol;
#[cfg(test)]
mod tests;

use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use devices::{Device, DeviceId, DeviceKind, DeviceNotice, Event, PluginCommand, Problem};

use self::protocol::Conversation;
use crate::hub::stamp;

/// How long a plug-in that has closed its output gets to exit and to finish writing to standard error.
const EXIT_WAIT: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct ProcessSlot {
    child: Option<Child>,
    stopped: bool,
}

type SharedProcess = Arc<Mutex<ProcessSlot>>;

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills a plug-in's process when it is dropped, so that none outlives the app.
#[derive(Default)]
pub(crate) struct ProcessGuard(SharedProcess);

impl ProcessGuard {
    pub(crate) fn process(&self) -> SharedProcess {
        self.0.clone()
    }

    pub(crate) fn is_running(&self) -> bool {
        Arc::strong_count(&self.0) > 1 && !lock(&self.0).stopped
    }
}

impl Drop for ProcessGuard {
    fn drop(&mut self) {
        let mut process = lock(&self.0);
        process.stopped = true;
        if let Some(child) = &mut process.child {
            // It can fail only if the process has ended already.
            child.kill().ok();
        }
    }
}

pub(crate) struct Plugin {
    id: DeviceId,
    command: String,
    process: SharedProcess,
    output: Option<Receiver<Vec<u8>>>,
    /// The end of what it wrote to standard error, which usually says why it died.
    stderr_tail: Arc<Mutex<Vec<u8>>>,
    conversation: Conversation,
}

impl Plugin {
    pub(crate) fn start(command: &PluginCommand, process: SharedProcess) -> Result<Self, Problem> {
        let mut plugin = Self {
            id: DeviceId::fresh(DeviceKind::Plugin),
            command: command.to_string(),
            process,
            output: None,
            stderr_tail: Arc::default(),
            conversation: Conversation::new(Instant::now()),
        };
        plugin.spawn(command).map_err(|error| Problem {
            kind: DeviceKind::Plugin,
            device: command.to_string(),
            cause: format!("the plug-in could not be started ({error})"),
            remedy: "Check its command on the Devices screen.".to_owned(),
        })?;
        Ok(plugin)
    }

    fn spawn(&mut self, command: &PluginCommand) -> io::Result<()> {
        let mut process = lock(&self.process);
        if process.stopped {
            return Ok(());
        }
        let child = process.child.insert(system_command(command).spawn()?);
        let (sender, receiver) = sync_channel(16);
        self.output = Some(receiver);
        drain(child.stdout.take(), move |bytes| sender.send(bytes.to_vec()).is_ok())?;
        let stderr_tail = self.stderr_tail.clone();
        drain(child.stderr.take(), move |bytes| {
            let mut kept = lock(&stderr_tail);
            kept.extend(bytes);
            let surplus = kept.len().saturating_sub(1024);
            kept.drain(..surplus);
            true
        })
    }

    fn has_exited(&self) -> bool {
        lock(&self.process).child.as_mut().is_none_or(|child| !matches!(child.try_wait(), Ok(None)))
    }

    fn cause_of_death(&self) -> String {
        thread::sleep(EXIT_WAIT);
        let status = lock(&self.process).child.as_mut().and_then(|child| child.try_wait().ok().flatten());
        let how = status
            .map_or_else(|| "it closed its output".to_owned(), |status| format!("it stopped ({status})"));
        match String::from_utf8_lossy(&lock(&self.stderr_tail)).trim().lines().last() {
            Some(line) => format!("{how}, saying {:?}", protocol::tidy(line)),
            None => how,
        }
    }

    fn stamp_all(&self, events: Vec<Event>) -> Vec<DeviceNotice> {
        events.into_iter().map(|event| stamp(self.id, event)).collect()
    }

    fn drop_for(&mut self, cause: String, mut events: Vec<Event>) -> Vec<DeviceNotice> {
        if self.conversation.name.is_some() {
            events.push(Event::Disconnected);
        }
        let mut notices = self.stamp_all(events);
        if self.stop() {
            notices.push(DeviceNotice::Problem(Problem {
                kind: DeviceKind::Plugin,
                device: self.conversation.name.clone().unwrap_or_else(|| self.command.clone()),
                cause: format!("the plug-in was dropped because {cause}"),
                remedy: "Start it again from the Devices screen.".to_owned(),
            }));
        }
        notices
    }

    /// Kills the process. Returns false if it had already been told to stop.
    fn stop(&mut self) -> bool {
        self.output = None;
        let mut process = lock(&self.process);
        let child = process.child.take();
        let was_wanted = !process.stopped;
        process.stopped = true;
        drop(process);
        if let Some(mut child) = child {
            child.kill().ok();
            child.wait().ok();
        }
        was_wanted
    }
}

impl Device for Plugin {
    fn read(&mut self, patience: Duration) -> Option<Vec<DeviceNotice>> {
        let mut events = Vec::new();
        let heard = match self.output.as_ref()?.recv_timeout(patience) {
            Ok(bytes) => self.conversation.hear(&bytes, Instant::now(), &mut events),
            // A script's own children can keep its output open after it has died.
            Err(RecvTimeoutError::Timeout) if !self.has_exited() => Ok(()),
            Err(_) => {
                // Its last line may lack an end. If that was cut short too, the death is still the cause to report.
                self.conversation.hear(b"\n", Instant::now(), &mut events).ok();
                return Some(self.drop_for(self.cause_of_death(), events));
            }
        };
        Some(match heard.and_then(|()| self.conversation.check_silence(Instant::now())) {
            Ok(()) => self.stamp_all(events),
            Err(fault) => self.drop_for(fault.to_string(), events),
        })
    }
}

impl Drop for Plugin {
    fn drop(&mut self) {
        self.stop();
    }
}

fn system_command(plugin: &PluginCommand) -> Command {
    // A pasted path may have spaces and no quotes.
    let line = plugin.to_string();
    let is_one_path = !plugin.arguments.is_empty() && Path::new(&line).is_file();
    let mut command = Command::new(if is_one_path { &line } else { &plugin.program });
    if !is_one_path {
        command.args(&plugin.arguments);
    }
    // Standard input is held open and never written to: its end tells the plug-in that the app has gone.
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // Windows would open a console for it, over the child's lesson.
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

/// Hands all that a pipe brings to `take`, on another thread, for as long as `take` wants it.
fn drain(
    pipe: Option<impl Read + Send + 'static>,
    mut take: impl FnMut(&[u8]) -> bool + Send + 'static,
) -> io::Result<()> {
    let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
    let reading = move || {
        let mut buffer = [0; 4096];
        loop {
            match pipe.read(&mut buffer) {
                Ok(length) if length > 0 && take(&buffer[..length]) => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    };
    thread::Builder::new().name("plug-in".to_owned()).spawn(reading).map(drop)
}
