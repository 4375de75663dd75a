use devices::{BadCommand, Key, KeyName};
use proptest::prelude::*;

use super::protocol::ProtocolError;
use super::*;
use crate::hid::tests::seeded;

const HELLO: &str = r#"{"type": "hello", "version": 1, "name": "Blink"}"#;
const PRESS: &str = r#"{"type": "button", "id": "1", "down": true}"#;

fn hear(lines: &[&str]) -> (Vec<Event>, Result<(), ProtocolError>) {
    let (now, mut events) = (Instant::now(), Vec::new());
    let heard = Conversation::new(now).hear((lines.join("\n") + "\n").as_bytes(), now, &mut events);
    (events, heard)
}

#[test]
fn each_kind_of_line_becomes_its_event() {
    let (events, heard) = hear(&[
        &format!("\u{feff}{HELLO}\r"),
        "",
        r#"{"type": "pointer", "x": 0.25, "y": 1.7, "down": true, "pupil": 3}"#,
        PRESS,
        r#"{"type": "key", "text": "a", "down": true}"#,
        r#"{"type": "key", "text": "Enter", "down": false}"#,
        r#"{"type": "alive"}"#,
        r#"{"type": "away"}"#,
    ]);
    assert_eq!(heard, Ok(()));
    let expected = [
        Event::Connected { name: "Blink".into() },
        Event::Pointer { x: 0.25, y: 1.0, down: true },
        Event::Button { id: "1".into(), down: true },
        Event::Key(Key::typed('a')),
        Event::Key(Key::named(KeyName::Enter).released()),
        Event::PointerLeft,
    ];
    assert_eq!(events, expected);
}

#[test]
fn each_breach_is_its_own_fault() {
    assert_eq!(hear(&[PRESS]).1, Err(ProtocolError::Hello));
    assert_eq!(hear(&[HELLO, HELLO]).1, Err(ProtocolError::Hello));
    assert_eq!(hear(&[&HELLO.replace('1', "2")]).1, Err(ProtocolError::Version(2)));
    assert_eq!(hear(&[HELLO, &" ".repeat(5000)]).1, Err(ProtocolError::LongLine));
    assert_eq!(hear(&[vec![HELLO], vec![PRESS; 101]].concat()).1, Err(ProtocolError::Flood));
    for rubbish in ["ready!", r#"{"type": "pointer"}"#, r#"{"type": "key", "text": "cat", "down": true}"#] {
        assert!(
            matches!(hear(&[HELLO, rubbish]).1, Err(ProtocolError::Rubbish { line, .. }) if line == rubbish)
        );
    }
}

#[test]
fn a_fast_eye_tracker_is_not_a_flood() {
    let (start, mut events) = (Instant::now(), Vec::new());
    let mut conversation = Conversation::new(start);
    conversation.hear(format!("{HELLO}\n").as_bytes(), start, &mut events).unwrap();
    for sample in 0..6000 {
        let at = start + Duration::from_micros(500) * sample;
        conversation.hear(b"{\"type\":\"pointer\",\"x\":0.5,\"y\":0.5}\n", at, &mut events).unwrap();
    }
    assert_eq!(events.len(), 6001);
}

#[test]
fn silence_is_a_stall_only_when_something_is_owed() {
    let stalls_after = |written: &str, seconds| {
        let start = Instant::now();
        let mut conversation = Conversation::new(start);
        conversation.hear(written.as_bytes(), start, &mut Vec::new()).unwrap();
        conversation.check_silence(start + Duration::from_secs(seconds)).is_err()
    };
    let beating = HELLO.replace('}', ", \"heartbeat\": 1}\n");
    assert!(!stalls_after("", 9) && stalls_after("", 11));
    assert!(!stalls_after(&beating, 2) && stalls_after(&beating, 4));
    assert!(stalls_after(&format!("{HELLO}\n{{\"type\""), 4));
    assert!(!stalls_after(&format!("{HELLO}\n"), 3600));
}

