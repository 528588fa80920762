//! Unfolds a polyhedron into the plane.

use std::collections::HashMap;

use super::plane::{Motion, Polygon};

/// A spanning tree of a solid's faces, from face 0. Each step names an earlier face and the side by
/// which to leave it, counted clockwise from the side by which it was entered. The first half of
/// each tree holds no opposite faces, and so unfolds the solid's projective quotient too.
type Tree = &'static [(usize, usize)];

#[rustfmt::skip]
fn tree(schlafli: &[u32]) -> Option<Tree> {
    Some(match schlafli {
        [3, 3] => &[(0, 0), (0, 1), (0, 2)],
        [4, 3] => &[(0, 0), (0, 1), (0, 2), (0, 3), (2, 2)],
        [3, 4] => &[(0, 1), (1, 1), (2, 1), (2, 2), (4, 2), (4, 1), (6, 2)],
        [5, 3] => &[
            (0, 0), (0, 1), (0, 2), (0, 3), (0, 4),
            (2, 3), (6, 2), (7, 1), (7, 2), (7, 3), (7, 4),
        ],
        [3, 5] => &[
            (0, 0), (0, 1), (2, 2), (2, 1), (4, 1), (4, 2), (6, 2), (6, 1), (8, 1),
            (8, 2), (10, 2), (10, 1), (12, 1), (12, 2), (14, 2), (14, 1), (16, 1), (16, 2), (18, 2),
        ],
        _ => return None,
    })
}

/// A face's edges and vertices, in order round it. Edge i ends at vertex i.
pub struct Ring {
    pub edges: Vec<usize>,
    pub vertices: Vec<usize>,
}

/// Where each face lies in the net of a Platonic solid, or of half of one. Side `up` of the face
/// `root` is on top. A face is mirrored if its ring runs against the root's.
pub fn unfold(schlafli: &[u32], rings: &[Ring], root: usize, up: usize) -> Option<Vec<Motion>> {
    let (tree, sides) = (tree(schlafli)?, rings[root].edges.len());
    let polygon = Polygon(sides);
    let mut faces_at: HashMap<usize, Vec<(usize, usize)>> = HashMap::new();
    for (face, ring) in rings.iter().enumerate() {
        for (side, &edge) in ring.edges.iter().enumerate() {
            faces_at.entry(edge).or_default().push((face, side));
        }
    }
    let upright = Motion { turn: polygon.normal(0) / polygon.normal(up), ..Motion::NONE };
    let mut placed = vec![(root, up, upright)];
    for &(parent, exit) in tree.get(..rings.len() - 1)? {
        let (from, entry, motion) = placed[parent];
        let side = (entry + if motion.mirrors { sides - exit } else { exit }) % sides;
        let &(face, hinge) = faces_at[&rings[from].edges[side]].iter().find(|at| at.0 != from)?;
        // Two rings that run the same way round cross their common edge in opposite directions.
        let mirrors = rings[face].vertices[hinge] == rings[from].vertices[side];
        placed.push((face, hinge, motion.after(polygon.across(side, hinge, mirrors))));
    }
    let mut motions = vec![None; rings.len()];
    placed.into_iter().for_each(|(face, _, motion)| motions[face] = Some(motion));
    motions.into_iter().collect()
}
