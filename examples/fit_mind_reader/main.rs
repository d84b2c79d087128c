//! Fits Mind Reader's model of people, and scores it on people it was not fitted on.
//!
//! - `fit_mind_reader weights PEOPLE [OPENERS]` prints `src/rules/mind_reader/agent/weights.rs`.
//! - `fit_mind_reader replay PEOPLE [OPENERS]` prints the cross-validated replay scores.
//!
//! `docs/mind-reader.md` says where the two files come from.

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
    if let Err(problem) = run(&arguments) {
        eprintln!("{problem}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(arguments: &[String]) -> Result<(), String> {
    const USAGE: &str = "usage: fit_mind_reader weights|replay PEOPLE [OPENERS]";
    let (task, people, openers) = match arguments {
        [task, people] => (task, records::read(people)?, Vec::new()),
        [task, people, openers] => (task, records::read(people)?, records::read(openers)?),
        _ => return Err(USAGE.into()),
    };
    match task.as_str() {
        "weights" => print_weights(&fit::weights(&people, &openers)),
        "replay" => replay::print(&people, &openers)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn print_weights(weights: &Weights) {
    println!("{WEIGHTS_HEADER}");
    for line in weights.chunks(8) {
        let cells: Vec<_> = line
            .iter()
            .map(|[lasting, fading]| format!("[{lasting:3}, {fading:3}],"))
            .collect();
        println!("    {}", cells.join(" "));
    }
    println!("];");
}
