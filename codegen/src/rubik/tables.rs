//! The group as plain vectors, for the runtime. `docs/group.md` explains the format.

use super::{Coordinate, Member, RubikGroup};

/// The counts of one family, and where its rows start in the arrays that the families share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FamilyRows {
    /// The number of blocks.
    pub blocks: usize,
    /// The number of pieces in a block.
    pub size: usize,
    /// The number of orientations of a block.
    pub orientations: usize,
    /// Whether it has a pure 3-cycle.
    pub free: bool,
    /// Its start in `members` and `frames`.
    pub members: usize,
    /// Its start in `sources` and `twists`.
    pub turns: usize,
    /// Its start in `sums`.
    pub sums: usize,
}

/// What the runtime needs to test a state for membership, and to draw one at random.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GroupTables {
    /// The families.
    pub families: Vec<FamilyRows>,
    /// The block of each place.
    pub blocks: Vec<u32>,
    /// The places of each block.
    pub members: Vec<u32>,
    /// Their frames.
    pub frames: Vec<u32>,
    /// How each orientation of a block permutes its members,
    pub sources: Vec<u32>,
    /// and how it twists them.
    pub twists: Vec<u32>,
    /// Each family's [`Local::sums`](super::Local::sums).
    pub sums: Vec<u32>,
    /// Three numbers for each level: its kind of coordinate, its family or place, and its cosets.
    pub levels: Vec<u32>,
    /// The value of each coset but the identity's.
    pub values: Vec<u32>,
    /// The cells of the element that undoes each.
    pub cosets: Vec<u32>,
}

impl Coordinate {
    /// Its kind, and its family or place, as the runtime reads them.
    pub(super) fn encode(self) -> [u32; 2] {
        match self {
            Self::Sum(family) => [0, family as u32],
            Self::Sign(family) => [1, family as u32],
            Self::Piece(place) => [2, place],
            Self::Twist(place) => [3, place],
        }
    }
}

impl RubikGroup<'_> {
    /// The tables that the runtime reads.
    pub fn to_tables(&self) -> GroupTables {
        let mut tables = GroupTables::default();
        tables.blocks.resize(self.wreath.places(), 0);
        for family in &self.families {
            tables.families.push(FamilyRows {
                blocks: family.blocks(),
                size: family.size,
                orientations: family.local.order(),
                free: family.three_cycle.is_some(),
                members: tables.members.len(),
                turns: tables.sources.len(),
                sums: tables.sums.len(),
            });
            for (seat, member) in family.members.iter().enumerate() {
                tables.blocks[member.place as usize] = (seat / family.size) as u32;
                tables.members.push(member.place);
                tables.frames.push(member.frame);
            }
            for arrival in family.local.elements.iter().flatten() {
                tables.sources.push(arrival.from);
                tables.twists.push(arrival.twist);
            }
            tables.sums.extend(&family.local.sums);
        }
        if self.families.iter().all(|family| family.is_plain(&self.wreath)) {
            let GroupTables { families, sums, .. } = tables;
            tables = GroupTables { families, sums, ..GroupTables::default() };
        }
        for level in &self.levels {
            let [kind, subject] = level.coordinate.encode();
            tables.levels.extend([kind, subject, level.cosets.len() as u32 - 1]);
            for (value, undo) in &level.cosets[1..] {
                tables.values.push(*value);
                self.wreath.reading(undo, |cells| {
                    tables.cosets.extend(cells.iter().map(|cell| self.wreath.cell(cell.get())));
                });
            }
        }
        // Once those are undone, every piece outside the free families must be solved.
        for family in self.families.iter().filter(|family| family.three_cycle.is_none()) {
            let solved = |member: &Member| [2, member.place, 0, 3, member.place, 0];
            tables.levels.extend(family.members.iter().flat_map(solved));
        }
        tables
    }
}
