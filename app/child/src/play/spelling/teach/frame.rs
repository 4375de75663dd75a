//! What every step has round it: the way so far, the wren, and the scene behind.

use lessons::activities::teach::Move;

use super::{Cheer, Message, Shown, Teach};

use crate::play::spelling::{explanation, settings, sitting_screen};
use crate::prelude::*;

impl Teach {
    /// `kind` names its help. A unit's name is a clue to its words, so it is shown only while one is met.
    pub(super) fn page(
        &self,
        ui: &Ui<'_, Message>,
        kind: &str,
        body: Node,
        cheer: Option<&Cheer<Shown>>,
    ) -> Scene {
        let unit = self.sitting.unit().filter(|_| kind == "meet");
        let title = match unit {
            Some(unit) => unit.name().to_owned(),
            None if let Some(game) = self.game(ui) => game.title(),
            None if self.sitting.is_placement() => t!("teach-placement"),
            None => t!("spelling"),
        };
        let help = format!("{}\n\n{}", t!(format!("teach-help.{kind}")), t!("teach-help"));
        let turn = self.group.as_ref().and_then(|group| group.button(ui));
        let tools = turn.into_iter().chain(sitting_screen::tools(ui, self.has_other_lists));
        let name = fitted(&title, 28.0 * ui.display.text_scale).bold().role(Role::Heading).share(2.0);
        let strip = row((!ui.display.has_large_text()).then_some(name))
            .push(self.way_so_far(ui.display.look).share(3.0));
        let strip = strip
            .align_stretch()
            .pad_xy(18.0, 7.0)
            .height(if ui.display.is_upright() { 50.0 } else { 60.0 })
            .unbroken()
            .outlined(Tone::Page, 24.0);
        if ui.display.is_plain {
            return ui.page_with(title, help, space(), [], body);
        }
        let (page, backdrop) = (ui.page_with(title, help, strip, tools, body), self.backdrop(ui, cheer));
        let is_all_keys = matches!(kind, "spell" | "sentence" | "meet" | "pick");
        match self.shows_game(ui) {
            true if is_all_keys && ui.display.is_upright() => page.with_scenery(ui),
            true => page.staged(backdrop, ui),
            false => page.backdrop(backdrop),
        }
    }

    /// A line of dots that a ladybird walks along, to the gift.
    fn way_so_far(&self, look: Look) -> Node {
        let (done, total) = self.sitting.progress();
        let done = if self.ending.is_some() { total } else { done };
        let dot = |index: usize| {
            let colour = if index < done { Colour::Bold(Tone::Leaf) } else { Colour::Edge(Tone::Sun) };
            let dot = patch(colour, 6.0).square(if index < done { 12.0 } else { 8.0 });
            match index == done {
                true => symbol(if look == Look::Space { "🛸" } else { "🐞" }, 34.0).rigid(),
                false => row([dot.shrinkable()]).centre().fill_width(),
            }
        };
        let way = row((0..total).map(dot)).push(symbol("🎁", 38.0).rigid()).gap(0.0).min_width(0.0);
        way.read_as(t!("spelling-progress", done = done, total = total))
    }

    /// The wren and its words, which may have letters in angle brackets, and whatever stands beside them.
    pub(super) fn remark(&self, ui: &Ui<'_, Message>, mood: Mood, words: &str, beside: Vec<Node>) -> Node {
        let size = match words.chars().count() {
            _ if ui.display.has_large_text() => 17.0,
            ..=50 => 28.0,
            _ => 23.0,
        };
        let said = text(explanation::shown(words)).text_size(size).bold().role(Role::Status).key("remark");
        let said = Node { name: explanation::spoken(words), ..said };
        let bubble = row([said]).pad_xy(22.0, 8.0).min_width(0.0).outlined(Tone::Card, 26.0);
        let wren = (!ui.display.has_large_text()).then(|| {
            row([mascot(mood, if ui.display.is_upright() { 76.0 } else { 104.0 }).rigid()])
                .height(76.0)
                .overhanging()
                .rigid()
                .ornament()
        });
        let said = row(wren).extend((!ui.display.is_plain || self.by_sight()).then_some(bubble));
        let beside = beside.into_iter().map(Node::rigid);
        match ui.display.is_upright() {
            true => said.push(space()).extend(beside.map(Node::without_words)).gap(6.0),
            false => said.push(space()).extend(beside),
        }
        .min_height(76.0)
        .rigid()
    }

    /// A quiet ground for the work. Over a game it takes only the room that it needs.
    pub(super) fn plaque(&self, ui: &Ui<'_, Message>, work: Node) -> Node {
        let work = work.work().when(!ui.display.is_plain, |work| work.outlined(Tone::Page, 32.0));
        match self.has_backdrop(ui) {
            true => column([row([work.min_width(0.0)]).justify_centre().rigid()]).fill_height(),
            false => work.fill_height(),
        }
    }

    /// A quiet ground for whatever is to be picked.
    pub(super) fn tray(&self, ui: &Ui<'_, Message>, controls: Node) -> Node {
        let tray = row([controls]).when(self.has_backdrop(ui), |tray| tray.pad(12.0).flat(Tone::Page, 38.0));
        row([tray]).justify_centre().rigid()
    }

    pub(super) fn has_backdrop(&self, world: &World) -> bool {
        world.display.has_scenery() || self.shows_game(world)
    }

    pub(super) fn say_again(&self, ui: &Ui<'_, Message>) -> Option<Node> {
        let button = || ui.button(icons::LuVolume2, t!("say-again"), Message::Play(Move::SayAgain));
        (!self.by_sight() && ui.settings.get(&settings::SAY_AGAIN))
            .then(|| button().says_again().scan_rank(10))
    }
}
