//! Everything about one word: its spelling, sentence and parts, how it sounds, and its picture.

use lessons::Picture;
use lessons::sounds::Pronunciation;
use records::saying::Recorded;

use super::split_form::{self, SplitForm};
use super::{Cx, ListEditor, Message as Outer, listen, pictures};
use crate::prelude::*;
use crate::screens::speech::Recorder;

const SOUND_EXTENSIONS: &str = "wav mp3 ogg oga";

#[derive(Default)]
pub(super) struct WordForm {
    index: usize,
    /// Its parts are one string, as typed, until it is checked.
    pub draft: Word,
    number: String,
    picture_search: Option<String>,
    split: SplitForm,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::screens::lists) enum Text {
    Word,
    Sentence,
    Parts,
    SayAs,
    Number,
    PictureSearch,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::screens::lists) enum Media {
    Sound,
    Picture,
}

#[derive(Clone, Debug)]
pub(in crate::screens::lists) enum Message {
    Type(Text, String),
    Listen { with_sentence: bool },
    Split(split_form::Message),
    Record { sentence: bool },
    Emoji(String),
    Choose(Media),
    Chosen(Media, PathBuf),
    Dropped(PathBuf),
    Read(Media, Result<Arc<[u8]>, Failure>),
    Remove(Media),
    Done,
}

impl WordForm {
    pub(super) fn new(index: usize, word: &Word) -> Self {
        let draft = Word { parts: vec![word.written_parts()], ..word.clone() };
        Self { index, draft, number: (index + 1).to_string(), ..Self::default() }
    }

    /// Takes a recording that was made while the form was covered.
    pub(super) fn follow(&mut self, words: &[Word]) {
        self.draft.sound = words.get(self.index).and_then(|word| word.sound.clone());
    }

    fn as_taught(&self, records: &Records) -> Word {
        let plain = Word { parts: Vec::new(), ..self.draft.clone() };
        saying::as_taught(records, &plain.clone().checked().unwrap_or(plain))
    }

    pub(super) fn scene(&self, ui: &Ui<'_, Outer>, trouble: Option<&Failure>) -> Scene {
        let (word, taught) = (&self.draft, self.as_taught(&ui.records));
        let others = saying::mistaken_for(&ui.records, word);
        let sentence_hint = match word.sentence.trim().is_empty() && !taught.sentence.is_empty() {
            true => t!("lists-sentence-hint.borrowed", sentence = &taught.sentence),
            false => t!("lists-sentence-hint"),
        };
        let is_unknown = !word.text.trim().is_empty()
            && !lists::is_in_dictionary(word.text.trim(), lists::variety(&ui.records));
        let parts =
            field(t!("lists-role.parts"), Text::Parts, &word.parts.concat()).hint(t!("lists-parts-hint"));
        let fields = row([
            ui.field(field(t!("lists-role.word"), Text::Word, &word.text).autofocus()).share(3.0),
            ui.field(parts).share(3.0),
            ui.field(field(t!("lists-place"), Text::Number, &self.number)).share(1.0),
        ]);
        let sentence = field(t!("lists-role.sentence"), Text::Sentence, &word.sentence).hint(sentence_hint);
        let sounds_like = || advice(t!("lists-sounds-like.advice", others = others.join(", ")));
        let spelling = card([fields.align_start().gap(20.0)])
            .extend(is_unknown.then(|| advice(t!("lists-unknown-word"))))
            .push(ui.field(sentence))
            .extend((!others.is_empty()).then(sounds_like))
            .push(self.split.view(ui, &taught));
        let halves = [self.sound(ui, &taught), self.picture(ui, &taught)].map(|half| half.fill_width());
        let form = column([spelling, row(halves).align_stretch().gap(16.0)]).gap(16.0);
        let body = column(trouble.map(|cause| problem(cause).rigid())).push(scroll(form));
        let done = ui.done_button(Outer::Form(Message::Done));
        ui.tool_page(t!("lists-alter"), t!("lists-alter.help"), [done], body)
    }

