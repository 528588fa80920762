//! One C header: the puzzle's tables, within functions that are the same for every puzzle.

use std::fmt::Display;
use std::io::Write;
use std::str::FromStr;

use facetwist_codegen::tables::{Orbit, bits};
use facetwist_codegen::{Listing, Puzzle};

use crate::failure::Failure;

/// Its names start with `puzzle_` or `PUZZLE_`, and `@` marks where the data goes.
const HEADER: &str = include_str!("c/header.h");

/// What each name in a header starts with, so that several can share a file.
#[derive(Clone)]
pub struct Prefix(String);

impl Prefix {
    /// The ASCII words of a puzzle's name. As in Rust, `120-cell` is `cell_120`.
    fn of(name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
        let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        match words.iter().position(|word| word.starts_with(char::is_alphabetic)) {
            Some(first) => words.rotate_left(first),
            None => words.insert(0, "puzzle"),
        }
        Self(words.join("_"))
    }
}

impl FromStr for Prefix {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain = text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        if !plain || !text.starts_with(char::is_alphabetic) {
            return Err("a prefix is an ASCII letter, and then letters, digits and `_`");
        }
        Ok(Self(text.trim_end_matches('_').to_owned()))
    }
}

pub fn write(puzzle: &Puzzle, prefix: Option<Prefix>, out: &mut impl Write) -> Result<(), Failure> {
    let Prefix(p) = prefix.unwrap_or_else(|| Prefix::of(puzzle.name()));
    let upper = p.to_uppercase();
    let header = HEADER
        .replace("puzzle_", "@lower_")
        .replace("PUZZLE_", "@upper_")
        .replace("@fingerprint", &format!("{:#018x}ull", puzzle.fingerprint()))
        .replace("@counts", &counts(puzzle))
        .replace("@tables", &[names(puzzle), layouts(puzzle), tables(puzzle)].join("\n"))
        .replace("@lower", &p)
        .replace("@upper", &upper);
    Ok(out.write_all(header.as_bytes())?)
}

fn counts(puzzle: &Puzzle) -> String {
    let tables = puzzle.tables();
    let most = |of: fn(&Orbit) -> usize| tables.orbits.iter().map(of).max().unwrap_or(1);
    let counts = [
        ("MOVES", tables.moves(), "moves, which are numbered facet by facet"),
        ("TURNS", tables.inverses.len() - 1, "moves of one facet"),
        ("FACETS", tables.facets, "facets, and so colours"),
        ("STICKERS", puzzle.counts().stickers, "stickers"),
        ("PIECES", tables.faces() - tables.facets, "pieces that move"),
        ("ORBITS", tables.orbits.len(), "ranks of those pieces"),
        ("SLOTS", most(|orbit| orbit.per_facet), "pieces of one rank on a facet, at most"),
    ];
    let types = [
        ("cell", most(|orbit| orbit.inverses.len() << orbit.shift)),
        ("symmetry", most(|orbit| orbit.inverses.len())),
        ("side", most(|orbit| orbit.sides)),
        ("face", tables.faces()),
        ("sticker", puzzle.counts().stickers),
        ("rotation", tables.inverses.len()),
    ];
    let counts = counts.map(|(name, n, what)| format!("#define @upper_{name} {n}u /* {what} */\n"));
    let types =
        types.map(|(name, end)| format!("typedef uint{}_t @lower_{name};\n", bits(end - 1)));
    counts.concat() + "\n" + &types.concat()
}

fn names(puzzle: &Puzzle) -> String {
    let names = puzzle.names();
    // Names hold only letters, digits, `_` and `'`, and so need no escapes.
    let strings = |name, words: &[String]| {
        let quoted = lines(words.iter().map(|word| format!("\"{word}\"")));
        format!("FACETWIST_TABLE char *const @lower_{name}_names[] = {{\n{quoted}}};\n")
    };
    let mut text = "/* The name of move m is that of facet m / @upper_TURNS, \
                    and then that of turn m % @upper_TURNS. */\n"
        .to_owned();
    text += &(strings("facet", &names.facets) + &strings("turn", &names.turns));
    if let Some(constants) = puzzle.move_constants() {
        let constants = lines(constants.map(|name| format!("@upper_MOVE_{name}")));
        text += &format!("\nenum {{\n{constants}}};\n");
    }
    text
}

fn layouts(puzzle: &Puzzle) -> String {
    let of_stickers = |layout: &Listing| {
        let name = layout.constant().to_lowercase();
        "/* The sticker at each index of this layout. */\n".to_owned()
            + &array("sticker", &format!("layout_{name}"), &layout.order)
    };
    let of_pieces = |layout: &Listing| {
        let name = layout.constant().to_lowercase();
        array("face", &format!("order_{name}"), &layout.order)
            + &array("face", &format!("indices_{name}"), &layout.indices)
            + &array("symmetry", &format!("turns_{name}"), &layout.turns)
            + &format!("FACETWIST_TABLE @lower_piece_layout @lower_layout_{name} = {{\n")
            + &lines(["order", "indices", "turns"].map(|part| format!("@lower_{part}_{name}")))
            + "};\n"
    };
    let layouts = puzzle.layouts();
    let texts =
        layouts.stickers.iter().map(of_stickers).chain(layouts.pieces.iter().map(of_pieces));
    texts.collect::<Vec<_>>().join("\n")
}

fn tables(puzzle: &Puzzle) -> String {
    let mut text = array("rotation", "inverses", &puzzle.tables().inverses);
    let (mut orbits, mut sides, mut first) = (Vec::new(), Vec::new(), 0);
    for (rank, orbit) in puzzle.tables().orbits.iter().enumerate() {
        let [inverses, products, carried, rotated, above, action] = [
            ("symmetry", "inverses", &orbit.inverses),
            ("symmetry", "products", &orbit.products),
            ("cell", "carried", &orbit.carried),
            ("cell", "rotated", &orbit.rotated),
            ("face", "above", &orbit.above),
            ("side", "action", &orbit.action),
        ]
        .map(|(kind, name, numbers)| {
            text += &array(kind, &format!("{name}_{rank}"), numbers);
            format!("@lower_{name}_{rank}")
        });
        let Orbit { pieces, per_facet, shift, stickers, .. } = orbit;
        let counts = format!("{first}, {pieces}, {per_facet}, {}, {shift}", orbit.inverses.len());
        orbits.push(format!("{{{counts}, {inverses}, {products}, {carried}, {rotated}}}"));
        sides.push(format!("{{{}, {stickers}, {above}, {action}}}", orbit.sides));
        first += pieces;
    }
    text + &array("orbit", "orbits", &orbits) + &array("sides", "orbit_sides", &sides)
}

fn array(kind: &str, name: &str, items: &[impl Display]) -> String {
    let (length, items) = (items.len(), lines(items));
    format!("FACETWIST_TABLE @lower_{kind} @lower_{name}[{length}] = {{\n{items}}};\n")
}

/// An initialiser's items, in indented lines of about 80 columns.
fn lines(items: impl IntoIterator<Item: Display>) -> String {
    let (mut text, mut start) = ("   ".to_owned(), 0);
    for item in items.into_iter().map(|item| format!(" {item},")) {
        if text.len() - start + item.len() > 80 && text.ends_with(',') {
            start = text.len() + 1;
            text += "\n   ";
        }
        text += &item;
    }
    text + "\n"
}
