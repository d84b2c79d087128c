//! Reads recorded play. A line is one person: their throws, a space, their opponent's throws.

use crate::rules::rps::throw::{Exchange, Throw};

pub type Person = Vec<Exchange>;

pub fn read(path: &str) -> Result<Vec<Person>, String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let mut people = Vec::new();
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        if !line.trim().is_empty() {
            people.push(person(line).map_err(|why| format!("{path}, line {number}: {why}"))?);
        }
    }
    if people.is_empty() {
        return Err(format!("{path} holds no play"));
    }
    Ok(people)
}

fn person(line: &str) -> Result<Person, String> {
    let [own, other] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err("expected two runs of throws with a space between".into());
    };
    let (own, other) = (throws(own)?, throws(other)?);
    if own.len() != other.len() {
        return Err(format!("{} throws against {}", own.len(), other.len()));
    }
    let pairs = own.into_iter().zip(other);
    Ok(pairs
        .map(|(player, computer)| Exchange { player, computer })
        .collect())
}

fn throws(letters: &str) -> Result<Vec<Throw>, String> {
    let throw = |letter| Throw::from_letter(letter).ok_or(format!("{letter:?} is not R, P or S"));
    letters.chars().map(throw).collect()
}
