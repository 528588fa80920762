#![forbid(unsafe_code)]

#[path = "../../report.rs"]
mod report;

facetwist::puzzle!(mod torus = "../specs/torus.toml");

fn main() {
    report::print();
}
