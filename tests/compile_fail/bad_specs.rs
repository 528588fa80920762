facetwist::puzzle!(mod infinite = "plane.toml");
facetwist::puzzle!(mod no_polytope = "skew.toml");
facetwist::puzzle!(mod missing = "missing.toml");

fn main() {}
