#![forbid(unsafe_code)]

#[path = "../../report.rs"]
mod report;

// `facetwist emit rust` writes this.
mod torus;

fn main() {
    report::print();
}
