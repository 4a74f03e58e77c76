//! The one shuffle. Printed sheets depend on its order, so it must never change.

use fastrand::Rng;

/// Draws 32-bit numbers, so that a seed gives the same order on every machine.
pub fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
}
