//! From a string C-group to the faces of its polytope and the tables of its moves.

mod faces;
mod frames;
mod orbit;
mod subgroup;

use crate::group::CGroup;
use crate::tables::Tables;
use crate::{Cause, Error};
use faces::Faces;
use orbit::Plan;
use subgroup::Subgroup;

/// Tables whose laws are yet to be verified, and what the group says that they must obey.
pub(crate) struct Draft {
    pub tables: Tables,
    /// For each ρᵢ₋₁ρᵢ of the facet, and each rotation α, the rotation α·ρᵢ₋₁ρᵢ.
    pub successors: Vec<Vec<u32>>,
    /// For each orbit, the generators of its coface's symmetries.
    pub coface_generators: Vec<Vec<u32>>,
    /// The maximal cyclic subgroups of Γ⁺(H), each as the powers of a generator.
    pub axes: Vec<Vec<u32>>,
}

impl Draft {
    /// Fills the tables, unless they would hold more than `limit` entries.
    pub fn new(group: &CGroup, limit: usize) -> Result<Self, Error> {
        let top = group.rank() - 1;
        let ranks = Faces::all(group);
        let facet = Subgroup::new(group, 0..top);
        let plans: Vec<Plan> = (0..top).map(|rank| Plan::new(&ranks[rank..], &facet)).collect();
        let entries: u64 = plans.iter().map(Plan::entries).sum();
        if entries > limit as u64 {
            let message = format!(
                "this is a regular polytope with {} flags, but its tables need {entries} entries, \
                 and the limit is {limit}",
                group.flags()
            );
            let help = "raise `entries` under `[limits]`; an entry takes up to 8 bytes of memory";
            return Err(Error::new(Cause::Limit, message).hint(help));
        }

        let mut orbits: Vec<_> = plans.iter().map(Plan::fill).collect();
        let mut coface_generators = Vec::new();
        for (rank, orbit) in orbits.iter_mut().enumerate() {
            let numbers = frames::settle(orbit);
            let generator = |i| numbers[ranks[rank].coface.number(group.adjacent(i, 0)) as usize];
            coface_generators.push((rank + 1..=top).map(generator).collect());
        }
        let rotations = &facet.elements[..facet.even];
        let successors = |i: usize| {
            rotations.iter().map(|&alpha| facet.number(facet.spell(alpha, [i - 1, i]))).collect()
        };
        Ok(Self {
            tables: Tables {
                facets: ranks[top].frames.len(),
                inverses: (0..facet.even).map(|alpha| facet.inverse(alpha)).collect(),
                orbits,
                reflections: faces::reflections(group, &ranks),
            },
            successors: (1..top).map(successors).collect(),
            coface_generators,
            axes: axes(&facet),
        })
    }
}

fn axes(facet: &Subgroup) -> Vec<Vec<u32>> {
    let mut axes: Vec<Vec<u32>> = Vec::new();
    let mut last_axis = vec![None; facet.even];
    for alpha in 1..facet.even {
        if last_axis[alpha].is_none() {
            let powers = facet.powers(alpha);
            powers.iter().for_each(|&power| last_axis[power as usize] = Some(alpha as u32));
            axes.push(powers);
        }
    }
    // An axis is not maximal if a later one took its generator.
    axes.retain(|powers| last_axis[powers[0] as usize] == Some(powers[0]));
    axes
}
