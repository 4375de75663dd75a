//! The embedded pronunciations, whose format `scripts/build-lexicon.py` describes.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::Variety;
use crate::bundled::Bundled;
use crate::writing::letters;

static LEXICON: Bundled<str> = crate::bundled!(include_str, "content/sounds/lexicon.txt");
static HOMOPHONES: &str = include_str!("../../content/sounds/homophones.txt");

/// Each word of each line of [`HOMOPHONES`], in order.
static SETS_BY_WORD: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let words = |line: &'static str| line.split(' ').skip(1).map(move |word| (word, line));
    let mut sets = Vec::from_iter(HOMOPHONES.lines().flat_map(words));
    sets.sort_unstable_by_key(|(word, _)| *word);
    sets
});

/// The pronunciations listed for a word in lower case, each with its marks of use.
pub(super) fn listed(word: &str, variety: Variety) -> Vec<&'static str> {
    let mut lines = LEXICON.text();
    while !lines.is_empty() {
        let middle = &lines.as_bytes()[..lines.len() / 2];
        let start = middle.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let (line, after) = lines[start..].split_once('\n').unwrap_or_default();
        let mut fields = line.split(' ');
        match fields.next().unwrap_or_default().cmp(word) {
            std::cmp::Ordering::Less => lines = after,
            std::cmp::Ordering::Greater => lines = &lines[..start],
            std::cmp::Ordering::Equal => {
                let field = fields.take(1 + variety as usize).filter(|field| *field != "=").last();
                let forms = field.filter(|field| *field != "-");
                return forms.into_iter().flat_map(|forms| forms.split('/')).collect();
            }
        }
    }
    Vec::new()
}

/// The other everyday and common words that can sound just like this one.
pub fn homophones(word: &str, variety: Variety) -> Vec<&'static str> {
    let (word, accent) = (letters::fold(word), if variety == Variety::British { "< " } else { "> " });
    let from = SETS_BY_WORD.partition_point(|(one, _)| *one < word.as_str());
    let sets = SETS_BY_WORD[from..].iter().take_while(|(one, _)| *one == word);
    let sets = sets.filter_map(|(_, line)| line.strip_prefix(accent));
    sets.flat_map(|set| set.split(' ')).filter(|other| *other != word).sorted().dedup().collect()
}
