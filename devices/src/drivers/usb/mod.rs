//! Pens and switch boxes, through hidapi.

mod pen;
mod reader;

use std::collections::HashMap;
use std::ffi::CString;
use std::thread;
use std::time::{Duration, Instant};

use hidapi::{DeviceInfo, HidApi, HidDevice, HidError, MAX_REPORT_DESCRIPTOR_SIZE};

use self::reader::{Reader, Tie};
use crate::hub::Outlet;
use crate::{Declined, Decoder, Device, DeviceKind, Notice, Problem};

pub(super) const NAME: &str = "Pens and switch boxes";
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// udev sets a new device's permissions a moment after it appears.
const TRIES_BEFORE_COMPLAINING: u32 = 2;

const PERMISSION_REMEDY: &str = if cfg!(target_os = "macos") {
    "Allow Wordwren under Privacy & Security, Input Monitoring. Until then a pen works as the ordinary pointer."
} else {
    "Copy 70-wordwren.rules from Wordwren's packaging folder to /etc/udev/rules.d, then plug it in again. \
     Until then a pen works as the ordinary pointer."
};

enum Known {
    Open { tie: Tie, kind: DeviceKind, place: u32 },
    Locked { tries: u32 },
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
        let key = |info: &DeviceInfo| (info.path().to_owned(), info.vendor_id(), info.product_id());
        // In an order that lasts, so that two boxes are the same way round each day.
        let mut present = Vec::from_iter(self.api.device_list());
        present.sort_by_key(|info| (info.vendor_id(), info.product_id(), info.serial_number(), info.path()));
        // A device is listed once for each of its usages.
        present.dedup_by_key(|info| key(info));
        self.known.retain(|known, _| present.iter().any(|info| key(info) == *known));
        let mut problems = Vec::new();
        for info in present {
            let known = match self.known.remove(&key(info)) {
                Some(Known::Open { tie, kind, .. }) if !tie.holds() && !tie.has_been_read() => {
                    problems.extend(unreadable(info, kind));
                    Known::Unwanted
                }
                Some(Known::Open { tie, .. }) if !tie.holds() => self.try_device(info, 1, &mut problems),
                Some(Known::Locked { tries }) => {
                    self.try_device(info, tries.saturating_add(1), &mut problems)
                }
                Some(settled) => settled,
                None => self.try_device(info, 1, &mut problems),
            };
            self.known.insert(key(info), known);
        }
        problems.into_iter().map(Notice::Problem).collect()
    }

    fn try_device(&self, info: &DeviceInfo, tries: u32, problems: &mut Vec<Problem>) -> Known {
        let name = name_of(info);
        let mut usages = self.api.device_list().filter(|other| other.path() == info.path());
        // On Windows a pen that we cannot use is the system's, and nothing is wrong.
        let claims_to_be_pen = !cfg!(windows)
            && usages.any(|other| matches!((other.usage_page(), other.usage()), (0x0D, 1..=4 | 6)));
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
            Ok((handle, Ok(decoder))) => self.start_reading(handle, decoder, name),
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

    fn start_reading(&self, handle: HidDevice, decoder: Decoder, name: String) -> Known {
        let Some(kind) = decoder.kind() else { return Known::Unwanted };
        let place = if kind == DeviceKind::SwitchBox { self.free_place() } else { 1 };
        let (name, tie) = (if place > 1 { format!("{name} (box {place})") } else { name }, Tie::default());
        let reader = Reader::new(kind, &name, place, handle, decoder, tie.clone());
        self.outlet.attach(kind, &name, || Ok(reader));
        Known::Open { tie, kind, place }
    }

    /// The lowest that no box has, so that one which is plugged in again gets its own back.
    fn free_place(&self) -> u32 {
        let is_taken = |wanted| {
            let has_it = |known: &Known| matches!(known, Known::Open { kind: DeviceKind::SwitchBox, place, .. } if *place == wanted);
            self.known.values().any(has_it)
        };
        (1..).find(|place| !is_taken(*place)).unwrap_or(1)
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

/// It opened, and could not be read. So it is with the pens and touch screens that Windows keeps to itself. They work
/// through the window, so only a switch box is worth a word.
fn unreadable(info: &DeviceInfo, kind: DeviceKind) -> Option<Problem> {
    (kind == DeviceKind::SwitchBox).then(|| Problem {
        kind,
        device: name_of(info),
        cause: "it cannot be read".to_owned(),
        remedy: "Close any other program that uses it, then plug it in again.".to_owned(),
    })
}

fn name_of(info: &DeviceInfo) -> String {
    let product = info.product_string().map(str::trim).filter(|name| !name.is_empty());
    product.map_or_else(|| format!("{:04x}:{:04x}", info.vendor_id(), info.product_id()), str::to_owned)
}

/// Linux shows anyone a device's descriptor, which tells a locked light gun from a mouse that is best left alone.
fn published_descriptor(info: &DeviceInfo) -> Option<Vec<u8>> {
    let node = info.path().to_str().ok()?.strip_prefix("/dev/")?;
    std::fs::read(format!("/sys/class/hidraw/{node}/device/report_descriptor")).ok()
}
