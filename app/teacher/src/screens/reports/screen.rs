//! The report screen. The records are read on the store's thread and worked out on another.

use records::slips;

use super::blocks::{Spot, Viewing};
use super::filters::{self, Filters};
use super::goals::Goals;
use super::mark_entry::MarkEntry;
use super::paper_test::PaperTest;
use super::{export, practice};
use crate::prelude::*;
use crate::report::{self, Format, Part, Report, Sheet, Shown, Snapshot, Subject, TempPath};
use crate::sample::Sample;

#[derive(Default)]
pub(super) struct Reports {
    /// `None` for the class.
    pub(super) student: Option<Uuid>,
    pub(super) filters: Filters,
    is_filtering: bool,
    part: Part,
    viewing: Viewing,
    shown: Option<Arc<Shown>>,
    trouble: Option<Failure>,
    /// It was opened from "Try it now", and the made-up class is still to come.
    awaits_sample: bool,
    /// What it was opened to print.
    to_print: Option<Sheet>,
    is_large_print: bool,
    /// Counts the requests for figures, so that a slow answer never replaces a later one.
    request: u32,
    /// Files that were handed to the browser. They hold children's results, so they go when this screen does.
    printed: Vec<Arc<TempPath>>,
}

#[derive(Clone, Debug)]
pub(super) enum Job {
    Show(u32),
    Print(Format),
    Save(Format, PathBuf),
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    ToggleFilter,
    Filter(filters::Change),
    Part(Part),
    Turn(Spot, usize),
    AsTable(Spot),
    Act(Subject),
    AllWords,
    Goals,
    PaperTest,
    LargePrint,
    Practise,
    ChooseFile(Format),
    Start(Job),
    Sampled(Arc<Vec<Change>>),
    Read(Job, Arc<Snapshot>),
    Worked(u32, Arc<Shown>),
    Printable(Arc<TempPath>),
    Saved(PathBuf),
    Failed(Failure),
}

impl Reports {
    pub(super) fn on(student: Option<Uuid>) -> Self {
        Self { student, ..Self::default() }
    }

    pub(super) fn at(self, part: Part) -> Self {
        Self { part, ..self }
    }

    pub(super) fn printing(self, sheet: Sheet) -> Self {
        Self { to_print: Some(sheet), ..self }
    }

    pub(super) fn on_made_up_class() -> Self {
        Self { awaits_sample: true, ..Self::default() }
    }

    fn refresh(&mut self, cx: &mut Context<'_, Message>) {
        self.request += 1;
        self.start(Job::Show(self.request), cx);
    }

    fn start(&mut self, job: Job, cx: &mut Context<'_, Message>) {
        let (student, scope) = (self.student, self.scope(cx.world()));
        self.trouble = None;
        cx.desk().with_store(move |store| match report::read(store, student, &scope) {
            Ok(snapshot) => Message::Read(job, Arc::new(snapshot)),
            Err(error) => Message::Failed(error.into()),
        });
    }

    fn scope(&self, world: &World) -> report::Scope {
        let filtered = self.filters.scope(world, self.student.is_none());
        report::Scope { is_large_print: self.is_large_print, ..filtered }
    }

    fn act(&mut self, subject: Subject, cx: &mut Context<'_, Message>) {
        let on_child = |student| Self { filters: self.filters.clone(), ..Self::on(Some(student)) };
        match (subject, self.student) {
            (Subject::Child(student), _) => return cx.nav().open(on_child(student).boxed()),
            (Subject::TestsOf(student), _) => {
                return cx.nav().open(on_child(student).at(Part::Tests).boxed());
            }
            (Subject::Marks(test), _) => return cx.nav().open(MarkEntry::new(*test, cx.records()).boxed()),
            (Subject::Word(word), _) => {
                self.part = Part::Attempts;
                self.viewing = Viewing { only_word: Some(word), ..Viewing::default() };
                return;
            }
            (Subject::Test(test), Some(student)) => {
                cx.save([test.left_on(cx.world().today()).saving(student)])
            }
            (Subject::Slip { attempt, pick, overruled }, Some(student)) => {
                cx.save([slips::overrule(student, attempt, pick, !overruled)]);
            }
            (Subject::Work(list, students), _) => practice::set_for_now(&list, &students, cx),

            _ => return,
        }
        self.refresh(cx);
    }

    fn tools(&self, ui: &Ui<'_, Message>) -> Vec<Node> {
        let filter = ui.button(icons::LuFunnel, t!("reports-filter"), Message::ToggleFilter);
        let menus = export::menus(self.student.is_none(), self.is_large_print, ui)
            .into_iter()
            .filter(|_| !ui.is_assistant);
        [filter.when(self.is_filtering, |button| button.tone(Tone::Sunken))]
            .into_iter()
            .chain(menus)
            .collect()
    }

    /// The one thing that can be done from the open tab.
    fn action(&self, shown: &Shown, part: Part, ui: &Ui<'_, Message>) -> Option<Node> {
        let print = |id: &str, format| {
            (!ui.is_assistant)
                .then(|| ui.button(icons::LuPrinter, t!(id), Message::Start(Job::Print(format))))
        };
        match part {
            Part::Tests if self.student.is_none() => {
                let paper = ui.button(icons::LuPlus, t!("paper-test"), Message::PaperTest);
                Some(row([paper]).extend(print("markbook.print", Format::Sheet(Sheet::Markbook))))
            }
            _ if self.student.is_none() => None,
            Part::Overview => Some(ui.button(icons::LuTarget, t!("goals"), Message::Goals)),
            Part::Words | Part::Errors if !shown.hard_words.is_empty() => {
                Some(ui.button(icons::LuListPlus, t!("reports-practise"), Message::Practise))
            }
            Part::Attempts if self.viewing.only_word.is_some() => {
                Some(ui.button(icons::LuList, t!("reports-all-words"), Message::AllWords))
            }
            _ => None,
        }
    }

