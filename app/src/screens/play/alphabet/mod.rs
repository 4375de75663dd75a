//! The Alphabet activity.

use crate::registry::Feature;

pub(crate) static FEATURE: Feature =
    Feature { strings: include_str!("../../../../locales/en/alphabet.ftl"), settings: &[], doors: &[] };
