//! The teacher's queue of words that children have asked to add, and the words added so far.

use lessons::Variety;
use lessons::activities::grid::{Lexicon, SHORTEST_WORD};
use lessons::dictionary::{self, Kind};
use records::class_words;

use crate::prelude::*;

const WAITING_A_PAGE: usize = 20;
const ADDED_A_PAGE: usize = 60;

#[derive(Default)]
pub(super) struct Approvals {
    typed: String,
    problem: Option<Failure>,
    waiting_page: usize,
    added_page: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Approve(String),
    Decline(String),
    Remove(String),
    Type(String),
    AddTyped,
    WaitingPage(usize),
    AddedPage(usize),
}

pub(super) fn news(world: &World) -> Option<String> {
    let count = class_words::requests(&world.records).len();
    (count > 0).then(|| t!("grid-words.news", count = count))
}

impl Screen for Approvals {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        ui.page(t!("grid-words"), t!("grid-words.help"), column([self.waiting(ui), self.added(ui)]).gap(18.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Approve(word) => {
                let settled = class_words::settling(cx.records(), &word).into_iter();
                cx.save(settled.chain([kinds::grid_word::at(&word).put(&true)]));
                cx.notify(t!("grid-word-approved", word = word));
            }
            Message::Decline(word) => {
                cx.save(class_words::settling(cx.records(), &word));
                cx.notify(t!("grid-word-declined", word = word));
            }
            Message::Remove(word) => {
                let settled = class_words::settling(cx.records(), &word).into_iter();
                cx.save(settled.chain([kinds::grid_word::at(&word).remove()]));
                cx.notify(t!("grid-word-removed", word = word));
            }
            Message::Type(typed) => {
                self.typed = typed;
                self.problem = None;
            }
            Message::AddTyped => {
                let word = self.typed.trim().to_lowercase();
                if Lexicon::from_words([word.as_str()]).is_empty() {
                    self.problem = Some(refusal!("grid-word-unplayable", least = SHORTEST_WORD));
                } else if dictionary::is_blocked(&word) {
                    self.problem = Some(refusal!("grid-word-blocked"));
                } else {
                    self.typed.clear();
                    self.update(Message::Approve(word), cx);
                }
            }
            Message::WaitingPage(page) => self.waiting_page = page,
            Message::AddedPage(page) => self.added_page = page,
        }
    }
}

impl Approvals {
    fn waiting(&self, ui: &Ui<'_, Message>) -> Node {
        let requests = class_words::requests(&ui.records);
        if requests.is_empty() {
            return section(t!("grid-words.waiting"), [text(t!("grid-words.none-waiting")).muted()]);
        }
        let requests = Vec::from_iter(requests);
        let (shown, pager) = ui.paged(&requests, self.waiting_page, WAITING_A_PAGE, Message::WaitingPage);
        let rows = shown.iter().map(|(word, students)| {
            let names: Vec<&str> =
                students.iter().filter_map(|id| Some(ui.records.student(*id)?.name.as_str())).collect();
            let buttons = row([
                ui.button(icons::LuCheck, t!("grid-approve"), Message::Approve(word.clone()))
                    .named(t!("grid-approve.word", word = word.as_str()))
                    .tone(Tone::Leaf),
                ui.button(icons::LuX, t!("grid-decline"), Message::Decline(word.clone()))
                    .named(t!("grid-decline.word", word = word.as_str())),
            ]);
            let note = note(word, lists::variety(&ui.records));
            vec![text(word).text_size(24.0).bold(), text(names.join(", ")), text(note), buttons]
        });
        let columns = [("word", 1.0), ("who", 1.0), ("note", 1.2), ("decision", 1.4)];
        let columns = columns.map(|(name, share)| (t!(format!("grid-column.{name}")), share));
        section(t!("grid-words.waiting"), [table(t!("grid-words.waiting"), &columns, rows)]).extend(pager)
    }

    fn added(&self, ui: &Ui<'_, Message>) -> Node {
        let words: Vec<String> = class_words::added_words(&ui.records).collect();
        let (shown, page, pages) = page_of(&words, self.added_page, ADDED_A_PAGE);
        let chips = shown.iter().map(|word| {
            ui.button(icons::LuX, word, Message::Remove(word.clone()))
                .named(t!("grid-remove-word", word = word))
        });
        let field = Field::new(t!("grid-words.own"), &self.typed, Message::Type).on_submit(Message::AddTyped);
        let adding =
            row([ui.field(field).width(320.0), ui.button(icons::LuPlus, t!("grid-add"), Message::AddTyped)]);
        let more = (pages > 1).then(|| {
            let label = t!("grid-words.more", page = page + 1, pages = pages);
            row([ui.button(icons::LuChevronRight, label, Message::AddedPage((page + 1) % pages)).key("more")])
        });
        section(t!("grid-words.added"), [text(t!("grid-words.added-about")).muted(), row(chips).wrap()])
            .extend(more)
            .push(adding.align_end())
            .extend(self.problem.as_ref().map(problem))
    }
}

/// What the dictionary can tell a teacher about a word that did not score.
fn note(word: &str, variety: Variety) -> String {
    let other = if variety == Variety::British { Variety::American } else { Variety::British };
    match dictionary::look_up(word, variety).map(|entry| entry.kind) {
        Some(Kind::Name) => t!("grid-note.name"),
        Some(Kind::Abbreviation) => t!("grid-note.abbreviation"),
        None if !dictionary::contains(word, other) => t!("grid-note.unknown"),
        None if other == Variety::American => t!("grid-note.american"),
        None => t!("grid-note.british"),
        Some(Kind::Word | Kind::Contraction) => t!("grid-note.class"),
    }
}
