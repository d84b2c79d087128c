//! Fits Mind Reader's model of people, and scores it on people it was not fitted on.
//!
//! - `fit_mind_reader weights PEOPLE` prints `src/rules/mind_reader/agent/weights.rs`.
//! - `fit_mind_reader replay PEOPLE` prints the cross-validated replay scores.
//!
//! `docs/mind-reader.md` says where PEOPLE comes from.

mod fit;
mod records;
mod replay;

// The agent's own source, so that the fit sees exactly what the agent will, without making the
// agent's insides public.
#[path = "../../src/rules"]
#[allow(dead_code, reason = "the game uses parts that the fit does not")]
mod rules {
    pub mod outcome;
    pub mod rng;
    pub mod rps {
        pub mod throw;
    }
    pub mod mind_reader {
        pub mod agent;
    }
}

use std::process::ExitCode;

use rules::mind_reader::agent::people::Weights;

const WEIGHTS_HEADER: &str = "\
//! Written by `examples/fit_mind_reader`; do not edit.
//!
//! Fitted on the play recorded by Erik Brockbank and Edward Vul for \"Repeated rock, paper, scissors
//! play reveals limits in adaptive sequential behavior\", Cognitive Psychology 151 (2024), CC0.

#[rustfmt::skip]
pub const FITTED: super::people::Weights = [";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match &arguments[..] {
        [task, path] if task == "weights" => {
            records::read(path).map(|people| print_weights(&fit::weights(&people)))
        }
        [task, path] if task == "replay" => {
            records::read(path).and_then(|people| replay::print(&people))
        }
        _ => Err("usage: fit_mind_reader weights|replay PEOPLE".into()),
    };
    if let Err(problem) = result {
        eprintln!("{problem}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn print_weights(weights: &Weights) {
    println!("{WEIGHTS_HEADER}");
    for line in weights.chunks(12) {
        let cells: String = line.iter().map(|weight| format!("{weight:4},")).collect();
        println!("   {cells}");
    }
    println!("];");
}
