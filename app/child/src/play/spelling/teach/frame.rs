//! What every step has round it: the way so far, the wren, and the meadow.

use lessons::activities::teach::Move;

use super::{Message, Teach};
use crate::play::spelling::path::land::{self, LANDS};
use crate::play::spelling::{explanation, settings, sitting_screen};
use crate::prelude::*;

pub(super) const WIDTH: f32 = 1224.0;

impl Teach {
    /// `kind` names its help. A unit's name is a clue to its words, so it is shown only while one is met.
    pub(super) fn page(&self, ui: &Ui<'_, Message>, kind: &str, body: Node) -> Scene {
        let unit = self.sitting.unit().filter(|_| kind == "meet");
        let title = match unit {
            Some(unit) => unit.name().to_owned(),
            None if self.sitting.is_placement() => t!("teach-placement"),
            None => t!("spelling"),
        };
        let help = format!("{}\n\n{}", t!(format!("teach-help.{kind}")), t!("teach-help"));
        let tools = sitting_screen::tools(ui, self.has_other_lists);
        let name = fitted(&title, 28.0 * ui.display.text_scale).bold().role(Role::Heading).share(2.0);
        let strip = row((!ui.display.has_large_text()).then_some(name))
            .push(self.way_so_far(ui.display.look).share(3.0));
        let strip = strip.align_stretch().pad_xy(18.0, 7.0).height(60.0).outlined(Tone::Sun, 24.0);
        if ui.display.is_plain {
            return ui.page_with(title, help, space(), [], body);
        }
        ui.page_with(title, help, strip, tools, body).with_scenery(ui)
    }

    /// A line of dots that a ladybird walks along, to the gift.
    fn way_so_far(&self, look: Look) -> Node {
        let (done, total) = self.sitting.progress();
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
        let wren = (!ui.display.has_large_text()).then(|| mascot(mood, 120.0).rigid());
        row(wren)
            .extend((!ui.display.is_plain || self.by_sight()).then_some(bubble))
            .push(space())
            .extend(beside.into_iter().map(Node::rigid))
            .min_height(96.0)
            .rigid()
    }

    /// Puts a stage in the land that the child has reached. Yellow is kept for what is being taught.
    pub(super) fn scenery(&self, ui: &Ui<'_, Message>, stage: Node, has_room: bool) -> Node {
        let here = self.sitting.unit().or(self.sitting.trail().place());
        let here = here.map_or(0, |unit| land::of(unit, self.sitting.trail()));
        let (tone, pictures) = (LANDS[here].1, land::pictures(&ui.display, here));
        let places = [(0.012, 0.05, 0.05), (0.94, 0.07, 0.045), (0.935, 0.7, 0.055)];
        let picture = |(picture, (x, y, width))| emoji(picture, 0.0).placed(x, y, width, 0.25).ornament();
        // To a child who cannot hear, any picture may be the word.
        let is_plain =
            !has_room || self.by_sight() || ui.display.palette.stark || ui.display.has_large_text();
        let pictures = pictures.into_iter().zip(places).filter(|_| !is_plain).map(picture);
        let tone = if tone == Tone::Sun { Tone::Sky } else { tone };
        let tone = if ui.display.has_ornaments() { tone } else { Tone::Sunken };
        let stage = stage.extend(pictures).fill_height().work();
        stage.when(!ui.display.is_plain, |stage| stage.outlined(tone, 32.0))
    }

    pub(super) fn say_again(&self, ui: &Ui<'_, Message>) -> Option<Node> {
        let button = || ui.button(icons::LuVolume2, t!("say-again"), Message::Play(Move::SayAgain));
        (!self.by_sight() && ui.settings.get(&settings::SAY_AGAIN))
            .then(|| button().says_again().scan_rank(10))
    }
}
