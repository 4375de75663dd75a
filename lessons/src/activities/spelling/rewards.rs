//! Stickers. One is earned by finishing, however many words were right.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sticker {
    pub emoji: &'static str,
    /// Its name in English, which is also the key to its name in any other language.
    pub name: &'static str,
}

macro_rules! stickers {
    ($($emoji:literal $name:literal)*) => { &[$(Sticker { emoji: $emoji, name: $name }),*] };
}

/// In the order in which they are earned.
pub const STICKERS: &[Sticker] = stickers! {
    "🦋" "butterfly"  "🚀" "rocket"     "🦔" "hedgehog"   "🌈" "rainbow"     "🐙" "octopus"   "🦕" "dinosaur"
    "🌻" "sunflower"  "🐧" "penguin"    "🚂" "train"      "🦄" "unicorn"     "🐢" "turtle"    "🍓" "strawberry"
    "🦉" "owl"        "🏰" "castle"     "🐬" "dolphin"    "🎈" "balloon"     "🦊" "fox"       "🪐" "planet"
    "🐝" "bee"        "⛵" "boat"       "🐼" "panda"      "🍄" "toadstool"   "🦜" "parrot"    "🤖" "robot"
    "🐳" "whale"      "🪁" "kite"       "🦒" "giraffe"    "🌋" "volcano"     "🐉" "dragon"    "👑" "crown"
};

/// The sticker for a child who had finished this many passes before. A full book starts again.
pub fn sticker_for(earlier_passes: usize) -> Sticker {
    STICKERS[earlier_passes % STICKERS.len()]
}
