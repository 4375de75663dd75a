//! The voice that says a child's words: the natural one, another Piper voice from a file, or the system's.

use records::options::ChosenVoices;
use ui::audio::{Headword, Part, Script, Voice};
use ui::settings::speech::{WORDS, WordVoice};

use super::voices::Message as Outer;
use crate::jobs::voice_models;
use crate::prelude::*;

#[derive(Clone, Debug, Default)]
pub(super) struct NaturalVoices {
    lacks_built_in: bool,
    added: Vec<String>,
    /// The voice that has just been added, or why a change failed.
    outcome: Option<Result<String, Failure>>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Natural(Option<String>),
    System,
    ChooseFile,
    Add(PathBuf),
    Remove(String),
    Found(NaturalVoices),
}

type Cx<'a> = Context<'a, Outer>;

/// Makes a change to the voices on the disk, and finds what is there after it.
pub(super) fn look(
    cx: &mut Cx<'_>,
    change: impl FnOnce(PathBuf) -> Option<Result<String, Failure>> + Send + 'static,
) {
    let (folder, accent) = (cx.world().data_folder.clone(), lists::variety(cx.records()));
    cx.desk().work(move || {
        let outcome = change(folder.clone());
        let lacks_built_in = voice_models::built_in(accent).is_none();
        let added = voice_models::added(&folder);
        Outer::Words(Message::Found(NaturalVoices { lacks_built_in, added, outcome }))
    });
}

pub(super) fn listen(student: Uuid, cx: &mut Cx<'_>) {
    let (settings, fallback) = (cx.world().settings_of(student), t!("word-voice.sample"));
    let headword = Headword::new(&Word { sentence: fallback.clone(), ..Word::default() }, None);
    let sample = match settings.get(&WORDS) {
        WordVoice::Natural => Part::Natural { clips: vec![Script::Sentence(headword)], fallback },
        WordVoice::System => Part::Text(fallback),
    };
    cx.studio()
        .try_voice(sample, Voice::for_lesson(&cx.world().voices_of(Some(student)), &settings, cx.records()));
}

impl NaturalVoices {
    /// The name of the voice in use, and the choices.
    pub(super) fn view(&self, ui: &Ui<'_, Outer>, student: Uuid) -> (String, Node) {
        let is_damaged = |name: &String| ui.hearing.damaged_voices.iter().any(|(damaged, _)| damaged == name);
        let (broken, usable): (Vec<String>, Vec<String>) = self.added.iter().cloned().partition(is_damaged);
        let is_natural = ui.settings_of(student).get(&WORDS) == WordVoice::Natural;
        let chosen = ui.voices_of(Some(student)).natural.filter(|name| is_natural && usable.contains(name));
        let mut all = vec![(t!("word-voice.usual"), is_natural && chosen.is_none(), Message::Natural(None))];
        for name in &usable {
            all.push((name.clone(), chosen.as_ref() == Some(name), Message::Natural(Some(name.clone()))));
        }
        all.push((t!("word-voice.system"), !is_natural, Message::System));
        let in_use = all.iter().find(|(_, is_chosen, _)| *is_chosen).map(|(name, ..)| name.clone());
        let choices =
            all.into_iter().map(|(label, is_chosen, message)| (label, is_chosen, Outer::Words(message)));
        let is_offered = |name: &String| self.added.contains(name) || voice_models::crc_of(name).is_some();
        let damaged = ui.hearing.damaged_voices.iter().filter(|(name, _)| is_offered(name));
        let damaged = damaged.map(|(name, cause)| t!("natural-voice-damaged", name = name, cause = cause));
        let button = |icon, label: String, message| ui.button(icon, label, Outer::Words(message));
        let remove = |name: String| {
            button(icons::LuTrash2, t!("word-voice.remove", name = &name), Message::Remove(name))
        };
        let add = button(icons::LuFolderOpen, t!("word-voice.add"), Message::ChooseFile);
        let chooser = column([ui.choices(t!("voices"), choices)])
            .extend(self.lacks_built_in.then(|| advice(t!("word-voice.missing"))))
            .extend(damaged.map(problem))
            .extend(self.outcome.clone().and_then(Result::err).map(problem))
            .push(row([add]).extend(chosen.into_iter().chain(broken).map(remove)).wrap());
        (in_use.unwrap_or_default(), chooser.gap(16.0))
    }

    pub(super) fn update(&mut self, message: Message, student: Uuid, cx: &mut Cx<'_>) {
        self.outcome = None;
        match message {
            Message::Natural(natural) => {
                let voices = ChosenVoices { natural, ..cx.world().voices_of(Some(student)) };
                let natural_words = WORDS.to(WordVoice::Natural).saving(student);
                cx.save([kinds::voices::at(student).put(&voices), natural_words]);
                listen(student, cx);
            }
            Message::System => {
                cx.set(student, WORDS.to(WordVoice::System));
                listen(student, cx);
            }
            Message::ChooseFile => {
                let filters = vec![(t!("word-voice.kind"), "onnx")];
                let request = FileRequest::Open { title: t!("word-voice.add"), filters };
                cx.desk().choose_file(request, |path| Outer::Words(Message::Add(path)));
            }
            Message::Add(file) => look(cx, move |folder| Some(voice_models::add(&folder, &file))),
            Message::Remove(name) => {
                cx.computer().forget_damage(&name);
                look(cx, move |folder| voice_models::remove(&folder, &name).err().map(Err));
            }
            Message::Found(found) => {
                *self = found;
                if let Some(Ok(name)) = self.outcome.clone() {
                    cx.computer().forget_damage(&name);
                    self.update(Message::Natural(Some(name)), student, cx);
                }
            }
        }
    }
}
