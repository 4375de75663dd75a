//! Writing one of a child's goals.

use lessons::progress::{Goal, Measure};
use records::goals::Aim;

use crate::prelude::*;
use crate::report::goals::measure_name;

/// About a term.
const USUAL_WEEKS: i32 = 12;
pub(super) const MOST_CHARACTERS: usize = 1000;

pub(super) struct GoalForm {
    student: Uuid,
    aim: Aim,
    /// The baseline and the target, as typed.
    levels: [String; 2],
    days: Days<2>,
    trouble: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Wording(String),
    Measure(Option<Measure>),
    Level(usize, String),
    Day(DayEdit),
    Save,
}

impl GoalForm {
    pub(super) fn new(student: Uuid, aim: Option<Aim>, today: Date) -> Self {
        let line = aim.as_ref().and_then(Aim::measured);
        let levels =
            line.map(|line| [line.baseline, line.target].map(|it| it.to_string())).unwrap_or_default();
        let line = Goal { start: today, end: today.saturating_add(USUAL_WEEKS.weeks()), ..Goal::default() };
        let aim = aim.unwrap_or_else(|| Aim { key: Uuid::new_v4().to_string(), line, ..Aim::default() });
        let days = Days::new([Lean::Past, Lean::Ahead]).with([aim.line.start, aim.line.end].map(Some));
        Self { student, aim, levels, days, trouble: None }
    }

    fn most(&self) -> u16 {
        match self.aim.line.measure {
            Measure::Words | Measure::LetterSequences => 100,
            Measure::UnitsMastered => lessons::path::units().len() as u16,
            Measure::SecureWords => 10_000,
        }
    }

    fn labels(&self) -> [String; 2] {
        match self.aim.line.measure.is_a_count() {
            true => [t!("goal-baseline.count"), t!("goal-target.count")],
            false => [t!("goal-baseline"), t!("goal-target")],
        }
    }

    fn checked(&self, today: Date) -> Result<Aim, Failure> {
        let mut aim = Aim { wording: self.aim.wording.trim().to_owned(), ..self.aim.clone() };
        let (most, [baseline, target]) = (self.most(), self.labels());
        let level = |text: &str, name: String| {
            let number = text.trim().trim_end_matches('%').trim_end().parse::<u16>().ok();
            number
                .filter(|number| *number <= most)
                .ok_or_else(|| refusal!("goal-bad-number", name = name, most = most))
        };
        if aim.wording.chars().count() > MOST_CHARACTERS {
            return Err(refusal!("goal-too-long", most = MOST_CHARACTERS));
        } else if !aim.is_unmeasured {
            aim.line.baseline = level(&self.levels[0], baseline)?;
            aim.line.target = level(&self.levels[1], target)?;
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
        let measures =
            [Measure::Words, Measure::LetterSequences, Measure::UnitsMastered, Measure::SecureWords];
        let measures = measures
            .into_iter()
            .map(|it| (measure_name(it), Some(it)))
            .chain([(t!("goal-measure.none"), None)]);
        let measures = measures.map(|(label, measure)| (label, measure == chosen, Message::Measure(measure)));
        let field = |place: usize, label: String| {
            let field = Field::new(label, &self.levels[place], move |text| Message::Level(place, text));
            ui.field(field.on_submit(Message::Save)).fill()
        };
        let [baseline, target] = self.labels();
        let about =
            if self.aim.line.measure.is_a_count() { t!("goal-about.count") } else { t!("goal-about") };
        let line = [small(about), row([field(0, baseline), field(1, target)])];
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
            Message::Level(place, text) => self.levels[place] = text,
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
