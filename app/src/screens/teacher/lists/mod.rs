//! Word lists and rosters.

use crate::registry::Feature;

pub(crate) static FEATURE: Feature =
    Feature { strings: include_str!("../../../../locales/en/lists.ftl"), settings: &[], doors: &[] };