    fn report(&self, shown: &Shown, ui: &Ui<'_, Message>) -> [Node; 2] {
        let sections = &shown.document.sections;
        let mut parts: Vec<Part> = sections.iter().map(|section| section.part).collect();
        parts.sort_unstable();
        parts.dedup();
        let open = if parts.contains(&self.part) { self.part } else { Part::Overview };
        let tabs = parts.iter().map(|&part| (part.name(), part == open, Message::Part(part)));
        let tabs = ui.tabs(t!("reports-parts"), tabs);
        let sections = sections.iter().enumerate().filter(|(_, section)| section.part == open);
        let body = column([text(&shown.document.scope).muted().role(Role::Status)])
            .extend(sections.map(|(index, section)| self.viewing.section(index, section, ui)));
        [row([tabs, space()]).extend(self.action(shown, open, ui)).wrap().rigid(), body]
    }
}

impl Screen for Reports {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let student = self.student.and_then(|student| ui.records.student(student));
        let name = match student {
            Some(student) => spoken_name(&ui.records, student),

            None => t!("report-class"),
        };
        let panel = self.is_filtering.then(|| self.filters.panel(self.student.is_none(), ui));
        let above = column(self.trouble.iter().map(problem)).extend(panel);
        let body = match &self.shown {
            Some(shown) => {
                let [tabs, report] = self.report(shown, ui);
                let key = ("report", self.part, self.is_filtering);
                column([tabs, scroll(above.extend(report.children)).key(key)])
            }
            None if self.trouble.is_some() => scroll(above),
            None if self.awaits_sample => scroll(above.push(empty_state(t!("sample-working")))),
            None => scroll(above.push(empty_state(t!("reports-working")))),
        };
        ui.tool_page(name, t!("reports-help"), self.tools(ui), body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::ToggleFilter => self.is_filtering = !self.is_filtering,
            Message::Filter(change) => {
                if self.filters.change(change, cx) {
                    self.viewing.pages.clear();
                    self.refresh(cx);
                }
            }
            Message::Part(part) => {
                self.part = part;
                self.viewing.only_word = None;
            }
            Message::Turn(spot, page) => drop(self.viewing.pages.insert(spot, page)),
            Message::AsTable(spot) => {
                self.viewing.as_tables = &self.viewing.as_tables ^ &HashSet::from([spot])
            }
            Message::Act(subject) => self.act(subject, cx),
            Message::AllWords => {
                self.viewing.only_word = None;
                self.viewing.pages = HashMap::new();
            }
            Message::Goals => {
                self.student.into_iter().for_each(|student| cx.nav().open(Goals::new(student).boxed()))
            }
            Message::PaperTest => cx.nav().open(PaperTest::new(cx.world()).boxed()),
            Message::LargePrint => {
                self.is_large_print = !self.is_large_print;
                cx.notify(t!(if self.is_large_print { "large-print.on" } else { "large-print.off" }));
            }
            Message::Practise => {
                if let (Some(student), Some(shown)) = (self.student, &self.shown) {
                    practice::set(student, &shown.hard_words, cx);
                    self.refresh(cx);
                }
            }
            Message::ChooseFile(format) => export::choose_file(self.student, format, cx),
            Message::Start(job) => self.start(job, cx),
            Message::Sampled(changes) => {
                if std::mem::take(&mut self.awaits_sample) && cx.world().is_trial() {
                    cx.save(changes.iter().cloned());
                }
                self.refresh(cx);
            }
            Message::Read(job, snapshot) => {
                let (scope, folder) = (self.scope(cx.world()), cx.world().data_folder.clone());
                cx.desk().work(move || {
                    let answer = work(job, Report { snapshot: &snapshot, scope: &scope }, &folder);
                    store::memory::free_later(snapshot);
                    answer.unwrap_or_else(Message::Failed)
                });
            }
            Message::Worked(request, shown) if request == self.request => {
                self.filters.offer(&shown.lists);
                self.shown = Some(shown);
            }
            Message::Worked(..) => {}
            Message::Printable(path) => {
                cx.desk().show_file(path.to_path_buf());
                cx.notify(t!("reports-printing"));
                self.printed.push(path);
            }
            Message::Saved(path) => {
                cx.notify(t!("reports-saved", path = path.display().to_string()));
            }
            Message::Failed(cause) => self.trouble = Some(cause),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        if let Some(sheet) = self.to_print.take() {
            self.start(Job::Print(Format::Sheet(sheet)), cx);
        }
        self.awaits_sample &= cx.world().is_trial() && !Sample::is_in(cx.records());
        if !self.awaits_sample {
            return self.refresh(cx);
        }
        let sample = Sample::new(Sample::USUAL_DAYS, cx.world().today(), cx.world().clock.zone.clone());
        cx.desk().work(move || {
            Message::Sampled(Arc::new(sample.class(Sample::USUAL_STUDENTS).flatten().collect()))
        });
    }
}

fn work(job: Job, report: Report, data_folder: &std::path::Path) -> Result<Message, Failure> {
    Ok(match job {
        Job::Show(request) => Message::Worked(request, Arc::new(report.shown()?)),
        Job::Print(format) => Message::Printable(Arc::new(report.for_printing(format, data_folder)?)),
        Job::Save(format, path) => {
            report.save(format, &path)?;
            Message::Saved(path)
        }
    })
}
