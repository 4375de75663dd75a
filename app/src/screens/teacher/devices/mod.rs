//! Devices, and fitting them to a child.

use crate::registry::Feature;

pub(crate) static FEATURE: Feature = Feature {
    strings: include_str!("../../../../locales/en/devices.ftl"),
    settings: &[crate::settings::access::SECTION],
    doors: &[],
};
