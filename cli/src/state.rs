//! The STATE argument, and the forms in which states are read and written.

use std::fs::File;
use std::io::{self, Read, Write};

use clap::ValueEnum;
use facetwist::{Fault, PieceLayout, Puzzle, State, StateError, StickerLayout};
use facetwist_load::Loaded;

use crate::failure::{Failure, Refusal};
use crate::sequence::Sequence;

/// The most text for each position of the puzzle. A name and its padding take less.
const BYTES_PER_POSITION: u64 = 128;
const SPARE_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Form {
    /// Cycles and orientations, for each rank of pieces
    Tuple,
    /// The colour of each sticker, as the name of a facet
    Facelets,
    /// A few bytes, in hex
    Packed,
}

/// The options of a command that starts from a state.
#[derive(clap::Args)]
pub struct Start {
    /// Start from this tuple, facelet string or packed hex; `@FILE` reads a file, and `-` standard
    /// input
    #[arg(long, value_name = "STATE")]
    from: Option<String>,
    /// Use this layout of the spec: one of stickers for facelets, or one of pieces for tuples
    #[arg(long, value_name = "NAME")]
    layout: Option<String>,
}

impl Start {
    /// The state after the moves, from the one that was given or else the solved one. `output` is
    /// the form in which the command will [`write`](Self::write) a state, if it does.
    pub fn after<'a>(
        &self,
        moves: &Sequence,
        puzzle: Loaded<'a>,
        output: Option<Form>,
    ) -> Result<State<Loaded<'a>>, Refusal> {
        if self.from.as_deref() == Some("-") && moves.is_standard_input() {
            let refusal = Refusal::new("the moves and the state cannot both be on standard input");
            return Err(refusal.help("give the state as `--from @FILE`"));
        }
        let mut state = self.state(puzzle, output)?;
        moves.apply(&mut state)?;
        Ok(state)
    }

    fn state<P: Puzzle>(&self, puzzle: P, output: Option<Form>) -> Result<State<P>, Refusal> {
        let forms = Forms::new(&puzzle, self.layout.as_deref())?;
        let Some(argument) = &self.from else {
            forms.check_layout_is_used([output])?;
            return Ok(puzzle.solved());
        };
        let limit = SPARE_BYTES + BYTES_PER_POSITION * puzzle.geometry().positions() as u64;
        let (origin, text) = fetch(argument, limit)?;
        let (form, body) = forms.recognise(&text)?;
        forms.check_layout_is_used([Some(form), output])?;
        let explain = |error| explain(&error, origin, &text, text.len() - body.len());
        match form {
            Form::Tuple => forms.pieces.parse(body).map_err(explain),
            Form::Facelets => forms.stickers.parse(body).map_err(explain),
            Form::Packed => unpack(puzzle, body),
        }
    }

    /// The order in which facelets run.
    pub fn stickers<'a, P: Puzzle>(&self, puzzle: &'a P) -> Result<StickerLayout<'a, P>, Refusal> {
        Ok(Forms::new(puzzle, self.layout.as_deref())?.stickers)
    }

    pub fn has_only_layout(&self) -> bool {
        self.layout.is_some() && self.from.is_none()
    }

    pub fn write<P: Puzzle>(
        &self,
        state: &State<P>,
        form: Form,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let puzzle = state.puzzle();
        let forms = Forms::new(&puzzle, self.layout.as_deref())?;
        match form {
            Form::Tuple => writeln!(out, "{}", forms.pieces.tuple(state))?,
            Form::Facelets => writeln!(out, "{}", forms.stickers.facelets(state))?,
            Form::Packed => {
                let mut bytes = vec![0; puzzle.tables().packed_len()];
                state.pack_into(&mut bytes).map_err(Refusal::new)?;
                writeln!(out, "{}", hex::encode(bytes))?;
            }
        }
        Ok(())
    }
}

/// The orders in which a puzzle's facelets and tuples run.
struct Forms<'a, P> {
    puzzle: P,
    stickers: StickerLayout<'a, P>,
    pieces: PieceLayout<'a, P>,
    /// The form that `--layout` bears on.
    chosen: Option<Form>,
}

impl<'a, P: Puzzle> Forms<'a, P> {
    fn new(puzzle: &'a P, layout: Option<&str>) -> Result<Self, Refusal> {
        let (stickers, pieces) = (puzzle.facelet_layout(), PieceLayout::numbered(*puzzle));
        let usual = Self { puzzle: *puzzle, stickers, pieces, chosen: None };
        let Some(name) = layout else { return Ok(usual) };
        if let Some(stickers) = puzzle.sticker_layouts().find(|layout| layout.name() == name) {
            return Ok(Self { stickers, chosen: Some(Form::Facelets), ..usual });
        }
        if let Some(pieces) = puzzle.piece_layouts().find(|layout| layout.name() == name) {
            return Ok(Self { pieces, chosen: Some(Form::Tuple), ..usual });
        }
        let names = puzzle.sticker_layouts().map(StickerLayout::name);
        let names: Vec<_> = names.chain(puzzle.piece_layouts().map(PieceLayout::name)).collect();
        Err(Refusal::new(format!("this puzzle has no layout {name:?}")).help(match names[..] {
            [] => "declare it in the spec, under `[layouts.NAME]`".into(),
            _ => format!("its layouts are {}", names.join(", ")),
        }))
    }

