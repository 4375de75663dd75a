//! The preview of lists about to be imported.

use import::{ImportError, Imported, ImportedList, ListSource, Remark};
use lessons::editing::checked_name;

use super::intake::{Given, Intake, Source, Step};
use crate::jobs::arrivals;
use crate::prelude::*;
use crate::screens::lists::editor::ListEditor;
use crate::screens::lists::sentence;

const LISTS_ON_A_PAGE: usize = 4;
const WORDS_ON_A_PAGE: usize = 50;
const SENTENCES_ON_A_PAGE: usize = 10;

pub(super) struct ListImport {
    intake: Intake<ListSource>,
    /// By the name that the source gives the list, so that they outlast a correction.
    choices: HashMap<String, Choices>,
    page: usize,
    problem: Option<Failure>,
}

#[derive(Clone, Default)]
struct Choices {
    name: Option<String>,
    is_left_out: bool,
    replaces: bool,
    page: usize,
}

#[derive(Debug)]
pub(super) struct Found {
    imported: Imported,
    not_in_dictionary: Vec<String>,
    need_sentences: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Intake(Step<ListSource>),
    Name(String, String),
    Include(String),
    Replace(String),
    WordsPage(String, usize),
    Page(usize),
    Save,
}

impl From<Step<ListSource>> for Message {
    fn from(step: Step<ListSource>) -> Self {
        Self::Intake(step)
    }
}

impl Source for ListSource {
    type Found = Found;
    type Message = Message;
    const NAME: &'static str = "lists-import";

    fn find(&self, records: &Records, _: Date) -> Result<Found, ImportError> {
        let imported = self.lists()?;
        Ok(Found {
            not_in_dictionary: arrivals::not_in_dictionary(&imported, lists::variety(records)),
            need_sentences: arrivals::needing_sentences(&imported, records),
            imported,
        })
    }

    fn remarks(found: &Found) -> [&[Remark]; 2] {
        [&found.imported.skipped, &found.imported.guesses]
    }

    fn settle(&mut self, found: &mut Found, store: &mut Store) {
        if arrivals::drop_missing_media(self, &found.imported, Some(store))
            && let Ok(imported) = self.lists()
        {
            found.imported = imported;
        }
    }
}

impl ListImport {
    fn choices(&self, list: &ImportedList) -> Choices {
        self.choices.get(&list.name).cloned().unwrap_or_default()
    }

    fn included(&self) -> impl Iterator<Item = &ImportedList> {
        let lists = self.intake.found().into_iter().flat_map(|found| &found.imported.lists);
        lists.filter(|list| !self.choices(list).is_left_out)
    }

    fn found(&self, ui: &Ui<'_, Message>, found: &Found) -> Vec<Node> {
        let Found { imported, not_in_dictionary, need_sentences } = found;
        if imported.lists.is_empty() {
            return vec![problem(t!("lists-nothing-found"))];
        }
        let words: usize = imported.lists.iter().map(|list| list.words.len()).sum();
        let counts =
            t!("lists-remark-counts", skipped = imported.skipped.len(), guesses = imported.guesses.len());
        let summary = format!("{} {counts}", t!("lists-found", words = words, lists = imported.lists.len()));
        let (shown, pager) = ui.paged(&imported.lists, self.page, LISTS_ON_A_PAGE, Message::Page);
        let unknown = arrivals::unknown_in_words(not_in_dictionary, imported).map(advice);
        let bare = (!need_sentences.is_empty())
            .then(|| advice(t!("lists-need-sentences", words = arrivals::some_of(need_sentences))));
        std::iter::once(text(summary.trim()).bold().role(Role::Status))
            .chain(unknown)
            .chain(bare)
            .chain(shown.iter().map(|list| self.list_card(ui, list, imported.lists.len() > 1)))
            .chain(pager)
            .collect()
    }

