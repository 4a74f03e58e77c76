//! Counting boards without listing them.
//!
//! By Burnside's lemma, the number of classes is the average, over the symmetries, of the number
//! of boards that each leaves unchanged.

use crate::game::{Size, Symmetry, SymmetryKind};

/// How many boards there are.
pub fn boards(size: Size) -> usize {
    let [centre_empty, centre_full] = unchanged_by(Symmetry { flipped: false, steps: 0 }, size);
    centre_empty + centre_full
}

/// How many classes there are.
pub fn classes(size: Size) -> usize {
    let unchanged: usize = Symmetry::all(size).flat_map(|each| unchanged_by(each, size)).sum();
    unchanged / Symmetry::all(size).count()
}

/// How many boards a symmetry leaves unchanged: with the centre empty, and with a counter there.
pub fn unchanged_by(symmetry: Symmetry, size: Size) -> [usize; 2] {
    let points = usize::from(size.points());
    let each = usize::from(size.counters());
    // Points that the symmetry carries to each other must hold the same colour.
    let in_cycles_of = |length| {
        if each.is_multiple_of(length) { choose(points / length, each / length) } else { 0 }
    };
    match symmetry.kind(size) {
        SymmetryKind::Identity => [choose(points, each), points * choose(points, each)],
        // A mirror through two points: they stay put, and one of them may be the empty point.
        SymmetryKind::FlipThroughPoints => {
            let pairs = each - 1;
            let on_axis = |black: usize| match each.checked_sub(black) {
                Some(rest) if rest.is_multiple_of(2) => choose(pairs, rest / 2),
                _ => 0,
            };
            // Two free points are left: both on the axis, or one of those and the centre.
            let ways = on_axis(0) + 2 * on_axis(1) + on_axis(2);
            [ways, 2 * ways]
        }
        SymmetryKind::FlipBetweenPoints => [in_cycles_of(2), 0],
        SymmetryKind::Turn { steps } => {
            let comes_round = |turns: &usize| (turns * usize::from(steps)).is_multiple_of(points);
            [in_cycles_of((1..points).find(comes_round).unwrap_or(points)), 0]
        }
    }
}

fn choose(from: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}
