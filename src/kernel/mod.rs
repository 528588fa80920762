//! The kernels that turn, compose and invert states.
//!
//! Each [`Job`] has a portable form and a vector form. The tables' [`Shape`] says whether the vector
//! form applies, and the [`Backend`] says with which instructions. All `unsafe` code is in here.
#![allow(unsafe_code)]

mod backend;
mod portable;
mod shape;
mod shortcuts;
#[cfg_attr(not(vectors), allow(dead_code))]
mod shuffles;
#[cfg_attr(not(vectors), allow(dead_code, unused_macros, unused_imports))]
mod vector;

#[cfg(vectors = "neon")]
mod neon;
#[cfg(vectors = "wasm")]
mod wasm;
#[cfg(vectors = "x86")]
mod x86;

pub use backend::Backend;
pub(crate) use backend::run;
pub(crate) use portable::is_identity;
pub(crate) use shape::Shape;
pub use shortcuts::Aligned;

use crate::{Move, Puzzle, State};
use shuffles::for_each_register;
use vector::Wide;

/// Something to do to a state, in place.
pub(crate) trait Job<P: Puzzle>: Copy {
    /// Whether it is so short that a call would cost as much as the work.
    #[cfg_attr(not(vectors = "x86"), allow(dead_code))]
    const BRIEF: bool = true;

    fn portable(self, state: &mut State<P>);

    /// Called only where the tables' shape suits vectors.
    #[cfg_attr(not(vectors), allow(dead_code))]
    fn vector(self, simd: impl Wide, state: &mut State<P>);
}

#[derive(Clone, Copy)]
pub(crate) struct Turn<P>(pub Move<P>);

impl<P: Puzzle> Job<P> for Turn<P> {
    #[inline(always)]
    fn portable(self, state: &mut State<P>) {
        portable::apply(state, &[self.0]);
    }

    #[inline(always)]
    fn vector(self, simd: impl Wide, state: &mut State<P>) {
        for_each_register(
            simd,
            state,
            #[inline(always)]
            |law, cells| law.product(law.row(self.0.number), cells),
        );
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Apply<'a, P>(pub &'a [Move<P>]);

impl<P: Puzzle> Job<P> for Apply<'_, P> {
    const BRIEF: bool = false;

    #[inline(always)]
    fn portable(self, state: &mut State<P>) {
        portable::apply(state, self.0);
    }

    #[inline(always)]
    fn vector(self, simd: impl Wide, state: &mut State<P>) {
        for_each_register(
            simd,
            state,
            #[inline(always)]
            |law, cells| law.apply(self.0, cells),
        );
    }
}

/// Multiplies by this state, on the left.
pub(crate) struct Multiply<'a, P: Puzzle>(pub &'a State<P>);

impl<P: Puzzle> Copy for Multiply<'_, P> {}

impl<P: Puzzle> Clone for Multiply<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Puzzle> Job<P> for Multiply<'_, P> {
    #[inline(always)]
    fn portable(self, state: &mut State<P>) {
        portable::multiply(self.0, state);
    }

    #[inline(always)]
    fn vector(self, simd: impl Wide, state: &mut State<P>) {
        for_each_register(
            simd,
            state,
            #[inline(always)]
            |law, cells| law.product(law.cells(self.0), cells),
        );
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Invert;

impl<P: Puzzle> Job<P> for Invert {
    #[inline(always)]
    fn portable(self, state: &mut State<P>) {
        portable::invert(state);
    }

    #[inline(always)]
    fn vector(self, simd: impl Wide, state: &mut State<P>) {
        let tables = state.puzzle.tables();
        if let (true, [a, b]) = (tables.shape.has_shared_register(), tables.orbits()) {
            let most = a.pieces.max(b.pieces);
            for_each_register(
                simd,
                state,
                #[inline(always)]
                |law, cells| law.inverse(cells, most),
            );
        } else {
            portable::invert(state);
        }
    }
}

/// Makes moves as they come, in batches where batches are faster.
#[inline]
pub(crate) fn extend<P: Puzzle>(state: &mut State<P>, mut moves: impl Iterator<Item = Move<P>>) {
    if !cfg!(vectors) {
        return moves.for_each(|mv| state.turn(mv));
    }
    let mut batch = [Move { puzzle: state.puzzle, number: 0 }; 64];
    loop {
        let filled = batch.iter_mut().zip(&mut moves).map(|(slot, mv)| *slot = mv).count();
        state.apply(batch.get(..filled).unwrap_or_default());
        if filled < batch.len() {
            return;
        }
    }
}

/// Calls `body` on `0..count`, with the first `N` calls spelt out. A constant `count` then leaves
/// no loop, and each call its own constants, even in a build that optimises for size.
#[inline(always)]
fn unrolled<const N: usize>(count: usize, mut body: impl FnMut(usize)) {
    macro_rules! spell_out {
        ($($index:literal)*) => {$(
            if const { $index < N } && $index < count {
                body($index);
            }
        )*};
    }
    spell_out!(0 1 2 3 4 5 6 7);
    let mut index = N;
    while index < count {
        body(index);
        index += 1;
    }
}
