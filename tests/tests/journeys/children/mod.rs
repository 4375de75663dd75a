//! No child is stranded, punished for a slip, or talked down to.

mod first_steps;
mod games;
mod looks;
mod own_place;
mod riddles;
mod seeing;
mod sign_in;
mod slips;
mod wandering;
mod world;

use std::time::Duration;

use wordwren_tests::journey::Journey;

type Pairs<'a> = &'a [(&'a str, &'a str)];

const SCANS: (&str, &str) = ("access.method", "scan");
const BY_EAR: Pairs = &[SCANS, ("speech.by-ear", "on")];

/// At sign-in, with these settings for Otter and for Heron.
fn class(otter: Pairs, heron: Pairs) -> Journey {
    let mut journey = Journey::with_class();
    for (name, settings) in [("Otter", otter), ("Heron", heron)] {
        settings.iter().for_each(|(key, value)| journey.set(name, key, value));
    }
    journey
}

fn seconds(seconds: f32) -> Duration {
    Duration::from_secs_f32(seconds)
}
