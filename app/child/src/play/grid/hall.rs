//! The hall of fame.

use lessons::activities::grid::{Fame, HallOfFame};

use crate::prelude::*;

const MEDALS: [&str; 5] = ["🥇", "🥈", "🥉", "🌟", "⭐"];

#[derive(Default)]
pub(super) struct Hall {
    /// The entry that has just been made.
    pub newest: Option<Fame>,
}

/// The class's table for the access method in force.
pub(super) fn of(world: &World) -> HallOfFame {
    let entries = kinds::grid_fame::KIND.all(&world.records).map(|fame| fame.value);
    HallOfFame::new(entries, world.access.method.name())
}

impl Screen for Hall {
    type Message = ();

    fn scene(&self, ui: &Ui<'_, ()>) -> Scene {
        let hall = of(ui);
        let places = (0..MEDALS.len()).map(|place| self.line(ui, place, hall.entries().get(place)));
        let method = access::METHOD.wording(&ui.access.method.to_string());
        let caption = row([fitted(t!("grid-hall.method", method = method), 22.0).muted()]).height(44.0);
        let table = column([caption]).extend(places).pad(20.0).outlined(Tone::Card, 36.0).width(720.0);
        let wren = (!ui.display.is_upright()).then(|| mascot(Mood::Cheering, 220.0));
        let body = row(wren).extend([table, symbol("🏆", 200.0)]).centre().gap(24.0);
        ui.page(t!("grid-hall"), t!("grid-hall.help"), body).with_scenery(ui).menu()
    }

    fn update(&mut self, (): (), _: &mut Context<'_, ()>) {}

    fn shown(&mut self, cx: &mut Context<'_, ()>) {
        cx.voice().chime(Chime::ScoreTable);
        self.on_say_again(cx);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, ()>) -> bool {
        let entry =
            |fame: &Fame| t!("grid-total", name = letters::spell_out(&fame.initials), score = fame.score);
        let entries: Vec<String> = of(cx.world()).entries().iter().map(entry).collect();
        cx.voice().say(t!("grid-hall.spoken", count = entries.len(), entries = entries.join(". ")));
        true
    }
}

impl Hall {
    fn line(&self, ui: &Ui<'_, ()>, place: usize, fame: Option<&Fame>) -> Node {
        let line = row([emoji(MEDALS[place], 64.0)]).gap(20.0).pad_xy(20.0, 0.0).height(88.0);
        let Some(fame) = fame else {
            let open = fitted(t!("grid-hall.open"), 24.0).muted();
            return line.push(open).flat(Tone::Page, 24.0);
        };
        let owner =
            kinds::grid_fame::KIND.all(&ui.records).find(|it| it.value == *fame).and_then(|it| it.owner);
        let picture =
            owner.and_then(|owner| ui.records.student(owner)).map(|student| student.picture.as_str());
        let is_newest = self.newest.as_ref() == Some(fame);
        let name = t!("grid-hall.entry", place = place + 1, initials = &fame.initials, score = fame.score);
        line.extend([
            emoji(picture.filter(|_| !fame.group).unwrap_or("🤝"), 60.0),
            fitted(&fame.initials, 52.0).bold(),
            fitted(t!("grid-points", score = fame.score), 36.0).bold(),
        ])
        .outlined(if is_newest { Tone::Primary } else { Tone::cycle(place) }, 24.0)
        .read_as(name)
    }
}
