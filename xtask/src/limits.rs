//! The limits on a first visit's gzipped bytes.

use crate::parts::Part;

pub const GAMES: [&str; 3] = ["hangman", "high_low", "rps"];

/// Plain code doesn't reach the 250, 250 and 290 kB wanted of Hangman, `rps` and `links`, so theirs
/// are what was reached. These never rise. What doesn't fit goes into a part of its own: see `docs/performance.md`.
pub const LIMITS: [(&str, usize); 6] = [
    ("hangman", 275_000),
    ("high_low", 250_000),
    ("rps", 262_000),
    ("links", 302_000),
    ("learn", 380_000),
    ("create", 400_000),
];

/// On what a language other than English adds to a game.
pub const LANGUAGE_LIMIT: usize = 12_000;

/// How much a part's loading counts, when the files are chosen. A part that is near its limit
/// counts for more, so that it carries less code that only others need.
pub fn importance(part: &Part, parts: &[Part]) -> i64 {
    let follows_a_page = parts.iter().any(|leader| leader.then.contains(&part.name));
    match part.name.as_str() {
        "high_low" => 5_000,
        "hangman" => 2_000,
        "rps" => 1_500,
        "links" => 900,
        "menu" => 600,
        "learn" => 1_300,
        "create" => 200,
        "set_lesson" | "party" => 10,
        "duels" | "reverse" => 30,
        name if follows_a_page || name.starts_with("daily") => 40,
        _ => 1,
    }
}
