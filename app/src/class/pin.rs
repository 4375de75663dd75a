//! The teacher's PIN. It keeps children out of the teacher's screens; it encrypts nothing.

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use store::{Change, Class};

const KIND: &str = "class-option";
const KEY: &str = "pin";
pub(crate) const SHORTEST: usize = 4;

pub(crate) fn stored(class: &Class) -> Option<String> {
    class.get(KIND, KEY)
}

/// Slow on purpose, so not for the window's thread.
pub(crate) fn hash(pin: &str) -> Result<String, String> {
    let hash = Argon2::default().hash_password_with_salt(pin.as_bytes(), uuid::Uuid::new_v4().as_bytes());
    hash.map(|hash| hash.to_string()).map_err(|error| error.to_string())
}

pub(crate) fn setting(hash: &str) -> Change {
    Change::put(KIND, KEY, None, &hash)
}

pub(crate) fn removal() -> Change {
    Change::remove(KIND, KEY)
}

/// Slow on purpose, so not for the window's thread.
pub(crate) fn matches(pin: &str, stored: &str) -> bool {
    // The stored text states its own cost, and a restored backup could state a ruinous one.
    let is_ours = stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$");
    is_ours && Argon2::default().verify_password(pin.as_bytes(), stored).is_ok()
}
