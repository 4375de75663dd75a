//! Pens and switch boxes, through hidapi.

mod pen;
mod reader;

use std::collections::HashMap;
use std::ffi::CString;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use hidapi::{DeviceInfo, HidApi, HidDevice, HidError, MAX_REPORT_DESCRIPTOR_SIZE};

use self::reader::{Reader, is_tied};
use crate::hub::Outlet;
use crate::{Declined, Decoder, Device, DeviceKind, Notice, Problem};

pub(super) const NAME: &str = "Pens and switch boxes";
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// udev sets a new device's permissions a moment after it appears.
const TRIES_BEFORE_COMPLAINING: u32 = 2;

const PERMISSION_REMEDY: &str = if cfg!(target_os = "macos") {
    "Allow Wordwren under Privacy & Security, Input Monitoring. Until then a pen works as the ordinary pointer."
} else if cfg!(windows) {
    "Windows keeps pens to itself, so it works as the ordinary pointer."
} else {
    "Copy 70-wordwren.rules from Wordwren's packaging folder to /etc/udev/rules.d, then plug it in again. \
     Until then a pen works as the ordinary pointer."
};

enum Known {
    /// Shared with its reader. Either lets go when it finds that the device has gone.
    Open(Arc<()>),
    Locked {
        tries: u32,
    },
    Unwanted,
}

/// hidapi has no hot-plug events, so this looks for new paths. Its thread lasts as long as the hub,
/// because on macOS hidapi belongs to the thread that started it.
pub(super) struct Watcher {
    api: HidApi,
    outlet: Outlet,
    known: HashMap<(CString, u16, u16), Known>,
    next_look: Instant,
}

impl Watcher {
    pub(super) fn open(outlet: Outlet) -> Result<Self, Problem> {
        let api = HidApi::new().map_err(|error| Problem {
            kind: DeviceKind::Pen,
            device: NAME.to_owned(),
            cause: format!("they cannot be listed ({error})"),
            remedy: "A pen still works as the ordinary pointer.".to_owned(),
        })?;
        Ok(Self { api, outlet, known: HashMap::new(), next_look: Instant::now() })
    }

    fn look(&mut self) -> Vec<Notice> {
        if self.api.refresh_devices().is_err() {
            return Vec::new();
        }
        let mut before = std::mem::take(&mut self.known);
        let mut problems = Vec::new();
        for info in self.api.device_list() {
            // A device is listed once for each of its usages.
            let key = (info.path().to_owned(), info.vendor_id(), info.product_id());
            if self.known.contains_key(&key) {
                continue;
            }
            let known = match before.remove(&key) {
                Some(Known::Open(tie)) if is_tied(&tie) => Known::Open(tie),
                Some(Known::Unwanted) => Known::Unwanted,
                Some(Known::Locked { tries }) => {
                    self.try_device(info, tries.saturating_add(1), &mut problems)
                }
                _ => self.try_device(info, 1, &mut problems),
            };
            self.known.insert(key, known);
        }
        problems.into_iter().map(Notice::Problem).collect()
    }

    fn try_device(&self, info: &DeviceInfo, tries: u32, problems: &mut Vec<Problem>) -> Known {
        let product = info.product_string().map(str::trim).filter(|name| !name.is_empty());
        let name = product
            .map_or_else(|| format!("{:04x}:{:04x}", info.vendor_id(), info.product_id()), str::to_owned);
        let mut usages = self.api.device_list().filter(|other| other.path() == info.path());
        let claims_to_be_pen =
            usages.any(|other| matches!((other.usage_page(), other.usage()), (0x0D, 1..=4 | 6)));
        let published = published_descriptor(info).map(|descriptor| Decoder::new(&descriptor));
        let is_wanted = match &published {
            Some(decoder) => decoder.as_ref().is_ok_and(|decoder| decoder.kind().is_some()),
            // Opening a keyboard would make macOS ask for leave to watch it.
            None => (info.usage_page(), info.usage()) != (0x01, 0x06),
        };
        let declined = |reason: Declined| Problem {
            kind: DeviceKind::Pen,
            device: name.clone(),
            cause: reason.to_string(),
            remedy: "It can still work as the ordinary pointer.".to_owned(),
        };
        if !is_wanted {
            problems.extend(published.and_then(Result::err).filter(|_| claims_to_be_pen).map(declined));
            return Known::Unwanted;
        }
        match self.open_device(info) {
            Ok((handle, Ok(decoder))) => self.start_reading(handle, decoder, &name),
            Ok((_, Err(reason))) => {
                problems.extend(claims_to_be_pen.then(|| declined(reason)));
                Known::Unwanted
            }
            Err(_) if published.is_none() && !claims_to_be_pen && tries > TRIES_BEFORE_COMPLAINING => {
                Known::Unwanted
            }
            Err(error) => {
                if tries == TRIES_BEFORE_COMPLAINING && (published.is_some() || claims_to_be_pen) {
                    // hidapi's message ends with the system's reason, which is all that a teacher needs.
                    let error = error.to_string();
                    let cause =
                        format!("it cannot be opened ({})", error.rsplit(": ").next().unwrap_or(&error));
                    problems.push(Problem {
                        kind: DeviceKind::Pen,
                        device: name,
                        cause,
                        remedy: PERMISSION_REMEDY.to_owned(),
                    });
                }
                Known::Locked { tries }
            }
        }
    }

    fn open_device(&self, info: &DeviceInfo) -> Result<(HidDevice, Result<Decoder, Declined>), HidError> {
        let handle = self.api.open_path(info.path())?;
        let mut descriptor = [0; MAX_REPORT_DESCRIPTOR_SIZE];
        let length = handle.get_report_descriptor(&mut descriptor)?;
        Ok((handle, Decoder::new(&descriptor[..length.min(descriptor.len())])))
    }

    fn start_reading(&self, handle: HidDevice, decoder: Decoder, name: &str) -> Known {
        let Some(kind) = decoder.kind() else { return Known::Unwanted };
        let tie = Arc::new(());
        let known = Known::Open(tie.clone());
        let reader = Reader::new(kind, name, handle, decoder, tie);
        self.outlet.attach(kind, name, || Ok(reader));
        known
    }
}

impl Device for Watcher {
    fn read(&mut self, patience: Duration) -> Option<Vec<Notice>> {
        thread::sleep(patience.min(self.next_look.saturating_duration_since(Instant::now())));
        if Instant::now() < self.next_look {
            return Some(Vec::new());
        }
        self.next_look = Instant::now() + LOOK_EVERY;
        Some(self.look())
    }
}

/// Linux shows anyone a device's descriptor, which tells a locked light gun from a mouse that is best left alone.
fn published_descriptor(info: &DeviceInfo) -> Option<Vec<u8>> {
    let node = info.path().to_str().ok()?.strip_prefix("/dev/")?;
    std::fs::read(format!("/sys/class/hidraw/{node}/device/report_descriptor")).ok()
}
