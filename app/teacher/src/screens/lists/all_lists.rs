//! Every list, the teacher's own and the built-in ones, and the ways to make another.

use lessons::library;
use lessons::writing::letters::fold;

use super::editor::ListEditor;
use super::{Given, importer};
use super::{file_to_import, is_a_list};
use crate::prelude::*;

const OWN_ON_A_PAGE: usize = 18;
const WORDS_ON_A_CARD: usize = 3;

#[derive(Default)]
pub(super) struct AllLists {
    search: String,
    page: usize,
    own: Vec<Card>,
    built_in: Vec<Card>,
}

struct Card {
    id: ListId,
    name: String,
    number: Option<usize>,
    words: usize,
    /// Its first words, or those that were searched for.
    taste: String,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    New,
    Paste,
    ChooseFile,
    Import(PathBuf),
    Open(ListId),
    Search(String),
    OpenFirst,
    Page(usize),
    Enter(&'static Door),
}

impl AllLists {
    fn find(&mut self, world: &World) {
        let wanted = fold(self.search.trim());
        let cards = |lists: &[WordList]| lists.iter().filter_map(|list| card(list, &wanted)).collect();
        self.own = cards(world.records.lists());
        self.built_in = cards(&library::all(lists::variety(&world.records)));
    }
}

fn card(list: &WordList, wanted: &str) -> Option<Card> {
    let number = library::by_id(&list.id).and_then(library::BuiltIn::number);
    let is_named = match (number, wanted.parse::<usize>()) {
        (Some(number), Ok(wanted)) => number == wanted,
        _ => fold(&list.name).contains(wanted),
    };
    let words = list.words.iter().map(|word| word.text.as_str());
    let taste: Vec<_> =
        words.filter(|word| is_named || fold(word).contains(wanted)).take(WORDS_ON_A_CARD).collect();
    (is_named || !taste.is_empty()).then(|| Card {
        id: list.id.clone(),
        name: list.name.clone(),
        number,
        words: list.words.len(),
        taste: taste.join(", "),
    })
}

fn cards(ui: &Ui<'_, Message>, cards: &[Card]) -> Node {
    let node = |card: &Card| {
        let mark = card.number.map_or_else(|| icon(icons::LuList), |number| text(number.to_string()).bold());
        let facts = format!("{} · {}", t!("word-count", count = card.words), card.taste);
        let words = column([text(&card.name).bold(), small(&facts)]).gap(0.0).fill_width();
        let face = row([row([mark]).centre().square(46.0).tone(Tone::Sunken).radius(14.0), words]).pad(12.0);
        let number = card.number.map(|number| t!("lists-built-in-number", number = number) + ", ");
        ui.target(&card.name, Message::Open(card.id.clone()), face)
            .described(number.unwrap_or_default() + &facts)
            .radius(16.0)
    };
    grid(3, cards.iter().map(node))
}

impl Screen for AllLists {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let search = Field::new(t!("lists-search"), &self.search, Message::Search).bare();
        let tools = row([
            ui.main_button(icons::LuPlus, t!("lists-new"), Message::New),
            ui.button(icons::LuClipboardPaste, t!("lists-paste"), Message::Paste),
            ui.button(icons::LuFolderOpen, t!("lists-open-file"), Message::ChooseFile),
            space(),
            caption(t!("lists-search")).unread(),
            ui.field(search.on_submit(Message::OpenFirst)).width(300.0),
        ]);
        let none_found =
            || text(t!("lists-none-found", wanted = self.search.trim())).muted().role(Role::Status);
        let (own, pager) = ui.paged(&self.own, self.page, OWN_ON_A_PAGE, Message::Page);
        let own = match own {
            [] if ui.records.lists().is_empty() => text(t!("lists-none-yet")).muted(),
            [] => none_found(),
            own => cards(ui, own),
        };

        let body = column([tools.wrap(), heading(t!("lists-own")), own])
            .extend(pager)
            .push(heading(t!("lists-built-in")))
            .push(if self.built_in.is_empty() { none_found() } else { cards(ui, &self.built_in) });
        let waiting = ui.doors(Place::Words).filter_map(|door| {
            let news = (door.news)(ui)?;
            Some(
                ui.button(door.icon, t!(door.label), Message::Enter(door))
                    .key(door.label)
                    .described(&news)
                    .push(badge(news, Tone::Sun)),
            )
        });
        let more = Vec::from_iter(waiting.chain(ui.more_menu(Vec::new(), Place::Words, Message::Enter)));
        ui.tool_page(t!("lists"), t!("lists.help"), more, scroll(body.gap(16.0)))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::New => cx.nav().open(ListEditor::empty().boxed()),
            Message::Paste => cx.nav().open(importer(Some(import::Purpose::Lists), Given::Clipboard)),
            Message::ChooseFile => cx.desk().choose_file(file_to_import(), Message::Import),
            Message::Import(path) => cx.nav().open(importer(Some(import::Purpose::Lists), Given::File(path))),
            Message::Open(id) => {
                if let Some(list) = lists::get(cx.records(), &id, lists::variety(cx.records())) {
                    cx.nav().open(ListEditor::of(list).boxed());
                }
            }
            Message::Search(search) => {
                self.search = search;
                self.page = 0;
                self.find(cx.world());
            }
            Message::OpenFirst => {
                let mut found = self.own.iter().chain(&self.built_in);
                let number = self.search.trim().parse().ok();
                let numbered = self.built_in.iter().find(|card| number.is_some() && card.number == number);
                if let Some(card) = numbered.or(found.next()) {
                    self.update(Message::Open(card.id.clone()), cx);
                }
            }
            Message::Page(page) => self.page = page,
            Message::Enter(door) => cx.nav().enter(door, None),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.find(cx.world());
    }

    /// A word or two is for the search field.
    fn on_paste(&mut self, text: &str, cx: &mut Context<'_, Message>) -> bool {
        let is_a_list = is_a_list(text);
        if is_a_list {
            cx.nav().open(importer(Some(import::Purpose::Lists), Given::Text(text.to_owned())));
        }
        is_a_list
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Message>) -> bool {
        self.update(Message::Import(path), cx);
        true
    }
}
