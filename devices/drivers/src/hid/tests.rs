use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::*;

const LIGHT_PEN: &str =
    "050d0903a10185010920a10009420932150025017501950281029506810305010930093126ff7f751095028102c0c0";
const FINGER: &str = "050d0922a10209421500250175089501810209512510810205012564093081020931 8102c0";
const SWITCH_BOX: &str = "05010905a10105091901290415002501750195048102 95048103c0";

pub(crate) fn bytes(hex: &str) -> Vec<u8> {
    let hex = hex.replace(' ', "");
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

pub(crate) fn light_pen() -> HidDecoder {
    decoder(LIGHT_PEN)
}

/// Each finger is four bytes: tip, id, and x and y out of 100.
pub(crate) fn two_finger_screen() -> HidDecoder {
    decoder(&format!("050d0904a101{FINGER}{FINGER}c0"))
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn decoder(hex: &str) -> HidDecoder {
    HidDecoder::new(&bytes(hex)).unwrap()
}

fn pointer(x: f32, y: f32, down: bool) -> Option<Event> {
    Some(Event::Pointer { x, y, down })
}

#[test]
fn a_light_pen_is_decoded_by_report_id() {
    let pen = light_pen();
    assert_eq!(pen.kind(), Some(DeviceKind::Pen));
    assert_eq!(pen.pointer(&bytes("01 03 ff7f 0000")), pointer(1.0, 0.0, true));
    assert_eq!(pen.pointer(&bytes("02 03 ff7f 0000")), None);
}

#[test]
fn a_short_report_has_no_position_and_one_out_of_range_is_clamped() {
    assert_eq!(light_pen().pointer(&bytes("01 03 ff7f 00")), None);
    assert_eq!(light_pen().pointer(&[]), None);
    assert_eq!(light_pen().pointer(&bytes("01 02 ffff 0000")), pointer(1.0, 0.0, false));
}

#[test]
fn a_two_byte_maximum_above_32767_is_unsigned() {
    let pen = decoder(&LIGHT_PEN.replace("26ff7f", "2660ea"));
    assert_eq!(pen.pointer(&bytes("01 03 3075 60ea")), pointer(0.5, 1.0, true));
}

#[test]
fn descriptors_that_hidreport_rejects_are_repaired() {
    let slips = [
        ("padding that is not marked constant", LIGHT_PEN.replace("95068103", "95068102")),
        ("an input with no data", LIGHT_PEN.replace("95068103", "950680")),
        ("one end too many", format!("{LIGHT_PEN}c0")),
        ("a pop with no push", format!("b4{LIGHT_PEN}")),
        ("trailing zeros", format!("{LIGHT_PEN}0000")),
        ("a feature with no usage", format!("{LIGHT_PEN}b102")),
        ("a range with no end", LIGHT_PEN.replace("95068103", "190195068102")),
    ];
    for (slip, hex) in slips {
        assert!(ReportDescriptor::try_from(&bytes(&hex)[..]).is_err(), "hidreport now takes {slip}");
        assert_eq!(decoder(&hex).pointer(&bytes("01 03 ff7f 0000")), pointer(1.0, 0.0, true), "{slip}");
    }
}

#[test]
fn what_cannot_be_repaired_is_declined_with_its_reason() {
    let reason = |hex: &str| HidDecoder::new(&bytes(hex)).unwrap_err();
    assert_eq!(reason(""), DescriptorError::Empty);
    assert_eq!(reason("050d26ff"), DescriptorError::CutShort(2));
    assert_eq!(reason("0930 7520 97ffffffff 8102"), DescriptorError::TooBig);
    let ordinary_mouse =
        "05010902a101 0509190129081500250175019508 8102 0501093009311581257f75089502 8106 c0";
    assert_eq!(reason(ordinary_mouse), DescriptorError::NothingUsable);
}

#[test]
fn a_box_with_no_axes_is_read_and_a_joystick_is_left_to_gilrs() {
    let held = |decoder: &HidDecoder, hex| {
        let buttons = decoder.read(&bytes(hex)).unwrap().buttons;
        buttons.into_iter().filter(|(_, down)| *down).map(|(id, _)| id).collect::<Vec<_>>()
    };
    let switches = decoder(SWITCH_BOX);
    assert_eq!(switches.kind(), Some(DeviceKind::SwitchBox));
    assert_eq!(held(&switches, "05"), ["1", "3"]);
    let listing = decoder("05010905a101 0509 19012904 15012504 75089502 8100 c0");
    assert_eq!(held(&listing, "0400"), ["4"]);
    let joystick = SWITCH_BOX.replace("8103c0", "8103 0501 09300931 257f 75089502 8102 c0");
    assert_eq!(HidDecoder::new(&bytes(&joystick)).unwrap_err(), DescriptorError::NothingUsable);
}

#[test]
fn a_touch_pad_is_not_taken_for_a_screen() {
    assert_eq!(decoder(&format!("050d0905a101{FINGER}c0")).kind(), None);
}

#[test]
#[ignore = "reads ../shared"]
fn every_report_of_real_pens_decodes() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/pens/pens.jsonl");
    let mut checked = 0;
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let pen: Value = serde_json::from_str(line).unwrap();
        let decoder = HidDecoder::new(&bytes(pen["descriptor_hex"].as_str().unwrap()));
        let reports = pen["reports"].as_array().unwrap();
        assert_eq!(decoder.is_ok(), !reports.is_empty(), "{}", pen["name"]);
        for report in reports {
            let share = |axis: &str| {
                let [low, high] = [0, 1].map(|end| report[format!("{axis}_range")][end].as_f64().unwrap());
                ((report[axis].as_f64().unwrap() - low) / (high - low)).clamp(0.0, 1.0) as f32
            };
            let decoded = decoder.as_ref().unwrap().pointer(&bytes(report["hex"].as_str().unwrap()));
            assert_eq!(
                decoded,
                pointer(share("x"), share("y"), report["tip"] == 1),
                "{} {report}",
                pen["name"]
            );
            checked += 1;
        }
    }
    println!("{checked} reports");
    assert!(checked > 0);
}

fn survives(descriptor: &[u8], report: &[u8]) {
    let reading = HidDecoder::new(descriptor).ok().and_then(|decoder| decoder.read(report));
    for contact in reading.into_iter().flat_map(|reading| reading.contacts) {
        assert!((0.0..=1.0).contains(&contact.x) && (0.0..=1.0).contains(&contact.y));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_bytes_can_panic(descriptor: Vec<u8>, report: Vec<u8>) {
        survives(&descriptor, &report);
    }

    #[test]
    fn no_damaged_descriptor_or_report_can_panic(
        whole in prop::sample::select(vec![LIGHT_PEN, SWITCH_BOX]),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8, bool)>(), 0..5),
        mut report in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let mut descriptor = bytes(whole);
        for (place, byte, inserted) in damage {
            let place = place.index(descriptor.len());
            descriptor.splice(place..place + usize::from(!inserted), [byte]);
        }
        survives(&descriptor, &report);
        report.insert(0, 1);
        survives(&descriptor, &report);
    }
}
