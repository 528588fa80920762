//! The test of membership: each level of the chain reads one value, and undoes it or refuses.

use super::places::{arrival, face, multiply, read, source};
use super::tables::{Level, PIECE, SIGN, SUM};
use super::{Family, RubikGroup, Unreachable};
use crate::State;
use crate::cycles::cycles;

pub(super) fn check<G: RubikGroup>(
    group: G,
    state: &State<G::Puzzle>,
) -> Result<(), Unreachable<G::Puzzle>> {
    let tables = group.group_tables();
    let linked = |place| Unreachable::Linked(face(group.puzzle(), place));
    let (mut rest, mut reason) = (state.clone(), None);
    for level in tables.levels() {
        let Some(value) = value(group, &rest, level).map_err(linked)? else { continue };
        // A fault in one family can surface at another that is tied to it and looks solved.
        reason = blame(group, state, level).or(reason);
        let mut cosets = level.first_coset..level.first_coset + level.cosets;
        match cosets.find(|&coset| tables.values.at(coset) == value) {
            Some(coset) => multiply(group, &mut rest, coset),
            None => return Err(reason.unwrap_or(linked(0))),
        }
    }
    // The sums have seen that every block is whole. Outside the free families nothing may be left.
    for family in tables.families.iter().filter(|family| !family.free) {
        for block in 0..family.blocks {
            let place = tables.leader(family, block);
            if read(&rest, place) != (place, 0) {
                return Err(linked(place));
            }
        }
    }
    Ok(())
}

/// What `level` reads, unless it reads the same of the identity. Fails at a block that is torn.
fn value<G: RubikGroup>(
    group: G,
    state: &State<G::Puzzle>,
    level: Level,
) -> Result<Option<usize>, usize> {
    let family = group.group_tables().families.get(level.subject);
    let (value, identity) = match (level.reads, family) {
        (SUM, Some(family)) => (sum(group, state, family)?, 0),
        (SIGN, Some(family)) => (sign(group, state, family), 0),
        (PIECE, _) => (read(state, level.subject).0, level.subject),
        _ => (read(state, level.subject).1, 0),
    };
    Ok((value != identity).then_some(value))
}

fn sum<G: RubikGroup>(group: G, state: &State<G::Puzzle>, family: &Family) -> Result<usize, usize> {
    let tables = group.group_tables();
    (0..family.blocks).try_fold(0, |sum, block| match arrival(group, state, family, block) {
        Some(arrival) => Ok(tables.add(family, sum, arrival.orientation)),
        None => Err(tables.leader(family, block)),
    })
}

fn sign<G: RubikGroup>(group: G, state: &State<G::Puzzle>, family: &Family) -> usize {
    let marks = State::blank(group.puzzle()).cells;
    let cycles = cycles(marks, family.blocks, |block| source(group, state, family, block));
    (family.blocks + cycles.count()) % 2
}

/// The likeliest culprits in `state`, should `level` refuse it.
///
/// No invariant tells which piece was tampered with. But a piece twisted where it belongs, or a pair
/// that have changed places, is what a person will see.
fn blame<G: RubikGroup>(
    group: G,
    state: &State<G::Puzzle>,
    level: Level,
) -> Option<Unreachable<G::Puzzle>> {
    let tables = group.group_tables();
    if level.reads >= PIECE {
        return Some(Unreachable::Linked(face(group.puzzle(), level.subject)));
    }
    let family = tables.families.get(level.subject)?;
    let leader = |block| face(group.puzzle(), tables.leader(family, block));
    let mut reason = None;
    for to in 0..family.blocks {
        let arrival = arrival(group, state, family, to)?;
        let (suspect, plain) = match level.reads {
            SUM => (tables.add(family, 0, arrival.orientation) != 0, arrival.from == to),
            _ => (arrival.from != to, source(group, state, family, arrival.from) == to),
        };
        if suspect {
            reason = Some(match level.reads {
                SUM => Unreachable::Twisted(leader(to)),
                _ => Unreachable::Swapped(leader(to), leader(arrival.from)),
            });
            if plain {
                break;
            }
        }
    }
    reason
}
