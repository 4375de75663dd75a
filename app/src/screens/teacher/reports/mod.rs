//! Progress reports.

use crate::registry::Feature;

pub(crate) static FEATURE: Feature =
    Feature { strings: include_str!("../../../../locales/en/reports.ftl"), settings: &[], doors: &[] };
