//! What several pages say of how somebody did at the daily three.

use yew::AttrValue;

use crate::rules::daily::{Friend, Played};
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;
use crate::widgets::words::Words;

impl Words {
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

    /// Each friend's name. Friends without a name are numbered, if there are several.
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
