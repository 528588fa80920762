//! Which kernels a puzzle's tables suit. No puzzle is known by name.

use crate::numbers::each;
use crate::{Orbit, Puzzle};

/// The bytes in a vector register, or in a pair of them.
pub(super) const REGISTER: usize = 32;
/// The most registers in a state.
pub(super) const MOST_REGISTERS: usize = 3;
/// The most pieces of one rank that a ready move may carry.
pub(super) const READY_SLOTS: usize = 8;
/// Ready moves are for the smallest firmware, so they may take no more than this.
const READY_BYTES: usize = 1536;
/// Keeps a row for each move within the first-level cache, and quick to derive at compile time.
const MOST_ROWS: usize = 256;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The cells that each orbit is padded to: a register, half of one, or 0 for no vectors.
    pub(super) lanes: usize,
    /// Bit i is set if the orientations of rank i add.
    pub(super) additive: u32,
    /// The bytes of one ready move, or 0 if moves are made from the factored tables.
    pub(super) ready: usize,
}

impl Shape {
    pub(crate) const fn of(moves: usize, orbits: &[Orbit]) -> Self {
        let (mut additive, mut all_add, mut in_bytes) = (0, true, true);
        let (mut widest, mut fullest, mut pieces, mut slots) = (0, 0, 0_usize, 0_usize);
        each!(rank in orbits.len() => {
            let orbit = &orbits[rank];
            let adds = orbit.adds_in_a_byte();
            additive |= (adds as u32) << rank;
            all_add &= adds;
            in_bytes &= orbit.cell(0, orbit.orientations) <= 256;
            widest = if orbit.shift > widest { orbit.shift } else { widest };
            fullest = if orbit.per_facet > fullest { orbit.per_facet } else { fullest };
            pieces = pieces.saturating_add(orbit.pieces);
            slots = slots.saturating_add(orbit.per_facet);
        });
        let fits = in_bytes && 1 << widest <= REGISTER && orbits.len() <= MOST_REGISTERS;
        let lanes = if !cfg!(vectors) || !fits || moves > MOST_ROWS {
            0
        } else if all_add && orbits.len() == 2 && 1 << widest <= REGISTER / 2 {
            REGISTER / 2
        } else {
            REGISTER
        };
        let small = all_add && fullest <= READY_SLOTS && pieces <= 256;
        let ready =
            if small && moves.saturating_mul(3 * slots) <= READY_BYTES { 3 * slots } else { 0 };
        Self { lanes, additive, ready }
    }

    /// The cells that an orbit takes in a state.
    #[inline(always)]
    pub(crate) const fn cells(self, orbit: &Orbit) -> usize {
        if self.lanes == 0 { orbit.pieces } else { self.lanes }
    }

    /// Whether the whole state is one register, with an orbit in each half.
    #[inline(always)]
    pub(super) const fn has_shared_register(self) -> bool {
        self.lanes == REGISTER / 2
    }

    #[inline(always)]
    pub(super) const fn adds(self, rank: usize) -> bool {
        self.additive >> (rank % 32) & 1 == 1
    }
}

/// What is known of a puzzle's tables before any optimisation. It spares the compiler the kernels
/// that cannot apply, and says which loops to spell out. Safety never rests on it.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub orbits: usize,
    pub registers: usize,
    pub ready_slots: usize,
    pub maybe_vectors: bool,
    pub maybe_ready: bool,
    pub maybe_factored: bool,
}

pub(super) const fn known<P: Puzzle>() -> Known {
    let Some(tables) = P::CONSTANT else {
        let (orbits, registers, ready_slots, maybe_vectors) = (0, 0, 0, cfg!(vectors));
        return Known {
            orbits,
            registers,
            ready_slots,
            maybe_vectors,
            maybe_ready: true,
            maybe_factored: true,
        };
    };
    Known {
        orbits: tables.orbits().len(),
        registers: tables.width() / REGISTER,
        ready_slots: tables.slots(),
        maybe_vectors: tables.has_rows(),
        maybe_ready: tables.has_ready_moves(),
        maybe_factored: !tables.has_ready_moves(),
    }
}
