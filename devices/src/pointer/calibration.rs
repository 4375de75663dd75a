//! Maps where a pen says it is to where it really is.

use std::fmt;
use std::str::FromStr;

use crate::Point;

/// Touches that miss the fitted map by more than this share of the window were not all on their targets.
const WORST_MISS: f32 = 0.06;
/// Touches spread less than this lie on one line or spot, and do not determine a map.
const LEAST_SPREAD: f32 = 1e-5;

/// An affine map between 0-to-1 coordinates. It mends shift, scale, turn and mirroring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration([f32; 6]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CalibrationError {
    #[error("the touches were too close together: touch the middle of each target in turn")]
    TooClose,
    #[error("one touch was far from its target: try again, and touch the middle of each")]
    Uneven,
    #[error("a calibration is six numbers with spaces between them")]
    Unreadable,
}

impl Calibration {
    /// The least-squares fit to three or more pairs of where the pen said it was and where the target was.
    pub fn fit(touches: &[(Point, Point)]) -> Result<Self, CalibrationError> {
        let mean = |of: &dyn Fn(Point, Point) -> f32| {
            touches.iter().map(|&(said, target)| of(said, target)).sum::<f32>() / touches.len() as f32
        };
        let (x, y) = (mean(&|said, _| said.x), mean(&|said, _| said.y));
        let xx = mean(&|said, _| (said.x - x).powi(2));
        let yy = mean(&|said, _| (said.y - y).powi(2));
        let xy = mean(&|said, _| (said.x - x) * (said.y - y));
        let spread = xx * yy - xy * xy;
        if spread.is_nan() || spread < LEAST_SPREAD {
            return Err(CalibrationError::TooClose);
        }
        let row = |axis: fn(Point) -> f32| {
            let with_x = mean(&|said, target| (said.x - x) * axis(target));
            let with_y = mean(&|said, target| (said.y - y) * axis(target));
            let (a, b) = ((with_x * yy - with_y * xy) / spread, (with_y * xx - with_x * xy) / spread);
            [a, b, mean(&|_, target| axis(target)) - a * x - b * y]
        };
        let ([a, b, c], [d, e, f]) = (row(|point| point.x), row(|point| point.y));
        let fitted = Self([a, b, c, d, e, f]);
        let even = touches.iter().all(|&(said, target)| fitted.apply(said).distance(target) <= WORST_MISS);
        if even { Ok(fitted) } else { Err(CalibrationError::Uneven) }
    }

    pub fn apply(self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f] = self.0;
        Point::new(a * x + b * y + c, d * x + e * y + f)
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.map(|number| number.to_string()).join(" "))
    }
}

impl FromStr for Calibration {
    type Err = CalibrationError;

    fn from_str(text: &str) -> Result<Self, CalibrationError> {
        let finite = |word: &str| word.parse().ok().filter(|number: &f32| number.is_finite());
        let numbers: Option<Vec<f32>> = text.split_whitespace().map(finite).collect();
        numbers.and_then(|numbers| numbers.try_into().ok()).map(Self).ok_or(CalibrationError::Unreadable)
    }
}
