//! Scores the whole agent against recorded people, each with weights fitted on other people.

use crate::rules::mind_reader::agent::{MindReader, people::Weights};
use crate::rules::{outcome::Outcome, rps::throw::Exchange};
use crate::{fit, records::Person};

const FOLDS: usize = 4;

pub fn print(people: &[Person], openers: &[Person]) -> Result<(), String> {
    if people.len() < FOLDS {
        return Err(format!("cross-validation needs at least {FOLDS} people"));
    }
    let mut gains = Vec::new();
    for fold in 0..FOLDS {
        let (held_out, others): (Vec<_>, Vec<_>) =
            (0..people.len()).partition(|index| index % FOLDS == fold);
        let others: Vec<Person> = others.iter().map(|&index| people[index].clone()).collect();
        let weights = Box::leak(Box::new(fit::weights(&others, openers)));
        gains.extend(
            held_out
                .iter()
                .map(|&index| replay(&people[index], index as u64, weights)),
        );
    }
    for (label, throws) in [("first 20 throws", 20), ("all throws", usize::MAX)] {
        let scores: Vec<f64> = gains
            .iter()
            .map(|gains| mean(&gains[..throws.min(gains.len())]))
            .collect();
        let (score, error) = (mean(&scores), standard_error(&scores));
        println!(
            "Replay of {} people, {label}: {score:.3} ± {error:.3}",
            people.len()
        );
    }
    Ok(())
}

/// What the agent's throw would have gained on each of the person's.
fn replay(person: &Person, seed: u64, weights: &'static Weights) -> Vec<f64> {
    let mut reader = MindReader::with_weights(seed, weights);
    let gain = |&recorded: &Exchange| {
        let computer = reader.choose();
        reader.observe(recorded);
        match (Exchange {
            computer,
            ..recorded
        })
        .outcome()
        {
            Outcome::Lost => 1.0,
            Outcome::Tied => 0.0,
            Outcome::Won => -1.0,
        }
    };
    person.iter().map(gain).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn standard_error(values: &[f64]) -> f64 {
    let (centre, count) = (mean(values), values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    (squares / (count - 1.0) / count).sqrt()
}
