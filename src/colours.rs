//! The colours that a state shows, and the way back. A colour is the number of a facet.

use core::ops::Range;

use crate::assembly::Assembly;
use crate::geometry::{Count, Site};
use crate::kernel::unrolled;
use crate::numbers::quotient;
use crate::{
    Buffer, Face, Fault, Geometry, Numbers, Piece, Puzzle, State, StateError, StickerLayout,
};

impl<P: Puzzle> State<P> {
    /// The colour at a sticker: the number of the facet where it belongs.
    #[inline]
    pub fn colour(&self, sticker: usize) -> Option<usize> {
        let (tables, sides) = (self.puzzle.tables(), self.puzzle.geometry().sides());
        let (mut rest, mut start, mut first_facet, mut face) = (sticker, 0, 0, None);
        // With the ranks spelt out, firmware links only the arrays that are read here.
        unrolled!(2, for rank in sides.len() => {
            if let (Some(orbit), Some(sides)) = (tables.orbits().get(rank), sides.get(rank)) {
                if face.is_none() && rest < orbit.pieces * sides.stickers {
                    let place = quotient(rest, sides.stickers);
                    let side = sides.count + rest - (place + 1) * sides.stickers;
                    let (home, turn) = orbit.split(self.cells.numbers().at(start + place));
                    let own = sides.action.at(orbit.inverses.at(turn) * sides.count + side);
                    face = Some(sides.above.at(home * sides.count + own));
                }
                rest = rest.wrapping_sub(orbit.pieces * sides.stickers);
                start += tables.shape.cells(orbit);
                first_facet += orbit.pieces;
            }
        });
        let centre = (rest < tables.facets()).then_some(rest);
        face.map(|face| face.wrapping_sub(first_facet)).or(centre)
    }

    /// The colour at each sticker, in the order of their numbers.
    pub fn colours(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.puzzle.geometry().sticker_numbers().map(|sticker| self.colour(sticker).unwrap_or(0))
    }

    /// Whether each facet shows one colour. Where pieces look alike, that is less than
    /// [`State::is_identity`].
    pub fn looks_solved(&self) -> bool {
        let solved = self.puzzle.solved();
        *self == solved || self.colours().eq(solved.colours())
    }

    /// The state that shows these colours, given in the order of the stickers' numbers.
    ///
    /// ```
    /// use facetwist::{Fault, cube, octahedron};
    ///
    /// let state = cube::State::from(cube::R);
    /// assert_eq!(cube::State::from_colours(cube::Puzzle, state.colours()), Ok(state));
    ///
    /// let error = octahedron::State::from_colours(octahedron::Puzzle, state.colours());
    /// assert!(matches!(error.unwrap_err().fault(), Fault::Count { expected: 56, found: 54, .. }));
    /// ```
    pub fn from_colours(
        puzzle: P,
        colours: impl IntoIterator<Item = usize>,
    ) -> Result<Self, StateError<P>> {
        StickerLayout::numbered(puzzle).state(colours)
    }
}

/// The state whose stickers, by number, have these colours, each of which is a facet's.
pub(crate) fn recognise<P: Puzzle>(puzzle: P, colours: Numbers) -> Result<State<P>, StateError<P>> {
    let (geometry, top) = (puzzle.geometry(), puzzle.tables().orbits().len());
    let colour = |site| colours.at(geometry.number(Count::Stickers, site));
    for index in 0..puzzle.tables().facets() {
        let colour = colour(Site { rank: top, piece: index, side: 0 });
        if colour != index {
            return Err(Fault::Centre { colour }.at(Face { puzzle, rank: top, index }));
        }
    }
    let mut assembly = Assembly::new(puzzle);
    for (rank, orbit) in puzzle.tables().orbits().iter().enumerate() {
        for index in 0..orbit.pieces {
            let place = Face { puzzle, rank, index };
            let shown = |side| colour(Site { rank, piece: index, side });
            // A piece that fits only by another symmetry is found too, to be refused by name.
            let piece = [0..orbit.orientations, orbit.orientations..orbit.inverses.len()]
                .into_iter()
                .find_map(|symmetries| showing(geometry, rank, symmetries, shown).next());
            assembly.put(place, piece.ok_or(Fault::NoSuchPiece.at(place))?)?;
        }
    }
    Ok(assembly.state)
}

