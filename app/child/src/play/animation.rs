//! The timing of a celebration.

use crate::prelude::*;

/// A screen passes on its `deadline` and its `tick`, and draws by the age.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Animation {
    began: Duration,
    age: Duration,
    length: Duration,
    frame: Duration,
}

impl Animation {
    pub(crate) fn begin(world: &World, length: Duration, frames_a_second: u32) -> Self {
        Self {
            began: world.now,
            age: Duration::ZERO,
            length,
            frame: Duration::from_secs(1) / frames_a_second,
        }
    }

    /// The next frame. Where motion is reduced there are none.
    pub(crate) fn deadline(self, world: &World) -> Option<Duration> {
        (self.age < self.length && !world.display.reduced_motion).then(|| self.began + self.age + self.frame)
    }

    pub(crate) fn tick(&mut self, world: &World) {
        self.age = self.age(world);
    }

    pub(crate) fn age(self, world: &World) -> Duration {
        world.now.saturating_sub(self.began)
    }

    pub(crate) fn ends_at(self) -> Duration {
        self.began + self.length
    }

    /// How far it has got, from 0 to 1. Where motion is reduced it stands at `still`.
    pub(crate) fn share(self, world: &World, still: f32) -> f32 {
        if world.display.reduced_motion { still } else { self.age.div_duration_f32(self.length).min(1.0) }
    }
}
