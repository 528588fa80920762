//! A ready table for each move of a small puzzle, derived from the factored tables.
//!
//! The shortcuts are one array of bytes, in two parts, either of which may be empty:
//!
//! - *Rows*, on targets with vectors only. First comes each move's state. Then, unless all
//!   orientations add, comes for each orientation a its product with each other one.
//! - *Ready moves*, for the portable kernel. For each piece that a move carries they hold the cell
//!   that it leaves, its twist, and the cell where it arrives.

use super::shape::{MOST_REGISTERS, REGISTER};
use crate::numbers::each;
use crate::{NumbersMut, TableError, Tables};

/// Bytes whose rows do not straddle cache lines.
#[cfg_attr(vectors, repr(align(64)))]
pub struct Aligned<const N: usize>(pub [u8; N]);

/// A byte holds at least four bits of index, and so at most this many orientations.
const MOST_ORIENTATIONS: usize = REGISTER / 2;

/// Where derived bytes go.
enum Sink<'a> {
    Write(&'a mut [u8]),
    Compare(&'a [u8]),
}

impl Sink<'_> {
    /// Takes the first `count` of `bytes`, at `*offset`. False if they do not fit, or differ.
    const fn put(&mut self, offset: &mut usize, bytes: &[u8], count: usize) -> bool {
        let start = *offset;
        *offset += count;
        match self {
            Self::Write(all) => each!(index in count => {
                if index >= bytes.len() || start + index >= all.len() {
                    return false;
                }
                all[start + index] = bytes[index];
            }),
            Self::Compare(all) => each!(index in count => {
                let at = start + index;
                if index >= bytes.len() || at >= all.len() || all[at] != bytes[index] {
                    return false;
                }
            }),
        }
        true
    }
}

impl<'a> Tables<'a> {
    /// The bytes that [`write_shortcuts`](Self::write_shortcuts) fills: 0 for a large puzzle.
    pub const fn shortcuts_len(&self) -> usize {
        self.rows_len() + self.moves() * self.shape.ready
    }

    /// Derives a ready table for each move, in the forms that this target's kernels read.
    pub const fn write_shortcuts(&self, shortcuts: &mut [u8]) {
        self.derive(Sink::Write(shortcuts));
    }

    /// Takes on what [`write_shortcuts`](Self::write_shortcuts) wrote, and nothing else. Moves give
    /// the same results with and without them.
    pub const fn with_shortcuts(mut self, shortcuts: &'a [u8]) -> Result<Self, TableError> {
        if shortcuts.len() != self.shortcuts_len() || !self.derive(Sink::Compare(shortcuts)) {
            return Err(TableError::Shortcuts);
        }
        self.shortcuts = shortcuts;
        Ok(self)
    }

    #[inline(always)]
    pub(super) const fn has_rows(&self) -> bool {
        self.shape.lanes != 0 && !self.shortcuts.is_empty()
    }

    #[inline(always)]
    pub(super) const fn has_ready_moves(&self) -> bool {
        self.shape.ready != 0 && !self.shortcuts.is_empty()
    }

    #[inline(always)]
    pub(super) const fn rows_len(&self) -> usize {
        (self.moves() + self.product_rows()) * self.shape.lanes * self.orbits().len()
    }

    #[inline(always)]
    const fn product_rows(&self) -> usize {
        if self.shape.additive.count_ones() as usize == self.orbits().len() {
            0
        } else {
            MOST_ORIENTATIONS
        }
    }

    const fn derive(&self, mut sink: Sink) -> bool {
        let mut offset = 0;
        (self.shape.lanes == 0 || self.derive_rows(&mut sink, &mut offset))
            && (self.shape.ready == 0 || self.derive_ready(&mut sink, &mut offset))
    }

    const fn derive_rows(&self, sink: &mut Sink, offset: &mut usize) -> bool {
        let (orbits, width, mut good) = (self.orbits(), self.width(), true);
        let mut solved = [0; MOST_REGISTERS * REGISTER];
        self.write_solved(NumbersMut::U8(&mut solved));
        each!(number in self.moves() => {
            let Some((facet, rotation)) = self.facet_and_rotation(number as u32) else { return false };
            let mut row = solved;
            each!(rank in orbits.len() => {
                let (orbit, start) = (&orbits[rank], self.start(rank));
                each!(slot in orbit.per_facet => {
                    let step = orbit.step(facet, rotation, slot);
                    NumbersMut::U8(&mut row).set(start + step.to, orbit.cell(step.from, step.twist));
                });
            });
            good &= sink.put(offset, &row, width);
        });
        each!(a in self.product_rows() => {
            each!(rank in orbits.len() => {
                let mut row = [0; REGISTER];
                each!(lane in REGISTER => {
                    let product = orbits[rank].product(a, lane % MOST_ORIENTATIONS);
                    row[lane] = orbits[rank].cell(0, product) as u8;
                });
                good &= sink.put(offset, &row, REGISTER);
            });
        });
        good
    }

    const fn derive_ready(&self, sink: &mut Sink, offset: &mut usize) -> bool {
        let (orbits, mut good) = (self.orbits(), true);
        each!(number in self.moves() => {
            let Some((facet, rotation)) = self.facet_and_rotation(number as u32) else { return false };
            each!(rank in orbits.len() => {
                let (orbit, start) = (&orbits[rank], self.start(rank));
                each!(slot in orbit.per_facet => {
                    let step = orbit.step(facet, rotation, slot);
                    let (from, to) = (start + step.from, start + step.to);
                    good &= sink.put(offset, &[from as u8, orbit.cell(0, step.twist) as u8, to as u8], 3);
                });
            });
        });
        good
    }
}
