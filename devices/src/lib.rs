//! How a child acts: devices, and the access methods that turn their events into choices.
