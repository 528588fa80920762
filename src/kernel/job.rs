//! The things that a kernel can do to a state.

use super::shuffles::Law;
use super::vector::Wide;
use super::{Shape, portable};
use crate::{Move, Puzzle, State};

/// Something to do to a state, in place.
pub(crate) trait Job<P: Puzzle> {
    /// Whether it is so short that a call would cost as much as the work.
    const BRIEF: bool = true;

    /// Whether it has a vector form for tables of a shape that has vectors.
    #[inline(always)]
    fn suits(_: Shape) -> bool {
        true
    }

    fn portable(&self, state: &mut State<P>);

    /// What it makes of one register of the state.
    #[cfg_attr(not(vectors), allow(dead_code))]
    fn vector<V: Wide>(&self, law: Law<V>, cells: V::Register) -> V::Register;
}

pub(crate) struct Turn<P>(pub Move<P>);

impl<P: Puzzle> Job<P> for Turn<P> {
    #[inline(always)]
    fn portable(&self, state: &mut State<P>) {
        portable::apply(state, [self.0.number]);
    }

    #[inline(always)]
    fn vector<V: Wide>(&self, law: Law<V>, cells: V::Register) -> V::Register {
        law.product(law.row(self.0.number), cells)
    }
}

pub(crate) struct Apply<'a, P>(pub &'a [Move<P>]);

impl<P: Puzzle> Job<P> for Apply<'_, P> {
    const BRIEF: bool = false;

    #[inline(always)]
    fn portable(&self, state: &mut State<P>) {
        portable::apply(state, self.0.iter().map(|mv| mv.number));
    }

    #[inline(always)]
    fn vector<V: Wide>(&self, law: Law<V>, cells: V::Register) -> V::Register {
        law.apply(self.0, cells)
    }
}

/// Multiplies by this state, on the left.
pub(crate) struct Multiply<'a, P: Puzzle>(pub &'a State<P>);

impl<P: Puzzle> Job<P> for Multiply<'_, P> {
    #[inline(always)]
    fn portable(&self, state: &mut State<P>) {
        portable::multiply(self.0, state);
    }

    #[inline(always)]
    fn vector<V: Wide>(&self, law: Law<V>, cells: V::Register) -> V::Register {
        law.product(law.cells(self.0), cells)
    }
}

pub(crate) struct Invert;

impl<P: Puzzle> Job<P> for Invert {
    #[inline(always)]
    fn suits(shape: Shape) -> bool {
        shape.has_shared_register()
    }

    #[inline(always)]
    fn portable(&self, state: &mut State<P>) {
        portable::invert(state);
    }

    #[inline(always)]
    fn vector<V: Wide>(&self, law: Law<V>, cells: V::Register) -> V::Register {
        law.inverse(cells)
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
