//! The part of an attempt that only its activity understands.

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::Value;
use smart_default::SmartDefault;

use super::Attempt;
use crate::activities::{alphabet, grid, quiz};
use crate::task;

/// Fields that a later release wrote. They are kept, and written out again.
pub type UnknownFields = serde_json::Map<String, Value>;

#[derive(Clone, Debug, PartialEq, SmartDefault)]
pub enum AnyDetail {
    Spelling(Box<task::Detail>),
    Alphabet(Box<alphabet::Detail>),
    Grid(Box<grid::Detail>),
    Quiz(Box<quiz::Detail>),
    /// Of an activity or a shape that this release does not know, kept whole.
    #[default]
    Unknown(Value),
}

impl AnyDetail {
    /// Gives an unknown detail the type of this activity's, if it has that shape.
    pub(super) fn read_as(&mut self, activity: &str) {
        let Self::Unknown(stored) = &*self else { return };
        let typed = match activity {
            task::ACTIVITY => Box::deserialize(stored).map(Self::Spelling),
            alphabet::ACTIVITY => Box::deserialize(stored).map(Self::Alphabet),
            grid::ACTIVITY => Box::deserialize(stored).map(Self::Grid),
            quiz::ACTIVITY => Box::deserialize(stored).map(Self::Quiz),
            _ => return,
        };
        if let Ok(typed) = typed {
            *self = typed;
        }
    }
}

/// By way of a `Value`, which puts the fields in alphabetical order. The store's packing expects that order.
impl Serialize for AnyDetail {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match self {
            Self::Spelling(detail) => serde_json::to_value(detail),
            Self::Alphabet(detail) => serde_json::to_value(detail),
            Self::Grid(detail) => serde_json::to_value(detail),
            Self::Quiz(detail) => serde_json::to_value(detail),
            Self::Unknown(stored) => return stored.serialize(serializer),
        };
        stored.map_err(ser::Error::custom)?.serialize(serializer)
    }
}

/// A detail does not name its activity, so alone it is read as unknown.
impl<'de> Deserialize<'de> for AnyDetail {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer).map(Self::Unknown)
    }
}

/// Each activity's detail, if the attempt was at that activity.
impl Attempt {
    pub fn spelling(&self) -> Option<&task::Detail> {
        if let AnyDetail::Spelling(detail) = &self.detail { Some(detail) } else { None }
    }

    pub fn alphabet(&self) -> Option<&alphabet::Detail> {
        if let AnyDetail::Alphabet(detail) = &self.detail { Some(detail) } else { None }
    }

    pub fn grid(&self) -> Option<&grid::Detail> {
        if let AnyDetail::Grid(detail) = &self.detail { Some(detail) } else { None }
    }

    pub fn quiz(&self) -> Option<&quiz::Detail> {
        if let AnyDetail::Quiz(detail) = &self.detail { Some(detail) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use uuid::Uuid;

    use super::*;

    /// Reads an attempt with this detail, which must be written again to the byte.
    fn read(activity: &str, detail: &Value) -> Attempt {
        let attempt: Attempt =
            serde_json::from_value(json!({ "activity": activity, "detail": detail })).unwrap();
        let written = serde_json::to_string(&attempt).unwrap();
        assert!(written.ends_with(&format!(r#","detail":{detail}}}"#)), "{written}");
        attempt
    }

    fn spelling() -> Value {
        json!({
            "mode": "dictation", "test": true, "list": "built-in-07", "list_name": "Week 1",
            "sitting": Uuid::from_u128(7), "turn": "again", "revisit": true, "ends_pass": true,
            "capitals": true, "board": ["abc", "d' "], "task": "spell",
            "set": { "day": "2026-03-02", "round": 1, "words": 10 },
            "teaching": { "purpose": "check", "unit": "ai-ay", "start": "ck", "wanted": "ai", "missed": true },
        })
    }

    #[test]
    fn the_stored_form_is_stable() {
        let attempt = read("spelling", &spelling());
        let detail = attempt.spelling().unwrap();
        assert_eq!(detail.board.position(" "), Some((1, 2)));
        assert_eq!((detail.task(), detail.stamp.unwrap().words), (task::Task::SPELL, 10));
        assert!(detail.teaching.as_ref().unwrap().missed && detail.unknown.is_empty());
        assert_eq!(read("quiz", &json!({ "game": "x" })).spelling(), None);

        let run = json!({ "layout": "dvorak-left", "blind": true, "compact": true, "letter_seconds": [0.0, 0.3_f32], "wrong_keys": 2 });
        assert!(read("alphabet", &run).alphabet().unwrap().unknown.is_empty());
    }

    #[test]
    fn fields_from_a_later_release_are_kept() {
        let mut taught = spelling();
        taught["teaching"]["later"] = json!(1);
        let mut round = json!(grid::Detail { words: vec![grid::Played::default()], ..Default::default() });
        round["words"][0]["later"] = json!(1);
        let details = [
            ("spelling", taught),
            ("alphabet", json!(alphabet::Detail::default())),
            ("grid", round),
            ("quiz", json!(quiz::Detail::default())),
        ];
        for (activity, mut detail) in details {
            detail["later"] = json!({ "list": [1, 2.5, null] });
            assert!(!matches!(read(activity, &detail).detail, AnyDetail::Unknown(_)), "{activity}");
        }
    }

    #[test]
    fn an_unknown_activity_or_shape_is_kept_whole() {
        for (activity, detail) in
            [("chess", spelling()), ("spelling", json!({ "mode": "sung" })), ("grid", json!(7))]
        {
            assert_eq!(read(activity, &detail).detail, AnyDetail::Unknown(detail));
        }
    }
}
