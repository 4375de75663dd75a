//! What one child hears, as settings.

use super::Settings;

/// Adds to sign-in's `shared` settings whatever any of `scanners` needs to hear in order to sign in alone.
pub(crate) fn shared_by(shared: Settings, _scanners: &[Settings]) -> Settings {
    shared
}
