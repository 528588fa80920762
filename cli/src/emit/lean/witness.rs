//! Words in the reflections that spare Lean's checker a search. Lean trusts none of them.

use std::collections::{HashMap, VecDeque};

use facetwist_codegen::tables::Tables;

/// The most letters in all the facets' words. Their number grows faster than the tables do.
pub const MOST_LETTERS: usize = 1 << 22;

/// A face of each rank.
type Flag = Vec<u32>;

/// The indices of reflections, of which the last acts first.
type Word = Vec<usize>;

/// The fields of `Witness` in `proofs/Facetwist/Check.lean`.
pub struct Witness {
    /// The flag for which the reflections are the distinguished generators.
    pub base: Flag,
    /// For each facet, the symmetry in its row of `carried`.
    pub carriers: Vec<Word>,
    /// Each rotation of facet 0.
    pub rotations: Vec<Word>,
}

impl Witness {
    /// Reads from the tables where each symmetry takes the base flag, and finds a word that does so.
    pub fn new(tables: &Tables) -> Option<Self> {
        let rho = Reflections(tables.reflections.chunks(tables.faces()).collect());
        let rank = rho.0.len();
        let base = rho.base_flag(tables);

        // Every face of a flag is a side of its vertex, so the vertices' tables say it all.
        let vertices = &tables.orbits[0];
        let act = |a, side: usize| vertices.images(a)[side] as usize;
        let seen = |cell, side| {
            let (place, frame) = vertices.split(cell);
            vertices.faces_above(place)[act(frame, side)]
        };
        let home = vertices.slots(0);
        let slot = home.iter().position(|&cell| seen(cell, 0) == base[0]);
        let slot = slot.expect("the base vertex lies on facet 0");
        let side = |&face| (0..vertices.sides).find(|&side| seen(home[slot], side) == face);
        let sides: Vec<usize> = base.iter().filter_map(side).collect();

        let carried = vertices.carried.chunks(vertices.per_facet);
        let carried = carried.map(|row| sides.iter().map(|&side| seen(row[slot], side)).collect());
        let rotated = vertices.rotated.chunks(vertices.per_facet).map(|row| {
            let cells = row.iter().map(|&cell| vertices.split(cell));
            let arrival = home.iter().zip(cells).find(|(_, (from, _))| *from == slot);
            let (&to, (_, twist)) = arrival.expect("a rotation permutes the slots");
            sides.iter().map(|&side| seen(to, act(twist, side))).collect()
        });

        let singles: Vec<Word> = (0..rank).map(|i| vec![i]).collect();
        let pairs: Vec<Word> =
            (1..rank - 1).flat_map(|j| [vec![j - 1, j], vec![j, j - 1]]).collect();
        let carriers = rho.words(&base, &singles, carried)?;
        let rotations = rho.words(&base, &pairs, rotated)?;
        Some(Self { base, carriers, rotations })
    }
}

/// For each ρᵢ, the image of each face.
struct Reflections<'a>(Vec<&'a [u32]>);

impl Reflections<'_> {
    /// A flag of facet 0 in which each ρᵢ moves the face of rank i and no other.
    fn base_flag(&self, tables: &Tables) -> Flag {
        let above: Vec<&[u32]> =
            tables.orbits.iter().flat_map(|o| o.above.chunks(o.sides)).collect();
        let fits = |rank, face: u32| {
            self.0.iter().enumerate().all(|(i, rho)| (rho[face as usize] != face) == (i == rank))
        };
        let mut chains = vec![vec![above.len() as u32]];
        let mut end = above.len();
        for (rank, orbit) in tables.orbits.iter().enumerate().rev() {
            let faces = (end - orbit.pieces..end).map(|face| face as u32);
            end -= orbit.pieces;
            let mut longer = Vec::new();
            for face in faces.filter(|&face| fits(rank, face)) {
                let over = chains.iter().filter(|chain| above[face as usize].contains(&chain[0]));
                longer.extend(over.map(|chain| [&[face], &chain[..]].concat()));
            }
            chains = longer;
        }
        chains.into_iter().next().expect("the reflections belong to a flag of facet 0")
    }

    /// For each target, a shortest product of `steps` that takes `base` to it, unless those
    /// pass [`MOST_LETTERS`].
    fn words(
        &self,
        base: &Flag,
        steps: &[Word],
        targets: impl Iterator<Item = Flag>,
    ) -> Option<Vec<Word>> {
        let reflect =
            |flag: Flag, &i: &usize| flag.iter().map(|&f| self.0[i][f as usize]).collect();
        let mut last_step = HashMap::from([(base.clone(), None)]);
        let mut queue = VecDeque::from([base.clone()]);
        while let Some(flag) = queue.pop_front() {
            for step in steps {
                let next = step.iter().rev().fold(flag.clone(), reflect);
                last_step.entry(next).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    Some(step)
                });
            }
        }
        let mut room = MOST_LETTERS;
        let walk_back = |mut flag| {
            let mut word = Word::new();
            while let Some(step) = last_step[&flag] {
                word.extend(step);
                flag = step.iter().fold(flag, reflect);
            }
            room = room.checked_sub(word.len())?;
            Some(word)
        };
        targets.map(walk_back).collect()
    }
}
