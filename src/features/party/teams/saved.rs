//! How a match between teams is saved. Each set and each pool can have one.

use serde::{Deserialize, Serialize};

use crate::games::hangman::{read_move, write_move};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::hangman::Move;
use crate::store::{Entry, Imported, Kept, Merge, Store, hex, stored_as};

/// A saved match. Its id is a pool's name, or the id of a set's link, which has the set's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptTeams {
    /// The seed that shuffles a set.
    #[serde(with = "hex")]
    pub seed: u64,
    /// The countries that were drawn from a pool.
    pub countries: Vec<Code>,
    /// The countries' names as they were dealt. If this is empty, the English names are used.
    #[serde(default)]
    pub names: Vec<String>,
    #[serde(default = "english")]
    pub alphabet: Alphabet,
    /// The moves of each word so far.
    pub moves: Vec<Vec<Move>>,
}

stored_as!(Move as String, write_move, |text| read_move(&text));

fn english() -> Alphabet {
    Alphabet::ENGLISH
}

impl Entry for KeptTeams {
    const KEY: &'static str = "teams:";

    fn merge(ours: &Kept<Self>, theirs: &Kept<Self>) -> Merge<Self> {
        match (ours.value.is_begun(), theirs.value.is_begun()) {
            (_, false) => Merge::Ours,
            (false, true) => Merge::Theirs,
            (true, true) => Merge::Clash,
        }
    }
}

impl KeptTeams {
    pub fn is_begun(&self) -> bool {
        self.moves.iter().any(|moves| !moves.is_empty())
    }

    /// How many matches an import brought that have a move in them.
    pub fn count_imported(imported: &Imported, store: &Store) -> usize {
        let ids = imported.of(Self::KEY).ids;
        ids.iter()
            .filter_map(|id| store.get(id))
            .filter(Self::is_begun)
            .count()
    }
}
