//! F1: help for the screen underneath. A child's is read aloud, a paragraph at a time.

use crate::prelude::*;

pub(crate) struct Help<const FOR_CHILD: bool> {
    about: String,
    paragraphs: Vec<String>,
    page: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Page(usize),
    SayAgain,
}

impl<const FOR_CHILD: bool> Help<FOR_CHILD> {
    pub(crate) fn new(about: String, help: &str) -> Self {
        let paragraphs = help.split("\n\n").map(|paragraph| paragraph.replace('\n', " ")).collect();
        Self { about, paragraphs, page: 0 }
    }

    fn paragraph(&self) -> &str {
        self.paragraphs.get(self.page).map_or("", String::as_str)
    }

    fn for_child(&self, ui: &Ui<'_, Message>) -> Node {
        let sound = match ui.hearing.muted {
            true => Some(ui.command(icons::LuVolume2, t!("turn-sound-on"), Command::ToggleSound)),
            // One late press would leave them with no way to hear where they were.
            false if ui.goes_by_ear() => None,
            false => Some(ui.command(icons::LuVolumeX, t!("turn-sound-off"), Command::ToggleSound)),
        };
        let tools = [
            Some(ui.button(icons::LuEar, t!("say-again"), Message::SayAgain).says_again()),
            sound,
            // They are for an adult to read, and a late press by ear would land in them.
            (!ui.goes_by_ear()).then(|| {
                ui.command(icons::LuSlidersHorizontal, t!("settings-in-force"), Command::SettingsInForce)
            }),
        ];
        column([mascot_says(&ui.display, Mood::Singing, 220.0, large(self.paragraph())).grow()])
            .extend(ui.pager(self.page, self.paragraphs.len(), Message::Page))
            .push(row(tools.into_iter().flatten()).wrap().centre().gap(16.0).scan_group(t!("help-tools")))
            .gap(20.0)
    }

    fn for_teacher(&self) -> Node {
        let keys =
            ["tab", "enter", "escape", "help", "sound", "again", "settings", "pause", "quit"].map(|key| {
                row([
                    row([badge(t!(format!("key-{key}")), Tone::Sunken)]).width(150.0),
                    text(t!(format!("key-{key}.does"))).fill(),
                ])
            });
        column([section(&self.about, self.paragraphs.iter().map(text)), section(t!("keys"), [column(keys)])])
            .middle_width(900.0)
    }
}

impl<const FOR_CHILD: bool> Screen for Help<FOR_CHILD> {
    type Message = Message;
    const AUDIENCE: Audience = if FOR_CHILD { Audience::Child } else { Audience::Teacher };

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        match FOR_CHILD {
            true => ui.page(t!("help"), "", self.for_child(ui)).with_scenery(ui).menu(),
            false => ui.page(t!("help"), "", self.for_teacher()).menu(),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        if let Message::Page(page) = message {
            self.page = page;
        }
        self.shown(cx);
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        if FOR_CHILD {
            cx.voice().prompt(self.paragraph());
        }
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.shown(cx);
        true
    }
}
