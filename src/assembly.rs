//! Puts a state together piece by piece, with checks. Every untrusted form comes in this way.

use crate::{Buffer, Face, Fault, Piece, Puzzle, State, StateError};

impl<P: Puzzle> State<P> {
    /// The state with these pieces: one for each place of rank 0, then of rank 1, and so on.
    ///
    /// Each piece must occur once, in an orientation that moves can give it. The state as a whole
    /// need not be reachable.
    ///
    /// ```
    /// use facetwist::{Piece, cube};
    ///
    /// let solved = cube::State::SOLVED;
    /// let twisted = solved.pieces(0).map(|corner| Piece { orientation: 1, ..corner });
    /// let state = cube::State::from_pieces(cube::Puzzle, twisted.chain(solved.pieces(1)))?;
    /// assert_eq!(state.order().to_u128(), Some(3));
    /// # Ok::<(), facetwist::StateError<cube::Puzzle>>(())
    /// ```
    pub fn from_pieces(
        puzzle: P,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Result<Self, StateError<P>> {
        let mut assembly = Assembly::new(puzzle);
        let expected = puzzle.tables().orbits().iter().map(|orbit| orbit.pieces).sum();
        pair_off("pieces", expected, places(puzzle), pieces, |place, piece| {
            assembly.put(place, piece)
        })?;
        Ok(assembly.state)
    }
}

/// A state under construction. It is whole once each place has been given a piece.
pub(crate) struct Assembly<P: Puzzle> {
    pub state: State<P>,
    used: P::Cells,
}

impl<P: Puzzle> Assembly<P> {
    pub fn new(puzzle: P) -> Self {
        Self { state: puzzle.solved(), used: State::blank(puzzle).cells }
    }

    pub fn put(&mut self, place: Face<P>, piece: Piece) -> Result<(), StateError<P>> {
        let (tables, Piece { home, orientation }) = (place.puzzle.tables(), piece);
        let start = tables.start(place.rank);
        let Some(orbit) = tables.orbits().get(place.rank).filter(|orbit| home < orbit.pieces)
        else {
            return Err(Fault::NoSuchPiece.at(place));
        };
        if orientation >= orbit.orientations {
            return Err(Fault::Orientation { piece: home }.at(place));
        }
        if self.used.numbers().at(start + home) != 0 {
            return Err(Fault::Repeated { piece: home }.at(place));
        }
        self.used.numbers_mut().set(start + home, 1);
        self.state.cells.numbers_mut().set(start + place.index, orbit.cell(home, orientation));
        Ok(())
    }
}

/// The places of every rank that moves.
pub(crate) fn places<P: Puzzle>(puzzle: P) -> impl Iterator<Item = Face<P>> + Clone {
    (0..puzzle.tables().orbits().len()).flat_map(move |rank| {
        let pieces = puzzle.tables().orbits().get(rank).map_or(0, |orbit| orbit.pieces);
        (0..pieces).map(move |index| Face { puzzle, rank, index })
    })
}

/// Hands one item to each of the `expected` slots. A wrong count is reported before any other
/// fault, which it would explain.
pub(crate) fn pair_off<P, S, T>(
    items: &'static str,
    expected: usize,
    mut slots: impl Iterator<Item = S>,
    given: impl IntoIterator<Item = T>,
    mut fill: impl FnMut(S, T) -> Result<(), StateError<P>>,
) -> Result<(), StateError<P>> {
    let (mut found, mut filled) = (0, Ok(()));
    // An endless list must end somewhere.
    for item in given.into_iter().take(expected.saturating_mul(2)) {
        found += 1;
        if let (Ok(()), Some(slot)) = (&filled, slots.next()) {
            filled = fill(slot, item);
        }
    }
    if found == expected { filled } else { Err(Fault::Count { items, expected, found }.into()) }
}
