//! A match between teams, for each set and each pool that has one.

use serde::{Deserialize, Serialize};

use crate::games::hangman::{read_move, write_move};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::hangman::Move;
use crate::store::{Store, hex};

const TEAMS: &str = "teams:";

/// All but the words of a set, which its link has.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptTeams {
    /// It shuffles a set.
    pub seed: u64,
    /// Those that were drawn from a pool.
    pub countries: Vec<Code>,
    /// Their names as they were dealt. Where there are none, they are the English ones.
    pub names: Vec<String>,
    pub alphabet: Alphabet,
    /// For each word so far.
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

    /// Writes nothing if it is what storage holds. After another tab's erasing it waits for a move.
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
