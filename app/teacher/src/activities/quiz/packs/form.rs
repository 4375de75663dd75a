//! Writes or changes one question.

use child::play::quiz::parts::category_name;
use lessons::activities::quiz::{Category, Kind, Level, Pack, Question};

use crate::prelude::*;

#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Quotation,
    Ask,
    Answers,
    Titles,
    Wrong,
    Source,
}

pub(super) struct QuestionForm {
    key: String,
    index: Option<usize>,
    /// Holds the choices made. Its text is in `written`, by [`Part`], as the teacher typed it.
    draft: Question,
    written: [String; 6],
    is_changed: bool,
    problem: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Category(Category),
    Level(Level),
    Kind(Kind),
    Film(bool),
    Write(Part, String),
    Save,
    SaveAndAddAnother,
    Discard,
}

impl QuestionForm {
    pub(super) fn new(key: String, pack: &Pack, index: Option<usize>) -> Self {
        let like = |last: &Question| Question {
            category: last.category,
            level: last.level,
            kind: last.kind,
            ..Question::default()
        };
        let draft = match index {
            Some(index) => pack.questions.get(index).cloned(),
            None => pack.questions.last().map(like),
        };
        let draft = draft.unwrap_or_default();
        let Question { quotation, ask, answers, titles, wrong, source, .. } = draft.clone();
        let verse = quotation.replace(" / ", "\n");
        let written = [verse, ask, answers.join("\n"), titles.join("\n"), wrong.join("\n"), source];
        Self { key, index, draft, written, is_changed: false, problem: None }
    }

    fn question(&self) -> Question {
        let [quotation, ask, answers, titles, wrong, source] = &self.written;
        let is_where = self.draft.category == Category::Where;
        Question {
            quotation: Question::tidy_verse(quotation),
            ask: Question::tidy(ask),
            answers: Question::split(answers),
            titles: if is_where { Question::split(titles) } else { Vec::new() },
            wrong: Question::split(wrong),
            source: Question::tidy(source),
            film: is_where && self.draft.film,
            ..self.draft
        }
    }

    fn save(&mut self, add_another: bool, cx: &mut Context<'_, Message>) {
        let mut pack = kinds::quiz_pack::at(&self.key).get(cx.records()).unwrap_or_default();
        if let Err(fault) = pack.put(self.index, self.question()) {
            return self.problem = Some(fault.into());
        }
        cx.save([kinds::quiz_pack::at(&self.key).put(&pack)]);
        if add_another {
            *self = Self::new(self.key.clone(), &pack, None);
            cx.focus(("field", Part::Quotation as u8));
        } else {
            cx.nav().close();
        }
        cx.notify(t!("quiz-question-saved"));
    }

    fn field(&self, ui: &Ui<'_, Message>, part: Part, wording: &str, lines: u8) -> Node {
        let field =
            Field::new(t!(wording), &self.written[part as usize], move |text| Message::Write(part, text))
                .key(("field", part as u8))
                .hint(t!(format!("{wording}.hint")))
                .lines(lines)
                .on_submit(Message::Save);
        ui.field(if matches!(part, Part::Quotation) { field.autofocus() } else { field }).fill()
    }
}

impl Screen for QuestionForm {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let draft = &self.draft;
        let labelled = |label: String, options: Vec<_>| {
            column([caption(&label).unread(), ui.choices(label, options)]).gap(4.0)
        };
        let categories =
            Category::ALL.map(|one| (category_name(one), one == draft.category, Message::Category(one)));
        let kinds = Kind::ALL
            .map(|one| (t!(format!("quiz-kind.{}", one.name())), one == draft.kind, Message::Kind(one)));
        let levels = Level::ALL.map(|one| {
            (t!(format!("setting-quiz-level.{}", one.name())), one == draft.level, Message::Level(one))
        });
        let sorts = row([
            labelled(t!("quiz-category"), categories.into()),
            labelled(t!("quiz-kind"), kinds.into()),
            labelled(t!("setting-quiz-level"), levels.into()),
        ]);
        let is_where = draft.category == Category::Where;
        let field = |part, wording, lines| self.field(ui, part, wording, lines);
        let answers = match is_where {
            true => vec![
                field(Part::Answers, if draft.film { "quiz-actors" } else { "quiz-authors" }, 3),
                field(Part::Titles, "quiz-titles", 3),
                field(Part::Wrong, "quiz-wrong-titles", 3),
            ],
            false => vec![field(Part::Answers, "quiz-answers", 3), field(Part::Wrong, "quiz-wrong", 3)],
        };
        let fields = [
            vec![field(Part::Quotation, "quiz-quotation", 2)],
            answers,
            vec![field(Part::Ask, "quiz-own-question", 1), field(Part::Source, "quiz-source-field", 1)],
        ];
        let add_another = || ui.button(icons::LuPlus, t!("quiz-save-and-add"), Message::SaveAndAddAnother);
        let buttons = row([ui.main_button(icons::LuCheck, t!("save"), Message::Save)])
            .extend(self.index.is_none().then(add_another))
            .push(ui.button(icons::LuX, t!("cancel"), Message::Discard));
        let film = is_where.then(|| ui.toggle(t!("quiz-film"), draft.film, Message::Film(!draft.film)));
        let body = card(self.problem.as_ref().map(problem))
            .push(sorts.extend(film).wrap().align_end().gap(20.0))
            .extend(fields.map(|fields| row(fields).align_start().gap(20.0)))
            .push(buttons);
        let name = self
            .index
            .map_or_else(|| t!("quiz-add-question"), |index| t!("quiz-edit-number", number = index + 1));
        ui.page(name, t!("quiz-question-help"), body.middle_width(1240.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::Category(category) => self.draft.category = category,
            Message::Level(level) => self.draft.level = level,
            Message::Kind(kind) => self.draft.kind = kind,
            Message::Film(film) => self.draft.film = film,
            Message::Write(part, text) => self.written[part as usize] = text,
            Message::Save => return self.save(false, cx),
            Message::SaveAndAddAnother => return self.save(true, cx),
            Message::Discard => cx.nav().close(),
        }
        self.is_changed = true;
    }

    /// Going back saves, so that nothing typed is lost by a slip. Only Cancel throws it away.
    fn back(&mut self, cx: &mut Context<'_, Message>) {
        if self.is_changed && self.written.iter().any(|text| !text.trim().is_empty()) {
            self.save(false, cx);
            self.problem =
                self.problem.take().map(|fault| refusal!("quiz-not-saved", fault = fault.to_string()));
        } else {
            cx.nav().close();
        }
    }
}
