//! The teacher's PIN and an assistant's. They keep children out of the teacher's screens, and encrypt nothing.

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use store::{Change, Class};

const KIND: &str = "class-option";
pub(crate) const SHORTEST: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Holder {
    #[default]
    Teacher,
    /// Can neither erase nor export, nor change a PIN.
    Assistant,
}

impl Holder {
    fn key(self) -> &'static str {
        if self == Self::Teacher { "pin" } else { "assistant-pin" }
    }

    pub(crate) fn stored(self, class: &Class) -> Option<String> {
        class.get(KIND, self.key())
    }

    pub(crate) fn setting(self, hash: &str) -> Change {
        Change::put(KIND, self.key(), None, &hash)
    }

    /// An assistant's PIN means nothing without the teacher's, so it goes with that.
    pub(crate) fn removal(self) -> Vec<Change> {
        [self, Self::Assistant].map(|holder| Change::remove(KIND, holder.key())).into()
    }
}

/// Whose PIN this is. Slow on purpose, so not for the window's thread.
pub(crate) fn holder(class: &Class, pin: &str) -> Option<Holder> {
    let is_theirs = |holder: &Holder| holder.stored(class).is_some_and(|stored| matches(pin, &stored));
    [Holder::Teacher, Holder::Assistant].into_iter().find(is_theirs)
}

/// Slow on purpose, so not for the window's thread.
pub(crate) fn hash(pin: &str) -> Result<String, String> {
    let hash = Argon2::default().hash_password_with_salt(pin.as_bytes(), uuid::Uuid::new_v4().as_bytes());
    hash.map(|hash| hash.to_string()).map_err(|error| error.to_string())
}

fn matches(pin: &str, stored: &str) -> bool {
    // The stored text states its own cost, and a restored backup could state a ruinous one.
    let is_ours = stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$");
    is_ours && Argon2::default().verify_password(pin.as_bytes(), stored).is_ok()
}
