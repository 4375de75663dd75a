//! The Quotations activity.

use crate::registry::Feature;

pub(crate) static FEATURE: Feature =
    Feature { strings: include_str!("../../../../locales/en/quiz.ftl"), settings: &[], doors: &[] };
