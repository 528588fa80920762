//! The `facetwist` command.

mod apply;
mod check;
mod emit;
mod failure;
mod input;
mod order;
mod progress;
mod sequence;
mod solve;
mod state;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use failure::Failure;

/// Checks, turns and exports the Rubik's puzzle of any finite regular abstract polytope.
#[derive(Parser)]
#[command(name = "facetwist", version)]
enum Command {
    Check(check::Check),
    Emit(emit::Emit),
    Apply(apply::Apply),
    Order(order::Order),
    Scramble(solve::Scramble),
    Solve(solve::Solve),
}

fn main() -> ExitCode {
    let out = &mut BufWriter::new(io::stdout().lock());
    let result = match Command::parse() {
        Command::Check(check) => check.run(out),
        Command::Emit(emit) => emit.run(out),
        Command::Apply(apply) => apply.run(out),
        Command::Order(order) => order.run(out),
        Command::Scramble(scramble) => scramble.run(out),
        Command::Solve(solve) => solve.run(out),
    };
    let flushed = out.flush().map_err(Failure::from);
    result.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
