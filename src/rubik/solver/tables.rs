//! The tables of a solver. `docs/solving.md` explains the format.

use super::Solver;
use crate::{Move, Numbers, Puzzle, State};

/// The words that solve one free family by 3-cycles.
///
/// With m blocks in |K| orientations, it has a row for its cycle, two sets of m·|K| rows for set-up
/// moves, and |K| rows that untwist the buffer.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// The number of the family.
    pub family: usize,
    /// The block that every cycle passes through.
    pub buffer: usize,
    /// Its first row.
    pub rows: usize,
    /// Where its rows start in `quotients`.
    pub quotients: usize,
}

/// The words of a stabiliser chain, and of the stages that follow it.
#[derive(Clone, Copy, Debug)]
pub struct SolverTables<'a> {
    /// For each level of the chain: what it reads, of which family or piece, and its first row.
    pub levels: Numbers<'a>,
    /// The stages, in order.
    pub stages: &'a [Stage],
    /// Where each row starts in `words`, and where the last ends.
    pub rows: Numbers<'a>,
    /// Each word, as its length and then its moves. A row's shortest comes first.
    pub words: Numbers<'a>,
    /// For each orientation a of a block, and each b, the quotient a⁻¹·b.
    pub quotients: Numbers<'a>,
    /// No solution has more moves.
    pub longest: usize,
}

/// Some of the moves in `words`. They are undone from the last if `start` is past `end`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    start: usize,
    end: usize,
}

impl SolverTables<'_> {
    /// The words of a row.
    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = Word> {
        let (mut next, last) = (self.rows.at(row), self.rows.at(row.wrapping_add(1)));
        core::iter::from_fn(move || {
            let start = if next < last { next + 1 } else { return None };
            next = start.saturating_add(self.words.at(next));
            Some(Word { start, end: next })
        })
    }

    /// The shortest word of a row, or no moves if it has none.
    #[inline(always)]
    pub(super) fn word(&self, row: usize) -> Word {
        self.row(row).next().unwrap_or_default()
    }
}

impl Word {
    pub fn len(self) -> usize {
        self.start.abs_diff(self.end)
    }

    pub fn inverse(self) -> Self {
        Self { start: self.end, end: self.start }
    }

    /// Takes its first move.
    #[inline(always)]
    pub fn pop<S: Solver>(&mut self, solver: S) -> Option<Move<S::Puzzle>> {
        let at =
            |index| solver.puzzle().numbered_move(solver.solver_tables().words.get(index)? as u32);
        if self.start < self.end {
            self.start += 1;
            at(self.start - 1)
        } else if self.start > self.end && !solver.solver_tables().stages.is_empty() {
            // Only stages undo words, and firmware that has none is spared the code.
            self.start -= 1;
            at(self.start).map(Move::inverse)
        } else {
            None
        }
    }

    /// The numbers of its first and last moves, read forwards.
    #[inline(always)]
    pub fn ends(self, tables: &SolverTables) -> (u32, u32) {
        (tables.words.at(self.start) as u32, tables.words.at(self.end.wrapping_sub(1)) as u32)
    }

    /// Makes its moves.
    pub fn make<S: Solver>(mut self, solver: S, state: &mut State<S::Puzzle>) {
        while let Some(mv) = self.pop(solver) {
            turn(state, mv);
        }
    }
}

/// The one copy of a move's code that the solver links.
#[inline(never)]
pub(super) fn turn<P: Puzzle>(state: &mut State<P>, mv: Move<P>) {
    state.turn(mv);
}
