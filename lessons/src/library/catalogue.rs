//! The registry of built-in lists. Attempts and assignments hold these ids, so an id never changes.

use super::BuiltIn;

macro_rules! lists {
    ($($file:literal)*) => {
        &[$(BuiltIn {
            id: concat!("built-in-", $file),
            source: crate::bundled!(include_str, concat!("content/lists/", $file, ".txt")),
        }),*]
    };
}

pub(super) static LISTS: &[BuiltIn] = lists! {
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
    "year-1" "year-2" "years-3-4" "years-5-6"
    "dolch-pre-primer" "dolch-primer" "dolch-grade-1" "dolch-grade-2" "dolch-grade-3"
};
