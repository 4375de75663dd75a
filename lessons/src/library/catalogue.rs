//! The registry of built-in lists. Attempts and assignments hold these ids, so an id never changes.

use super::BuiltIn;

macro_rules! lists {
    ($($file:literal)*) => {
        &[$(BuiltIn {
            id: concat!("built-in-", $file),
            source: include_str!(concat!("../../content/lists/", $file, ".txt")),
        }),*]
    };
}

pub(super) static LISTS: &[BuiltIn] = lists! {
    "01" "02" "03"
};
