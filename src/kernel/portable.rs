//! The kernels for any CPU and any puzzle. A move touches only the pieces on its facet.
//!
//! Moves index without checks wherever the index comes from the tables, because [`Tables::new`] and
//! [`Tables::with_shortcuts`] have bounded it. Nothing is assumed of what a state's cells hold, nor
//! of a move's number, nor that a [`Puzzle`] or a [`Buffer`] answers alike twice.

use super::shape::READY_SLOTS;
use super::unrolled;
use crate::numbers::any_width;
use crate::{Buffer, Move, Numbers, NumbersMut, Orbit, Puzzle, State, Tables};

/// The orbits whose code is spelt out: all of them up to rank 4.
const ORBITS: usize = 3;

impl Numbers<'_> {
    /// # Safety
    /// `index` must be below the length.
    #[inline(always)]
    unsafe fn at_unchecked(self, index: usize) -> usize {
        // SAFETY: the caller's contract.
        any_width!(Self, self, |slice| unsafe { *slice.get_unchecked(index) as usize })
    }
}

impl NumbersMut<'_> {
    /// # Safety
    /// `index` must be below the length.
    #[inline(always)]
    unsafe fn set_unchecked(&mut self, index: usize, value: usize) {
        // SAFETY: the caller's contract.
        any_width!(Self, self, |slice| unsafe { *slice.get_unchecked_mut(index) = value as _ });
    }
}

#[inline(always)]
pub(super) fn apply<P: Puzzle>(state: &mut State<P>, moves: &[Move<P>]) {
    let (tables, mut cells) = (state.puzzle.tables(), state.cells.numbers_mut());
    if cells.view().len() < tables.width() {
        return;
    }
    let is_ready = tables.shape.ready != 0 && !tables.shortcuts.is_empty();
    if let (true, NumbersMut::U8(cells)) = (is_ready, &mut cells) {
        for mv in moves {
            // SAFETY: the cells are as wide as the tables, which have ready moves.
            unsafe { turn_ready(tables, cells, mv.number as usize) };
        }
        return;
    }
    let mut slots = P::Slots::zeroed(tables.slots(), u32::MAX as usize);
    let NumbersMut::U32(slots) = slots.numbers_mut() else { return };
    for mv in moves {
        let Some((facet, rotation)) = tables.facet_and_rotation(mv.number) else { return };
        unrolled::<ORBITS>(
            tables.orbits().len(),
            #[inline(always)]
            |rank| {
                let Some(orbit) = tables.orbits().get(rank) else { return };
                let Some(slots) = slots.get_mut(..orbit.per_facet) else { return };
                // SAFETY: the orbit, the facet and the rotation are all these tables' own, and the
                // cells are as wide as the tables.
                unsafe {
                    turn_orbit(orbit, facet, rotation, &mut cells, tables.start(rank), slots)
                };
            },
        );
    }
}

/// # Safety
/// The tables must have ready moves, and be no wider than `cells`.
#[inline(always)]
unsafe fn turn_ready(tables: &Tables, cells: &mut [u8], number: usize) {
    if number >= tables.moves() {
        return;
    }
    let mut next = tables.rows_len() + number * tables.shape.ready;
    unrolled::<ORBITS>(
        tables.orbits().len(),
        #[inline(always)]
        |rank| {
            let Some(orbit) = tables.orbits().get(rank) else { return };
            // SAFETY: a ready move has three bytes for each slot of each orbit.
            let steps = unsafe { tables.shortcuts.get_unchecked(next..next + 3 * orbit.per_facet) };
            next += steps.len();
            let (steps, modulus) = (steps.as_chunks::<3>().0, orbit.cell(0, orbit.orientations));
            let mut carried = [0; READY_SLOTS];
            unrolled::<READY_SLOTS>(
                steps.len(),
                #[inline(always)]
                |slot| {
                    let (Some(&[from, twist, _]), Some(carried)) =
                        (steps.get(slot), carried.get_mut(slot))
                    else {
                        return;
                    };
                    // SAFETY: `from` is a cell of the tables, or one cut down to a byte.
                    let cell = usize::from(unsafe { *cells.get_unchecked(usize::from(from)) });
                    let sum = cell + usize::from(twist);
                    *carried = match orbit.orientations {
                        1 => cell,
                        2 => cell ^ usize::from(twist),
                        _ if sum < modulus => sum,
                        _ => sum - modulus,
                    };
                },
            );
            unrolled::<READY_SLOTS>(
                steps.len(),
                #[inline(always)]
                |slot| {
                    if let (Some(&[_, _, to]), Some(&cell)) = (steps.get(slot), carried.get(slot)) {
                        // SAFETY: as for `from`.
                        unsafe { *cells.get_unchecked_mut(usize::from(to)) = cell as u8 };
                    }
                },
            );
        },
    );
}