/// A piece that looks like another, or like itself turned. By regularity, if any piece of a rank
/// does then the first does.
pub(crate) fn indistinct<P: Puzzle>(puzzle: P) -> Option<Face<P>> {
    let geometry = puzzle.geometry();
    puzzle.tables().orbits().iter().enumerate().find_map(|(rank, orbit)| {
        let solved = |side| geometry.facet(Site { rank, piece: 0, side });
        showing(geometry, rank, 0..orbit.orientations, solved).nth(1)?;
        Some(Face { puzzle, rank, index: 0 })
    })
}

/// The first colour that is on too many stickers, and on how many.
pub(crate) fn surplus<P: Puzzle>(puzzle: P, colours: Numbers) -> Option<(usize, usize)> {
    let geometry = puzzle.geometry();
    let mut counts = geometry.scratch::<P::Images>();
    for colour in (0..geometry.stickers()).map(|sticker| colours.at(sticker)) {
        let count = counts.numbers().at(colour);
        counts.numbers_mut().set(colour, count + 1);
    }
    let counts = (0..puzzle.tables().facets()).map(|colour| (colour, counts.numbers().at(colour)));
    counts.into_iter().find(|&(_, count)| count > geometry.stickers_per_facet())
}

/// Each piece, with each of these symmetries, that shows the colour `shown(side)` at each sticker.
/// Only the pieces on the facet of one of those colours need be tried.
fn showing<'a>(
    geometry: &'a Geometry,
    rank: usize,
    symmetries: Range<usize>,
    shown: impl Fn(usize) -> usize + Copy + 'a,
) -> impl Iterator<Item = Piece> {
    let (first, stickers) = geometry.counted(Count::Stickers, rank);
    let homes = geometry.tables().orbits().get(rank).into_iter().flat_map(move |orbit| {
        let slots = shown(first) * orbit.per_facet;
        (slots..slots + orbit.per_facet).map(|slot| orbit.split(orbit.carried.at(slot)).0)
    });
    let sites = move |piece| (first..first + stickers).map(move |side| Site { rank, piece, side });
    let last = shown(first + stickers - 1);
    homes
        .filter(move |&home| sites(home).any(|site| geometry.facet(site) == last))
        .flat_map(move |home| {
            symmetries.clone().map(move |orientation| Piece { home, orientation })
        })
        .filter(move |&Piece { home, orientation }| {
            sites(home).all(|site| {
                shown(geometry.carry(site, home, orientation).side) == geometry.facet(site)
            })
        })
}

impl Geometry<'_> {
    /// The facet that a sticker lies on.
    #[inline]
    fn facet(&self, sticker: Site) -> usize {
        self.above(sticker).wrapping_sub(self.first(Count::Faces, self.sides().len()))
    }

    /// The numbers of the stickers. Unlike [`Geometry::stickers`], it leaves no loop for a build
    /// that optimises for size to run.
    #[inline(always)]
    pub(crate) fn sticker_numbers(&self) -> Range<usize> {
        let (orbits, mut end) = (self.tables().orbits(), self.tables().facets());
        unrolled!(2, for rank in orbits.len() => {
            if let (Some(orbit), Some(sides)) = (orbits.get(rank), self.sides().get(rank)) {
                end += orbit.pieces * sides.stickers;
            }
        });
        0..end
    }

    pub(crate) fn stickers_per_facet(&self) -> usize {
        self.tables().orbits().iter().map(|orbit| orbit.per_facet).sum::<usize>() + 1
    }

    /// A zero for each position, with room for any position's number.
    pub(crate) fn scratch<B: Buffer>(&self) -> B {
        B::zeroed(self.positions(), self.positions())
    }
}
