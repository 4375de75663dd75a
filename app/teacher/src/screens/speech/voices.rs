//! Choosing one child's three voices, by listening to them.

use records::options::ChosenVoices;
use ui::audio::{InstalledVoice, Part, Voice};

use super::natural::{self, NaturalVoices};
use crate::prelude::*;

const MOST_ON_A_PAGE: usize = 11;

#[derive(Default)]
pub(super) struct Voices {
    student: Uuid,
    purpose: Purpose,
    natural: NaturalVoices,
    search: String,
    page: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Purpose {
    #[default]
    Words,
    Lesson,
    Cues,
}

impl Purpose {
    fn wording(self, attribute: &str) -> String {
        t!(format!("{}{attribute}", ["word-voice", "lesson-voice", "cue-voice"][self as usize]))
    }
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    For(Purpose),
    Words(natural::Message),
    Search(String),
    Page(usize),
    Choose(Option<String>),
    Output(Option<String>),
    Listen,
}

impl Voices {
    pub(super) fn new(student: Uuid) -> Self {
        Self { student, ..Self::default() }
    }

    fn slot<'a>(&self, voices: &'a mut ChosenVoices) -> &'a mut Option<String> {
        if self.purpose == Purpose::Cues { &mut voices.cues } else { &mut voices.lesson }
    }

    /// The name of the voice in use, and the choices.
    fn system_voices(&self, ui: &Ui<'_, Message>) -> (String, Node) {
        let chosen = self.slot(&mut ui.voices_of(Some(self.student))).take();
        let installed = ui.hearing.voices.as_deref();
        let voice = installed.into_iter().flatten().find(|voice| Some(&voice.id) == chosen.as_ref());
        let in_use = match (&chosen, voice) {
            (_, Some(voice)) => voice.name.replace('+', ", "),
            (Some(id), None) if installed.is_some() => t!("voice-is-missing", name = id.as_str()),
            (Some(id), None) => id.clone(),
            (None, None) => self.purpose.wording(".usual"),
        };
        let chooser = match installed {
            None => text(t!("finding-voices")).role(Role::Status),
            Some([]) => problem(t!("speech-failed.no-service")),
            Some(installed) => self.chooser(ui, installed, chosen.as_ref()),
        };
        (in_use, chooser)
    }

    fn outputs(&self, ui: &Ui<'_, Message>) -> Node {
        let chosen = ui.voices_of(Some(self.student)).cue_output;
        let outputs = ui.hearing.outputs.iter().map(|output| (output.name.clone(), Some(output.id.clone())));
        let options = [(t!("cue-output.usual"), None)].into_iter().chain(outputs);
        let options = Vec::from_iter(options.map(|(name, id)| (name, id == chosen, Message::Output(id))));
        let is_gone = ui.hearing.voices.is_some() && options.iter().all(|(_, is_chosen, _)| !is_chosen);
        section(t!("cue-output"), [small(t!("cue-output.about")), ui.choices(t!("cue-output"), options)])
            .extend(is_gone.then(|| advice(t!("cue-output.gone"))))
    }

    fn chooser(&self, ui: &Ui<'_, Message>, installed: &[InstalledVoice], chosen: Option<&String>) -> Node {
        let wanted = self.search.to_lowercase();
        let matches = |voice: &&InstalledVoice| {
            let described = format!("{} {}", voice.name, voice.language).to_lowercase();
            wanted.split_whitespace().all(|word| described.contains(word))
        };
        let mut found: Vec<&InstalledVoice> = installed.iter().filter(matches).collect();
        // eSpeak lists each accent with a hundred variations after a plus sign. The plain ones go first.
        found.sort_by_key(|voice| (voice.name.contains('+'), !voice.language.eq_ignore_ascii_case("en-GB")));
        let (shown, pager) = ui.paged(&found, self.page, MOST_ON_A_PAGE, Message::Page);
        let shown = shown.iter().map(|InstalledVoice { id, name, .. }| {
            (name.replace('+', ", "), chosen == Some(id), Message::Choose(Some(id.clone())))
        });
        let usual = (self.purpose.wording(".usual"), chosen.is_none(), Message::Choose(None));
        let mut choices = ui.choices(t!("voices"), [usual].into_iter().chain(shown)).align_stretch();
        choices.children =
            choices.children.into_iter().map(|choice| choice.width(312.0).justify_start()).collect();
        let search = Field::new(t!("find-a-voice"), &self.search, Message::Search);
        column((installed.len() > MOST_ON_A_PAGE).then(|| ui.field(search).max_width(480.0)))
            .push(choices)
            .extend(found.is_empty().then(|| text(t!("no-voice-matches")).role(Role::Status)))
            .extend(pager)
            .gap(16.0)
    }
}

impl Screen for Voices {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = ui.records.student(self.student).map(|student| student.name.clone()).unwrap_or_default();
        let (in_use, chooser) = match self.purpose {
            Purpose::Words => self.natural.view(ui, self.student),
            _ => self.system_voices(ui),
        };
        let tabs = [Purpose::Words, Purpose::Lesson, Purpose::Cues]
            .map(|purpose| (purpose.wording(""), purpose == self.purpose, Message::For(purpose)));
        let listen = match ui.hearing.muted {
            true => ui.command(icons::LuVolume2, t!("sound-offer.turn-on"), Command::ToggleSound),
            false => ui.button(icons::LuEar, t!("hear-voice"), Message::Listen),
        };
        let in_use = text(t!("voice-in-use", name = in_use)).bold().fill();
        let summary = row([in_use, listen.tone(Tone::Sun).key("listen")]);
        let card =
            section(self.purpose.wording(""), [small(self.purpose.wording(".about")), summary, chooser]);
        let body = column([ui.tabs(t!("which-voice"), tabs)])
            .extend((self.purpose == Purpose::Cues).then(|| self.outputs(ui)))
            .push(card.gap(14.0))
            .gap(18.0)
            .middle_width(1000.0);
        ui.page(t!("voices-for", name = name), t!("voices.help"), body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let mut voices = cx.world().voices_of(Some(self.student));
        match message {
            Message::For(purpose) => self.purpose = purpose,
            Message::Words(message) => self.natural.update(message, self.student, cx),
            Message::Search(search) => {
                self.search = search;
                self.page = 0;
            }
            Message::Page(page) => self.page = page,
            Message::Choose(id) => {
                *self.slot(&mut voices) = id;
                cx.save([kinds::voices::at(self.student).put(&voices)]);
                self.update(Message::Listen, cx);
            }
            Message::Output(id) => {
                voices.cue_output = id;
                cx.save([kinds::voices::at(self.student).put(&voices)]);
                self.update(Message::Listen, cx);
            }
            Message::Listen if self.purpose == Purpose::Words => natural::listen(self.student, cx),
            Message::Listen => {
                let settings = cx.world().settings_of(self.student);
                let sample = self.purpose.wording(".sample");
                match self.purpose {
                    Purpose::Cues => {
                        cx.studio().try_cue(sample, Voice::for_cues(&voices, &settings, cx.records()))
                    }
                    _ => cx
                        .studio()
                        .try_voice(Part::Text(sample), Voice::for_lesson(&voices, &settings, cx.records())),
                }
            }
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        natural::look(cx, |_| None);
        // Headphones come and go.
        cx.studio().list_voices();
    }
}