    fn check_layout_is_used<const N: usize>(&self, used: [Option<Form>; N]) -> Result<(), Refusal> {
        let (parts, form) = match self.chosen {
            Some(Form::Facelets) if !used.contains(&self.chosen) => ("stickers", "facelets"),
            Some(Form::Tuple) if !used.contains(&self.chosen) => ("pieces", "a tuple"),
            _ => return Ok(()),
        };
        let message =
            format!("the layout orders {parts}, but no state is read or written as {form}");
        Err(Refusal::new(message).help("remove `--layout`, or use that form"))
    }

    /// The form of a state's text, and the text after any prefix that names the form.
    fn recognise<'t>(&self, text: &'t str) -> Result<(Form, &'t str), Refusal> {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        if let Some((prefix, body)) = text.split_once(':')
            && let Ok(form) = Form::from_str(prefix, true)
        {
            return Ok((form, body));
        }
        // No name of a facet has a digit.
        let has_numbers = text.contains(|letter: char| letter.is_ascii_digit());
        let form = match hex_digits(text).map(|digits| digits.len()) {
            Some(0) => return Err(Refusal::new("the state is empty").help(THREE_FORMS)),
            Some(_) if has_numbers => Form::Packed,
            Some(len) if len == 2 * self.puzzle.tables().packed_len() => {
                if len == self.puzzle.solved().facelets().to_string().replace(' ', "").len() {
                    let help = "put `facelets:` or `packed:` before it";
                    return Err(Refusal::new("the state could be facelets or hex").help(help));
                }
                Form::Packed
            }
            None if text.contains('(') || has_numbers && text.contains([',', '[']) => Form::Tuple,
            _ => Form::Facelets,
        };
        Ok((form, text))
    }
}

const THREE_FORMS: &str = "give a tuple, facelets or packed hex, as `facetwist apply --as` prints \
                           them, or `@FILE` to read a file";

/// What the argument's source is called, and its text.
fn fetch(argument: &str, limit: u64) -> Result<(&str, String), Refusal> {
    let read = |source: &mut dyn Read| io::read_to_string(source.take(limit + 1));
    let (origin, text) = match (argument, argument.strip_prefix('@')) {
        ("-", _) => ("standard input", read(&mut io::stdin())),
        (_, Some(path)) => (path, File::open(path).and_then(|mut file| read(&mut file))),
        _ => return Ok(("STATE", argument.into())),
    };
    let text = text.map_err(|error| Refusal::new(format!("cannot read {origin}: {error}")))?;
    if text.len() as u64 > limit {
        let message =
            format!("{origin} passes the limit of {limit} bytes for a state of this puzzle");
        return Err(Refusal::new(message));
    }
    Ok((origin, text))
}

/// The digits alone, if the text is hex as dumps and arrays spell it. A list with commas could be
/// decimal, so its items need `0x`.
fn hex_digits(text: &str) -> Option<String> {
    let is_list = text.contains([',', '[']);
    let words = text.split(|letter: char| letter.is_whitespace() || ",:-{}[]\"'".contains(letter));
    let bare = |word| {
        let prefixed = ["0x", "0X"].iter().find_map(|prefix| str::strip_prefix(word, prefix));
        prefixed.or((!is_list).then_some(word))
    };
    let digits: String = words.filter(|word| !word.is_empty()).map(bare).collect::<Option<_>>()?;
    digits.bytes().all(|digit| digit.is_ascii_hexdigit()).then_some(digits)
}

fn unpack<P: Puzzle>(puzzle: P, text: &str) -> Result<State<P>, Refusal> {
    let digits = hex_digits(text).ok_or_else(|| Refusal::new("a packed state must be hex"))?;
    let (expected, found) = (2 * puzzle.tables().packed_len(), digits.len());
    if found != expected {
        let message = format!("a packed state has {expected} hex digits, but this has {found}");
        return Err(Refusal::new(message).help(THREE_FORMS));
    }
    State::unpack(puzzle, &hex::decode(digits).map_err(Refusal::new)?).map_err(Refusal::new)
}

/// `offset` is where in `text` the error's span counts from.
fn explain<P: Puzzle>(error: &StateError<P>, origin: &str, text: &str, offset: usize) -> Refusal {
    let refusal = Refusal::new(error);
    let refusal = match error.fault() {
        Fault::Indistinct => refusal.help("give the state as a tuple, or packed"),
        Fault::NoSuchColour | Fault::Count { items: "stickers", .. } => refusal.help(THREE_FORMS),
        _ => refusal,
    };
    match error.span() {
        Some(span) => refusal.at(origin, text.into(), span.start + offset..span.end + offset),
        None => refusal,
    }
}
