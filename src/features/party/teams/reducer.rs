//! The reducer for two teams.

use std::rc::Rc;

use yew::Reducible;

use super::saved::KeptTeams;
use super::team_words::TeamWords;
use crate::games::hangman;
use crate::rules::alphabet::Alphabet;
use crate::rules::party::Teams;
use crate::rules::playable::Playable;
use crate::table::Command;
use crate::table::TableState;

pub enum Action {
    Play(hangman::Action),
    Command(Command),
    Undo,
    NewMatch(KeptTeams),
    /// The match as another tab has saved it.
    Follow(KeptTeams),
    /// The language has changed, and this is a fresh match in the new one.
    Translate(KeptTeams),
}

#[derive(Clone, PartialEq)]
pub struct TeamsMatch {
    team_words: TeamWords,
    seed: u64,
    /// The match before this one. Undo goes back to it once there is no move left to undo.
    replaced: Option<KeptTeams>,
    /// Whether the last action took the match from the store.
    is_followed: bool,
    pub teams: Teams,
    pub board: hangman::State,
    pub table: TableState,
}

impl TeamsMatch {
    /// Resumes the `kept` match, or else begins the `fresh` one. A kept match with no move in it is
    /// dropped if its countries were dealt in another alphabet.
    pub fn open(team_words: TeamWords, kept: Option<KeptTeams>, fresh: &KeptTeams) -> Self {
        let replay = |kept: &KeptTeams| Some((kept.seed, team_words.teams(kept)?));
        let stays = |kept: &KeptTeams| {
            kept.countries.is_empty() || kept.alphabet == fresh.alphabet || kept.is_begun()
        };
        let resumed = kept.as_ref().filter(|kept| stays(kept)).and_then(replay);
        let (seed, teams) = resumed
            .or_else(|| replay(fresh))
            .unwrap_or_else(|| (0, Teams::new([])));
        Self {
            team_words,
            seed,
            replaced: None,
            is_followed: false,
            teams,
            board: hangman::State::default(),
            table: TableState::default(),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.teams.can_undo() || self.replaced.is_some()
    }

    /// Switches to a saved match. Returns whether that changed anything.
    fn switch_to(&mut self, kept: &KeptTeams) -> bool {
        let Some(teams) = self.team_words.teams(kept).filter(|_| *kept != self.kept()) else {
            return false;
        };
        (self.seed, self.teams) = (kept.seed, teams);
        true
    }

    /// What there is to save.
    pub fn changes(&self) -> Option<KeptTeams> {
        (!self.is_followed).then(|| self.kept())
    }

    pub fn kept(&self) -> KeptTeams {
        let drawn: Vec<_> = self
            .teams
            .puzzles()
            .filter(|puzzle| puzzle.code.is_some())
            .collect();
        KeptTeams {
            seed: self.seed,
            countries: drawn.iter().filter_map(|puzzle| puzzle.code).collect(),
            names: drawn.iter().map(|puzzle| puzzle.answer.clone()).collect(),
            alphabet: drawn
                .first()
                .map_or(Alphabet::ENGLISH, |puzzle| puzzle.alphabet),
            moves: self.teams.moves().map(Vec::from).collect(),
        }
    }
}

impl Reducible for TeamsMatch {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = (*self).clone();
        next.is_followed = matches!(action, Action::Follow(_));
        let mut is_new_scene = false;
        match action {
            Action::Play(action) => {
                if let Some(round) = next.teams.round_mut() {
                    next.table.play(&mut next.board, round, action);
                }
            }
            Action::Command(Command::Again) => is_new_scene = next.teams.next_word(),
            Action::Command(command) => {
                let round = next
                    .teams
                    .round_mut()
                    .map(|round| round as &mut dyn Playable);
                next.table.obey(command, round);
            }
            Action::Undo if self.teams.can_undo() => {
                next.teams.undo();
                is_new_scene = true;
            }
            Action::Undo => {
                is_new_scene = next
                    .replaced
                    .take()
                    .is_some_and(|kept| next.switch_to(&kept))
            }
            Action::NewMatch(kept) => {
                if self.teams.can_undo() {
                    next.replaced = Some(self.kept());
                }
                is_new_scene = next.switch_to(&kept);
            }
            Action::Follow(kept) => is_new_scene = next.switch_to(&kept),
            Action::Translate(fresh) => {
                let reopened = Self::open(self.team_words.clone(), Some(self.kept()), &fresh);
                is_new_scene = next.switch_to(&reopened.kept());
            }
        }
        if is_new_scene {
            next.board = hangman::State::default();
            next.table.next_scene();
        }
        Rc::new(next)
    }
}
