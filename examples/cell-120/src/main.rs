//! The 120-cell on a micro:bit: 2,520 pieces and 7,080 moves, in 16 KB of RAM. It makes the moves
//! of each line that it reads, and says how many pieces are solved.
#![cfg_attr(target_os = "none", no_std, no_main)]

use board::println;
use facetwist::Piece;
use facetwist::cell_120::State;

board::entry!(main);

fn main() {
    // A state takes a third of the RAM. Keep one, and lend it.
    let mut state = State::SOLVED;
    let mut buffer = [0; 256];
    while let Some(line) = board::read_line(&mut buffer) {
        match line.map(|line| state.apply_text(line)) {
            Ok(Ok(())) => report(&state),
            Ok(Err(error)) => println!("{error}"),
            Err(board::TooLong) => println!("the line is too long"),
        }
    }
}

fn report(state: &State) {
    let [vertices, edges, pentagons] = [0, 1, 2].map(|rank| {
        let pieces = state.pieces(rank).enumerate();
        pieces.filter(|&(home, piece)| piece == Piece { home, orientation: 0 }).count()
    });
    println!("solved: {vertices} vertices, {edges} edges, {pentagons} pentagons");
}