    fn list_card(&self, ui: &Ui<'_, Message>, list: &ImportedList, is_one_of_several: bool) -> Node {
        let (choices, key) = (self.choices(list), list.name.clone());
        let name = choices.name.as_ref().unwrap_or(&list.name);
        let field = Field::new(t!("lists-name"), name, move |name| Message::Name(key.clone(), name));
        let field = ui.field(field.key(("name", &list.name)).on_submit(Message::Save));
        let toggle = |label: String, on, action| {
            ui.toggle(&label, on, action).key((&label, &list.name)).described(name).rigid()
        };
        let include = (is_one_of_several || choices.is_left_out)
            .then(|| toggle(t!("lists-include"), !choices.is_left_out, Message::Include(list.name.clone())));
        let top = card([row([field.fill()]).extend(include).align_end()]);
        if choices.is_left_out {
            return top;
        }
        let clash = lists::named(&ui.records, name.trim()).map(|old| {
            if old.words == list.words {
                return text(t!("lists-already-here")).muted();
            }
            let label = t!("lists-replace", name = &old.name);
            let free = lists::free_name(&ui.records, &old.name);
            column([toggle(label, choices.replaces, Message::Replace(list.name.clone()))]).extend(
                (!choices.replaces).then(|| text(t!("lists-renamed", name = &old.name, free = free)).muted()),
            )
        });
        let has_sentences = list.words.iter().any(|word| !word.sentence.is_empty());
        let size = if has_sentences { SENTENCES_ON_A_PAGE } else { WORDS_ON_A_PAGE };
        let (words, pager) =
            ui.paged(&list.words, choices.page, size, |page| Message::WordsPage(list.name.clone(), page));
        let with_sentence = |word: &Word| {
            let sentence = text(&word.sentence).share(3.0).min_width(0.0);
            row([text(&word.text).bold().fill_width(), sentence]).align_start()
        };
        let alone = |word: &Word| badge(&word.text, Tone::Sky).max_width(560.0);
        let words = match has_sentences {
            true => column(words.iter().map(with_sentence)).gap(4.0),
            false => row(words.iter().map(alone)).wrap().gap(8.0),
        };
        top.extend(clash).push(words).extend(pager)
    }

    fn placed(&self, records: &Records) -> Result<Vec<WordList>, Failure> {
        let mut records = records.clone();
        let place = |list: &ImportedList| {
            let choices = self.choices(list);
            let name = checked_name(choices.name.as_ref().unwrap_or(&list.name)).map_err(sentence)?;
            let placed = lists::place(&records, &name, &list.words, choices.replaces);
            records.apply(&Change::SaveList(placed.clone()));
            Ok(placed)
        };
        self.included().map(place).collect()
    }

    fn save(&mut self, cx: &mut Context<'_, Message>) {
        let (placed, reading) = match (self.placed(cx.records()), self.intake.current()) {
            _ if self.intake.is_busy => return cx.notify(t!("lists-reading")),
            (Err(cause), _) => return self.problem = Some(cause),
            (Ok(placed), Some(reading)) if !placed.is_empty() => (placed, reading),
            _ => return self.problem = Some(refusal!("lists-nothing-to-save")),
        };
        cx.save(arrivals::saving(&placed, &reading.source));
        match &placed[..] {
            [only] => cx.nav().replace(ListEditor::of(only.clone()).boxed()),
            _ => cx.nav().close(),
        }
        cx.notify(t!("lists-saved", count = placed.len()));
    }
}

impl Screen for ListImport {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let found = self.intake.found().map(|found| self.found(ui, found)).unwrap_or_default();
        let label = t!("lists-save", count = self.included().count().max(1));
        let save = ui.main_button(icons::LuCheck, label, Message::Save);
        self.intake.page(ui, self.problem.as_ref(), found, save)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::Intake(step) => self.intake.update(step, cx),
            Message::Name(list, name) => self.choices.entry(list).or_default().name = Some(name),
            Message::Include(list) => self.choices.entry(list).or_default().is_left_out ^= true,
            Message::Replace(list) => self.choices.entry(list).or_default().replaces ^= true,
            Message::WordsPage(list, page) => self.choices.entry(list).or_default().page = page,
            Message::Page(page) => self.page = page,
            Message::Save => self.save(cx),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.intake.start(cx);
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context<'_, Message>) -> bool {
        self.intake.paste(text, cx)
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Message>) -> bool {
        self.update(Step::File(path).into(), cx);
        true
    }
}

pub(crate) fn open(given: Given) -> BoxedScreen {
    ListImport { intake: Intake::of(given), choices: HashMap::new(), page: 0, problem: None }.boxed()
}
