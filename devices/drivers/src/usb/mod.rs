//! Pens and switch boxes, through hidapi.

mod pen;
mod reader;

use std::collections::HashMap;
use std::ffi::CString;
use std::thread;
use std::time::{Duration, Instant};

use devices::{Device, DeviceKind, DeviceNotice, Problem};
use hidapi::{DeviceInfo, HidApi, HidDevice, HidError, MAX_REPORT_DESCRIPTOR_SIZE};

use self::reader::{HidReader, ReaderLink};
use crate::hid::{DescriptorError, HidDecoder};
use crate::hub::DriverHost;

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

enum UsbState {
    Open { link: ReaderLink, kind: DeviceKind, box_number: u32 },
    Locked { tries: u32 },
    Unwanted,
}

/// hidapi has no hot-plug events, so this looks for new paths. Its thread lasts as long as the hub,
/// because on macOS hidapi belongs to the thread that started it.
pub(super) struct UsbWatcher {
    api: HidApi,
    host: DriverHost,
    known: HashMap<(CString, u16, u16), UsbState>,
    next_look: Instant,
}

impl UsbWatcher {
    pub(super) fn open(host: DriverHost) -> Result<Self, Problem> {
        let api = HidApi::new().map_err(|error| Problem {
            kind: DeviceKind::Pen,
            device: NAME.to_owned(),
            cause: format!("they cannot be listed ({error})"),
            remedy: "A pen still works as the ordinary pointer.".to_owned(),
        })?;
        Ok(Self { api, host, known: HashMap::new(), next_look: Instant::now() })
    }

    fn look(&mut self) -> Vec<DeviceNotice> {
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
                Some(UsbState::Open { link, kind, .. }) if !link.is_shared() && !link.has_been_read() => {
                    // Windows lets its own pens and touch screens be opened but not read. They work through the
                    // window, so only a switch box is reported.
                    if kind == DeviceKind::SwitchBox {
                        problems.push(unreadable_box(info));
                    }
                    UsbState::Unwanted
                }
                Some(UsbState::Open { link, .. }) if !link.is_shared() => {
                    self.try_device(info, 1, &mut problems)
                }
                Some(UsbState::Locked { tries }) => {
                    self.try_device(info, tries.saturating_add(1), &mut problems)
                }
                Some(settled) => settled,
                None => self.try_device(info, 1, &mut problems),
            };
            self.known.insert(key(info), known);
        }
        problems.into_iter().map(DeviceNotice::Problem).collect()
    }

    fn try_device(&self, info: &DeviceInfo, tries: u32, problems: &mut Vec<Problem>) -> UsbState {
        let name = name_of(info);
        let mut usages = self.api.device_list().filter(|other| other.path() == info.path());
        // On Windows a pen that we cannot use is the system's, and nothing is wrong.
        let claims_to_be_pen = !cfg!(windows)
            && usages.any(|other| matches!((other.usage_page(), other.usage()), (0x0D, 1..=4 | 6)));
        let published = published_descriptor(info).map(|descriptor| HidDecoder::new(&descriptor));
        let is_wanted = match &published {
            Some(decoder) => decoder.as_ref().is_ok_and(|decoder| decoder.kind().is_some()),
            // Opening a keyboard would make macOS ask for permission to monitor it.
            None => (info.usage_page(), info.usage()) != (0x01, 0x06),
        };
        let declined = |reason: DescriptorError| Problem {
            kind: DeviceKind::Pen,
            device: name.clone(),
            cause: reason.to_string(),
            remedy: "It can still work as the ordinary pointer.".to_owned(),
        };
        if !is_wanted {
            if claims_to_be_pen && let Some(Err(reason)) = published {
                problems.push(declined(reason));
            }
            return UsbState::Unwanted;
        }
        match self.open_device(info) {
            Ok((handle, Ok(decoder))) => self.start_reading(handle, decoder, name),
            Ok((_, Err(reason))) => {
                if claims_to_be_pen {
                    problems.push(declined(reason));
                }
                UsbState::Unwanted
            }
            Err(_) if published.is_none() && !claims_to_be_pen && tries > TRIES_BEFORE_COMPLAINING => {
                UsbState::Unwanted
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
                UsbState::Locked { tries }
            }
        }
    }

    fn open_device(
        &self,
        info: &DeviceInfo,
    ) -> Result<(HidDevice, Result<HidDecoder, DescriptorError>), HidError> {
        let handle = self.api.open_path(info.path())?;
        let mut descriptor = [0; MAX_REPORT_DESCRIPTOR_SIZE];
        let length = handle.get_report_descriptor(&mut descriptor)?;
        Ok((handle, HidDecoder::new(&descriptor[..length.min(descriptor.len())])))
    }

    fn start_reading(&self, handle: HidDevice, decoder: HidDecoder, name: String) -> UsbState {
        let Some(kind) = decoder.kind() else { return UsbState::Unwanted };
        let box_number = if kind == DeviceKind::SwitchBox { self.free_box_number() } else { 1 };
        let name = if box_number > 1 { format!("{name} (box {box_number})") } else { name };
        let link = ReaderLink::default();
        let reader = HidReader::new(kind, &name, box_number, handle, decoder, link.clone());
        self.host.attach(kind, &name, || Ok(reader));
        UsbState::Open { link, kind, box_number }
    }

    /// The lowest unused number, so that a box which is plugged in again gets its old one back.
    fn free_box_number(&self) -> u32 {
        let is_taken = |wanted| {
            let has_it = |known: &UsbState| matches!(known, UsbState::Open { kind: DeviceKind::SwitchBox, box_number, .. } if *box_number == wanted);
            self.known.values().any(has_it)
        };
        (1..).find(|box_number| !is_taken(*box_number)).unwrap_or(1)
    }
}

impl Device for UsbWatcher {
    fn read(&mut self, patience: Duration) -> Option<Vec<DeviceNotice>> {
        thread::sleep(patience.min(self.next_look.saturating_duration_since(Instant::now())));
        if Instant::now() < self.next_look {
            return Some(Vec::new());
        }
        self.next_look = Instant::now() + LOOK_EVERY;
        Some(self.look())
    }
}

fn unreadable_box(info: &DeviceInfo) -> Problem {
    Problem {
        kind: DeviceKind::SwitchBox,
        device: name_of(info),
        cause: "it cannot be read".to_owned(),
        remedy: "Close any other program that uses it, then plug it in again.".to_owned(),
    }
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
