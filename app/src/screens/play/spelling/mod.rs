//! The Spelling activity.

use crate::registry::Feature;

pub(crate) static FEATURE: Feature =
    Feature { strings: include_str!("../../../../locales/en/spelling.ftl"), settings: &[], doors: &[] };
