//! What the fitting game measured, and the settings that follow. Nothing is saved until the teacher accepts.

use devices::{Method, SwitchProposal};
use ui::settings::access::{ACCEPTANCE, ADAPTS, IGNORE_REPEAT, INTERVAL, METHOD};

use super::fitting_game::FittingGame;
use super::practice::Practice;
use crate::prelude::*;
use crate::screens::setting_row;

static PROPOSED: [&AnySetting; 5] = [&METHOD, &INTERVAL, &ADAPTS, &ACCEPTANCE, &IGNORE_REPEAT];

pub(super) struct Proposing {
    student: Uuid,
    measured: SwitchProposal,
    draft: Settings,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Set(Chosen),
    Try,
    Accept,
    PlayAgain,
}

impl Proposing {
    pub(super) fn new(student: Uuid, measured: SwitchProposal, world: &World) -> Self {
        let draft = (world.settings_of(student).with(INTERVAL.to(measured.interval)))
            .with(ACCEPTANCE.to(measured.acceptance))
            .with(IGNORE_REPEAT.to(measured.ignore_repeat));
        // A child who is being fitted with a switch and has no method yet is going to scan.
        let draft =
            if draft.0.contains_key(METHOD.key) { draft } else { draft.with(METHOD.to(Method::Scan)) };
        Self { student, measured, draft }
    }
}

fn figure(value: String, id: &str, tone: Tone) -> Node {
    let name = t!(id);
    column([title(&value), text(&name).bold(), small(t!(format!("{id}.about")))])
        .gap(0.0)
        .pad_xy(18.0, 12.0)
        .fill_width()
        .outlined(tone, 16.0)
        .read_as(format!("{name}: {value}"))
}

impl Screen for Proposing {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let mean = format!("{:.2}", self.measured.mean_press_time.as_secs_f32());
        let figures = row([
            figure(t!("in-seconds", value = mean), "proposal-press-time", Tone::Sky),
            figure(self.measured.bounces.to_string(), "proposal-bounces", Tone::Sun),
            figure(self.measured.strays.to_string(), "proposal-strays", Tone::Plum),
        ]);
        let current = ui.settings_of(self.student);
        let rows = PROPOSED.iter().map(|setting| {
            let was = small(t!("proposal.was", value = setting.wording(&current.text(setting)))).width(170.0);
            row([setting_row(ui, setting, &self.draft, Message::Set).fill_width(), was.right_aligned()])
        });
        let buttons = row([
            ui.main_button(icons::LuCheck, t!("proposal.accept"), Message::Accept),
            ui.button(icons::LuPlay, t!("proposal.try"), Message::Try),
            ui.button(icons::LuRotateCw, t!("fitting.again"), Message::PlayAgain),
        ]);
        let settings = section(t!("proposal"), rows).push(buttons.wrap()).gap(16.0);
        let body = column([figures.align_stretch().gap(16.0), settings]);
        let name = ui.records.student(self.student).map_or("", |student| &student.name);
        ui.page(t!("proposal.title", name = name), t!("proposal.help"), body.gap(16.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Set(chosen) => self.draft.set(chosen),
            Message::Try => cx.nav().open_as(self.student, Practice::under(self.draft.clone()).boxed()),
            Message::Accept => {
                let chosen = PROPOSED.map(|setting| Chosen(setting, self.draft.text(setting)));
                cx.save(chosen.map(|chosen| chosen.saving(self.student)));
                cx.nav().close();
                cx.notify(t!("proposal.saved"));
            }
            Message::PlayAgain => {
                cx.nav().close();
                cx.nav().open_as(self.student, FittingGame::new(self.student).boxed());
            }
        }
    }
}
