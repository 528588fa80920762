use facetwist::{cube, dodecahedron, moves};

fn main() {
    let mut state = cube::State::SOLVED;
    state.turn(dodecahedron::R);
    let moves = moves!(dodecahedron, "R U");
    state.apply(&moves);
}
