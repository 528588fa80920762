//! The (α, a, β, b) form of a state: a permutation and its orientations for each rank of pieces.

use core::fmt;

use crate::cycles::cycles;
use crate::{Puzzle, State};

impl<P: Puzzle> fmt::Display for State<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A state says where each piece came from, so its inverse says where each went.
        let inverse = self.inverse();
        for (rank, orbit) in self.puzzle.tables().orbits().iter().enumerate() {
            f.write_str(if rank == 0 { "(" } else { ", " })?;
            let marks = Self::blank(self.puzzle).cells;
            let all = cycles(marks, orbit.pieces, |home| inverse.at(rank, home).home);
            let mut moved = all.filter(|cycle| cycle.len() > 1).peekable();
            if moved.peek().is_none() {
                f.write_str("(1)")?;
            }
            moved.try_for_each(|cycle| list(f, cycle.map(|place| place + 1), " "))?;
            f.write_str(", ")?;
            list(f, self.pieces(rank).map(|piece| piece.orientation), ",")?;
        }
        f.write_str(")")
    }
}

fn list(f: &mut fmt::Formatter, numbers: impl Iterator<Item = usize>, joint: &str) -> fmt::Result {
    for (index, number) in numbers.enumerate() {
        f.write_str(if index == 0 { "(" } else { joint })?;
        write!(f, "{number}")?;
    }
    f.write_str(")")
}
