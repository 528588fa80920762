use facetwist::{cube, dodecahedron, moves};

facetwist::puzzle!(mod own = "tetrahedron.toml");

fn main() {
    let _typo = moves!(cube, "R U R’ Q");
    let _unclosed = moves!(cube, "R U // a comment\n  (R U");
    let _too_long = moves!(cube, "((R U)99999)99999");
    let _ambiguous = moves!(dodecahedron, "FRU");
    let _own = moves!(own, "A B R");
}
