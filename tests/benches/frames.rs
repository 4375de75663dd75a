//! Times the frames of every game's last step and ending, and of a land's story, from the tick to the pixels.

use std::time::{Duration, Instant};

use canvas::Painted;
use child::play::games::{GAMES, PUZZLES};
use ui::render::Bitmaps;
use wordwren_tests::journey::Journey;
use wordwren_tests::taught::Reply;

const GOAL: Duration = Duration::from_millis(8);

struct Window {
    bitmaps: Bitmaps,
    pixels: Vec<u32>,
    width: usize,
    held: Option<Painted>,
}

impl Window {
    fn paint(&mut self, journey: &Journey) {
        let canvas = journey.painting().paint(&mut self.bitmaps);
        self.held = Some(canvas.paint(&mut self.pixels, self.width, self.held.as_ref()));
    }

    /// Each frame's time, until everything is still. One that changes the words on the screen begins something new,
    /// and its time goes with the stills.
    fn play(&mut self, journey: &mut Journey, stills: &mut Vec<Duration>) -> Vec<Duration> {
        let mut moving = Vec::new();
        let mut before = String::new();
        while let Some(due) = journey.deadline() {
            let start = Instant::now();
            let until_due = due.saturating_duration_since(journey.now());
            journey.wait(until_due);
            self.paint(journey);
            let (time, words) = (start.elapsed(), journey.outline());
            if std::mem::replace(&mut before, words) == before {
                moving.push(time)
            } else {
                stills.push(time)
            }
        }
        moving
    }
}

fn main() {
    let mut slowest = Duration::ZERO;
    for (width, height) in [(1280, 800), (1920, 1080)] {
        let bitmaps = Bitmaps::new(|work| work());
        let mut window = Window { bitmaps, pixels: vec![0; width * height], width, held: None };
        let mut journey = Journey::on_path(Some("ai-ay"), &[]);
        journey.resize(width as f32, height as f32);
        journey.click("Spelling");
        let (mut moving, mut stills) = (Vec::new(), Vec::new());
        for game in GAMES.iter().chain(&PUZZLES) {
            journey.stage_last_answer_in(game);
            let start = Instant::now();
            window.paint(&journey);
            stills.push(start.elapsed());
            journey.reply_and_watch(Reply::Right);
            moving.extend(window.play(&mut journey, &mut stills).into_iter().map(|time| (time, game.name)));
        }
        let mut journey = Journey::on_path(Some("ai-ay"), &[]);
        journey.resize(width as f32, height as f32);
        journey.click("Spelling");
        journey.sit(|_| Reply::Right);
        journey.come_back_tomorrow();
        journey.resize(width as f32, height as f32);
        journey.sit(|_| Reply::Right);
        moving.extend(window.play(&mut journey, &mut stills).into_iter().map(|time| (time, "the map")));

        moving.sort();
        stills.sort();
        let at = |share: usize| moving[(moving.len() - 1) * share / 100];
        println!(
            "{width} × {height}, {} frames: median {:.1?}, 99th percentile {:.1?}, slowest {:.1?}",
            moving.len(),
            at(50).0,
            at(99),
            at(100)
        );
        println!(
            "A new picture, on one core: median {:.1?}, slowest {:.1?}",
            stills[stills.len() / 2],
            stills[stills.len() - 1]
        );
        slowest = slowest.max(at(100).0);
    }
    assert!(slowest <= GOAL, "a frame took {slowest:?}");
}
