//! The vector kernels, written once for every instruction set.
//!
//! A cell's low bits say where its piece came from, so a state is its own shuffle pattern, and a
//! product of states is one shuffle and a product of orientations. A move is just a state from a
//! table.

use core::array;

use super::job::Job;
use super::shape::{REGISTER, known};
use super::unrolled;
use super::vector::Wide;
use crate::{Buffer, Move, Numbers, NumbersMut, Orbit, Puzzle, State, Tables};

/// The group law for the cells in one register of a state.
#[derive(Clone, Copy)]
pub(crate) struct Law<'a, V: Wide> {
    simd: V,
    /// Which register of the state it is, and how many there are.
    index: usize,
    registers: usize,
    rows: &'a [[u8; REGISTER]],
    moves: usize,
    orbit: &'a Orbit<'a>,
    /// The most pieces of one orbit in it.
    pieces: usize,
    adds: bool,
    /// The bits of each cell that hold the piece.
    mask: V::Register,
    /// The number of orientations, shifted into their bits.
    modulus: V::Register,
}

/// Does a job on each register of a state.
#[inline(always)]
pub(super) fn run<P: Puzzle>(simd: impl Wide, state: &mut State<P>, job: impl Job<P>) {
    let tables = state.puzzle.tables();
    let NumbersMut::U8(cells) = state.cells.numbers_mut() else { return };
    let registers = cells.as_chunks_mut::<REGISTER>().0;
    unrolled!(known::<P>().registers, for index in registers.len() => {
        let Some(law) = Law::new(simd, tables, index) else { return };
        registers[index] = simd.store(job.vector(law, simd.load(&registers[index])));
    });
}

impl<'a, V: Wide> Law<'a, V> {
    #[inline(always)]
    fn new(simd: V, tables: &'a Tables<'a>, index: usize) -> Option<Self> {
        let shared = tables.shape.has_shared_register();
        let orbit = tables.orbits().get(index)?;
        let halves = [orbit, tables.orbits().get(index + usize::from(shared))?];
        let mut modulus = [0; REGISTER];
        for (half, orbit) in modulus.as_chunks_mut::<16>().0.iter_mut().zip(halves) {
            *half = [orbit.cell(0, orbit.orientations) as u8; 16];
        }
        Some(Self {
            simd,
            index,
            registers: if shared { 1 } else { tables.orbits().len() },
            rows: tables.shortcuts.as_chunks().0,
            moves: tables.moves(),
            orbit,
            pieces: halves[0].pieces.max(halves[1].pieces),
            adds: tables.shape.adds(index),
            mask: simd.load(&[orbit.split(usize::MAX).0 as u8; REGISTER]),
            modulus: simd.load(&modulus),
        })
    }

    #[inline(always)]
    fn splat(self, byte: usize) -> V::Register {
        self.simd.load(&[byte as u8; REGISTER])
    }

    #[inline(always)]
    fn load(self, registers: &[[u8; REGISTER]], index: usize) -> V::Register {
        self.simd.load(registers.get(index).unwrap_or(&[0; REGISTER]))
    }

    /// This register of a row of the shortcuts. The first rows are the moves' states.
    #[inline(always)]
    pub fn row(self, number: u32) -> V::Register {
        self.load(self.rows, number as usize * self.registers + self.index)
    }

    /// This register of another state.
    #[inline(always)]
    pub fn cells<P: Puzzle>(self, state: &State<P>) -> V::Register {
        let cells = if let Numbers::U8(cells) = state.cells.numbers() { cells } else { &[] };
        self.load(cells.as_chunks().0, self.index)
    }

    /// The cells of `second`·`first`.
    #[inline(always)]
    pub fn product(self, second: V::Register, first: V::Register) -> V::Register {
        let simd = self.simd;
        let sources = simd.and(second, self.mask);
        let twists = simd.sub(second, sources);
        let moved = if self.orbit.shift > 4 {
            simd.permute(first, sources)
        } else {
            // Orientations that add leave a cell's top bit clear, so it is an index as it stands.
            simd.lookup(first, if self.adds { second } else { sources })
        };
        if self.adds { self.reduce(simd.add(moved, twists)) } else { self.twist(twists, moved) }
    }

    /// A sum below the modulus wraps round when that is subtracted, and so stays the lesser.
    #[inline(always)]
    fn reduce(self, sums: V::Register) -> V::Register {
        self.simd.min(sums, self.simd.sub(sums, self.modulus))
    }

    /// Looks up every twist's effect on every orientation, and keeps in each cell the one it needs.
    #[inline(always)]
    fn twist(self, twists: V::Register, cells: V::Register) -> V::Register {
        let simd = self.simd;
        let mut twisted = simd.and(cells, self.mask);
        let orientations = simd.shift_right(simd.sub(cells, twisted), self.orbit.shift);
        for twist in 0..self.orbit.orientations {
            let products = simd.lookup(self.row((self.moves + twist) as u32), orientations);
            let needed = simd.equal(twists, self.splat(self.orbit.cell(0, twist)));
            twisted = simd.or(twisted, simd.and(products, needed));
        }
        twisted
    }

    /// Each product must wait for its factors. So this multiplies moves with one another first,
    /// which the CPU overlaps, and the state waits for only one product in eight.
    #[inline(always)]
    pub fn apply<P: Puzzle>(self, moves: &[Move<P>], mut cells: V::Register) -> V::Register {
        let (fours, rest) = moves.as_chunks::<4>();
        let (eights, four) = fours.as_chunks::<2>();
        for [first, second] in eights {
            cells = self.product(self.product(self.four(second), self.four(first)), cells);
        }
        for moves in four {
            cells = self.product(self.four(moves), cells);
        }
        for mv in rest {
            cells = self.product(self.row(mv.number), cells);
        }
        cells
    }

    #[inline(always)]
    fn four<P: Puzzle>(self, [a, b, c, d]: &[Move<P>; 4]) -> V::Register {
        let first = self.product(self.row(b.number), self.row(a.number));
        self.product(self.product(self.row(d.number), self.row(c.number)), first)
    }

    /// The inverse, where each half of the register is an orbit whose orientations add.
    ///
    /// There is no instruction to scatter bytes. So each place in turn offers its cell of the
    /// inverse to all lanes, and the lane of its piece takes it.
    #[inline(always)]
    pub fn inverse(self, cells: V::Register) -> V::Register {
        let simd = self.simd;
        let lanes = simd.load(&array::from_fn(|lane| lane as u8 % 16));
        let homes = simd.and(cells, self.mask);
        let offers = self.reduce(simd.sub(simd.add(lanes, self.modulus), simd.sub(cells, homes)));
        // The padding that no place will offer to keeps its own index.
        let offered = simd.equal(lanes, simd.min(lanes, self.splat(self.pieces - 1)));
        let mut inverse = simd.sub(lanes, simd.and(lanes, offered));
        for place in 0..self.pieces {
            let taken = simd.equal(simd.lookup(homes, self.splat(place)), lanes);
            inverse = simd.or(inverse, simd.and(simd.lookup(offers, self.splat(place)), taken));
        }
        inverse
    }
}