/// μ(gH, gαg⁻¹) = g μ(H,α) g⁻¹: lifts the pieces into the slots' frames, and puts them back turned.
///
/// # Safety
/// The orbit must be one of checked tables that have this facet and this rotation. `cells` must
/// hold its pieces from `start` on, and `slots` must have its `per_facet` entries.
#[inline(always)]
unsafe fn turn_orbit(
    orbit: &Orbit,
    facet: usize,
    rotation: usize,
    cells: &mut NumbersMut,
    start: usize,
    slots: &mut [u32],
) {
    let (carried, rotated) = (facet * orbit.per_facet, rotation * orbit.per_facet);
    let symmetries = orbit.inverses.len();
    // SAFETY: `Orbit::check` has bounded each place, slot and symmetry in the tables. The one
    // orientation that comes from a cell goes through `product`, which checks it.
    unsafe {
        let product = |a, b| orbit.products.at_unchecked(a * symmetries + b);
        for (slot, lifted) in slots.iter_mut().enumerate() {
            let (place, change) = orbit.split(orbit.carried.at_unchecked(carried + slot));
            let (piece, orientation) = orbit.split(cells.view().at_unchecked(start + place));
            let orientation = orbit.product(orbit.inverses.at_unchecked(change), orientation);
            *lifted = orbit.cell(piece, orientation) as u32;
        }
        for slot in 0..slots.len() {
            let (source, turn) = orbit.split(orbit.rotated.at_unchecked(rotated + slot));
            let (place, change) = orbit.split(orbit.carried.at_unchecked(carried + slot));
            let (piece, orientation) = orbit.split(*slots.get_unchecked(source) as usize);
            let orientation = product(product(change, turn), orientation);
            cells.set_unchecked(start + place, orbit.cell(piece, orientation));
        }
    }
}

/// Calls `body` with each orbit, the index of its first cell, and each of its places.
#[inline(always)]
fn for_each_place(tables: &Tables, mut body: impl FnMut(&Orbit, usize, usize)) {
    unrolled::<ORBITS>(
        tables.orbits().len(),
        #[inline(always)]
        |rank| {
            let (Some(orbit), start) = (tables.orbits().get(rank), tables.start(rank)) else {
                return;
            };
            for place in 0..orbit.pieces {
                body(orbit, start, place);
            }
        },
    );
}

/// (α, a)·(δ, d) = (αδ, a + αd), where the sum is the product of orientations.
#[inline]
pub(super) fn multiply<P: Puzzle>(second: &State<P>, state: &mut State<P>) {
    let first = state.cells.clone();
    let (first, second) = (first.numbers(), second.cells.numbers());
    let mut cells = state.cells.numbers_mut();
    for_each_place(
        state.puzzle.tables(),
        #[inline(always)]
        |orbit, start, place| {
            let (middle, a) = orbit.split(second.at(start + place));
            let (home, d) = orbit.split(first.at(start + middle));
            cells.set(start + place, orbit.cell(home, orbit.product(a, d)));
        },
    );
}

#[inline]
pub(super) fn invert<P: Puzzle>(state: &mut State<P>) {
    let old = state.cells.clone();
    let (old, mut cells) = (old.numbers(), state.cells.numbers_mut());
    for_each_place(
        state.puzzle.tables(),
        #[inline(always)]
        |orbit, start, place| {
            let (home, orientation) = orbit.split(old.at(start + place));
            cells.set(start + home, orbit.cell(place, orbit.inverses.at(orientation)));
        },
    );
}

#[inline]
pub(crate) fn is_identity<P: Puzzle>(state: &State<P>) -> bool {
    let (tables, cells) = (state.puzzle.tables(), state.cells.numbers());
    if tables.shape.lanes != 0 {
        return state.cells == state.puzzle.solved().cells;
    }
    // Counting spares firmware a copy of the solved state, and a call to `memcmp`.
    let mut strays = 0;
    for_each_place(
        tables,
        #[inline(always)]
        |_, start, place| strays |= cells.at(start + place) ^ place,
    );
    strays == 0
}
