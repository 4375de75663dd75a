//! One value in a report.

use hidreport::{ArrayField, Collection, Usage, VariableField};

/// A usage page and a usage on it.
pub(super) type UsageCode = (u16, u16);

pub(super) const BUTTON_PAGE: u16 = 0x09;

pub(super) fn code(usage: Usage) -> UsageCode {
    (usage.usage_page.into(), usage.usage_id.into())
}

/// What the outermost collection says that the device is.
pub(super) fn application(collections: &[Collection]) -> Option<UsageCode> {
    collections.first()?.usages().first().copied().map(code)
}

fn number(field: &VariableField, report: &[u8]) -> Option<i64> {
    // hidreport panics on a short report.
    if field.bits.end > report.len() * 8 {
        return None;
    }
    let value = field.extract(report).ok()?;
    Some(if field.is_signed() { i32::from(&value).into() } else { u32::from(&value).into() })
}

pub(super) fn optional(field: &Option<VariableField>, report: &[u8]) -> Option<i64> {
    number(field.as_ref()?, report)
}

pub(super) fn is_on(field: &VariableField, report: &[u8]) -> Option<bool> {
    number(field, report).map(|value| value > 0)
}

/// Where the value lies in its range, from 0 to 1. Real devices report outside their ranges.
pub(super) fn share(field: &VariableField, report: &[u8]) -> Option<f32> {
    let (minimum, maximum) = (i32::from(field.logical_minimum), i32::from(field.logical_maximum));
    let maximum = if minimum < 0 { f64::from(maximum) } else { f64::from(maximum as u32) };
    let (along, span) = (number(field, report)? as f64 - f64::from(minimum), maximum - f64::from(minimum));
    (span > 0.0).then(|| (along / span).clamp(0.0, 1.0) as f32)
}

/// The state of every button in a field that lists the ones held down.
pub(super) fn listed_buttons(field: &ArrayField, report: &[u8]) -> Vec<(String, bool)> {
    if field.is_signed() || field.bits.end > report.len() * 8 {
        return Vec::new();
    }
    let held: Vec<i64> =
        field.extract(report).unwrap_or_default().iter().map(|value| u32::from(value).into()).collect();
    let numbered =
        field.usages().iter().map(|&usage| code(usage)).zip(i64::from(i32::from(field.logical_minimum))..);
    let buttons = numbered.filter(|&((page, id), _)| page == BUTTON_PAGE && id > 0);
    buttons.map(|((_, id), value)| (id.to_string(), held.contains(&value))).collect()
}
