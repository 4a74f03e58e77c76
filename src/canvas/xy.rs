//! Places on a page, and their arithmetic.

use std::ops::{Add, Mul, Sub};

/// A place or a displacement on the page, in points. The y axis points down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy {
    pub x: f32,
    pub y: f32,
}

impl Xy {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The unit vector that points a fraction of a turn clockwise from straight up.
    pub fn on_dial(turns: f32) -> Self {
        // Rounding from double precision hides the differences between maths libraries.
        let (sin, cos) = (f64::from(turns) * std::f64::consts::TAU).sin_cos();
        Self::new(sin as f32, -cos as f32)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction at length 1. A vector of no length is taken to point right.
    pub fn unit(self) -> Self {
        if self.length() < 1e-6 { Self::new(1.0, 0.0) } else { self * self.length().recip() }
    }

    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Scaled by one factor across and another down.
    pub fn stretched(self, by: Self) -> Self {
        Self::new(self.x * by.x, self.y * by.y)
    }

    pub fn towards(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    /// The nearest point of the segment from `start` to `end`.
    pub fn nearest_on(self, start: Self, end: Self) -> Self {
        let along = end - start;
        start.towards(end, ((self - start).dot(along) / along.dot(along).max(1e-6)).clamp(0.0, 1.0))
    }

    /// The top left and bottom right corners of the box around some points.
    pub fn bounds(points: impl IntoIterator<Item = Self>) -> (Self, Self) {
        let nothing = (Self::new(f32::MAX, f32::MAX), Self::new(f32::MIN, f32::MIN));
        points.into_iter().fold(nothing, |(low, high), Self { x, y }| {
            (Self::new(low.x.min(x), low.y.min(y)), Self::new(high.x.max(x), high.y.max(y)))
        })
    }
}

impl Add for Xy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Xy {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
