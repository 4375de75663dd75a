//! The Spelling activity.

pub(crate) mod ahead;
mod before_test;
mod belongings;
mod chooser;
mod explanation;
mod finish;

mod keys;
mod my_scene;
pub(crate) mod own_lists;
pub mod past;
mod path;
mod practice;
mod prize;
mod say_it;

pub mod settings;
pub(crate) mod sitting_screen;
mod start;
mod teach;
pub(crate) mod tiles;
mod work;

use lessons::activities::spelling::Plan;
use lessons::task::ACTIVITY;

use crate::prelude::*;

pub(super) use self::settings::BOARD;
pub use self::teach::for_group;

pub static FEATURE: Feature = Feature {
    activity: Some(Activity {
        name: ACTIVITY,
        list_mode: Some(&settings::MODE),
        picture: "✏️",
        open: start::Start::fresh,
        shown: &settings::SHOWN,
        newcomer: || vec![settings::MODE.to(Plan::Teach)],
    }),
    settings: &[settings::SECTION],
    doors: &[
        Door::new(Place::ChildHome, "my-scene", icons::LuSparkles, my_scene::MyScene::fresh)
            .only_if(prize::are_given),
        Door::new(Place::ChildHome, "say-it", icons::LuMessageCircle, say_it::SayIt::fresh),
        Door::new(Place::ChildHome, "my-path", icons::LuMap, path::Map::fresh).only_if(settings::is_taught),
    ],
};

#[cfg(test)]
mod tests {
    use lessons::{Picture, Variety, library};
    use ui::render;

    use crate::play::games::{GAMES, PUZZLES};
    use crate::play::lands::LANDS;
    use crate::play::things;

    #[test]
    fn every_built_in_picture_can_be_drawn() {
        let words = library::all(Variety::British).into_iter().flat_map(|list| list.words);
        let blank: Vec<_> = words
            .filter(|word| matches!(&word.picture, Some(Picture::Emoji(emoji)) if render::emoji_svg(emoji).is_none()))
            .collect();
        assert_eq!(blank, []);
    }

    #[test]
    fn every_game_and_land_has_a_line_for_each_step() {
        let steps = || (1..=10).map(|step| format!("n{step}")).chain(["begin".to_owned(), "end".to_owned()]);
        let lines = GAMES.iter().chain(&PUZZLES).flat_map(|game| steps().map(|which| game.line(&which)));
        let stories = LANDS.iter().flat_map(|land| (0..=10).map(|step| land.story(step)));
        assert_eq!(Vec::from_iter(lines.chain(stories).filter(|line| line.contains('⟦'))), [""; 0]);
        assert!(LANDS.iter().all(|land| land.artwork.stones().count() == 10));
    }

    #[test]
    fn stickers_keep_their_order() {
        let names = Vec::from_iter((0..31).map(|earlier| things::sticker_for(earlier).name));
        assert_eq!(
            names.join(" "),
            "butterfly rocket hedgehog rainbow octopus dinosaur sunflower penguin train unicorn \
             turtle strawberry owl castle dolphin balloon fox planet bee boat \
             panda toadstool parrot robot whale kite giraffe volcano dragon crown butterfly"
        );
    }

    #[test]
    fn every_thing_has_a_picture_and_words() {
        for thing in things::ALL {
            assert!(render::emoji_svg(thing.emoji).is_some(), "{thing:?}");
            assert!(!(thing.label() + &thing.call()).contains('⟦'), "{thing:?}");
        }
    }
}
