//! What is on a table, and every way in which that changes.

use super::source::{Source, chosen_length, deal_match, deal_word};
use crate::browser::{self, clock, page, storage};
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::hangman::{Chances, Pool};
use crate::rules::high_low::{Host, Range};
use crate::rules::outcome::Outcome;
use crate::rules::round::Round;
use crate::rules::rps::{Match, Opponent, Progress};
use crate::store::{Mode, Save};
use crate::ui::store_handle::StoreHandle;

pub enum Scene {
    Playing(Save),
    ChoosingOpponent,
    /// The end of a set of words.
    Summary(Save),
    /// A daily round that was finished on another device.
    AlreadyPlayed,
    Goodbye,
}

#[derive(Clone)]
pub enum Action {
    /// The board's round, after anything that the player did there.
    Move(Round),
    GiveUp,
    /// The opponent's place in the list, or `None` for a wrong key.
    Choose(Option<usize>),
    Again,
    Rematch,
    Exit,
    WrongKey,
    StartSetAgain,
    /// Keep up with other tabs, the options and the date. It carries what the route now means.
    Follow(Source),
}

pub struct Seat {
    pub source: Source,
    pub scene: Scene,
    /// Counts the scenes. Each one mounts afresh, so a board never has to change rounds.
    pub sitting: u32,
    /// The last key was none of the options.
    pub slip: bool,
    /// This round replaces one that was given up before any move.
    pub skipped: bool,
    store: StoreHandle,
}

impl Seat {
    pub fn take(source: Source, store: StoreHandle) -> Self {
        let mut seat = Self {
            source,
            scene: Scene::Goodbye,
            sitting: 0,
            slip: false,
            skipped: false,
            store,
        };
        seat.resume_or_deal();
        seat
    }

    pub fn is_over(&self) -> bool {
        matches!(&self.scene, Scene::Playing(save) if save.round.finished())
    }

    /// Returns whether anything changed.
    pub fn act(&mut self, action: Action) -> bool {
        let sitting = self.sitting;
        let shown = match &self.scene {
            Scene::Playing(save) => Some(save.clone()),
            _ => None,
        };
        match (action, shown) {
            (Action::Follow(source), shown) => {
                self.follow(source, shown);
                return self.sitting != sitting;
            }
            (Action::Move(round), Some(save)) if !save.holds(&round) && !save.round.finished() => {
                self.save(&save, round)
            }
            (Action::GiveUp, Some(save)) => self.give_up(&save),
            (Action::Choose(Some(place)), _) => {
                self.choose(Opponent::ALL[place % Opponent::ALL.len()])
            }
            (Action::Choose(None) | Action::WrongKey, _) => self.slip = true,
            (Action::Again, Some(save)) => self.again(save),
            (
                Action::Rematch,
                Some(Save {
                    mode: Mode::Against(opponent),
                    ..
                }),
            ) => self.choose(opponent),
            (Action::Exit, _) => self.show(Scene::Goodbye),
            (Action::StartSetAgain, _) => self.deal(),
            _ => return false,
        }
        true
    }

    fn show(&mut self, scene: Scene) {
        (self.scene, self.slip, self.skipped) = (scene, false, false);
        self.sitting += 1;
    }

    fn show_save(&mut self, save: Save) {
        match self.source.word_set() {
            Some(set) if save.earlier.len() >= set.entries.len() => self.show(Scene::Summary(save)),
            _ => self.show(Scene::Playing(save)),
        }
    }

    fn put_down(&mut self, save: Save) {
        self.store.write().deal(self.source.slot(), &save);
        self.show_save(save);
    }

    /// The round in our slot, unless it is spent.
    fn saved(&self) -> Option<Save> {
        let mut store = self.store.write();
        let save = store.load(self.source.slot())?;
        let is_spent = match self.source {
            // A link can be played again, though it counts only once.
            Source::Link(..) => false,
            Source::Daily(..) if save.round.finished() => false,
            _ => store.has_ended(&save),
        };
        (!is_spent).then_some(save)
    }

    fn resume_or_deal(&mut self) {
        let awaits_opponent =
            |save: &Save| matches!(save.mode, Mode::Against(_)) && !save.round.started();
        let id = self.source.slot().fixed_id();
        let played = matches!(self.source, Source::Daily(..))
            && self.store.read().history().find(id).is_some();
        match self.saved().filter(|save| !awaits_opponent(save)) {
            Some(save) => self.show_save(save),
            None if played => self.show(Scene::AlreadyPlayed),
            None => self.deal(),
        }
    }

    fn deal(&mut self) {
        let dealt = self.source.deal(&self.store.read(), browser::seed());
        match dealt {
            Some(save) => self.put_down(save),
            None => self.show(Scene::ChoosingOpponent),
        }
    }

