//! How a match between teams is saved. Each set and each pool can have one.

use serde::{Deserialize, Serialize};

use crate::games::hangman::{read_move, write_move};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::hangman::Move;
use crate::store::{Store, hex};

const TEAMS: &str = "teams:";

/// A saved match. A set's words are not in it, since the set's link has them.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptTeams {
    /// The seed that shuffles a set.
    pub seed: u64,
    /// The countries that were drawn from a pool.
    pub countries: Vec<Code>,
    /// The countries' names as they were dealt. If this is empty, the English names are used.
    pub names: Vec<String>,
    pub alphabet: Alphabet,
    /// The moves of each word so far.
    pub moves: Vec<Vec<Move>>,
}

#[derive(Serialize, Deserialize)]
struct TeamsJson {
    changed: u64,
    #[serde(with = "hex")]
    seed: u64,
    countries: Vec<String>,
    #[serde(default)]
    names: Vec<String>,
    alphabet: Option<String>,
    moves: Vec<Vec<String>>,
}

impl Store {
    /// `name` is a pool's, or the id of a set's link.
    pub fn teams(&self, name: &str) -> Option<KeptTeams> {
        let json: TeamsJson = self.read_entry(&[TEAMS, name].concat())?;
        let word = |moves: &Vec<String>| moves.iter().map(|made| read_move(made)).collect();
        Some(KeptTeams {
            seed: json.seed,
            countries: json
                .countries
                .iter()
                .map(|code| Code::parse(code))
                .collect::<Option<_>>()?,
            names: json.names,
            alphabet: Alphabet::of(json.alphabet.as_deref().unwrap_or("en"))?,
            moves: json.moves.iter().map(word).collect::<Option<_>>()?,
        })
    }

    /// Writes nothing if unchanged. After another tab has erased everything, it waits for a move.
    pub fn keep_teams(&mut self, name: &str, teams: &KeptTeams, now: u64) {
        let (key, held) = ([TEAMS, name].concat(), self.teams(name));
        let is_idle = self.is_blank && teams.moves.iter().all(Vec::is_empty);
        if self.notice_erasure() || is_idle || held.as_ref() == Some(teams) {
            return;
        }
        if held.is_none() {
            self.disk.set_aside(&key);
        }
        let json = TeamsJson {
            changed: self.next_change(&key, now),
            seed: teams.seed,
            countries: teams
                .countries
                .iter()
                .map(|code| code.as_str().into())
                .collect(),
            names: teams.names.clone(),
            alphabet: Some(teams.alphabet.language().into()),
            moves: teams
                .moves
                .iter()
                .map(|moves| moves.iter().map(write_move).collect())
                .collect(),
        };
        self.write_entry(&key, &json);
    }
}
