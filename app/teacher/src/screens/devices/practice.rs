//! A board of animals on which to try out access settings. Nothing is recorded.

use rand::RngExt;

use crate::prelude::*;

const ANIMALS: [(&str, &str); 9] = [
    ("cat", "🐱"),
    ("dog", "🐶"),
    ("fox", "🦊"),
    ("frog", "🐸"),
    ("pig", "🐷"),
    ("lion", "🦁"),
    ("bee", "🐝"),
    ("duck", "🦆"),
    ("whale", "🐳"),
];
const ACROSS: usize = 3;

pub(super) struct Practice {
    /// In place of the child's own.
    settings: Option<Settings>,
    wanted: usize,
    found: u32,
    picks: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Pick(usize);

impl Default for Practice {
    fn default() -> Self {
        Self { settings: None, wanted: ANIMALS.len() / 2, found: 0, picks: 0 }
    }
}

fn name(animal: usize) -> String {
    t!(format!("practice-animal.{}", ANIMALS[animal].0))
}

impl Practice {
    pub(super) fn under(settings: Settings) -> Self {
        Self { settings: Some(settings), ..Self::default() }
    }

    fn question(&self) -> String {
        t!("practice.find", animal = name(self.wanted))
    }
}

impl Screen for Practice {
    type Message = Pick;
    const AUDIENCE: Audience = Audience::Child;

    fn scene(&self, ui: &Ui<'_, Pick>) -> Scene {
        let rows = (0..ANIMALS.len()).step_by(ACROSS).map(|first| {
            let animals = first..first + ACROSS;
            let names: Vec<String> = animals.clone().map(name).collect();
            let tiles = animals.map(|animal| {
                let face = column([emoji(ANIMALS[animal].1, 130.0).shrinkable()]).centre().pad(12.0);
                ui.target(name(animal), Pick(animal), face).radius(26.0).tone(Tone::cycle(animal)).fill()
            });
            row(tiles).gap(18.0).align_stretch().fill_height().scan_group(names.join(", "))
        });
        let score = (self.picks > 0)
            .then(|| large(t!("practice.score", found = self.found, picks = self.picks)).muted().centred());
        let picture = emoji(ANIMALS[self.wanted].1, 220.0).shrinkable();
        let words = title(self.question()).centred().role(Role::Status);
        let question = column([picture, words]).extend(score).centre();
        let body =
            row([question.share(2.0).min_width(0.0), column(rows).gap(18.0).share(3.0).min_width(0.0)]);
        ui.page(t!("practice"), t!("practice.help"), body.align_stretch().gap(28.0))
    }

    fn update(&mut self, Pick(animal): Pick, cx: &mut Context<'_, Pick>) {
        let is_right = animal == self.wanted;
        self.picks += 1;
        if is_right {
            self.found += 1;
            self.wanted = (self.wanted + cx.chance().random_range(1..ANIMALS.len())) % ANIMALS.len();
        }
        cx.voice().chime(if is_right { Chime::WordDone } else { Chime::TryAgain });
        self.shown(cx);
    }

    fn shown(&mut self, cx: &mut Context<'_, Pick>) {
        cx.voice().prompt(self.question());
    }

    fn settings(&self, _: &World) -> Option<Settings> {
        self.settings.clone()
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Pick>) -> bool {
        self.shown(cx);
        true
    }
}
