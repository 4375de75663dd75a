//! Draws the start of a taught lesson, played with one switch, as numbered frames: `lesson FOLDER`.
//!
//! It prints a line for each frame: its file, its hundredths of a second, whether the switch is down, and the word
//! that is being asked.

use std::path::PathBuf;
use std::time::Duration;

use child::play::games::GAMES;
use devices::{Highlight, TargetId};
use wordwren_tests::journey::Journey;
use wordwren_tests::taught::CHEER;

const QUESTIONS: usize = 4;
const SLIDE_FRAMES: u32 = 7;
const FRAME: Duration = Duration::from_millis(80);
const MOST_STEPS: usize = 20;
const TO_READ: Duration = Duration::from_millis(3000);
const TO_REACT: Duration = Duration::from_millis(550);
const HELD: Duration = Duration::from_millis(300);

struct Film {
    journey: Journey,
    folder: PathBuf,
    frames: usize,
    word: String,
}

impl Film {
    fn frame(&mut self, length: Duration, is_pressed: bool) -> Result<(), String> {
        let path = self.folder.join(format!("{:03}.png", self.frames));
        self.frames += 1;
        println!("{} {} {is_pressed} {}", path.display(), length.as_millis() / 10, self.word);
        self.journey.screenshot(&path).map_err(|error| error.to_string())
    }

    fn choose(&mut self, name: &str) -> Result<(), String> {
        let wanted = TargetId(self.journey.target(name).id);
        for _ in 0..MOST_STEPS {
            let is_lit = self.journey.controller().highlight() == Some(Highlight::Target(wanted));
            if self.journey.leads_to(wanted) {
                self.frame(TO_REACT, false)?;
                self.frame(HELD, true)?;
                self.journey.switch();
                if is_lit {
                    return Ok(());
                }
            } else {
                let due = self.journey.deadline().ok_or("the scan has stopped")?;
                let time = due.saturating_duration_since(self.journey.now()).max(Duration::from_millis(1));
                self.frame(time, false)?;
                self.journey.wait(time);
            }
        }
        Err(format!("the scan never reaches {name}"))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: lesson FOLDER")?.into();
    let settings = [("access.method", "scan"), ("access.scan.interval", "0.9")];
    let mut journey = Journey::on_path(Some("ai-ay"), &settings);
    journey.click("Spelling");
    let mut film = Film { journey, folder, frames: 0, word: String::new() };
    film.frame(TO_READ, false)?;
    let game = film
        .journey
        .targets()
        .into_iter()
        .map(|it| it.name)
        .find(|name| GAMES.iter().any(|it| it.title() == *name));
    film.choose(&game.ok_or("no game is offered")?)?;
    for _ in 0..QUESTIONS {
        // The wren shows how each new task is done.
        while film.journey.offers("Next") {
            film.frame(TO_READ, false)?;
            film.choose("Next")?;
        }
        film.word = film.journey.word_asked();
        film.choose(&film.journey.right_choice())?;
        for _ in 0..SLIDE_FRAMES {
            film.frame(FRAME, false)?;
            film.journey.wait(FRAME);
        }
        let rest = CHEER - FRAME * SLIDE_FRAMES;
        film.frame(rest, false)?;
        film.journey.wait(rest);
    }
    Ok(())
}
