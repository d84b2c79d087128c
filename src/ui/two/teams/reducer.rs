//! The reducer for two teams.

use std::rc::Rc;

use yew::Reducible;

use super::Material;
use crate::rules::playable::Playable;
use crate::rules::two::Teams;
use crate::store::KeptTeams;
use crate::ui::hangman;
use crate::ui::table::Command;
use crate::ui::two::staging::Staging;

pub enum Action {
    Play(hangman::Action),
    Command(Command),
    Undo,
    /// A new match, or what another tab has made of this one.
    Take(KeptTeams),
}

#[derive(Clone, PartialEq)]
pub struct Contest {
    material: Material,
    seed: u64,
    pub teams: Teams,
    pub board: hangman::State,
    pub staging: Staging,
}

impl Contest {
    /// Resumes what was `kept`, or else begins the `fresh` match. One that is over shows again
    /// only after a reload or Back.
    pub fn open(
        material: Material,
        kept: Option<KeptTeams>,
        fresh: &KeptTeams,
        shows_result: bool,
    ) -> Self {
        let replay = |kept: &KeptTeams| Some((kept.seed, material.teams(kept)?));
        let resumed = kept
            .as_ref()
            .and_then(replay)
            .filter(|(_, teams)| shows_result || teams.round().is_some());
        let (seed, teams) = resumed
            .or_else(|| replay(fresh))
            .unwrap_or_else(|| (0, Teams::new([])));
        Self {
            material,
            seed,
            teams,
            board: hangman::State::default(),
            staging: Staging::default(),
        }
    }

    pub fn kept(&self) -> KeptTeams {
        KeptTeams {
            seed: self.seed,
            countries: self
                .teams
                .puzzles()
                .filter_map(|puzzle| puzzle.code)
                .collect(),
            moves: self.teams.moves().map(Vec::from).collect(),
        }
    }
}

impl Reducible for Contest {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = (*self).clone();
        let mut is_new_scene = false;
        match action {
            Action::Play(action) => {
                if let Some(round) = next.teams.round_mut() {
                    next.staging.play(&mut next.board, round, action);
                }
            }
            Action::Command(Command::Again) => is_new_scene = next.teams.next_word(),
            Action::Command(command) => {
                let round = next
                    .teams
                    .round_mut()
                    .map(|round| round as &mut dyn Playable);
                next.staging.obey(command, round);
            }
            Action::Undo => {
                next.teams.undo();
                is_new_scene = self.teams.can_undo();
            }
            Action::Take(kept) => {
                if let Some(teams) = self.material.teams(&kept).filter(|_| kept != self.kept()) {
                    (next.seed, next.teams, is_new_scene) = (kept.seed, teams, true);
                }
            }
        }
        if is_new_scene {
            next.board = hangman::State::default();
            next.staging.next_scene();
        }
        Rc::new(next)
    }
}
