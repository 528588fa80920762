//! How a turn of the whole shape renames moves: g μ(H,α) g⁻¹ = μ(gH, gαg⁻¹).
//!
//! A *star* is a vertex and the faces above it, in some order. It holds a flag, so a symmetry is
//! known by what it does to one star.

use std::collections::HashMap;

use crate::tables::Tables;

/// For each move m, the move that m's name means once the whole shape has been turned as `mv` turns
/// its facet. That is α̂⁻¹ m α̂.
pub(super) fn renaming(tables: &Tables, mv: usize) -> Vec<u32> {
    let turns = tables.inverses.len() - 1;
    let g = extension(tables, mv / turns, tables.inverses[mv % turns + 1] as usize);
    let first_facet = tables.faces() - tables.facets;
    let mut renaming = Vec::new();
    for facet in 0..tables.facets {
        let (star, image) = (star(tables, facet), g[first_facet + facet] as usize - first_facet);
        let carried = mapped(star, &g);
        let moves: HashMap<Vec<u32>, usize> = (1..=turns)
            .map(|beta| (turned(tables, image, beta, &carried), image * turns + beta - 1))
            .collect();
        let conjugate = |alpha| moves[&mapped(&turned(tables, facet, alpha, star), &g)] as u32;
        renaming.extend((1..=turns).map(conjugate));
    }
    renaming
}

/// The image of each of `points` under `map`. For two permutations, that is `map`·`points`.
pub(super) fn mapped(points: &[u32], map: &[u32]) -> Vec<u32> {
    points.iter().map(|&point| map[point as usize]).collect()
}

/// The star of one vertex of a facet.
fn star(tables: &Tables, facet: usize) -> &[u32] {
    let vertices = &tables.orbits[0];
    vertices.faces_above(vertices.split(vertices.slots(facet)[0]).0)
}

/// Where μ(`facet`, `rotation`) takes the star of a vertex of that facet.
fn turned(tables: &Tables, facet: usize, rotation: usize, star: &[u32]) -> Vec<u32> {
    let vertices = &tables.orbits[0];
    let step = vertices.steps(facet, rotation).filter(|step| step.from == star[0] as usize);
    let images: HashMap<&u32, u32> = step
        .flat_map(|step| {
            vertices.faces_above(step.from).iter().zip(vertices.turned(step.to, step.twist))
        })
        .collect();
    star.iter().map(|face| images[face]).collect()
}

/// α̂ on all faces, as the shortest word in the ρᵢ that moves a star as α does.
fn extension(tables: &Tables, facet: usize, alpha: usize) -> Vec<u32> {
    let reflections: Vec<&[u32]> = tables.reflections.chunks(tables.faces()).collect();
    let start = star(tables, facet);
    let mut goal = turned(tables, facet, alpha, start);
    let mut last_letter = HashMap::from([(start.to_vec(), None)]);
    let mut layer = vec![start.to_vec()];
    while !layer.is_empty() && !last_letter.contains_key(&goal) {
        for star in std::mem::take(&mut layer) {
            for &reflection in &reflections {
                last_letter.entry(mapped(&star, reflection)).or_insert_with_key(|image| {
                    layer.push(image.clone());
                    Some(reflection)
                });
            }
        }
    }
    let mut g: Vec<u32> = (0..tables.faces() as u32).collect();
    while let Some(reflection) = last_letter[&goal] {
        (g, goal) = (mapped(reflection, &g), mapped(&goal, reflection));
    }
    g
}
