use super::*;

#[test]
fn every_setting_has_a_valid_default_and_wording_for_each_value() {
    let mut keys = std::collections::HashSet::new();
    for setting in all() {
        assert!(keys.insert(setting.key), "{setting:?} is declared twice");
        let default = Settings::default().text(setting);
        assert_eq!(setting.check(&default), Ok(default.clone()), "{setting:?}");
        let mut wording = vec![setting.label(), setting.wording(&default)];
        if let Kind::Choice(choices) = setting.kind {
            wording.extend(choices.iter().map(|choice| setting.wording(choice)));
        }
        assert!(!wording.concat().contains('⟦'), "{wording:?}");
    }
}

#[test]
fn one_bad_value_falls_back_alone() {
    let settings = Settings::default().with(&access::INTERVAL, "fast").with(&access::METHOD, "scan");
    assert_eq!(settings.seconds(&access::INTERVAL), Duration::from_millis(1500));
    assert_eq!(settings.text(&access::METHOD), "scan");
}

#[test]
fn a_refusal_gives_the_valid_keys_or_values() {
    let refusal = |key, value| check(key, value).unwrap_err();
    assert!(refusal("access.speed", "1").contains("access.scan.interval"));
    assert!(refusal("access.method", "blink").contains("direct, dwell, step, scan"));
    for value in ["0.1", "11", "NaN", "inf", ""] {
        assert!(refusal("access.scan.interval", value).contains("0.2 to 10"));
    }
}

#[test]
fn stepping_lands_on_round_values_and_stops_at_the_limits() {
    let setting = Setting::number("pace", Unit::Seconds, [0.2, 10.0, 0.1], "1");
    let step = |value, up| setting.stepped(value, up);
    assert_eq!(step("0.2", true).as_deref(), Some("0.3"));
    assert_eq!(step("1.54", false).as_deref(), Some("1.5"));
    assert_eq!(step("1.54", true).as_deref(), Some("1.6"));
    assert_eq!((step("0.2", false), step("10", true)), (None, None));
}
