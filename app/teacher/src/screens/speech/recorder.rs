//! Recording a list's words or sentences, or the 44 sounds, one after another.

use lessons::MediaId;
use lessons::sounds::Sound;
use records::saying::Recorded;
use ui::audio::{MicrophoneEvent, TakeProblem};

use crate::prelude::*;

pub(in crate::screens) struct Recorder {
    subject: Subject,
    lines: Vec<Line>,
    at: usize,
    stage: Stage,
}

enum Subject {
    Words(ListId),
    Sentences(ListId),
    Sounds,
}

/// One thing to say, and the place in its list of the word that it belongs to.
struct Line {
    place: usize,
    words: String,
    sound: Option<Sound>,
}

enum Stage {
    Ready,
    /// With the meter's level, once the microphone has opened.
    Listening(Option<f32>),
    Heard(Arc<[u8]>),
    Failed(TakeProblem),
}

#[derive(Clone, Debug)]
pub(in crate::screens) enum Message {
    Record,
    Stop,
    Play,
    Keep { goes_on: bool },
    Discard,
    Remove,
    Turn(usize),
    Sentences(bool),
    MediaLoaded,
}

type Cx<'a> = Context<'a, Message>;

impl Recorder {
    pub(in crate::screens) fn of_list(list: ListId, place: usize, sentences: bool) -> Self {
        let subject = if sentences { Subject::Sentences(list) } else { Subject::Words(list) };
        Self { subject, ..Self::of_sounds(place) }
    }

    pub(super) fn of_sounds(at: usize) -> Self {
        Self { subject: Subject::Sounds, lines: Vec::new(), at, stage: Stage::Ready }
    }

    /// Finds the lines, and turns to the first at or after `place`.
    fn gather(&mut self, place: usize, cx: &mut Cx<'_>) {
        let words = |list| cx.records().list(list).into_iter().flat_map(|list| &list.words);
        let all: Vec<(String, Option<Sound>)> = match &self.subject {
            Subject::Words(list) => words(list).map(|word| (word.text.clone(), None)).collect(),
            Subject::Sentences(list) => {
                words(list).map(|word| (saying::as_taught(cx.records(), word).sentence, None)).collect()
            }
            Subject::Sounds => Sound::all(lists::variety(cx.records()))
                .map(|sound| (sound.spelling().to_owned(), Some(sound)))
                .collect(),
        };
        let lines = all.into_iter().enumerate().map(|(place, (words, sound))| Line { place, words, sound });
        self.lines = lines.filter(|line| !line.words.is_empty()).collect();
        self.turn_to(self.lines.iter().position(|line| line.place >= place).unwrap_or(0), cx);
    }

    fn turn_to(&mut self, at: usize, cx: &mut Cx<'_>) {
        self.at = at;
        self.stage = Stage::Ready;
        cx.load_media(Vec::from_iter(self.kept(cx.records())), Message::MediaLoaded);
    }

    fn kept(&self, records: &Records) -> Option<MediaId> {
        let line = self.lines.get(self.at)?;
        match &self.subject {
            Subject::Words(list) => records.list(list)?.words.get(line.place)?.sound.clone(),
            _ => line.recorded().media(records),
        }
    }

    fn keeping(&self, records: &Records, media: Option<MediaId>) -> Option<Change> {
        let line = self.lines.get(self.at)?;
        let Subject::Words(list) = &self.subject else { return Some(line.recorded().saving(media.as_ref())) };
        let mut list = records.list(list)?.clone();
        list.words.get_mut(line.place).filter(|word| word.text == line.words)?.sound = media;
        Some(Change::SaveList(list))
    }

    /// Leaving a take keeps it too, so that none is lost by accident.
    fn keep(&mut self, goes_on: bool, cx: &mut Cx<'_>) {
        let Stage::Heard(bytes) = std::mem::replace(&mut self.stage, Stage::Ready) else { return };
        let kept = self.keeping(cx.records(), Some(records::media_id(&bytes)));
        cx.save([Change::AddMedia(bytes)].into_iter().chain(kept));
        if goes_on {
            self.turn_to(self.at + 1, cx);
            self.update(Message::Record, cx);
        }
    }

    fn controls(&self, ui: &Ui<'_, Message>, is_kept: bool) -> Node {
        let keep = |label, goes_on| ui.button(icons::LuCheck, label, Message::Keep { goes_on });
        let play = || ui.button(icons::LuVolume2, t!("recorder.play"), Message::Play);
        let retake = || ui.button(icons::LuMic, t!("recorder.retake"), Message::Record);
        let discard = || ui.button(icons::LuTrash2, t!("recorder.discard"), Message::Discard);
        let (main, others) = match self.stage {
            Stage::Listening(_) => (ui.button(icons::LuSquare, t!("recorder.stop"), Message::Stop), vec![]),
            Stage::Heard(_) if self.at + 1 < self.lines.len() => (
                keep(t!("recorder.keep-and-go-on"), true),
                vec![keep(t!("recorder.keep"), false), play(), retake(), discard()],
            ),
            Stage::Heard(_) => (keep(t!("recorder.keep"), false), vec![play(), retake(), discard()]),
            _ if is_kept => {
                (play(), vec![retake(), ui.button(icons::LuX, t!("lists-remove-sound"), Message::Remove)])
            }
            _ => (ui.button(icons::LuMic, t!("record"), Message::Record), vec![]),
        };
        let main = main.key("main").tone(Tone::Primary).min_width(200.0).autofocus();
        row([main]).extend(others).centre().wrap()
    }

