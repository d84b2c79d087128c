//! The words of each part, in each language, for a first visit.
//!
//! A message's call holds its id, so the splitter has already put that id with the code that says
//! it. A part's words are those whose ids stand in its code or in the main module.

use std::collections::HashMap;

use aho_corasick::AhoCorasick;
use anyhow::{Result, ensure};
use catalogue::Catalogue;

use crate::files::Files;
use crate::grouping::Users;
use crate::parts::Part;
use crate::split::Piece;

/// Each is `TAG/PART.json`.
pub fn files(catalogue: &Catalogue, parts: &[Part], pieces: &[Piece]) -> Result<Files> {
    let users = users_of(&catalogue.english.keys().collect::<Vec<_>>(), pieces)?;
    let mut files = Files::default();
    for language in &catalogue.translations {
        for (place, part) in parts.iter().enumerate() {
            let is_its = |key: &str| users.get(key).is_some_and(|users| users >> place & 1 == 1);
            files.add(
                format!("{}/{}.json", language.tag, part.name),
                language.to_json(is_its),
            );
        }
    }
    Ok(files)
}

/// A short key, such as `yes`, is found in more places than it is used in, which does no harm.
fn users_of<'a>(keys: &[&'a str], pieces: &[Piece]) -> Result<HashMap<&'a str, Users>> {
    let (finder, mut users) = (AhoCorasick::new(keys)?, HashMap::new());
    for piece in pieces {
        for found in finder.find_overlapping_iter(&piece.wasm) {
            *users.entry(keys[found.pattern()]).or_default() |= piece.users;
        }
    }
    for key in keys {
        ensure!(
            users.contains_key(key),
            "no part's code holds the message {key}"
        );
    }
    Ok(users)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_goes_to_every_part_that_holds_its_id_and_none_may_be_lost() {
        let piece = |users, wasm: &str| Piece {
            users,
            wasm: wasm.into(),
        };
        let pieces = [piece(0b01, "give-upplay-on"), piece(0b10, "\0play-on")];
        let users = users_of(&["give-up", "play-on"], &pieces).unwrap();
        assert_eq!([users["give-up"], users["play-on"]], [0b01, 0b11]);
        assert!(users_of(&["goodbye"], &pieces).is_err());
    }
}
