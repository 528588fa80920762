//! The Rubik group of a loaded puzzle.

use facetwist::TableError;
use facetwist::rubik::{Family, GroupTables, RubikGroup};
use facetwist_codegen::rubik::{self, FamilyRows};

use crate::Loaded;
use crate::lend::numbers;

/// The Rubik group of a [`Loaded`] puzzle.
#[derive(Clone, Copy, Debug)]
pub struct LoadedGroup<'a> {
    puzzle: Loaded<'a>,
    tables: &'a GroupTables<'a>,
}

impl<'a> Loaded<'a> {
    /// Lends the runtime this puzzle's group, which codegen has computed.
    ///
    /// ```
    /// use facetwist::{Puzzle, rubik::RubikGroup};
    ///
    /// let spec = facetwist_codegen::Puzzle::from_spec("cube", "schlafli = [4, 3]")?;
    /// let computed = facetwist_codegen::rubik::RubikGroup::new(spec.tables())?;
    /// facetwist_load::load(&spec, |puzzle| {
    ///     puzzle.with_group(&computed).map(|group| assert!(group.check(&puzzle.solved()).is_ok()))
    /// })??;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `group` was computed from other tables.
    pub fn with_group(self, group: &rubik::RubikGroup) -> Result<LoadedGroup<'a>, TableError> {
        if group.wreath().tables != self.source().tables() {
            return Err(TableError::Shape);
        }
        let (arena, plain) = (self.parts.arena, group.to_tables());
        let family = |&FamilyRows { blocks, size, orientations, free, members, turns, sums }| {
            Family { blocks, size, orientations, free, members, turns, sums }
        };
        let tables = GroupTables {
            families: arena.alloc_slice_fill_iter(plain.families.iter().map(family)),
            blocks: numbers(arena, &plain.blocks),
            members: numbers(arena, &plain.members),
            frames: numbers(arena, &plain.frames),
            sources: numbers(arena, &plain.sources),
            twists: numbers(arena, &plain.twists),
            sums: numbers(arena, &plain.sums),
            levels: numbers(arena, &plain.levels),
            values: numbers(arena, &plain.values),
            cosets: numbers(arena, &plain.cosets),
        };
        Ok(LoadedGroup { puzzle: self, tables: arena.alloc(tables.checked(self.parts.tables)?) })
    }
}

impl<'a> RubikGroup for LoadedGroup<'a> {
    type Puzzle = Loaded<'a>;

    #[inline]
    fn puzzle(self) -> Loaded<'a> {
        self.puzzle
    }

    #[inline]
    fn group_tables(&self) -> &GroupTables<'_> {
        self.tables
    }
}
