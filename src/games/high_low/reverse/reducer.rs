//! What the player can do at Reverse.

use crate::rules::game::Game;
use crate::rules::high_low::{Reply, Reverse};
use crate::table::TableGame;
use crate::widgets::cue::Cue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Say(Reply),
    /// Takes back the answer at this index, which contradicts another.
    TakeBack(usize),
    /// Takes back the latest answer.
    Undo,
    WrongKey,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// The last key was none of the options.
    pub wrong_key: bool,
    /// Counts the answers given and taken back.
    pub turn: u32,
}

impl TableGame for State {
    const GAME: Game = Game::HighLow;

    type Round = Reverse;
    type Action = Action;
    type Style = ();
    type Memory = ();

    fn reduce(&mut self, round: &mut Reverse, action: Action) {
        match action {
            Action::Say(reply) => round.answer(reply),
            Action::TakeBack(place) if round.contradiction().is_some() => round.take_back(place),
            Action::Undo => round.take_back(round.answers().len().saturating_sub(1)),
            Action::TakeBack(_) | Action::WrongKey => {}
        }
        self.wrong_key = action == Action::WrongKey;
        self.turn += u32::from(!self.wrong_key);
    }

    fn cue(before: &Reverse, after: &Reverse) -> Cue {
        match after.answers().get(before.answers().len()) {
            _ if after.contradiction().is_some() => Cue::Miss,
            Some((_, Reply::Higher)) => Cue::GoHigher,
            Some((_, Reply::Lower)) => Cue::GoLower,
            Some((_, Reply::Correct)) | None => Cue::Plain,
        }
    }
}
