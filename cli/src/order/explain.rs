//! The structure of the Rubik group, in words.

use std::io::Write;

use facetwist_codegen::Puzzle;
use facetwist_codegen::rubik::{Coordinate, Family, RubikGroup};
use facetwist_codegen::tables::{Orbit, Tables};
use num_bigint::BigUint;

use super::small_group::SmallGroup;
use super::{compute, invariants, multiply};
use crate::failure::{Failure, Refusal};

/// An order with more primes than this is not factored on the page.
const MOST_PRIMES: usize = 30;
/// Only the order itself is printed in full when it has more digits than this.
const MOST_DIGITS: usize = 40;

struct Explanation<'a> {
    puzzle: &'a Puzzle,
    group: &'a RubikGroup<'a>,
    order: BigUint,
    limit: u64,
}

pub fn write(
    puzzle: &Puzzle,
    group: &RubikGroup,
    limit: u64,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let it = Explanation { puzzle, group, order: multiply(group.order().powers()), limit };
    let ranks = 0..puzzle.tables().orbits.len();
    let labels: Vec<String> = group.families().iter().map(|family| it.label(family)).collect();
    let sections = [
        ("Order", it.products()),
        ("Orbits of pieces", ranks.map(|rank| it.orbit(rank)).collect::<Result<_, _>>()?),
        ("Pieces that move as one", it.blocks()),
        ("Invariants", [invariants::lines(group, &labels), it.ties(), vec![it.share()]].concat()),
        ("Stickers", vec![it.stickers()?]),
    ];
    for (title, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
        writeln!(out, "{title}")?;
        lines.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    Ok(())
}

impl Explanation<'_> {
    fn kind(&self, rank: usize) -> String {
        self.puzzle.names().kinds[rank].escape_debug().to_string()
    }

    /// The kinds of piece at some places, as in "vertex+edge".
    fn kinds(&self, places: impl Iterator<Item = u32>) -> String {
        let mut kinds: Vec<_> = places.map(|at| self.kind(self.group.wreath().rank(at))).collect();
        kinds.dedup();
        kinds.join("+")
    }

    fn label(&self, family: &Family) -> String {
        let kinds = self.kinds(family.block(0).iter().map(|member| member.place));
        if family.size == 1 { kinds } else { format!("{kinds} block") }
    }

    /// The order in decimal, as the product of the free parts and the rest, and in primes.
    fn products(&self) -> Vec<String> {
        let part = |family: &Family| {
            let (blocks, turns, sums) =
                (family.blocks(), family.local.order(), family.local.classes());
            match (turns, sums) {
                (1, _) => format!("({blocks}!/2)"),
                (_, 1) => format!("({blocks}!/2 · {turns}^{blocks})"),
                _ => format!("({blocks}!/2 · {turns}^{blocks}/{sums})"),
            }
        };
        let free = self.group.families().iter().filter(|family| family.three_cycle.is_some());
        let rest = multiply(self.group.levels().iter().map(|level| (level.cosets.len(), 1)));
        let mut parts: Vec<String> = free.map(part).collect();
        let mut lines = vec![self.order.to_string()];
        if !parts.is_empty() {
            parts.extend((rest.bits() > 1).then(|| rest.to_string()));
            lines.push(format!("= {}", parts.join(" · ")));
        }
        let power = |(prime, n)| if n == 1 { format!("{prime}") } else { format!("{prime}^{n}") };
        let primes: Vec<String> = self.group.order().powers().map(power).collect();
        lines.extend((primes.len() <= MOST_PRIMES).then(|| format!("= {}", primes.join(" · "))));
        lines
    }

    fn orbit(&self, rank: usize) -> Result<String, Refusal> {
        let mut tables = self.puzzle.tables().clone();
        for (other, orbit) in tables.orbits.iter_mut().enumerate() {
            identify(orbit, |_, _| true);
            if other != rank {
                (orbit.pieces, orbit.per_facet) = (0, 0);
            }
        }
        let orbit = &self.puzzle.tables().orbits[rank];
        let (pieces, order) = (orbit.pieces, self.order_of(&tables)?);
        let permutations = match factorial(pieces) {
            all if all == order => format!("S{pieces}"),
            all if all == &order * 2_u8 => format!("A{pieces}"),
            _ => format!("a group of order {}", brief(&order)),
        };
        let twists = SmallGroup { order: orbit.orientations, product: &|a, b| orbit.product(a, b) };
        Ok(format!(
            "{}: {pieces} pieces, permuted by {permutations}; orientation group {}",
            self.kind(rank),
            twists.name()
        ))
    }

    fn blocks(&self) -> Vec<String> {
        let (wreath, leaders) = (self.group.wreath(), &self.group.blocks().leaders);
        let describe = |rank| {
            let first = wreath.places_of(rank).start;
            let members = self.group.blocks().led_by(first);
            let count = wreath.places_of(rank).filter(|&at| leaders[at as usize] == at).count();
            let (size, kinds) = (members.len(), self.kinds(members.into_iter()));
            let blocks = if count == 1 { "one block".into() } else { format!("{count} blocks") };
            let is_free = |family: &&Family| family.size > 1 && family.block_of(first).is_some();
            let twists =
                self.group.families().iter().find(is_free).map(|Family { local, .. }| {
                    let product = |a, b| local.product(wreath, a as u32, b as u32) as usize;
                    let name = SmallGroup { order: local.order(), product: &product }.name();
                    format!("; orientation group {name}")
                });
            let twists = twists.unwrap_or_default();
            (size > 1)
                .then(|| format!("{kinds}: {blocks} of {size} pieces on the same facets{twists}"))
        };
        (0..self.puzzle.tables().orbits.len()).filter_map(describe).collect()
    }

    /// What the chain finds among the pieces that are not free, beyond their signs and sums.
    fn ties(&self) -> Vec<String> {
        let bound = || self.group.families().iter().filter(|family| family.three_cycle.is_none());
        let allowed = |family: &Family| {
            assemblies(family.blocks(), family.local.order()) / (2 * family.local.classes())
        };
        let of_pieces = |at| matches!(at, Coordinate::Piece(_) | Coordinate::Twist(_));
        let levels = self.group.levels().iter().filter(|level| of_pieces(level.coordinate));
        let found = multiply(levels.map(|level| (level.cosets.len(), 1)));
        let index = bound().map(allowed).product::<BigUint>() / found;
        let labels = bound().map(|family| self.label(family)).collect::<Vec<_>>().join(", ");
        let line = format!("further ties ({labels}) keep 1 arrangement in {}", brief(&index));
        Vec::from_iter((index.bits() > 1).then_some(line))
    }

    fn share(&self) -> String {
        let orbits = self.puzzle.tables().orbits.iter();
        let all: BigUint =
            orbits.map(|orbit| assemblies(orbit.pieces, orbit.orientations)).product();
        format!("in all, 1 assembled state in {} is reachable", brief(&(all / &self.order)))
    }

    fn stickers(&self) -> Result<String, Refusal> {
        let mut tables = self.puzzle.tables().clone();
        for (seen, orbit) in tables.orbits.iter_mut().zip(&self.puzzle.tables().orbits) {
            let on_stickers = |a| &orbit.images(a)[orbit.sides - orbit.stickers..];
            identify(seen, |a, b| on_stickers(a) == on_stickers(b));
        }
        let kernel = &self.order / self.order_of(&tables)?;
        Ok(match kernel.bits() {
            1 => "the action on stickers is faithful".into(),
            _ => format!(
                "the action on stickers is not faithful: its kernel has order {}",
                brief(&kernel)
            ),
        })
    }

    fn order_of(&self, tables: &Tables) -> Result<BigUint, Refusal> {
        Ok(multiply(compute(tables, self.limit)?.order().powers()))
    }
}

/// Passes to a quotient of the symmetries, in which each stands for all that are `alike`.
fn identify(orbit: &mut Orbit, alike: impl Fn(usize, usize) -> bool) {
    let least = |a| (0..a).find(|&b| alike(a, b)).unwrap_or(a) as u32;
    let least: Vec<u32> = (0..orbit.inverses.len()).map(least).collect();
    orbit.products.iter_mut().chain(&mut orbit.inverses).for_each(|a| *a = least[*a as usize]);
}

/// A number in full, or its first figures if it would not fit a line.
fn brief(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() <= MOST_DIGITS {
        return digits;
    }
    format!("{}.{}… · 10^{}", &digits[..1], &digits[1..4], digits.len() - 1)
}

fn factorial(n: usize) -> BigUint {
    multiply((2..=n).map(|factor| (factor, 1)))
}

/// |O ≀ Sym(m)|.
fn assemblies(pieces: usize, orientations: usize) -> BigUint {
    factorial(pieces) * multiply([(orientations, pieces)])
}
