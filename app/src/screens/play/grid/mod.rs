//! The Word grid activity.

use crate::registry::Feature;

pub(crate) static FEATURE: Feature =
    Feature { strings: include_str!("../../../../locales/en/grid.ftl"), settings: &[], doors: &[] };
