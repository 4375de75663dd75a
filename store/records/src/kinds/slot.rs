//! Reading and writing a declared kind, as its own type.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use uuid::Uuid;

use super::Rights;
use crate::change::to_json;
use crate::merging::Key;
use crate::{Change, Records};

macro_rules! kinds {
    (
        documents { $(
            $name:ident($($part:ident: $part_type:ty),*): $type:ty = $kind:literal / $key:tt $(! $format:tt)?
            / $owner:expr, read $readers:ident, write $writers:ident, reach $reach:ident;
        )+ }
        this computer { $(
            $setting:ident($($whose:ident: $whose_type:ty)?): $setting_type:ty = $stem:literal $(+ $ending:ident)?;
        )+ }
    ) => {
        $(pub mod $name {
            use super::*;
            pub const KIND: Kind<$type> = Kind::named($kind);
            pub fn at($($part: $part_type),*) -> Slot<$type> {
                Slot::new(Key::Document { kind: $kind.into(), key: $key $(! $format)?.to_string(), owner: $owner.into() })
            }
        })+
        $(pub mod $setting {
            use super::*;
            pub fn at($($whose: $whose_type)?) -> Slot<$setting_type> {
                Slot::new(Key::Machine($stem.to_owned() $(+ &$ending.to_string())?))
            }
        })+

        /// `None` for a kind that a later release has added.
        pub(crate) fn declared(key: &Key) -> Option<slot::Declared> {
            match key {
                $(Key::Document { kind, key, .. } if kind == $kind && kinds!(@is key, $key) => {
                    let rights = Rights::new(Holder::$readers, Holder::$writers, Reach::$reach);
                    Some(slot::Declared { rights, fits: Record::holds::<$type> })
                })+
                $(Key::Machine(key) if key == $stem $(|| key.strip_prefix($stem).is_some_and(|$ending| $ending.parse::<Uuid>().is_ok()))? => {
                    Some(slot::Declared { rights: Rights::THIS_COMPUTER, fits: Record::holds::<$setting_type> })
                })+
                _ => None,
            }
        }
    };
    // Several lines may share a kind, each with one fixed key.
    (@is $key:ident, $fixed:literal) => { $key == $fixed };
    (@is $key:ident, $varying:tt) => { !$key.is_empty() };
}

/// What the table says of a key, for code that handles records of every kind alike.
pub(crate) struct Declared {
    pub rights: Rights,
    pub fits: fn(&crate::merging::Record) -> bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The stored record {key} cannot be read: {cause}.")]
pub struct WrongShape {
    key: String,
    cause: String,
}

/// The place of one record, whose value is a `V`.
pub struct Slot<V> {
    key: Key,
    value: PhantomData<fn() -> V>,
}

impl<V: Serialize + DeserializeOwned> Slot<V> {
    pub(super) fn new(key: Key) -> Self {
        Self { key, value: PhantomData }
    }

    pub fn key(&self) -> &Key {
        &self.key
    }

    pub fn read(&self, records: &Records) -> Result<Option<V>, WrongShape> {
        let value = records.value_at(&self.key).map(V::deserialize).transpose();
        value.map_err(|cause| WrongShape { key: self.key.to_string(), cause: cause.to_string() })
    }

    /// For what can go on without a record of the wrong shape. The store has told the teacher of any such.
    pub fn get(&self, records: &Records) -> Option<V> {
        self.read(records).ok().flatten()
    }

    /// Whatever its shape.
    pub fn is_filled(&self, records: &Records) -> bool {
        records.value_at(&self.key).is_some()
    }

    pub fn put(&self, value: &V) -> Change {
        Change::Put(self.key.clone(), to_json(value))
    }

    pub fn remove(&self) -> Change {
        Change::Put(self.key.clone(), Value::Null)
    }

    pub fn set(&self, value: Option<&V>) -> Change {
        Change::Put(self.key.clone(), to_json(&value))
    }
}

/// All the documents of one kind.
pub struct Kind<V> {
    pub(crate) name: &'static str,
    value: PhantomData<fn() -> V>,
}

pub struct Entry<'a, V> {
    pub key: &'a str,
    pub owner: Option<Uuid>,
    pub value: V,
}

impl<V: DeserializeOwned> Kind<V> {
    pub(super) const fn named(name: &'static str) -> Self {
        Self { name, value: PhantomData }
    }

    /// In order of key. As with [`Slot::get`], the store tells the teacher of any that have the wrong shape.
    pub fn all<'a>(&self, records: &'a Records) -> impl Iterator<Item = Entry<'a, V>> + use<'a, V> {
        records.documents(self.name).filter_map(|(key, document)| {
            Some(Entry { key, owner: document.owner, value: V::deserialize(&document.value).ok()? })
        })
    }

    /// Those that belong to one child.
    pub fn of<'a>(&self, records: &'a Records, child: Uuid) -> impl Iterator<Item = V> + use<'a, V> {
        let own = records.documents(self.name).filter(move |(_, document)| document.owner == Some(child));
        own.filter_map(|(_, document)| V::deserialize(&document.value).ok())
    }

    pub fn is_empty(&self, records: &Records) -> bool {
        records.documents(self.name).next().is_none()
    }
}
