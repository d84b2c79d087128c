//! The daily results from friends' links: a key for each friend and day.

use serde::{Deserialize, Serialize};

use crate::rules::daily::{Day, Friend, Played, Scorecard};
use crate::rules::game::Game;
use crate::rules::sets::{MAX_NAME, tidy};
use crate::rules::trail::Trail;
use crate::store::Store;

const FRIEND: &str = "friend:";

/// Beyond this many results the oldest are deleted, so that friends' results never fill the storage
/// that the player's own need.
pub const MOST_KEPT: usize = 2_000;

/// A removed friend keeps only the time.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct FriendJson {
    changed: u64,
    name: String,
    three: [Option<PlayedJson>; 3],
}

/// The result, whether it was helped, the figures, the steps, and whether it was late.
#[derive(Serialize, Deserialize)]
struct PlayedJson(String, bool, [u8; 2], String, bool);

impl PlayedJson {
    fn of(played: Played) -> Self {
        let (result, steps) = (played.outcome.key().into(), played.trail.letters());
        Self(result, played.helped, played.figures, steps, played.is_late)
    }

    fn read(&self, game: Game) -> Option<Played> {
        let &Self(ref result, helped, figures, ref steps, is_late) = self;
        let played = Played {
            game,
            outcome: result.parse().ok()?,
            helped,
            figures,
            trail: Trail::from_letters(steps.as_bytes())?,
            is_late,
        };
        played.is_possible().then_some(played)
    }
}

impl Store {
    /// The day's friends, in the order in which their links were opened. Two with the same name and
    /// results are one friend on two devices. The player's own links are left out.
    pub fn friends(&self, day: Day) -> Vec<Friend> {
        let start = day_key(day);
        let read = |key: &String| self.read_friend(day, key[start.len()..].parse().ok()?);
        let mut kept: Vec<_> = self.disk.keys(&start).iter().filter_map(read).collect();
        kept.sort_by_key(|(changed, friend)| (*changed, friend.signature));
        let mut friends: Vec<Friend> = Vec::new();
        for (_, friend) in kept {
            let is_same = |other: &Friend| (&other.name, other.card) == (&friend.name, friend.card);
            let is_listed = !friend.name.is_empty() && friends.iter().any(is_same);
            if !is_listed && !self.is_own(friend.signature, day.into()) {
                friends.push(friend);
            }
        }
        friends
    }

    /// Whether a link to that day was ever opened.
    pub fn has_friends(&self, day: Day) -> bool {
        !self.disk.keys(&day_key(day)).is_empty()
    }

    /// Merges a friend's link with their earlier ones. No link removes a result or a name.
    pub fn keep_friend(&mut self, day: Day, friend: &Friend, now: u64) {
        let held = self.read_friend(day, friend.signature).map(|held| held.1);
        let mut whole = friend.clone();
        if let Some(held) = &held {
            whole.card =
                Scorecard(Game::DAILY.map(|game| whole.card.get(game).or(held.card.get(game))));
            if whole.name.is_empty() {
                whole.name.clone_from(&held.name);
            }
        }
        if held.as_ref() != Some(&whole) {
            self.make_room_for_friend();
            let json = FriendJson {
                changed: now,
                name: whole.name,
                three: whole.card.0.map(|played| played.map(PlayedJson::of)),
            };
            self.write_friend(day, friend.signature, json);
        }
    }

    pub fn remove_friend(&mut self, day: Day, signature: u32, now: u64) {
        let json = FriendJson {
            changed: now,
            ..FriendJson::default()
        };
        self.write_friend(day, signature, json);
    }

    fn read_friend(&self, day: Day, signature: u32) -> Option<(u64, Friend)> {
        let json: FriendJson = self.read_entry(&friend_key(day, signature))?;
        let card =
            Scorecard(Game::DAILY.map(|game| json.three[game as usize].as_ref()?.read(game)));
        let friend = Friend {
            signature,
            name: tidy(&json.name).chars().take(MAX_NAME).collect(),
            card,
        };
        card.played().next().map(|_| (json.changed, friend))
    }

    fn write_friend(&mut self, day: Day, signature: u32, mut json: FriendJson) {
        let key = friend_key(day, signature);
        json.changed = self.next_change(&key, json.changed);
        self.write_entry(&key, &json);
    }

    fn make_room_for_friend(&mut self) {
        let mut keys = self.disk.keys(FRIEND);
        if let Some(surplus) = keys.len().checked_sub(MOST_KEPT) {
            keys.sort_by_cached_key(|key| self.next_change(key, 0));
            keys[..=surplus]
                .iter()
                .for_each(|key| self.disk.remove(key));
        }
    }
}

/// The prefix of the keys of a day's friends.
fn day_key(Day(day): Day) -> String {
    format!("{FRIEND}{day}:")
}

fn friend_key(day: Day, signature: u32) -> String {
    format!("{}{signature}", day_key(day))
}
