//! Why pieces, colours or text describe no state.

use core::fmt;
use core::ops::Range;

use crate::{Face, Puzzle};

/// A refusal to build a state: its [`Fault`], and where that lies.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StateError<P> {
    pub(crate) fault: Fault,
    pub(crate) place: Option<Face<P>>,
    pub(crate) span: Option<Range<usize>>,
}

/// The kind of a [`StateError`]. Pieces are numbered within the rank of the error's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// A list is too long or too short.
    Count {
        /// What it lists, such as "stickers".
        items: &'static str,
        /// How many the puzzle has.
        expected: usize,
        /// How many were given. Counting may stop at twice as many.
        found: usize,
    },
    /// What lies at the place is no piece of the puzzle.
    NoSuchPiece,
    /// The piece lies at another place too.
    Repeated {
        /// The piece.
        piece: usize,
    },
    /// The piece is turned in a way that no moves can turn it.
    Orientation {
        /// The piece.
        piece: usize,
    },
}

impl Fault {
    pub(crate) fn at<P>(self, place: Face<P>) -> StateError<P> {
        StateError { place: Some(place), ..self.into() }
    }
}

impl<P> From<Fault> for StateError<P> {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None, span: None }
    }
}

impl<P: Puzzle> StateError<P> {
    /// What is wrong.
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// The place on the puzzle where it is wrong.
    pub fn place(&self) -> Option<Face<P>> {
        self.place
    }

    /// The bytes that are at fault, if the state was given as text.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }
}

impl<P: Puzzle> fmt::Display for StateError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place {
            write!(f, "at the {} {place}: ", place.kind())?;
        }
        match self.fault {
            Fault::Count { items, expected, found } => {
                write!(f, "expected {expected} {items}, but found {found}")
            }
            Fault::NoSuchPiece => f.write_str("there is no such piece"),
            Fault::Repeated { .. } => f.write_str("the piece occurs twice"),
            Fault::Orientation { .. } => f.write_str("no moves can turn the piece so"),
        }
    }
}

impl<P: Puzzle> core::error::Error for StateError<P> {}
