//! The reducer for two players at one of the games.

use std::rc::Rc;

use yew::Reducible;

use crate::games::{hangman, high_low, rps};
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;
use crate::rules::party::{PartyRound, Play, Series, Side, Throws};
use crate::rules::playable::Playable;
use crate::rules::rps::Throw;
use crate::table::Command;
use crate::table::TableState;
use crate::widgets::cue::Cue;

pub enum Action {
    Hide(Play),
    /// The setter takes the secret back, before passing the device.
    Unhide,
    /// The other player has the device.
    Ready,
    Hangman(hangman::Action),
    HighLow(high_low::Action),
    /// A tapped throw, by whoever holds the device.
    Throw(Hand),
    /// A throw made with one side's own keys.
    ThrowBy(Side, Hand),
    Command(Command),
    /// Starts a new match. Before any move in the new one, it goes back to the old one instead.
    NewMatch,
    /// What storage holds, after another tab has written.
    Follow(Series),
}

/// A throw, and the exchange that it was meant for.
#[derive(Clone, Copy)]
pub struct Hand {
    pub throw: Throw,
    /// How many exchanges the board showed. A slow device may take an extra key or tap before it
    /// draws the latest exchange, and that must not count as the next throw.
    pub after: usize,
}

#[derive(Clone, PartialEq)]
pub struct Pair {
    pub game: Game,
    pub series: Series,
    replaced: Series,
    /// Whether the last action took the series from the store.
    is_followed: bool,
    pub hangman: hangman::State,
    pub high_low: high_low::State,
    pub table: TableState,
}

impl Pair {
    /// `shows_ending` is true after a reload or Back. Otherwise a finished round is cleared.
    pub fn open(game: Game, mut series: Series, shows_ending: bool) -> Self {
        if !shows_ending && series.bout(game).and_then(PartyRound::winner).is_some() {
            series.clear(game);
        }
        Self {
            game,
            series,
            replaced: Series::default(),
            is_followed: false,
            hangman: hangman::State::default(),
            high_low: high_low::State::default(),
            table: TableState::default(),
        }
    }

    /// What there is to save.
    pub fn changes(&self) -> Option<Series> {
        (!self.is_followed).then(|| self.series.clone())
    }

    pub fn bout(&self) -> Option<&PartyRound> {
        self.series.bout(self.game)
    }

    /// Who sets this round, or is about to.
    pub fn setter(&self) -> Side {
        self.bout().map_or(self.series.setter, |bout| bout.setter)
    }

    /// Who should be holding the device, until the round is over.
    pub fn turn(&self) -> Option<Side> {
        match self.bout() {
            None => Some(self.setter()),
            Some(bout) if bout.winner().is_some() => None,
            Some(PartyRound {
                play: Play::Throws(throws),
                setter,
                ..
            }) => Some(throws.thrown_by().map_or(*setter, Side::other)),
            Some(bout) => Some(bout.setter.other()),
        }
    }

    pub fn can_undo_new_match(&self) -> bool {
        self.series == Series::default() && self.replaced != self.series
    }

    fn is_passing(&self) -> bool {
        self.bout().is_some_and(|bout| bout.is_passing)
    }

    fn next_scene(&mut self) {
        (self.hangman, self.high_low) = Default::default();
        self.table.next_scene();
    }

    fn next_round(&mut self) {
        self.series.clear(self.game);
        self.next_scene();
    }

    /// Makes a throw. The sound and the scene never give away a throw that is still hidden.
    fn throw(&mut self, side: Side, hand: Hand, passes: bool) {
        let was_passing = self.is_passing();
        self.series.begin(Play::Throws(Throws::default()));
        let mut sound = None;
        self.series.change(Game::Rps, |bout| {
            if let Play::Throws(throws) = &mut bout.play
                && throws.exchanges().len() == hand.after
                && throws.throw(side, hand.throw)
            {
                bout.is_passing = passes && throws.thrown_by().is_some();
                sound = Some(match (throws.thrown_by(), throws.winner()) {
                    (Some(_), _) => (Cue::Plain, 0),
                    (None, Some(_)) => (Cue::End(Outcome::Won), rps::SUSPENSE_MS),
                    (None, None) => (Cue::Hit, rps::SUSPENSE_MS),
                });
            }
        });
        if self.is_passing() != was_passing {
            self.next_scene();
        }
        if let Some((cue, suspense_ms)) = sound {
            self.table.note(cue, suspense_ms);
        }
    }

    fn obey(&mut self, command: Command) {
        if self.turn().is_none() {
            return match command {
                Command::Again => self.next_round(),
                _ => self.table.obey(command, None),
            };
        }
        self.series.change(self.game, |bout| {
            let round: Option<&mut dyn Playable> = match &mut bout.play {
                Play::Hangman(round) => Some(round),
                Play::HighLow(round) => Some(round),
                Play::Throws(_) => None,
            };
            self.table.obey(command, round);
        });
    }
}

impl Reducible for Pair {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = (*self).clone();
        next.is_followed = matches!(action, Action::Follow(_));
        match action {
            Action::Hide(play) => {
                next.series.begin(play);
                next.next_scene();
            }
            Action::Unhide if self.is_passing() => next.next_round(),
            Action::Ready if self.is_passing() => {
                next.series
                    .change(self.game, |bout| bout.is_passing = false);
                next.next_scene();
            }
            Action::Unhide | Action::Ready => {}
            Action::Hangman(action) => next.series.change(self.game, |bout| {
                if let Play::Hangman(round) = &mut bout.play {
                    next.table.play(&mut next.hangman, round, action);
                }
            }),
            Action::HighLow(action) => next.series.change(self.game, |bout| {
                if let Play::HighLow(round) = &mut bout.play {
                    next.table.play(&mut next.high_low, round, action);
                }
            }),
            Action::Throw(hand) => {
                if let Some(side) = self.turn().filter(|_| !self.is_passing()) {
                    next.throw(side, hand, true);
                }
            }
            Action::ThrowBy(side, hand) => next.throw(side, hand, false),
            Action::Command(command) => next.obey(command),
            Action::NewMatch => {
                let wanted = if self.can_undo_new_match() {
                    self.replaced.clone()
                } else {
                    Series::default()
                };
                (next.series, next.replaced) = (wanted, self.series.clone());
                next.next_scene();
            }
            // The other tab has only left the ending that this one shows, so keep showing it.
            Action::Follow(series)
                if series == Self::open(self.game, self.series.clone(), false).series => {}
            Action::Follow(series) => {
                next.series = series;
                if next.bout() != self.bout() {
                    next.next_scene();
                }
            }
        }
        Rc::new(next)
    }
}
