//! Reads numbers however they are written, so that 8, VIII, eight and eighth agree.

const CARDINALS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty";
const ORDINALS: &str = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";
const TENS: &str = "thirty forty fifty sixty seventy eighty ninety hundred";
const ROMAN_UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub(super) value: usize,
    /// It is an English word, which can be misspelt. Figures cannot.
    pub(super) spelt_out: bool,
}

/// Roman numerals stop at XXXIX, which is enough for monarchs and spares words such as "mix".
pub(super) fn read(word: &str) -> Option<Number> {
    let place = |list: &str| list.split_whitespace().position(|number| number == word);
    let spelt =
        place(CARDINALS).or_else(|| place(ORDINALS)).or_else(|| place(TENS).map(|tens| 30 + 10 * tens));
    let figures = || {
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
        digits.unwrap_or(word).parse().ok().or_else(|| roman(word))
    };
    spelt.or_else(figures).map(|value| Number { value, spelt_out: spelt.is_some() })
}

/// One word, or two such as "twenty one".
pub(super) fn read_words(words: &[String]) -> Option<usize> {
    match words {
        [only] => Some(read(only)?.value),
        [tens, units] => {
            let (tens, units) = (read(tens).filter(|tens| tens.spelt_out)?.value, read(units)?.value);
            ((20..100).contains(&tens) && (1..10).contains(&units)).then_some(tens + units)
        }
        _ => None,
    }
}

/// The ways of saying a number up to twenty, such as `eight` and `eighth`.
pub(super) fn names(value: usize) -> impl Iterator<Item = &'static str> {
    [CARDINALS, ORDINALS].into_iter().filter_map(move |list| list.split_whitespace().nth(value))
}

fn roman(word: &str) -> Option<usize> {
    let units = word.trim_start_matches('x');
    let value = 10 * (word.len() - units.len()) + ROMAN_UNITS.iter().position(|numeral| *numeral == units)?;
    (1..40).contains(&value).then_some(value)
}