    fn card(&self, ui: &Ui<'_, Message>, line: &Line) -> Node {
        let is_kept = self.kept(&ui.records).is_some();
        let status = |words| text(words).centred().role(Role::Status);
        let told = match self.stage {
            Stage::Ready if is_kept => status(t!("recorder.is-kept")),
            Stage::Ready if line.sound.is_some() => status(t!("recorder.ready-for-sound")),
            Stage::Ready => status(t!("recorder.ready")),
            Stage::Listening(None) => status(t!("recorder.opening")),
            Stage::Listening(Some(_)) => status(t!("recorder.listening")).bold(),
            Stage::Heard(_) => status(t!("recorder.heard")),
            Stage::Failed(TakeProblem::NoMicrophone) => problem(t!("recorder.no-microphone")),
            Stage::Failed(TakeProblem::Silence) => problem(t!("recorder.silence")),
        };
        let level = if let Stage::Listening(Some(level)) = self.stage { level } else { 0.0 };
        let size = if line.words.chars().count() > 24 { 36.0 } else { 72.0 };
        let key_word = line.sound.map(|sound| {
            row([emoji(sound.picture(), 44.0), large(t!("split-as-in", words = sound.key_word()))])
        });
        let shown = column([text(&line.words).text_size(size).bold().centred().role(Role::Status)])
            .extend(key_word.map(Node::centre));
        let meter =
            row([icon(icons::LuMic), progress(level, t!("recorder.level")).fill()]).middle_width(560.0);
        card([shown.justify_centre().min_height(190.0), meter, told, self.controls(ui, is_kept)])
            .gap(20.0)
            .pad(28.0)
    }
}

impl Line {
    fn recorded(&self) -> Recorded<'_> {
        self.sound.map_or(Recorded::Sentence(&self.words), Recorded::Sound)
    }
}

impl Screen for Recorder {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let of_sentences = matches!(self.subject, Subject::Sentences(_));
        let tabs = [(t!("lists-words"), false), (t!("recorder.sentences"), true)]
            .map(|(label, sentences)| (label, sentences == of_sentences, Message::Sentences(sentences)));
        let tabs = (!matches!(self.subject, Subject::Sounds)).then(|| ui.tabs(t!("recorder.which"), tabs));
        let (at, count) = (self.at, self.lines.len());
        let turn = |picture, label, to: Option<usize>| {
            ui.button(picture, t!(label), Message::Turn(to.unwrap_or(at))).key(label).enabled(to.is_some())
        };
        let places = row([
            turn(icons::LuChevronLeft, "previous", at.checked_sub(1)),
            text(t!("recorder.place", number = count.min(at + 1), count = count)),
            turn(icons::LuChevronRight, "next", Some(at + 1).filter(|next| *next < count)),
        ]);
        let card = self.lines.get(at).map(|line| self.card(ui, line));
        let card = card.unwrap_or_else(|| empty_state(t!("recorder.no-sentences")));
        let body = column([row(tabs).push(space()).push(places).wrap(), card]).gap(18.0).middle_width(1000.0);
        ui.page(t!("recorder"), t!("recorder.help"), body)
    }

    fn update(&mut self, message: Message, cx: &mut Cx<'_>) {
        if !matches!(message, Message::MediaLoaded) {
            cx.focus("main");
            cx.studio().stop_recording();
        }
        if matches!(message, Message::Turn(_) | Message::Sentences(_)) {
            self.keep(false, cx);
        }
        match message {
            Message::Record => {
                self.stage = Stage::Listening(None);
                cx.studio().record();
            }
            Message::Play => {
                let heard = if let Stage::Heard(bytes) = &self.stage { Some(bytes.clone()) } else { None };
                heard
                    .or_else(|| cx.world().media(&self.kept(cx.records())?))
                    .into_iter()
                    .for_each(|bytes| cx.studio().play_recording(bytes));
            }
            Message::Keep { goes_on } => self.keep(goes_on, cx),
            Message::Discard => self.stage = Stage::Ready,
            Message::Remove => cx.save(self.keeping(cx.records(), None)),
            Message::Turn(at) => self.turn_to(at, cx),
            Message::Sentences(sentences) => {
                if let Subject::Words(list) | Subject::Sentences(list) = &self.subject {
                    let place = self.lines.get(self.at).map_or(0, |line| line.place);
                    *self = Self::of_list(list.clone(), place, sentences);
                    self.gather(place, cx);
                }
            }
            Message::Stop | Message::MediaLoaded => {}
        }
    }

    fn opened(&mut self, cx: &mut Cx<'_>) {
        self.gather(self.at, cx);
    }

    fn hidden(&mut self, cx: &mut Cx<'_>) {
        self.keep(false, cx);
        cx.studio().stop_recording();
    }

    fn on_microphone(&mut self, event: MicrophoneEvent, cx: &mut Cx<'_>) -> bool {
        if !matches!(self.stage, Stage::Listening(_)) {
            return false;
        }
        self.stage = match event {
            MicrophoneEvent::Level(level) => Stage::Listening(Some(level)),
            MicrophoneEvent::Ended(take) => {
                take.map_or_else(Stage::Failed, |bytes| Stage::Heard(bytes.into()))
            }
        };
        if let Stage::Heard(bytes) = &self.stage {
            cx.studio().play_recording(bytes.clone());
        }
        true
    }

    fn on_key(&mut self, key: &Key, cx: &mut Cx<'_>) -> bool {
        let is_plain_press = !key.repeat && !key.modifiers.is_shortcut();
        let retakes = is_plain_press && key.text.eq_ignore_ascii_case("r") && !self.lines.is_empty();
        if retakes {
            self.update(Message::Record, cx);
        }
        retakes
    }
}
