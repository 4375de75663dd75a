//! Where a child is on the path, and the teacher's ways to change that.

use child::play::spelling::past::{self, Past};
use child::play::spelling::settings::MODE;
use lessons::activities::spelling::Plan;
use lessons::path::{self, Stage, Trail, Unit};

use crate::prelude::*;
use crate::report::wording::stored_name;

pub(super) struct Placing {
    student: Uuid,
    trail: Option<Result<Trail, Failure>>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Read(Result<Box<Past>, Failure>),
    /// With no unit, the child is placed afresh.
    Steer(Option<&'static Unit>),
    Teach,
}

impl Placing {
    pub(super) fn of(_: &World, student: Uuid) -> BoxedScreen {
        Self { student, trail: None }.boxed()
    }

    fn body(&self, ui: &Ui<'_, Message>, trail: &Trail) -> Node {
        let has_list = (ui.records.student(self.student))
            .is_some_and(|student| !assignments::lists_for(&ui.records, student, ui.today()).is_empty());
        let hindrance = match ui.settings_of(self.student).get(&MODE) {
            Plan::Teach => has_list.then(|| advice(t!("path-has-list"))),
            _ => Some(row([
                advice(t!("path-not-taught")).fill(),
                ui.button(icons::LuGraduationCap, t!("path-switch"), Message::Teach),
            ])),
        };
        let placement = match trail.is_placed() {
            true => ui.button(icons::LuCompass, t!("path-place-again"), Message::Steer(None)),
            false => ui.button(
                icons::LuSkipForward,
                t!("path-skip"),
                Message::Steer(trail.course().units().next()),
            ),
        };
        let place =
            row([text(place_in_words(trail)).bold().role(Role::Status).fill(), placement.key("placement")]);
        let unit = |unit: &'static Unit| {
            let (stage, is_here) = (trail.stage(unit), trail.place() == Some(unit));

            let tone = match stage {
                _ if is_here => Tone::Sun,
                Stage::Mastered => Tone::Leaf,
                Stage::Reopened => Tone::Berry,
                Stage::Learning | Stage::Unproven => Tone::Sky,
                Stage::Passed | Stage::Ahead => Tone::Card,
            };
            unit_button(ui, unit, stage_name(stage), Message::Steer(Some(unit))).choice(is_here).tone(tone)
        };
        let run = |units: &[&'static Unit]| {
            let name = if trail.course().is_usual() {
                t!("path-year", year = units[0].year())
            } else {
                t!("course.own")
            };
            column([
                caption(&name),
                grid(4, units.iter().copied().map(unit)).gap(8.0).role(Role::Choices).named(name),
            ])
        };
        let units = Vec::from_iter(trail.course().units());
        let years =
            units.chunk_by(|one, next| one.year() == next.year() || !trail.course().is_usual()).map(run);
        column(hindrance).push(card([place])).push(section(t!("path-set"), years))
    }
}

impl Screen for Placing {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let body = match &self.trail {
            Some(Ok(trail)) => self.body(ui, trail),
            unread => column(unread.iter().filter_map(|it| it.as_ref().err()).map(problem)),
        };
        ui.page(t!("path-place.of", name = ui.name_of(self.student)), t!("path-place.help"), body)
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        past::read(cx, self.student, Message::Read);
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Read(history) => self.trail = Some(history.map(|past| past.trail)),
            Message::Steer(unit) => {
                cx.save(records::path::steering(cx.records(), self.student, unit, cx.world().timestamp()));
                self.shown(cx);
            }
            Message::Teach => cx.set(self.student, MODE.to(Plan::Teach)),
        }
    }
}

pub(super) fn unit_button<M: Debug>(ui: &Ui<'_, M>, unit: &Unit, about: String, message: M) -> Node {
    let words = column([text(numbered(unit)).text_size(17.0).bold(), small(&about)]);
    let face = row([emoji(unit.picture(), 32.0), words.gap(0.0).fill_width()]).gap(8.0).pad_xy(10.0, 4.0);
    ui.target(numbered(unit), message, face).described(about)
}

pub(super) fn stage_name(stage: Stage) -> String {
    t!("path-stage", stage = stored_name(stage))
}

pub(crate) fn numbered(unit: &Unit) -> String {
    format!("{}. {}", unit.number(), unit.name())
}

pub(super) fn place_in_words(trail: &Trail) -> String {
    match (trail.place(), trail.placement_answers()) {
        (Some(unit), _) => {
            let others = [("path-at.unproven", Stage::Unproven), ("path-at.passed", Stage::Passed)];
            let others = others.map(|(id, stage)| (id, trail.at_stage(stage).count()));
            let others =
                others.into_iter().filter(|(_, count)| *count > 0).map(|(id, count)| t!(id, count = count));
            Vec::from_iter(
                [t!(
                    "path-at",
                    number = unit.number(),
                    units = path::units().len(),
                    name = unit.name(),
                    mastered = trail.mastered().count()
                )]
                .into_iter()
                .chain(
                    trail
                        .furthest()
                        .filter(|furthest| *furthest != unit)
                        .map(|furthest| t!("path-at.reopened", furthest = numbered(furthest))),
                )
                .chain(others),
            )
            .join(" ")
        }
        (None, 0) => t!("path-at.unplaced"),
        (None, answers) => t!("path-at.placing", answers = answers),
    }
}
