//! How a match is dealt, and what the player can do in it.

use crate::rules::outcome::Outcome;
use crate::rules::rps::{Length, Match, Opponent, Progress, Throw};
use crate::store::{Mode, Settings};
use crate::table::{Deal, TableGame};
use crate::widgets::cue::Cue;

/// How long the fists pump: `--reveal` in `styles/motion.css`.
pub const SUSPENSE_MS: u32 = 420;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Throw(Throw),
    Peek,
    WrongKey,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// The last key was none of the options.
    pub wrong_key: bool,
    /// Counts the throws and peeks.
    pub turn: u32,
}

impl TableGame for State {
    type Round = Match;
    type Action = Action;

    fn deal(deal: &Deal<Match>) -> Option<Match> {
        let Mode::Against(opponent) = deal.mode else {
            let seed = deal.source.day()?.rps_seed();
            return Some(Match::new(
                Opponent::MindReader,
                Length::DAILY,
                seed,
                Vec::new(),
            ));
        };
        let length = chosen_length(opponent, deal.settings);
        Some(
            match (opponent, deal.saved.filter(|save| save.mode == deal.mode)) {
                // A throw that is already on the table stays there.
                (Opponent::MindReader, Some(unplayed)) => Match::resume(Progress {
                    length,
                    ..unplayed.round.progress().clone()
                }),
                (Opponent::MindReader, None) => {
                    Match::new(opponent, length, deal.seed, deal.memory.to_vec())
                }
                (Opponent::Random | Opponent::Cheater, _) => {
                    Match::new(opponent, length, deal.seed, Vec::new())
                }
            },
        )
    }

    fn reduce(&mut self, contest: &mut Match, action: Action) {
        match action {
            Action::Throw(throw) => _ = contest.throw(throw),
            Action::Peek => contest.peek(),
            Action::WrongKey => {}
        }
        self.wrong_key = action == Action::WrongKey;
        self.turn += u32::from(!self.wrong_key);
    }

    fn cue(before: &Match, after: &Match) -> Cue {
        match after
            .exchanges()
            .get(before.exchanges().len())
            .map(|last| last.outcome())
        {
            Some(Outcome::Won) => Cue::Hit,
            Some(Outcome::Lost) => Cue::Miss,
            Some(Outcome::Tied) | None => Cue::Plain,
        }
    }

    fn suspense_ms(contest: &Match) -> u32 {
        if pumps(contest) { SUSPENSE_MS } else { 0 }
    }

    fn suits(contest: &Match, settings: &Settings) -> bool {
        contest.progress().length == chosen_length(contest.progress().opponent, settings)
    }
}

/// Whether the fists pump before they open. The Mind Reader is played too fast for that.
pub fn pumps(contest: &Match) -> bool {
    let Progress {
        opponent,
        exchanges,
        gave_up,
        ..
    } = contest.progress();
    *opponent != Opponent::MindReader && !exchanges.is_empty() && !gave_up
}

fn chosen_length(opponent: Opponent, settings: &Settings) -> Length {
    settings.match_length.0.unwrap_or(opponent.usual_length())
}
