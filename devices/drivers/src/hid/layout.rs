//! Where one report keeps its positions and buttons.

use hidreport::{ArrayField, Field, FieldAttributes, Report, ReportDescriptor, VariableField};

use super::field::{self, BUTTON_PAGE, UsageCode, application, code};

const DESKTOP: u16 = 0x01;
const DIGITIZER: u16 = 0x0D;
const X: UsageCode = (DESKTOP, 0x30);
const Y: UsageCode = (DESKTOP, 0x31);
const HAT: UsageCode = (DESKTOP, 0x39);
const PRESSURE: UsageCode = (DIGITIZER, 0x30);
const IN_RANGE: UsageCode = (DIGITIZER, 0x32);
const TIP: UsageCode = (DIGITIZER, 0x42);
const BARREL: UsageCode = (DIGITIZER, 0x44);
const CONTACT_ID: UsageCode = (DIGITIZER, 0x51);
const FIRST_BUTTON: UsageCode = (BUTTON_PAGE, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReportKind {
    /// It has a position before it is pressed: a pen, light pen or light gun.
    Hovering,
    /// A touch screen or whiteboard.
    Touch,
    TouchPad,
    Switches,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contact {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) tip: bool,
    pub(crate) in_range: Option<bool>,
    pub(crate) id: Option<i64>,
}

#[derive(Debug)]
pub(crate) struct DecodedReport {
    pub(crate) kind: ReportKind,
    pub(crate) contacts: Vec<Contact>,
    pub(crate) buttons: Vec<(String, bool)>,
}

#[derive(Debug)]
struct ContactFields {
    x: VariableField,
    y: VariableField,
    tip: Option<VariableField>,
    in_range: Option<VariableField>,
    id: Option<VariableField>,
}

#[derive(Debug)]
pub(super) struct ReportLayout {
    pub(super) kind: ReportKind,
    id: Option<u8>,
    contacts: Vec<ContactFields>,
    buttons: Vec<(String, VariableField)>,
    button_lists: Vec<ArrayField>,
}

impl ReportLayout {
    pub(super) fn all(descriptor: &ReportDescriptor) -> Vec<Self> {
        descriptor.input_reports().iter().filter_map(Self::of).collect()
    }

    fn of(report: &impl Report) -> Option<Self> {
        let (mut values, mut button_lists) = (Vec::new(), Vec::new());
        for field in report.fields() {
            match field {
                Field::Variable(value) => values.push(value),
                Field::Array(list) if list.usages().iter().any(|&usage| code(usage).0 == BUTTON_PAGE) => {
                    button_lists.push(list.clone());
                }
                _ => {}
            }
        }
        let collections = values.first().map(|value| &value.collections);
        let kind = match application(collections.or(button_lists.first().map(|list| &list.collections))?)? {
            // Pointer and mouse; then digitizer, pen and light pen.
            (DESKTOP, 0x01 | 0x02) | (DIGITIZER, 0x01..=0x03) => ReportKind::Hovering,
            (DIGITIZER, 0x04 | 0x06) => ReportKind::Touch,
            (DIGITIZER, 0x05) => ReportKind::TouchPad,
            // Keyboards and keypads reach the window, and whatever has two axes is gilrs's.
            (DESKTOP, 0x06 | 0x07) => return None,
            _ if axes(&values) >= 2 => return None,
            _ => ReportKind::Switches,
        };
        let contacts = if kind == ReportKind::Switches { Vec::new() } else { contacts(&values) };
        let is_tip = |value: &VariableField| {
            contacts.iter().any(|contact| contact.tip.as_ref().is_some_and(|tip| tip.bits == value.bits))
        };
        let named = |&value: &&VariableField| match code(value.usage) {
            _ if is_tip(value) => None,
            BARREL => Some(("barrel".to_owned(), value.clone())),
            (BUTTON_PAGE, number @ 1..) => Some((number.to_string(), value.clone())),
            _ => None,
        };
        let mut buttons: Vec<_> = values.iter().filter_map(named).collect();
        // Spare bits repeat the last usage, and would undo its every press.
        buttons.dedup_by(|later, first| later.0 == first.0);
        let usable = match kind {
            ReportKind::Switches => !buttons.is_empty() || !button_lists.is_empty(),
            _ => !contacts.is_empty(),
        };
        usable.then(|| Self { kind, id: report.report_id().map(u8::from), contacts, buttons, button_lists })
    }

    pub(super) fn read(&self, report: &[u8]) -> Option<DecodedReport> {
        if self.id.is_some() && self.id != report.first().copied() {
            return None;
        }
        let contact = |fields: &ContactFields| {
            Some(Contact {
                x: field::share(&fields.x, report)?,
                y: field::share(&fields.y, report)?,
                tip: fields.tip.as_ref().map_or(Some(false), |tip| field::is_on(tip, report))?,
                in_range: field::optional(&fields.in_range, report).map(|value| value > 0),
                id: field::optional(&fields.id, report),
            })
        };
        let buttons =
            self.buttons.iter().filter_map(|(name, bit)| Some((name.clone(), field::is_on(bit, report)?)));
        let listed = self.button_lists.iter().flat_map(|list| field::listed_buttons(list, report));
        Some(DecodedReport {
            kind: self.kind,
            contacts: self.contacts.iter().map_while(contact).collect(),
            buttons: buttons.chain(listed).collect(),
        })
    }
}

fn axes(values: &[&VariableField]) -> usize {
    let count = |value: &&VariableField| match code(value.usage) {
        HAT => 2,
        (DESKTOP, 0x30..=0x38) => usize::from(value.is_absolute()),
        _ => 0,
    };
    values.iter().map(count).sum()
}

/// Each finger has a collection of its own. A lone pen's switches may lie outside its collection.
fn contacts(values: &[&VariableField]) -> Vec<ContactFields> {
    let together = |a: &VariableField, b: &VariableField| a.collections.last() == b.collections.last();
    let mut xs: Vec<_> =
        values.iter().filter(|value| code(value.usage) == X && value.is_absolute()).collect();
    xs.dedup_by(|later, first| together(later, first));
    let contact = |x: &&&VariableField| {
        let find = |wanted: UsageCode| {
            let mut found = values.iter().filter(|value| code(value.usage) == wanted && value.is_absolute());
            found.find(|value| xs.len() == 1 || together(value, x)).map(|&value| value.clone())
        };
        let tip = find(TIP).or_else(|| find(FIRST_BUTTON)).or_else(|| find(PRESSURE));
        Some(ContactFields {
            x: (**x).clone(),
            y: find(Y)?,
            tip,
            in_range: find(IN_RANGE),
            id: find(CONTACT_ID),
        })
    };
    xs.iter().filter_map(contact).collect()
}
