//! Each form of a state comes back, and what is damaged is refused or is some other state.

use facetwist::{Fault, Piece, Puzzle, State, StateError};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

/// Any assembled state. Once the input runs out, the remaining pieces stay at home.
pub(crate) fn any_state<P: Puzzle>(puzzle: P, input: &mut Unstructured) -> Result<State<P>> {
    let mut pieces = Vec::new();
    for orbit in puzzle.tables().orbits() {
        let mut homes: Vec<usize> = (0..orbit.pieces).collect();
        for place in 0..orbit.pieces {
            homes.swap(place, input.int_in_range(place..=orbit.pieces - 1)?);
            let orientation = input.choose_index(orbit.orientations)?;
            pieces.push(Piece { home: homes[place], orientation });
        }
    }
    Ok(State::from_pieces(puzzle, pieces).unwrap())
}

/// Changes to some bytes. They come first in the input, since a large state takes all the rest.
struct Damage<'a> {
    swaps: Vec<(u16, u16)>,
    patches: Vec<(u16, u8, &'a [u8])>,
}

impl<'a> Damage<'a> {
    fn new(input: &mut Unstructured<'a>) -> Result<Self> {
        let swaps = (0..input.int_in_range(0..=3)?).map(|_| input.arbitrary());
        let swaps = swaps.collect::<Result<_>>()?;
        let patches = (0..input.int_in_range(0..=3)?).map(|_| input.arbitrary());
        Ok(Self { swaps, patches: patches.collect::<Result<_>>()? })
    }

    fn to(&self, mut bytes: Vec<u8>) -> Vec<u8> {
        let len = bytes.len();
        self.swaps
            .iter()
            .for_each(|&(a, b)| bytes.swap(usize::from(a) % len, usize::from(b) % len));
        for &(at, cut, patch) in &self.patches {
            let start = usize::from(at) % (bytes.len() + 1);
            let end = bytes.len().min(start + usize::from(cut));
            bytes.splice(start..end, patch.iter().copied());
        }
        bytes
    }

    fn to_text(&self, text: String) -> String {
        String::from_utf8_lossy(&self.to(text.into_bytes())).into_owned()
    }
}

fn is_explained<P: Puzzle>(error: &StateError<P>, text: &str) -> bool {
    !error.to_string().is_empty() && error.span().is_none_or(|span| text.get(span).is_some())
}

/// Checks tuples, in the puzzle's first layout of pieces if it has one.
pub fn tuples<P: Puzzle>(puzzle: P, input: &mut Unstructured) -> Result<()> {
    let (damage, state) = (Damage::new(input)?, any_state(puzzle, input)?);
    let layout = puzzle.piece_layouts().next().unwrap_or(facetwist::PieceLayout::numbered(puzzle));
    let text = layout.tuple(&state).to_string();
    assert_eq!(layout.parse(&text), Ok(state));

    let text = damage.to_text(text);
    match layout.parse(&text) {
        Ok(other) => assert_eq!(State::from_tuple(puzzle, &other.to_string()), Ok(other)),
        Err(error) => assert!(is_explained(&error, &text)),
    }
    Ok(())
}

/// Checks facelets. Any that are accepted must be just what their state shows.
pub fn facelets<P: Puzzle>(puzzle: P, input: &mut Unstructured) -> Result<()> {
    let (damage, state) = (Damage::new(input)?, any_state(puzzle, input)?);
    let text = state.facelets().to_string();
    match State::from_facelets(puzzle, &text) {
        Ok(back) => assert_eq!(back, state),
        Err(error) => assert_eq!(error.fault(), Fault::Indistinct),
    }

    let text = damage.to_text(text);
    let letters = |text: &str| text.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
    match State::from_facelets(puzzle, &text) {
        Ok(other) => assert_eq!(letters(&other.facelets().to_string()), letters(&text)),
        Err(error) => assert!(is_explained(&error, &text)),
    }
    Ok(())
}

/// Checks packing. Any bytes that are accepted must be just what their state packs to.
pub fn unpacking<P: Puzzle>(puzzle: P, input: &mut Unstructured) -> Result<()> {
    let (damage, state) = (Damage::new(input)?, any_state(puzzle, input)?);
    let pack = |state: &State<P>| {
        let mut bytes = vec![0; puzzle.tables().packed_len()];
        assert_eq!(state.pack_into(&mut bytes), Ok(bytes.len()));
        bytes
    };
    let bytes = pack(&state);
    assert_eq!(State::unpack(puzzle, &bytes), Ok(state));

    let bytes = damage.to(bytes);
    if let Ok(other) = State::unpack(puzzle, &bytes) {
        assert_eq!(pack(&other), bytes);
    }
    Ok(())
}
