//! The limits on a first visit's gzipped bytes.

use crate::parts::Part;

pub const GAMES: [&str; 3] = ["hangman", "high_low", "rps"];

/// These never rise. What doesn't fit goes into a part of its own: see `docs/performance.md`.
pub const LIMITS: [(&str, usize); 6] = [
    ("hangman", 276_000),
    ("high_low", 250_000),
    ("rps", 264_000),
    ("links", 302_000),
    ("learn", 380_000),
    ("create", 400_000),
];

/// On what a language other than English adds to a game.
pub const LANGUAGE_LIMIT: usize = 12_000;

/// How much a part's loading counts, when the files are chosen.
pub fn importance(part: &Part, parts: &[Part]) -> i64 {
    match part.name.as_str() {
        name if GAMES.contains(&name) => 30,
        name if name == "menu" || LIMITS.iter().any(|limit| limit.0 == name) => 10,
        _ if parts.iter().any(|leader| leader.then.contains(&part.name)) => 3,
        _ => 1,
    }
}
