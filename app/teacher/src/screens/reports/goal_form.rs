//! Writing one of a child's goals.

use lessons::progress::{Goal, Measure};
use records::goals::Aim;

use crate::prelude::*;

/// About a term.
const USUAL_WEEKS: i32 = 12;
pub(super) const MOST_CHARACTERS: usize = 1000;

pub(super) struct GoalForm {
    student: Uuid,
    aim: Aim,
    /// The baseline and the target, as typed.
    per_cents: [String; 2],
    days: Days<2>,
    trouble: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Wording(String),
    Measure(Option<Measure>),
    PerCent(usize, String),
    Day(DayEdit),
    Save,
}

impl GoalForm {
    pub(super) fn new(student: Uuid, aim: Option<Aim>, today: Date) -> Self {
        let line = aim.as_ref().and_then(Aim::measured);
        let per_cents =
            line.map(|line| [line.baseline, line.target].map(|it| it.to_string())).unwrap_or_default();
        let line = Goal { start: today, end: today.saturating_add(USUAL_WEEKS.weeks()), ..Goal::default() };
        let aim = aim.unwrap_or_else(|| Aim { key: Uuid::new_v4().to_string(), line, ..Aim::default() });
        let days = Days::new([Lean::Past, Lean::Ahead]).with([aim.line.start, aim.line.end].map(Some));
        Self { student, aim, per_cents, days, trouble: None }
    }

    fn checked(&self, today: Date) -> Result<Aim, Failure> {
        let mut aim = Aim { wording: self.aim.wording.trim().to_owned(), ..self.aim.clone() };
        let per_cent = |text: &str, name: String| {
            let number = text.trim().trim_end_matches('%').trim_end().parse::<u8>().ok();
            number.filter(|number| *number <= 100).ok_or_else(|| refusal!("goal-bad-percent", name = name))
        };
        if aim.wording.chars().count() > MOST_CHARACTERS {
            return Err(refusal!("goal-too-long", most = MOST_CHARACTERS));
        } else if !aim.is_unmeasured {
            aim.line.baseline = per_cent(&self.per_cents[0], t!("goal-baseline"))?;
            aim.line.target = per_cent(&self.per_cents[1], t!("goal-target"))?;
        } else if aim.wording.is_empty() {
            return Err(refusal!("goal-no-wording"));
        }
        let [Some(start), Some(end)] = self.days.read(today)? else {
            return Err(refusal!("reports-no-date"));
        };
        aim.line.start = start;
        aim.line.end = end;
        if end <= start { Err(refusal!("goal-bad-order")) } else { Ok(aim) }
    }
}

impl Screen for GoalForm {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let wording =
            Field::new(t!("goal-wording"), &self.aim.wording, Message::Wording).hint(t!("goal-wording.hint"));
        let chosen = self.aim.measured().map(|line| line.measure);
        let measures = [
            (t!("report-unaided"), Some(Measure::Words)),
            (t!("report-sequences"), Some(Measure::LetterSequences)),
            (t!("goal-measure.none"), None),
        ];
        let measures = measures.map(|(label, measure)| (label, measure == chosen, Message::Measure(measure)));
        let field = |place: usize, label: String| {
            let field = Field::new(label, &self.per_cents[place], move |text| Message::PerCent(place, text));
            ui.field(field.on_submit(Message::Save)).fill()
        };
        let line =
            [small(t!("goal-about")), row([field(0, t!("goal-baseline")), field(1, t!("goal-target"))])];
        let labels = [t!("goal-start"), t!("goal-end")];
        let form = card([ui.field(wording.on_submit(Message::Save).autofocus())])
            .push(labelled(t!("goal-measure"), |name| ui.choices(name, measures)))
            .extend(line.into_iter().filter(|_| chosen.is_some()))
            .push(self.days.node(ui, labels, Message::Day, |it| it.on_submit(Message::Save)))
            .extend(self.trouble.iter().map(problem))
            .push(row([ui.main_button(icons::LuCheck, t!("goal-save"), Message::Save)]));
        let name = t!("goal-title", name = ui.name_of(self.student));
        ui.page(name, t!("goal-help"), column([form.middle_width(850.0)]))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Wording(wording) => self.aim.wording = wording,
            Message::Measure(measure) => {
                self.aim.line.measure = measure.unwrap_or_default();
                self.aim.is_unmeasured = measure.is_none();
            }
            Message::PerCent(place, text) => self.per_cents[place] = text,
            Message::Day(edit) => self.days.update(edit, cx),
            Message::Save => match self.checked(cx.world().today()) {
                Ok(aim) => {
                    cx.save([aim.saving(self.student)]);
                    cx.nav().close();
                }
                Err(trouble) => self.trouble = Some(trouble),
            },
        }
    }
}
