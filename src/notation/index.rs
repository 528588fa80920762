//! A hash table of the moves' printed names, which only saves time.
//!
//! Most text is printed names with spaces between. One load takes in a whole name, and no branch
//! depends on which name it is. Whatever the index does not know is left to the grammar.

use super::characters::{byte, is_space};
use crate::Names;
use crate::numbers::each;

/// An entry holds a name of up to six bytes above a move's number. An empty one is 0.
const LONGEST: usize = 6;
const NUMBER_BITS: u32 = 16;

/// On larger puzzles a move takes far longer than reading its name.
const MOST_MOVES: usize = 1024;

const ONES: u64 = u64::MAX / 0xFF;

/// The number of entries that [`write_index`] needs. Microcontrollers get no index.
pub const fn index_len(moves: usize) -> usize {
    if cfg!(vectors) && moves <= MOST_MOVES { (8 * moves).next_power_of_two() } else { 0 }
}

/// Fills [`index_len`] entries, all 0 so far, for [`Vocabulary::index`](super::Vocabulary::index).
pub const fn write_index(names: &Names, index: &mut [u64]) {
    let turns = names.turns.ends.len();
    if index.is_empty() || index.len() != index_len(names.facets.ends.len().saturating_mul(turns)) {
        return;
    }
    each!(facet in names.facets.ends.len() => {
        each!(turn in turns => {
            if let (Some(head), Some(tail)) = (names.facets.get(facet), names.turns.get(turn))
                && head.len() + tail.len() <= LONGEST
            {
                let key = packed(head.as_bytes()) | packed(tail.as_bytes()) << (8 * head.len());
                let slot = probe(index, key);
                if slot < index.len() {
                    index[slot] = key << NUMBER_BITS | (facet * turns + turn) as u64;
                }
            }
        });
    });
}

/// The number of the move whose printed name comes next and stands alone, and where it ends.
#[inline(always)]
pub(super) const fn word(index: &[u64], text: &[u8], mut at: usize) -> Option<(u32, usize)> {
    if !cfg!(vectors) || index.is_empty() || !(is_space(byte(text, at)) || at == 0) {
        return None;
    }
    while is_space(byte(text, at)) {
        at += 1;
    }
    let Some((_, rest)) = text.split_at_checked(at) else { return None };
    let bytes = match rest.first_chunk() {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => packed(rest),
    };
    // The lowest bit of this marks the first byte that is a space or below one.
    let blanks = bytes.wrapping_sub(ONES * 0x21) & !bytes & (ONES * 0x80);
    let length = blanks.trailing_zeros() as usize / 8;
    if length == 0 || length > LONGEST {
        return None;
    }
    let slot = probe(index, bytes & ((1 << (8 * length)) - 1));
    if slot < index.len() && index[slot] != 0 {
        return Some((index[slot] as u16 as u32, at + length));
    }
    None
}

/// The slot that holds `key`, or else the empty one where it belongs, which may be past the end.
#[inline(always)]
const fn probe(index: &[u64], key: u64) -> usize {
    let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48;
    let mut slot = hash as usize & index.len().wrapping_sub(1);
    while slot < index.len() && index[slot] >> NUMBER_BITS != key && index[slot] != 0 {
        slot += 1;
    }
    slot
}

/// Fewer than eight bytes as a number, the first one lowest.
#[inline]
const fn packed(mut bytes: &[u8]) -> u64 {
    let mut number = 0;
    while let [rest @ .., last] = bytes {
        (number, bytes) = (number << 8 | *last as u64, rest);
    }
    number
}
