#![forbid(unsafe_code)]

#[path = "../../report.rs"]
mod report;

mod torus {
    include!(concat!(env!("OUT_DIR"), "/torus.rs"));
}

fn main() {
    report::print();
}
