//! The top-ten table, one for each access method.

use lessons::activities::quiz::{Score, TopTen};
use records::quiz;

use super::parts::{counter, points};
use super::seat::GUEST_PICTURES;
use crate::prelude::*;

pub(super) struct TopTenPage {
    top_ten: TopTen,
    access: String,
    /// The access method and place of each score from the game just played.
    new_entries: Vec<(String, usize)>,
}

impl TopTenPage {
    pub(super) fn new(world: &World, new_entries: Vec<(String, usize)>) -> Self {
        let access =
            new_entries.first().map_or_else(|| world.access.method.to_string(), |(access, _)| access.clone());
        Self { top_ten: quiz::top_ten(&world.records), access, new_entries }
    }

    fn line(&self, ui: &Ui<'_, String>, place: usize, score: Option<&Score>) -> Node {
        let medal = ["🥇", "🥈", "🥉"].get(place - 1).filter(|_| score.is_some());
        let mark =
            medal.map_or_else(|| counter(place.to_string(), 56.0, Tone::Page), |medal| emoji(*medal, 56.0));
        let line = row([mark]).pad_xy(18.0, 4.0).fill_height().max_height(100.0);
        let Some(score) = score else { return line.outlined(Tone::Page, 22.0).unread() };
        let is_new = self.new_entries.contains(&(self.access.clone(), place));
        let (name, picture) = who(ui, score);
        line.extend([
            emoji(picture, 60.0),
            name_line(&name, 52.0, 20).fill().self_centre(),
            large(points(score.points)).bold().rigid(),
        ])
        .outlined(if is_new { Tone::Sun } else { Tone::Card }, 22.0)
        .read_as(wording(ui, place, score))
    }
}

fn who(world: &World, score: &Score) -> (String, String) {
    match score.student.and_then(|id| world.records.student(id)) {
        Some(student) => (world.name_of(student.id), student.picture.clone()),
        None => (score.name.clone(), GUEST_PICTURES[0].to_owned()),
    }
}

fn wording(world: &World, place: usize, score: &Score) -> String {
    t!("quiz-place", place = place, name = who(world, score).0, points = points(score.points))
}

impl Screen for TopTenPage {
    type Message = String;

    fn scene(&self, ui: &Ui<'_, String>) -> Scene {
        let scores: Vec<&Score> = self.top_ten.table(&self.access).collect();
        let half = |first: usize| {
            column((first..first + 5).map(|place| self.line(ui, place, scores.get(place - 1).copied())))
                .justify_centre()
                .fill_width()
                .when(ui.display.is_upright(), |half| half.min_width(ui.display.room()))
        };
        let table = match scores.is_empty() {
            true => mascot_says(&ui.display, Mood::Calm, 220.0, large(t!("quiz-no-scores"))),
            false => row([half(1), half(6)]).align_stretch().gap(24.0),
        };
        let own = ui.settings.text(&access::METHOD);
        let methods = Method::NAMES
            .iter()
            .filter(|method| **method == own || self.top_ten.table(method).next().is_some());
        let tabs: Vec<_> = methods
            .map(|method| (t!(format!("quiz-by.{method}")), *method == self.access, (*method).to_owned()))
            .collect();
        let tabs = (tabs.len() > 1).then(|| ui.tabs(t!("quiz-by"), tabs).justify_centre().rigid());
        let body = column(tabs).push(table.fill_height());
        ui.page(t!("quiz-top-ten"), t!("quiz-top-ten.help"), body).with_scenery(ui).menu()
    }

    fn update(&mut self, access: String, cx: &mut Context<'_, String>) {
        self.access = access;
        self.on_say_again(cx);
    }

    fn opened(&mut self, cx: &mut Context<'_, String>) {
        cx.voice().chime(Chime::ScoreTable);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, String>) -> bool {
        let scores = self.top_ten.table(&self.access).zip(1..);
        let words = scores.map(|(score, place)| wording(cx.world(), place, score)).join(" ");
        cx.voice().prompt(if words.is_empty() { t!("quiz-no-scores") } else { words });
        true
    }
}
