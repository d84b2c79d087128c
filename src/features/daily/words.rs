//! What several pages say of how somebody did.

use std::cmp::Ordering;

use yew::AttrValue;

use super::Words;
use crate::link::Mark;
use crate::rules::daily::{Friend, Played};
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;

impl Words {
    /// At one of the daily three.
    pub fn played(&self, played: Played) -> AttrValue {
        let [count, lost] = played.figures;
        match (played.game, played.outcome) {
            _ if played.gave_up() => self.daily_gave_up(),
            (Game::Hangman, Outcome::Won) => self.daily_found_country(count, played.helped),
            (Game::HighLow, Outcome::Won) => self.daily_found_number(count, played.helped),
            (Game::Hangman | Game::HighLow, _) => self.daily_not_found(played.helped),
            (Game::Rps, outcome) => self.daily_match(outcome, count, lost),
        }
    }

    /// At a challenge.
    pub fn mark(&self, game: Game, mark: Mark) -> AttrValue {
        match game {
            _ if !mark.won => self.challenge_lost(mark.helped),
            Game::Hangman => self.challenge_won_with_misses(mark.count, mark.helped),
            Game::HighLow | Game::Rps => self.challenge_won_in_guesses(mark.count, mark.helped),
        }
    }

    /// Of the player against one friend.
    pub fn standing(&self, standing: Ordering) -> AttrValue {
        match standing {
            Ordering::Greater => self.challenge_ahead(),
            Ordering::Equal => self.challenge_level(),
            Ordering::Less => self.challenge_behind(),
        }
    }

    /// Those who gave none are numbered, if there are several.
    pub fn friend_names(&self, friends: &[Friend]) -> Vec<AttrValue> {
        let unnamed = |among: &[Friend]| among.iter().filter(|one| one.name.is_empty()).count();
        let name = |(place, friend): (usize, &Friend)| match friend.name.as_str() {
            "" if unnamed(friends) == 1 => self.your_friend(),
            "" => self.friend_numbered(unnamed(&friends[..=place])),
            name => name.to_owned().into(),
        };
        friends.iter().enumerate().map(name).collect()
    }
}
