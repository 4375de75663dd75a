//! Rewrites a descriptor as one that hidreport reads rightly.
//!
//! Left alone, hidreport rejects slips that operating systems forgive, reads a two-byte Logical Maximum above
//! 32767 as negative, panics on a missing usage page, and allocates whatever a count or a usage range asks for.

use super::DescriptorError;

const INPUT: u8 = 0x80;
const OUTPUT: u8 = 0x90;
const FEATURE: u8 = 0xB0;
const COLLECTION: u8 = 0xA0;
const END_COLLECTION: u8 = 0xC0;
const USAGE_PAGE: u8 = 0x04;
const LOGICAL_MINIMUM: u8 = 0x14;
const LOGICAL_MAXIMUM: u8 = 0x24;
const REPORT_SIZE: u8 = 0x74;
const REPORT_ID: u8 = 0x84;
const REPORT_COUNT: u8 = 0x94;
const PUSH: u8 = 0xA4;
const POP: u8 = 0xB4;
const USAGE: u8 = 0x08;
const USAGE_MINIMUM: u8 = 0x18;
const USAGE_MAXIMUM: u8 = 0x28;
const LONG_ITEM: u8 = 0xFE;
const CONSTANT: u32 = 1;

const MOST_USAGES: usize = 256;
const MOST_FIELDS: u64 = 8192;
const MOST_BITS: u64 = 1 << 20;
const DEEPEST: usize = 32;

#[derive(Clone, Copy, Default)]
struct ItemValue {
    unsigned: u32,
    bytes: usize,
}

impl ItemValue {
    fn signed(self) -> i32 {
        let spare = 32 - 8 * self.bytes.max(1);
        (self.unsigned << spare) as i32 >> spare
    }
}

#[derive(Clone, Copy, Default)]
struct Globals {
    page: u32,
    minimum: ItemValue,
    maximum: ItemValue,
    size: u32,
    count: u32,
    id: u8,
}

#[derive(Clone, Copy)]
struct Usage {
    page: u32,
    id: u32,
    names_its_page: bool,
}

#[derive(Default)]
struct Rewriter {
    written: Vec<u8>,
    globals: Globals,
    pushed: Vec<Globals>,
    usages: Vec<Usage>,
    range_start: Option<u32>,
    depth: usize,
    fields: u64,
    bits: u64,
}

pub(super) fn repair(descriptor: &[u8]) -> Result<Vec<u8>, DescriptorError> {
    if descriptor.is_empty() {
        return Err(DescriptorError::Empty);
    }
    if descriptor.len() > usize::from(u16::MAX) {
        return Err(DescriptorError::TooBig);
    }
    let mut rewriter = Rewriter::default();
    rewriter.write(USAGE_PAGE, 0);
    let mut offset = 0;
    while let Some(&header) = descriptor.get(offset) {
        let bytes = match header {
            LONG_ITEM => 2 + usize::from(descriptor.get(offset + 1).copied().unwrap_or(0)),
            _ => [0, 1, 2, 4][usize::from(header & 3)],
        };
        let data = descriptor.get(offset + 1..offset + 1 + bytes).ok_or(DescriptorError::CutShort(offset))?;
        let unsigned = data.iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte));
        rewriter.take(header & !3, ItemValue { unsigned, bytes });
        if rewriter.fields > MOST_FIELDS || rewriter.bits > MOST_BITS || rewriter.depth > DEEPEST {
            return Err(DescriptorError::TooBig);
        }
        offset += 1 + bytes;
    }
    Ok(rewriter.written)
}

impl Rewriter {
    fn take(&mut self, tag: u8, value: ItemValue) {
        let number = value.unsigned;
        match tag {
            USAGE_PAGE => self.globals.page = number & 0xFFFF,
            LOGICAL_MINIMUM => self.globals.minimum = value,
            LOGICAL_MAXIMUM => self.globals.maximum = value,
            REPORT_SIZE => self.globals.size = number,
            REPORT_COUNT => self.globals.count = number,
            REPORT_ID => self.globals.id = number as u8,
            PUSH => self.pushed.push(self.globals),
            POP => self.globals = self.pushed.pop().unwrap_or(self.globals),
            USAGE => self.add_usages(number, value),
            USAGE_MINIMUM => self.range_start = Some(number),
            USAGE_MAXIMUM => self.add_usages(self.range_start.unwrap_or(0), value),
            INPUT => self.input(number),
            COLLECTION => {
                self.usages.truncate(1);
                self.write_usages();
                self.written.extend([COLLECTION | 1, number as u8]);
                self.depth += 1;
            }
            END_COLLECTION if self.depth > 0 => {
                self.written.push(END_COLLECTION);
                self.depth -= 1;
            }
            _ => {}
        }
        if matches!(tag, INPUT | OUTPUT | FEATURE | COLLECTION | END_COLLECTION) {
            self.usages.clear();
            self.range_start = None;
        }
    }

    fn add_usages(&mut self, first: u32, last: ItemValue) {
        let names_its_page = last.bytes == 4;
        let page = if names_its_page { last.unsigned >> 16 } else { self.globals.page };
        let ids = (first & 0xFFFF..=last.unsigned & 0xFFFF).take(MOST_USAGES - self.usages.len());
        self.usages.extend(ids.map(|id| Usage { page, id, names_its_page }));
    }

    fn input(&mut self, flags: u32) {
        let Globals { minimum, maximum, size, count, id, .. } = self.globals;
        let bits = u64::from(size) * u64::from(count);
        self.bits = self.bits.saturating_add(bits);
        if bits == 0 {
            return;
        }
        let is_padding =
            flags & CONSTANT != 0 || self.usages.is_empty() || size > 32 || count as usize > MOST_USAGES;
        if !is_padding {
            self.fields += u64::from(count);
            self.write_usages();
        }
        let maximum = if minimum.signed() < 0 { maximum.signed() as u32 } else { maximum.unsigned };
        self.write(LOGICAL_MINIMUM, minimum.signed() as u32);
        self.write(LOGICAL_MAXIMUM, maximum);
        self.write(REPORT_SIZE, size);
        self.write(REPORT_COUNT, count);
        if id != 0 {
            self.written.extend([REPORT_ID | 1, id]);
        }
        self.write(INPUT, if is_padding { CONSTANT } else { flags });
    }

    fn write_usages(&mut self) {
        // As in Linux, a page that is named after its usages still applies to them.
        let page = self.globals.page;
        let unsettled = self.usages.iter_mut().rev().filter(|usage| !usage.names_its_page);
        for usage in unsettled.take_while(|usage| usage.page != page) {
            usage.page = page;
        }
        for usage in std::mem::take(&mut self.usages) {
            self.write(USAGE, usage.page << 16 | usage.id);
        }
    }

    fn write(&mut self, tag: u8, value: u32) {
        self.written.push(tag | 3);
        self.written.extend(value.to_le_bytes());
    }
}