#[test]
fn a_command_keeps_quoted_spaces_and_backslashes() {
    let command: PluginCommand = r#" "C:\Eye Gaze\track.exe" --port 'COM 3' "#.parse().unwrap();
    let process = system_command(&command);
    assert_eq!(process.get_program(), r"C:\Eye Gaze\track.exe");
    assert_eq!(process.get_args().collect::<Vec<_>>(), ["--port", "COM 3"]);
    assert_eq!("  ".parse::<PluginCommand>(), Err(BadCommand::Empty));
    assert_eq!("\"track".parse::<PluginCommand>(), Err(BadCommand::OpenQuote));
}

#[cfg(unix)]
mod running {
    use super::*;

    /// Everything that a shell script yields as a plug-in, until it is dropped.
    fn run(script: &str, stopped_by_teacher: bool) -> (Vec<Event>, Vec<Problem>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("plug in.sh");
        std::fs::write(&path, format!("echo '{HELLO}'\n{script}\n")).unwrap();
        let guard = ProcessGuard::default();
        let process = guard.process();
        let mut guard = Some(guard);
        let mut plugin = Plugin::start(&format!("sh {path:?}").parse().unwrap(), process.clone()).unwrap();
        let (mut events, mut problems) = (Vec::new(), Vec::new());
        let give_up = Instant::now() + Duration::from_secs(60);
        while let Some(notices) = plugin.read(Duration::from_millis(50)) {
            assert!(Instant::now() < give_up, "the plug-in was never dropped");
            for notice in notices {
                guard.take_if(|_| stopped_by_teacher);
                match notice {
                    DeviceNotice::Input(input) => events.push(input.event),
                    DeviceNotice::Problem(problem) => problems.push(problem),
                }
            }
        }
        assert!(lock(&process).child.is_none());
        (events, problems)
    }

    #[test]
    fn a_plug_in_that_misbehaves_is_reported_and_dropped() {
        let cases = [
            (format!("echo '{PRESS}'; echo 'no camera' >&2; exit 3"), "saying \"no camera\""),
            ("echo oops; exec sleep 100".to_owned(), "not an event, \"oops\""),
            ("exec cat /dev/zero".to_owned(), "more than 4096 bytes"),
            (format!("exec yes '{PRESS}'"), "faster than anyone"),
            ("printf '{'; exec sleep 100".to_owned(), "stalled in the middle of a line"),
        ];
        for (script, cause) in cases {
            let (events, problems) = run(&script, false);
            assert_eq!(events.last(), Some(&Event::Disconnected), "{script}");
            assert!(
                matches!(&problems[..], [only] if only.device == "Blink" && only.cause.contains(cause)),
                "{problems:?}"
            );
        }
    }

    #[test]
    fn a_plug_in_that_the_teacher_removes_is_ended_without_complaint() {
        let (events, problems) = run("exec sleep 100", true);
        assert_eq!((events.last(), problems), (Some(&Event::Disconnected), Vec::new()));
    }

    #[test]
    fn a_last_line_with_no_end_is_heard() {
        assert_eq!(
            run(&format!("printf '{PRESS}'"), false).0[1],
            Event::Button { id: "1".into(), down: true }
        );
    }

    #[test]
    fn a_missing_program_is_named() {
        let started = Plugin::start(&"no-such-plug-in".parse().unwrap(), SharedProcess::default());
        assert!(
            started
                .err()
                .unwrap()
                .to_string()
                .starts_with("no-such-plug-in: the plug-in could not be started")
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_line_can_panic(
        noise: Vec<u8>,
        text in "\\PC{0,3}",
        number in "-?[0-9]{1,3}(\\.[0-9])?(e-?[0-9]{1,3})?",
        kind in prop::sample::select(vec!["hello", "pointer", "button", "key", "stick"]),
    ) {
        let line = format!(
            r#"{{"type":"{kind}","version":1,"heartbeat":{number},"x":{number},"y":{number},"down":true,"id":"{text}","text":"{text}"}}"#
        );
        for event in [hear(&[&line]).0, hear(&[HELLO, &line, &String::from_utf8_lossy(&noise)]).0].concat() {
            if let Event::Pointer { x, y, .. } = event {
                prop_assert!((0.0..=1.0).contains(&x) && (0.0..=1.0).contains(&y));
            }
        }
        Conversation::new(Instant::now()).hear(&noise, Instant::now(), &mut Vec::new()).ok();
    }
}