    fn sound(&self, ui: &Ui<'_, Outer>, taught: &Word) -> Node {
        let has_recording = self.draft.sound.is_some();
        let has_sentence = !taught.sentence.is_empty();
        let say_as =
            field(t!("lists-role.say-as"), Text::SayAs, &self.draft.say_as).hint(t!("lists-say-as-hint"));
        let listen = |icon, label, with_sentence| button(ui, icon, label, Message::Listen { with_sentence });
        let listening = row([
            listen(icons::LuVolume2, t!("lists-listen"), false),
            listen(icons::LuMessageSquareText, t!("lists-listen-sentence"), true).enabled(has_sentence),
        ]);
        let used = match (has_recording, Recorded::Sentence(&taught.sentence).media(&ui.records).is_some()) {
            (true, true) => t!("lists-recording-used.both"),
            (true, false) => t!("lists-recording-used"),
            (false, true) => t!("lists-recording-used.sentence"),
            (false, false) => t!("lists-voice-used"),
        };
        let recording = row([
            button(ui, icons::LuMic, t!("record.word"), Message::Record { sentence: false }),
            button(ui, icons::LuMic, t!("record.sentence"), Message::Record { sentence: true })
                .enabled(has_sentence),
            button(ui, icons::LuFolderOpen, t!("lists-choose-sound"), Message::Choose(Media::Sound)),
        ]);
        let remove = || button(ui, icons::LuX, t!("lists-remove-sound"), Message::Remove(Media::Sound));
        section(t!("lists-sound"), [ui.field(say_as), listening.wrap()])
            .push(text(used).text_size(17.0).role(Role::Status))
            .push(recording.extend(has_recording.then(remove)).wrap())
    }

    fn picture(&self, ui: &Ui<'_, Outer>, taught: &Word) -> Node {
        let wanted = self.picture_search.as_ref().unwrap_or(&self.draft.text);
        let offered = pictures::search(wanted).into_iter().map(|(character, name)| {
            let is_chosen = self.draft.picture == Some(Picture::Emoji(character.clone()));
            let face = row([emoji(&character, 40.0)]).centre().pad(6.0);
            ui.target(name, Outer::Form(Message::Emoji(character)), face)
                .choice(is_chosen)
                .when(is_chosen, |choice| choice.tone(Tone::Sun))
        });
        let offered = match offered.len() {
            0 => small(t!("lists-no-emoji")),
            _ => grid(6, offered).gap(8.0).role(Role::Choices).named(t!("lists-emoji")),
        };
        let typing = |text| Outer::Form(Message::Type(Text::PictureSearch, text));
        let search = ui.field(Field::new(t!("lists-find-emoji"), wanted, typing));
        let search = row([search.fill()]).extend(pictures::shown(ui, taught, 76.0)).gap(20.0);
        let choose = button(ui, icons::LuImage, t!("lists-choose-picture"), Message::Choose(Media::Picture));
        let remove = || button(ui, icons::LuX, t!("lists-remove-picture"), Message::Remove(Media::Picture));
        let buttons = row([choose]).extend(self.draft.picture.is_some().then(remove)).wrap();
        section(t!("lists-role.picture"), [search, offered, buttons])
    }

    fn set(&mut self, which: Text, typed: String) {
        match which {
            Text::Word => {
                self.draft.text = typed;
                self.split = SplitForm::default();
            }
            Text::Sentence => self.draft.sentence = typed,
            Text::Parts => self.draft.parts = vec![typed],
            Text::SayAs => self.draft.say_as = typed,
            Text::Number => self.number = typed,
            Text::PictureSearch => self.picture_search = Some(typed),
        }
    }
}

fn button(ui: &Ui<'_, Outer>, icon: Icon, label: String, message: Message) -> Node {
    ui.button(icon, label, Outer::Form(message))
}

fn field(label: String, which: Text, value: &str) -> Field<Outer> {
    Field::new(label, value, move |typed| Outer::Form(Message::Type(which, typed)))
        .on_submit(Outer::Form(Message::Done))
}

/// Mending a misspelling keeps its recording, and changing the word to one that sounds different does not.
fn is_recording_of_another(old: &Word, new: &Word, records: &Records) -> bool {
    let ways = |word: &Word| Pronunciation::all(word.text.trim(), lists::variety(records));
    let said = ways(old);
    let keeps_recording = old.sound.is_some() && old.sound == new.sound;
    keeps_recording && !said.is_empty() && !ways(new).iter().any(|way| said.contains(way))
}

