//! Words laid out a letter to a tile.

use lessons::Picture;
use lessons::activities::spelling::Case;
use lessons::writing::Mark;
use ui::audio::letters::spell_out;

use crate::prelude::*;

/// With more letters than this, tiles would be too narrow to read.
const MOST_TILES: usize = 22;
const LARGEST_LETTER: f32 = 110.0;

/// One size for all of `count` tiles, or a wide letter alone would shrink and look as if it were of another case.
fn letter_size(count: usize, room: f32) -> f32 {
    (room / count.max(1) as f32).min(LARGEST_LETTER)
}

fn tile(letter: &str, size: f32, surface: Option<Surface>) -> Node {
    let face = lettering(letter, size).fill_width().max_width(size.max(72.0) * 1.05);
    Node { surface, ..face.radius(14.0) }
}

fn line(tiles: impl IntoIterator<Item = Node>) -> Node {
    row(tiles).gap(6.0).align_stretch().justify_centre()
}

/// Letters on tiles, and then `blanks` places to fill, the first of them marked.
pub(crate) fn letters(
    letters: &[String],
    blanks: usize,
    case: Case,
    room: f32,
    tone: impl Fn(usize) -> Tone,
) -> Node {
    if letters.len() + blanks > MOST_TILES {
        let blank = if blanks > 0 { "_" } else { "" };
        return line([fitted(case.apply(&letters.concat()) + blank, 48.0).bold()]);
    }
    let size = letter_size(letters.len() + blanks, room).min(room / 7.2);
    let filled = letters
        .iter()
        .enumerate()
        .map(|(index, letter)| tile(&case.apply(letter), size, Some(Surface::Raised(tone(index)))));
    let blank = |index: usize| {
        let underline = patch(Colour::Bold(Tone::Primary), 3.0).placed(0.2, 0.8, 0.6, 0.07);
        let gap = Node { is_gap: true, ..tile("", size, Some(Surface::Outlined(Tone::Sunken))) };
        gap.extend((index == 0).then_some(underline))
    };
    line(filled.chain((0..blanks).map(blank)))
}

/// The word alone, for a screen with no room to set the attempt over it. What was missed stands on tiles.
pub(super) fn corrected(marks: &[Mark], case: Case, room: f32) -> Node {
    let wanted = marks.iter().filter_map(|mark| Some((mark.wanted()?, matches!(mark, Mark::Right(_)))));
    let wanted = Vec::from_iter(wanted);
    if wanted.len() > MOST_TILES {
        let word = String::from_iter(marks.iter().filter_map(Mark::wanted));
        return line([fitted(case.apply(&word), 64.0).bold()]);
    }
    let size = letter_size(wanted.len(), room);
    let cell = |(letter, is_right): &(&str, bool)| {
        tile(&case.apply(letter), size, (!is_right).then_some(Surface::Raised(Tone::Sun)))
    };
    line(wanted.iter().map(cell)).gap(2.0)
}

/// The attempt over the word, letter under letter. Where they differ, the letters stand on tiles.
pub(super) fn comparison(marks: &[Mark], case: Case) -> Node {
    let size = letter_size(marks.len(), 440.0).min(62.0);
    let labelled = |label: String, side: fn(&Mark) -> Option<&str>, differing: Surface| {
        let cell = |mark: &Mark| {
            let is_right = matches!(mark, Mark::Right(_));
            let surface = side(mark).map_or(Surface::Outlined(Tone::Card), |_| differing);
            tile(&case.apply(side(mark).unwrap_or_default()), size, (!is_right).then_some(surface))
                .max_width(64.0)
        };
        let spelling = match marks.len() > MOST_TILES {
            true => line([fitted(case.apply(&marks.iter().filter_map(side).collect::<String>()), 40.0)]),
            false => line(marks.iter().map(cell)).gap(2.0),
        };
        let label = fitted(label, 18.0).bold().muted().share(1.0);
        row([label, spelling.share(4.0).min_width(0.0), Node::default().share(0.6)]).align_stretch().fill()
    };
    column([
        labelled(t!("spelling-you-wrote"), Mark::entered, Surface::Outlined(Tone::Sunken)),
        labelled(t!("spelling-the-word"), Mark::wanted, Surface::Raised(Tone::Sun)),
    ])
    .gap(4.0)
}

pub(crate) fn picture(world: &World, picture: Option<&Picture>, side: f32) -> Option<Node> {
    match picture? {
        Picture::Emoji(picture) => Some(emoji(picture, side).shrinkable()),
        Picture::Image(id) => Some(image(world.media(id)?, side * 1.25).shrinkable()),
    }
}

pub(super) fn entry_name(entry: &[String]) -> String {
    match entry {
        [] => t!("spelling-entry.empty"),
        letters => t!("spelling-entry", letters = spell_out(&letters.concat())),
    }
}

/// Its sentence with the word left out, wherever it stands.
pub(crate) fn sentence_with_gap(word: &Word) -> Option<String> {
    let (text, is_gap) = (word.text.to_lowercase(), |mark: char| !mark.is_alphanumeric() && mark != '\'');
    let hide = |piece: &str| {
        let bare = piece.trim_end_matches(is_gap);
        let lower = bare.to_lowercase();
        let gives_away = |own: &str| lower == own || (own.chars().count() > 2 && lower.starts_with(own));
        if text.split(is_gap).any(gives_away) && !bare.is_empty() {
            piece.replace(bare, "____")
        } else {
            piece.to_owned()
        }
    };
    (!word.sentence.is_empty()).then(|| word.sentence.split_inclusive(is_gap).map(hide).collect())
}
