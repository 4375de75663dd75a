//! What a crash leaves behind: a log that holds no child's data, and a kind message.

use std::any::Any;
use std::backtrace::Backtrace;
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::panic::Location;
use std::path::PathBuf;

/// A log longer than this is started again.
const LONGEST_LOG: u64 = 200_000;

/// From now on, a panic on any thread is written to `log` as well as to stderr.
pub(crate) fn keep_log(log: PathBuf) {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let is_long = fs::metadata(&log).is_ok_and(|file| file.len() > LONGEST_LOG);
        let file = OpenOptions::new().create(true).write(true).append(!is_long).truncate(is_long).open(&log);
        let _ = file.and_then(|mut file| {
            writeln!(file, "{}{}", entry(panic.payload(), panic.location()), Backtrace::force_capture())
        });
        print(panic);
    }));
}

/// A message that was put together at run time may quote a name or an answer, so only a fixed one is kept.
fn entry(payload: &dyn Any, location: Option<&Location<'_>>) -> String {
    let message =
        payload.downcast_ref::<&'static str>().unwrap_or(&"(left out, as it could hold a child's data)");
    let location = location.map(ToString::to_string).unwrap_or_default();
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    format!(
        "{:.0} Wordwren {version} on {system} crashed at {location}\nMessage: {message}\n",
        jiff::Timestamp::now()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_fixed_message_reaches_the_log() {
        let name = String::from("Otter");
        let quoting = std::panic::catch_unwind(|| name[..std::hint::black_box(9)].len()).unwrap_err();
        assert!(quoting.downcast_ref::<String>().unwrap().contains("Otter"));
        let logged = entry(&*quoting, Some(Location::caller()));
        assert!(logged.contains("crash.rs") && !logged.contains("Otter"), "{logged}");
        assert!(entry(&"a fixed reason", None).contains("a fixed reason"));
    }
}