fn file_request(media: Media) -> FileRequest {
    let (title, kind) = match media {
        Media::Sound => (t!("lists-choose-sound"), (t!("lists-kind-sound"), SOUND_EXTENSIONS)),
        Media::Picture => (t!("lists-choose-picture"), (t!("lists-kind-picture"), "png jpg jpeg gif webp")),
    };
    FileRequest::Open { title, filters: vec![kind] }
}

impl ListEditor {
    pub(super) fn update_form(&mut self, message: Message, cx: &mut Cx<'_>) {
        let Some(form) = &mut self.form else { return };
        match message {
            Message::Type(which, typed) => form.set(which, typed),
            Message::Listen { with_sentence } => listen(&form.as_taught(cx.records()), with_sentence, cx),
            Message::Split(message) => form.split.update(message, &form.as_taught(cx.records()), cx),
            Message::Record { sentence } => {
                let index = form.index;
                if self.keep_form(cx) {
                    cx.nav().open(Recorder::of_list(self.list().id.clone(), index, sentence).boxed());
                }
            }
            Message::Emoji(character) => form.draft.picture = Some(Picture::Emoji(character)),
            Message::Choose(media) => cx
                .desk()
                .choose_file(file_request(media), move |path| Outer::Form(Message::Chosen(media, path))),
            Message::Chosen(media, path) => cx.desk().work(move || {
                let read =
                    if matches!(media, Media::Sound) { files::read_sound } else { files::read_picture };
                Outer::Form(Message::Read(media, read(&path)))
            }),
            Message::Dropped(path) => {
                let extension = path.extension().unwrap_or_default();
                let is_sound = SOUND_EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known));
                let media = if is_sound { Media::Sound } else { Media::Picture };
                self.update_form(Message::Chosen(media, path), cx);
            }
            Message::Read(_, Err(cause)) => self.problem = Some(cause),
            Message::Read(media, Ok(bytes)) => {
                let id = records::media_id(&bytes);
                cx.save([Change::AddMedia(bytes)]);
                match media {
                    Media::Sound => form.draft.sound = Some(id),
                    Media::Picture => form.draft.picture = Some(Picture::Image(id)),
                }
            }
            Message::Remove(Media::Sound) => form.draft.sound = None,
            Message::Remove(Media::Picture) => form.draft.picture = None,
            Message::Done => _ = self.finish_form(cx),
        }
    }

    /// Saves the word without closing its form, or else shows why not. Says which.
    pub(super) fn keep_form(&mut self, cx: &mut Cx<'_>) -> bool {
        let Some(form) = &self.form else { return true };
        let (index, draft) = (form.index, form.draft.clone());
        let old = self.list().words.get(index).cloned();
        let old = old.filter(|old| is_recording_of_another(old, &draft, cx.records()));
        let sound = draft.sound.clone().filter(|_| old.is_none());
        let is_kept = self.edit(cx, |editor| editor.alter(index, Word { sound, ..draft }));
        if let Some(old) = old.filter(|_| is_kept) {
            self.form.iter_mut().for_each(|form| form.draft.sound = None);
            cx.notify(t!("lists-recording-dropped", word = old.text));
        }
        is_kept
    }

    /// Saves the word, moves it and closes its form, or else shows why not. Says which.
    pub(super) fn finish_form(&mut self, cx: &mut Cx<'_>) -> bool {
        let count = self.list().words.len();
        let Some(form) = &mut self.form else { return true };
        if !form.split.finish(&form.as_taught(cx.records()), cx) {
            return false;
        }
        let from = form.index;
        let Some(number) = form.number.trim().parse().ok().filter(|number| (1..=count).contains(number))
        else {
            self.problem = Some(refusal!("lists-bad-place", most = count));
            return false;
        };
        if !self.keep_form(cx) {
            return false;
        }
        self.close_form(cx);
        if number - 1 != from {
            self.move_word(from, number - 1, cx);
        }
        true
    }

    pub(super) fn close_form(&mut self, cx: &mut Cx<'_>) {
        self.problem = None;
        if let Some(form) = self.form.take() {
            cx.focus(("alter", form.index));
        }
    }
}
