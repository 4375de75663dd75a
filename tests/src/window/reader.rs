//! The window as a screen reader finds it, through AT-SPI.

use std::fmt;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use super::Window;

/// One node of the accessibility tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub name: String,
    /// AT-SPI's name for it, such as `push button`, `entry` or `label`.
    pub role: String,
    pub description: String,
    /// Such as `focused`, `checked` and `enabled`.
    pub states: Vec<String>,
    /// Left, top, width and height, in pixels.
    pub bounds: [i32; 4],
    pub text: Option<String>,
    pub caret: Option<i64>,
    pub value: Option<f64>,
    pub is_pressable: bool,
    depth: usize,
    path: String,
}

impl Control {
    pub fn is(&self, state: &str) -> bool {
        self.states.iter().any(|has| has == state)
    }

    pub fn centre(&self) -> (i32, i32) {
        let [left, top, width, height] = self.bounds;
        (left + width / 2, top + height / 2)
    }

    fn from_json(node: &Value) -> Self {
        let string = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        Self {
            name: string(&node["name"]),
            role: string(&node["role"]),
            description: string(&node["description"]),
            states: node["states"].as_array().unwrap().iter().map(string).collect(),
            bounds: serde_json::from_value(node["bounds"].clone()).unwrap(),
            text: node["text"].as_str().map(str::to_owned),
            caret: node["caret"].as_i64(),
            value: node["value"].as_f64(),
            is_pressable: node["pressable"] == true,
            depth: node["depth"].as_u64().unwrap() as usize,
            path: string(&node["path"]),
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {:?}", self.role, self.name)?;
        if let Some(text) = self.text.as_ref().filter(|text| **text != self.name) {
            write!(out, " = {text:?}")?;
        }
        if !self.description.is_empty() {
            write!(out, " ({})", self.description)?;
        }
        for state in ["focused", "checked", "pressed", "selected"].into_iter().filter(|state| self.is(state))
        {
            write!(out, " {state}")?;
        }
        write!(out, " {:?}", self.bounds)
    }
}

pub(super) struct Reader {
    bridge: Child,
    answers: BufReader<ChildStdout>,
}

impl Drop for Reader {
    fn drop(&mut self) {
        let _ = self.bridge.kill();
        let _ = self.bridge.wait();
    }
}

impl Window {
    /// Every node, in reading order.
    pub fn controls(&self) -> Vec<Control> {
        self.ask_for_controls(json!(["controls"]))
    }

    /// The whole tree, a node a line.
    pub fn outline(&self) -> String {
        self.controls().iter().map(|control| format!("{}{control}\n", "  ".repeat(control.depth))).collect()
    }

    /// The control with exactly this name. One that can be worked is preferred to its label.
    pub fn find(&self, name: &str) -> Option<Control> {
        let named = self.ask_for_controls(json!(["named", name]));
        named.into_iter().min_by_key(|control| !(control.is_pressable || control.is("focusable")))
    }

    pub fn focused(&self) -> Option<Control> {
        self.ask_for_controls(json!(["focused"])).pop()
    }

    /// What has been announced since the tree was first read.
    pub fn announcements(&self) -> Vec<String> {
        serde_json::from_value(self.ask(&json!(["announcements"]))).unwrap()
    }

    #[track_caller]
    pub fn wait_for(&self, name: &str) -> Control {
        self.wait_until(&format!("a control named {name:?}"), || self.find(name))
    }

    /// Waits for any node whose name or text contains this.
    #[track_caller]
    pub fn wait_for_text(&self, part: &str) -> Control {
        let has_it =
            |control: &Control| control.text.iter().chain([&control.name]).any(|text| text.contains(part));
        self.wait_until(&format!("the text {part:?}"), || self.controls().into_iter().find(has_it))
    }

    #[track_caller]
    pub fn wait_for_focus(&self, name: &str) -> Control {
        self.wait_until(&format!("focus on {name:?}"), || {
            self.focused().filter(|control| control.name == name)
        })
    }

    #[track_caller]
    pub fn wait_until_gone(&self, name: &str) {
        let is_gone = || self.ask(&json!(["named", name])) == json!([]);
        self.wait_until(&format!("{name:?} to go"), || is_gone().then_some(()));
    }

    /// Waits for a control and activates it as a screen reader does, with no key or pointer.
    #[track_caller]
    pub fn press(&self, name: &str) {
        self.act("press", name, None);
    }

    #[track_caller]
    pub fn focus(&self, name: &str) {
        self.act("focus", name, None);
    }

    #[track_caller]
    pub fn set_text(&self, name: &str, text: &str) {
        self.act("set_text", name, Some(json!(text)));
    }

    #[track_caller]
    pub fn set_value(&self, name: &str, value: f64) {
        self.act("set_value", name, Some(json!(value)));
    }

    /// Tells the desktop that a screen reader is speaking, or has stopped. The tree can be read either way.
    pub fn set_screen_reader_running(&self, is_running: bool) {
        self.desktop.set_accessibility_status("ScreenReaderEnabled", is_running);
    }

    #[track_caller]
    fn act(&self, action: &str, name: &str, argument: Option<Value>) {
        self.wait_until(&format!("{name:?} to accept {action}"), || {
            let question = [json!(action), json!(self.find(name)?.path)].into_iter().chain(argument.clone());
            (self.ask(&question.collect()) == true).then_some(())
        });
    }

    /// Reading fails if the screen changes meanwhile, and is then tried again.
    fn ask_for_controls(&self, question: Value) -> Vec<Control> {
        let nodes = (0..5).find_map(|_| self.ask(&question).as_array().cloned());
        nodes.unwrap_or_default().iter().map(Control::from_json).collect()
    }

    fn ask(&self, question: &Value) -> Value {
        let mut reader = self.reader.borrow_mut();
        let reader = reader.get_or_insert_with(|| {
            // Debian's own Python is the one that has pyatspi.
            let mut python = self.program("/usr/bin/python3");
            python.args(["-c", include_str!("../../rigs/screen_reader.py")]);
            python.stdin(Stdio::piped()).stdout(Stdio::piped());
            let mut bridge = python
                .stderr(std::fs::File::create(self.home().join("reader.log")).unwrap())
                .spawn()
                .unwrap();
            Reader { answers: BufReader::new(bridge.stdout.take().unwrap()), bridge }
        });
        let mut answer = String::new();
        let _ = reader.bridge.stdin.as_ref().unwrap().write_all(format!("{question}\n").as_bytes());
        reader.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap_or_else(|_| {
            panic!(
                "the AT-SPI bridge failed: {}",
                std::fs::read_to_string(self.home().join("reader.log")).unwrap()
            )
        })
    }
}
