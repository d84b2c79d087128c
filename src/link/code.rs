//! The code in a link to a puzzle or a set: making it, reading it, and working out its id.

use super::envelope::{LinkError, Version, open, seal};
use super::kind::{self, CHALLENGE, WORDS};
use super::packing::{inflate, pack};
use super::route::{Route, find_code};
use super::shared::{Shared, read_puzzle};
use super::word_set;
use crate::rules::rng::digest;
use crate::rules::sets::{Activity, WordSet};

/// A code, and what it holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// Saves and results are stored under this id, so how it is computed must never change. It
    /// doesn't depend on the compressor, and every reply to a challenge has the same one.
    pub id: u64,
    /// Identifies the sender. Sets, and challenges from the first release, have none.
    pub signature: Option<u32>,
    /// The code alone, without anything that a chat app added after it.
    pub code: String,
    pub shared: Shared,
}

impl Link {
    /// Makes the code, with its text tidied and cut to the limits. Only sets are compressed, since
    /// a challenge is too short to gain from it.
    pub fn new(shared: Shared) -> Self {
        let shared = without_own_family(shared);
        let payload = shared.payload();
        let (version, code) = match shared {
            Shared::Words(_) => (Version::Deflated, pack(&payload)),
            Shared::Hangman { .. } | Shared::HighLow { .. } => {
                (Version::Plain, seal(Version::Plain, &payload))
            }
        };
        Self::of(version, code, &payload, shared)
    }

    /// A challenge to the round with this id.
    pub fn challenge(shared: Shared, id: u64, signature: u32) -> Self {
        let (round, sender) = (id.to_le_bytes(), signature.to_le_bytes());
        let payload = [&[CHALLENGE][..], &round, &sender, &shared.payload()].concat();
        Self {
            id,
            signature: Some(signature),
            code: seal(Version::Plain, &payload),
            shared,
        }
    }

    /// Checks every field, since anyone can make a code with a correct checksum.
    pub fn read(code: &str) -> Result<Self, LinkError> {
        let (version, sealed) = open(code)?;
        let code = seal(version, &sealed);
        let payload = match version {
            Version::Plain => sealed,
            Version::Deflated => inflate(&sealed)?,
        };
        let shared = match &payload[..] {
            [CHALLENGE, fields @ ..] => return read_challenge(fields).ok_or(LinkError::Altered),
            [WORDS, fields @ ..] => Some(Shared::Words(word_set::read(version, fields)?)),
            [other, ..] if !kind::is_known(*other) => return Err(LinkError::Newer),
            puzzle => read_puzzle(puzzle),
        };
        Ok(Self::of(
            version,
            code,
            &payload,
            shared.ok_or(LinkError::Altered)?,
        ))
    }

    /// Reads the first link in a pasted text, if it holds one.
    pub fn find(pasted: &str) -> Option<Result<Self, LinkError>> {
        find_code(pasted).map(|code| Self::read(&code))
    }

    fn of(version: Version, code: String, payload: &[u8], shared: Shared) -> Self {
        let id = digest(match version {
            Version::Plain => code.as_bytes(),
            Version::Deflated => payload,
        });
        Self {
            id,
            signature: None,
            code,
            shared,
        }
    }

    /// The address that opens its set in this way. For the author's own way, that is the link itself.
    pub fn route(&self, activity: Activity) -> Route {
        match self.word_set().is_some_and(|set| set.activity != activity) {
            true => Route::Set(activity, self.code.clone()),
            false => Route::Play(self.code.clone()),
        }
    }

    /// What the links to all the versions of a set share.
    pub fn family(&self) -> u64 {
        self.word_set()
            .and_then(|set| set.family)
            .unwrap_or(self.id)
    }

    pub fn word_set(&self) -> Option<&WordSet> {
        match &self.shared {
            Shared::Words(set) => Some(set),
            Shared::Hangman { .. } | Shared::HighLow { .. } => None,
        }
    }
}

/// A set whose link had no family gets that same link again, for as long as it is unchanged.
fn without_own_family(mut shared: Shared) -> Shared {
    let family = match &mut shared {
        Shared::Words(set) => set.family.take(),
        Shared::Hangman { .. } | Shared::HighLow { .. } => None,
    };
    let own = digest(&shared.payload());
    if let Shared::Words(set) = &mut shared {
        set.family = family.filter(|&family| family != own);
    }
    shared
}

fn read_challenge(fields: &[u8]) -> Option<Link> {
    let (&id, rest) = fields.split_first_chunk()?;
    let (&signature, puzzle) = rest.split_first_chunk()?;
    let (id, signature) = (u64::from_le_bytes(id), u32::from_le_bytes(signature));
    Some(Link::challenge(read_puzzle(puzzle)?, id, signature))
}
