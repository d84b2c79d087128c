//! A player's results in the daily three, as a code. It holds no answers.

use super::envelope::{LinkError, Version, open, seal};
use super::kind::{self, FRIEND};
use super::lines::{read_line, write_line};
use crate::rules::daily::{Day, Friend, Played, Scorecard};
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;
use crate::rules::sets::MAX_NAME;
use crate::rules::trail::Trail;

/// Flags in a game's first byte. That byte also holds the outcome (lowest two bits) and the trail's
/// length in bytes (highest four). An unfinished game is a single 0 byte.
const HELPED: u8 = 4;
const LATE: u8 = 8;

pub fn code(Day(day): Day, friend: &Friend) -> String {
    let mut bytes = vec![FRIEND];
    bytes.extend(day.to_le_bytes());
    bytes.extend(friend.signature.to_le_bytes());
    for played in friend.card.0 {
        match played {
            Some(played) => write_played(&mut bytes, played),
            None => bytes.push(0),
        }
    }
    write_line(&mut bytes, &friend.name, MAX_NAME);
    seal(Version::Plain, &bytes)
}

/// `day` comes from the address. A code for any other day is refused.
pub fn read(day: Day, code: &str) -> Result<Friend, LinkError> {
    let (Version::Plain, payload) = open(code)? else {
        return Err(LinkError::Altered);
    };
    match &payload[..] {
        [FRIEND, fields @ ..] => read_fields(day, fields).ok_or(LinkError::Altered),
        [other, ..] if !kind::is_known(*other) => Err(LinkError::Newer),
        _ => Err(LinkError::Altered),
    }
}

fn write_played(bytes: &mut Vec<u8>, played: Played) {
    let trail = played.trail.bits();
    let length = 8 - trail.leading_zeros() as u8 / 8;
    let flags = u8::from(played.helped) * HELPED + u8::from(played.is_late) * LATE;
    bytes.push((played.outcome as u8 + 1) | flags | length << 4);
    bytes.extend(played.figures);
    bytes.extend(&trail.to_le_bytes()[..length.into()]);
}

fn read_fields(day: Day, fields: &[u8]) -> Option<Friend> {
    let (&number, rest) = fields.split_first_chunk()?;
    let (&signature, mut rest) = rest.split_first_chunk()?;
    let mut card = Scorecard::default();
    for (game, place) in Game::DAILY.into_iter().zip(&mut card.0) {
        *place = match *rest.split_off_first()? {
            0 => None,
            first => Some(read_played(game, first, &mut rest)?),
        };
    }
    let name = read_line(&mut rest, MAX_NAME)?;
    let is_whole = rest.is_empty() && card.played().next().is_some();
    (is_whole && Day(i32::from_le_bytes(number)) == day).then_some(Friend {
        signature: u32::from_le_bytes(signature),
        name,
        card,
    })
}

fn read_played(game: Game, first: u8, rest: &mut &[u8]) -> Option<Played> {
    let figures = rest.split_off(..2)?.try_into().ok()?;
    let (length, mut trail) = (usize::from(first >> 4), [0; 8]);
    trail
        .get_mut(..length)?
        .copy_from_slice(rest.split_off(..length)?);
    let played = Played {
        game,
        outcome: *Outcome::ALL.get(usize::from(first & 3).checked_sub(1)?)?,
        helped: first & HELPED != 0,
        figures,
        trail: Trail::from_bits(u64::from_le_bytes(trail))?,
        is_late: first & LATE != 0,
    };
    played.is_possible().then_some(played)
}