    fn choose(&mut self, opponent: Opponent) {
        let length = chosen_length(opponent, &self.store.read());
        let save = match self.saved() {
            // Another tab has begun a match since this one offered the choice.
            Some(save) if save.round.started() => return self.show_save(save),
            // A throw that is already on the table stays there.
            Some(
                ref save @ Save {
                    round: Round::Rps(ref unplayed),
                    ..
                },
            ) if opponent == Opponent::MindReader && save.mode == Mode::Against(opponent) => save
                .advanced(Round::Rps(Match::resume(Progress {
                    length,
                    ..unplayed.progress().clone()
                }))),
            _ => deal_match(opponent, length, &self.store.read(), browser::seed()),
        };
        self.put_down(save);
    }

    fn save(&mut self, before: &Save, round: Round) {
        let after = before.advanced(round);
        let rival = self
            .store
            .write()
            .save(self.source.slot(), before, &after, clock::now());
        // Once there is something worth keeping, and now and then in case the answer was no.
        if after.round.finished() && self.store.read().history().records().len() % 50 == 1 {
            storage::ask_to_persist();
        }
        match rival {
            Some(rival) => self.show_save(rival),
            None => self.scene = Scene::Playing(after),
        }
    }

    /// Before any move, and at Reverse, there is nothing to lose.
    fn give_up(&mut self, save: &Save) {
        let mut round = save.round.clone();
        round.give_up();
        if save.round.started() && round.finished() {
            self.save(save, round);
            self.sitting += 1;
        } else {
            self.deal();
            self.skipped = !save.round.started();
        }
    }

    fn again(&mut self, finished: Save) {
        match self.source.clone() {
            Source::Daily(_, game) => self.next_daily(game),
            Source::Link(..) if finished.mode == Mode::OwnWords => self.next_word(finished),
            Source::Link(..) => page::go_to(&free_play_like(&finished.round).href()),
            _ => self.resume_or_deal(),
        }
    }

    fn next_daily(&mut self, played: Game) {
        let next = super::ending::next_daily(&self.store.read());
        page::go_to(&next.map_or(Route::Daily, Route::DailyGame).href());
        if next == Some(played) {
            // Midnight has passed since the round was dealt, so the address may have stayed as it was.
            self.source = Source::Daily(clock::today(), played);
            self.resume_or_deal();
        }
    }

    fn next_word(&mut self, mut finished: Save) {
        if let Some(further) = self.saved().filter(|save| save.id != finished.id) {
            return self.show_save(further);
        }
        let [misses, _] = finished.round.figures();
        finished
            .earlier
            .push((finished.round.outcome() == Some(Outcome::Won)).then_some(misses));
        let next = self
            .source
            .word_set()
            .and_then(|set| deal_word(set, finished.earlier.clone(), browser::seed()));
        self.put_down(next.unwrap_or(finished));
    }

    fn follow(&mut self, source: Source, shown: Option<Save>) {
        let untouched = shown.as_ref().is_none_or(|save| !save.round.started());
        if source != self.source && !self.is_over() && !matches!(self.scene, Scene::Goodbye) {
            // Midnight has passed. A round under way finishes as its own day's, at an address
            // that a reload brings it back from.
            match (&self.source, &source) {
                _ if untouched => {
                    self.source = source;
                    return self.resume_or_deal();
                }
                (&Source::Daily(Day(day), game), &Source::Daily(Day(today), _))
                    if day + 1 == today =>
                {
                    page::go_to(&Route::Yesterday(game).href());
                }
                _ => {}
            }
        }
        let Some(save) = shown else { return };
        let rival = self.store.inspect().rival(self.source.slot(), &save);
        match (rival, save.mode) {
            (Some(rival), _) if rival.id == save.id => self.show_save(rival),
            (Some(_), _) => self.resume_or_deal(),
            (None, _) if !untouched || self.suits_options(&save) => {}
            (None, Mode::Against(opponent)) => self.choose(opponent),
            (None, _) => self.deal(),
        }
    }

    fn suits_options(&self, save: &Save) -> bool {
        let store = self.store.read();
        match (save.mode, &save.round) {
            (Mode::Countries(pool), Round::Hangman(round)) => {
                pool == store.setting::<Pool>()
                    && round.puzzle().chances == store.setting::<Chances>()
            }
            (Mode::Classic(range), _) => range == store.setting::<Range>(),
            (Mode::Against(opponent), Round::Rps(contest)) => {
                contest.progress().length == chosen_length(opponent, &store)
            }
            _ => true,
        }
    }
}

fn free_play_like(round: &Round) -> Route {
    match round {
        Round::HighLow(round) if round.puzzle().host() == Host::Honest => Route::HighLow,
        Round::HighLow(_) => Route::Liar,
        _ => Route::Hangman,
    }
}
