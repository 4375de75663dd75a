//! Backups, checking and the class folder.

use crate::registry::Feature;

pub(crate) static FEATURE: Feature =
    Feature { strings: include_str!("../../../../locales/en/data.ftl"), settings: &[], doors: &[] };
