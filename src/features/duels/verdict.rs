//! What an ending says of an answer.

use yew::prelude::*;

use super::comparison::compared;
use crate::rules::duel::{Answer, Duel, Played, Stage};
use crate::rules::outcome::Outcome;
use crate::rules::rps::Exchange;
use crate::widgets::words::Words;

/// Who played.
#[derive(Clone, Copy, PartialEq)]
pub enum Whose {
    Ours,
    /// Our own go at a country, before the friend has theirs.
    Trial,
    Theirs,
}

impl Whose {
    /// The exchanges of five throws, with this device's player as the `player`.
    pub fn exchanges(self, played: &Played) -> Vec<Exchange> {
        let seen_from_here = |exchange: Exchange| match self {
            Self::Theirs => exchange.reversed(),
            Self::Ours | Self::Trial => exchange,
        };
        played.exchanges().into_iter().map(seen_from_here).collect()
    }
}

pub struct Verdict {
    pub heading: AttrValue,
    /// Who gets the point, or how that will be decided, unless the heading or the card says so.
    pub point: Option<AttrValue>,
    /// The two results, if there are two.
    pub card: Option<Html>,
    /// The label of the button that goes on.
    pub next: AttrValue,
    /// For the player at this device.
    pub outcome: Outcome,
}

impl Verdict {
    pub fn on(answer: &Answer, whose: Whose, friend: &AttrValue, words: &Words) -> Self {
        let (game, mark) = (answer.played.puzzle().game(), answer.played.mark());
        let outcome = answer.outcome().map(|outcome| match whose {
            Whose::Theirs => outcome.reversed(),
            Whose::Ours | Whose::Trial => outcome,
        });
        let point = match (whose, outcome) {
            (Whose::Trial, _) => words.duel_same_country(),
            (_, Some(outcome)) => words.duel_point(outcome, friend),
            (_, None) => words.duel_to_beat(whose == Whose::Ours),
        };
        let card = match (whose, mark.zip(answer.to_beat)) {
            (Whose::Ours, Some((ours, theirs))) | (Whose::Theirs, Some((theirs, ours))) => {
                Some(compared(game, ours, theirs, friend, words))
            }
            _ => None,
        };
        let (heading, point) = match (mark, whose) {
            (Some(mark), Whose::Theirs) => (words.duel_they_found(mark.won, friend), point),
            (Some(mark), Whose::Ours | Whose::Trial) => (words.duel_found(mark.won), point),
            (None, _) => {
                let ours = whose.exchanges(&answer.played);
                let count = |wanted| ours.iter().filter(|it| it.outcome() == wanted).count();
                (
                    point,
                    words.report_score(count(Outcome::Won), count(Outcome::Lost)),
                )
            }
        };
        Self {
            heading,
            point: card.is_none().then_some(point),
            card,
            next: match whose {
                Whose::Ours => words.duel_next(game),
                Whose::Trial => words.duel_next_send(),
                Whose::Theirs => words.your_turn(),
            },
            outcome: outcome.unwrap_or(Outcome::Tied),
        }
    }
}

impl Words {
    /// Who is ahead, as a sentence. A duel that has ended has only its score.
    pub fn duel_lead(&self, duel: &Duel) -> AttrValue {
        let [ours, theirs] = duel.ours.score;
        let lead = match duel.is_ended {
            true => Outcome::Tied,
            false => ours.cmp(&theirs).into(),
        };
        self.duel_score(lead, ours, theirs)
    }

    /// Whose turn it is, as a sentence.
    pub fn duel_standing(&self, duel: &Duel) -> AttrValue {
        match duel.stage {
            _ if duel.is_ended => self.duel_ended(),
            Stage::Send => self.duel_unsent(),
            Stage::Wait => self.duel_their_turn(&self.friend_name(&duel.friend)),
            _ => self.duel_our_turn(),
        }
    }
}
