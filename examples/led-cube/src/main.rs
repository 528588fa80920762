//! A cube of 54 LEDs. It makes the moves of each line that it reads, such as `R U R' U'`, and keeps
//! its state while the power is off. The lines `scramble` and `solve` make it turn by itself.
#![cfg_attr(target_os = "none", no_std, no_main)]

use board::{print, println};
use cube::{FINGERPRINT, PACKED_LEN, State};
use facetwist::Puzzle;
use facetwist::rubik::{Solution, Solver};

facetwist::puzzle!(mod cube = "cube.toml" with solver);
board::entry!(main);

/// Red, green and blue for each facet, in the spec's order.
const PALETTE: [[u8; 3]; 6] =
    [[255, 255, 255], [0, 255, 0], [255, 0, 0], [0, 0, 255], [255, 128, 0], [255, 255, 0]];

/// A saved state follows the fingerprint, so that firmware with other tables never misreads it.
const STAMP: [u8; 8] = FINGERPRINT.to_le_bytes();
const RECORD_LEN: usize = STAMP.len() + PACKED_LEN;

fn main() {
    if let Err(flaw) = cube::Puzzle.self_test() {
        println!("the flash is damaged: {}", flaw.message());
        board::exit(1);
    }
    let mut state = restore().unwrap_or(State::SOLVED);
    show(&state);

    // A real board takes this seed from its source of noise.
    let mut generator = fastrand::Rng::with_seed(FINGERPRINT);
    let mut buffer = [0; 256];
    while let Some(line) = board::read_line(&mut buffer) {
        let Ok(line) = line else {
            println!("the line is too long");
            continue;
        };
        let says = |word: &[u8]| line.trim_ascii().eq_ignore_ascii_case(word);
        if says(b"scramble") {
            perform(cube::Puzzle.scramble(|| generator.u32(..)), &mut state);
        } else if says(b"solve") {
            match state.solve() {
                Ok(solution) => perform(solution, &mut state),
                Err(reason) => println!("{reason}"),
            }
        } else if let Err(error) = state.apply_text(line) {
            // A line with a fault in it changes nothing.
            println!("{error}");
        } else {
            save(&state);
            show(&state);
        }
    }
}

/// Shows each move as it is worked out, so that no buffer holds them all.
fn perform(moves: Solution<cube::Puzzle>, state: &mut State) {
    for mv in moves {
        state.turn(mv);
        print!("{mv}\t");
        show(state);
    }
    save(state);
}

fn show(state: &State) {
    let mut frame = [[0; 3]; cube::GEOMETRY.stickers()];
    for (led, colour) in frame.iter_mut().zip(cube::layouts::STRIP.colours(state)) {
        *led = PALETTE[colour];
    }
    board::show(&frame);
    if state.is_identity() {
        println!("solved");
    }
}

fn save(state: &State) {
    let mut record = [0; RECORD_LEN];
    let (stamp, packed) = record.split_at_mut(STAMP.len());
    stamp.copy_from_slice(&STAMP);
    packed.copy_from_slice(&state.pack());
    board::store(&record);
}

fn restore() -> Option<State> {
    let record = board::load::<RECORD_LEN>()?;
    let state = State::unpack(cube::Puzzle, record.strip_prefix(&STAMP)?).ok()?;
    // A damaged record may hold a cube that nobody could solve.
    state.check_reachable().is_ok().then_some(state)
}
