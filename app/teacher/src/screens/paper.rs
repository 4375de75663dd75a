//! Printing a week's lists, or any one list.

use crate::prelude::*;
use crate::report::{Handout, Paper, TempPath};

const LISTS_ON_A_PAGE: usize = 10;

pub(super) struct Printing {
    paper: Paper,
    words: Words,
    who: Who,
    is_large: bool,
    picker: ListPicker,
    problem: Option<Failure>,
    /// They may hold children's names, so they go when this screen does.
    printed: Vec<Arc<TempPath>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Words {
    /// This week is 0, and next week 1.
    Week(i64),
    RestOfPlan,
    List(ListId),
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Paper(Paper),
    Words(Words),
    List(Picking),
    Who(Who),
    Large,
    Print,
    Printable(Result<Arc<TempPath>, Failure>),
}

impl Printing {
    pub(super) fn new(list: Option<ListId>, records: &Records) -> Self {
        let picker = ListPicker::new(LISTS_ON_A_PAGE).showing(list.as_ref(), records);
        let (paper, is_large, problem, printed) = Default::default();
        let words = list.map_or(Words::Week(0), Words::List);
        Self { paper, words, who: Who::Everyone, is_large, picker, problem, printed }
    }

    fn handouts(&self, world: &World) -> Vec<Handout> {
        let (records, today) = (&world.records, world.today());
        let list = |id: &ListId| {
            lists::get(records, id, lists::variety(records)).filter(|list| !list.words.is_empty())
        };
        let (first, last) = match &self.words {
            Words::List(id) => {
                return Vec::from_iter(list(id).map(|it| Handout::new(records, &it, Some(&self.who), None)));
            }
            Words::Week(ahead) => dates::week(today, *ahead),
            Words::RestOfPlan => (dates::monday(today), Date::MAX),
        };
        let mut all = assignments::all(records);
        all.sort_by_key(|it| (it.from, it.who.clone()));
        let is_wanted = |it: &&Assignment| {
            let is_theirs = it.who.members(records).any(|child| self.who.includes(records, child));
            is_theirs && !it.work.is_test() && !it.has_ended(first) && it.from.is_none_or(|from| from <= last)
        };
        let handout = |it: &Assignment| {
            let is_its_test = |test: &&Assignment| it.is_tested_by(test) && it.is_on(test.begins());
            let test = all.iter().filter(is_its_test).find(|test| test.begins() >= first);
            let days = match test {
                Some(test) => Some(t!("plan-test-on", day = test.begins().strftime("%A %-d %B").to_string())),
                None => it.from.map(|from| t!("plan-week-of", day = dates::write(from))),
            };
            let who = if it.who == Who::Everyone { &self.who } else { &it.who };
            Some(Handout::new(records, &list(it.work.list()?)?, Some(who), days))
        };
        all.iter().filter(is_wanted).filter_map(handout).collect()
    }
}

impl Screen for Printing {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let sheets = Paper::ALL.into_iter().zip(["🏠", "🙈", "✅"]).map(|(paper, picture)| {
            let (label, about) = (t!(paper.id()), t!(format!("{}.about", paper.id())));
            ui.option_card(picture, label, about, paper == self.paper, Message::Paper(paper))
        });
        let spans =
            [("this-week", Words::Week(0)), ("next-week", Words::Week(1)), ("paper.rest", Words::RestOfPlan)];
        let spans = spans.map(|(id, words)| (t!(id), words == self.words, Message::Words(words)));
        let chosen =
            Vec::from_iter(if let Words::List(list) = &self.words { Some(list.clone()) } else { None });
        let picker = self.picker.node(ui, &chosen, Message::List);
        let words = section(t!("paper.words"), [ui.choices(t!("paper.words"), spans), picker]);
        let sets = Who::everyone_and_sets(&ui.records).into_iter();
        let sets = sets.map(|who| (who.name(&ui.records), who == self.who, Message::Who(who)));
        let sheet = section(t!("paper.sheet"), sheets)
            .push(labelled(t!("work-who"), |name| ui.choices(name, sets)))
            .push(row([ui.toggle(t!("large-print"), self.is_large, Message::Large)]));
        let names = Vec::from_iter(self.handouts(ui).into_iter().map(|handout| handout.title));
        let summary = match &self.problem {
            Some(cause) => problem(cause),
            None => {
                let first = Vec::from_iter(names.iter().take(3).cloned()).join(", ");
                text(t!("paper.summary", count = names.len(), lists = first)).role(Role::Status)
            }
        };
        let print = ui.main_button(icons::LuPrinter, t!("reports-print"), Message::Print);
        let sides = side_by_side([(sheet, 1.0), (words, 1.0)]);
        let body =
            column([scroll(sides), row([summary.fill(), print.enabled(!names.is_empty()).rigid()]).rigid()]);
        ui.tool_page(t!("paper"), t!("paper.help"), [], body.gap(18.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::Paper(paper) => self.paper = paper,
            Message::Words(words) => self.words = words,
            Message::List(picking) => {
                self.words = self.picker.update(picking, cx.records()).map_or(self.words.clone(), Words::List)
            }
            Message::Who(who) => self.who = who,
            Message::Large => self.is_large = !self.is_large,
            Message::Print => {
                let (paper, handouts, is_large) = (self.paper, self.handouts(cx.world()), self.is_large);
                let folder = cx.world().data_folder.clone();
                cx.desk().work(move || {
                    Message::Printable(paper.for_printing(&handouts, is_large, &folder).map(Arc::new))
                });
            }
            Message::Printable(Ok(path)) => {
                cx.desk().show_file(path.to_path_buf());
                cx.notify(t!("reports-printing"));
                self.printed.push(path);
            }
            Message::Printable(Err(cause)) => self.problem = Some(cause),
        }
    }
}
