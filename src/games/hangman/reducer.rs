//! How Hangman is dealt, and what the player can do at it.

use crate::link::Shared;
use crate::rules::countries::{Country, Lexicon};
use crate::rules::hangman::{Chances, Puzzle, Refusal, Round, Verdict};
use crate::store::Settings;
use crate::table::{Deal, Source, TableGame};
use crate::widgets::cue::Cue;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Letter(char),
    Hint,
    OpenName,
    TypeName(String),
    /// With the language to understand it in.
    SayName(Lexicon),
    CloseName,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// What came of the last try. `None` on arrival.
    pub last: Option<Result<Verdict, Refusal>>,
    /// Counts the tries, refused ones too.
    pub turn: u32,
    /// The text of the whole-name field, while that is open.
    pub name: Option<String>,
    /// Counts the requests for that field, each of which focuses it.
    pub times_asked: u32,
}

impl TableGame for State {
    type Round = Round;
    type Action = Action;

    fn deal(deal: &Deal<Round>) -> Option<Round> {
        let puzzle = match deal.source {
            Source::Free(_) => {
                // One that a change of options replaces was not skipped.
                let skipped = deal.saved.filter(|save| {
                    save.mode == deal.mode && Self::suits(&save.round, deal.settings)
                });
                let skipped = skipped.and_then(|save| save.round.puzzle().country());
                let country = deal.settings.pool.deal_instead_of(
                    skipped,
                    &deal.history.meetings(),
                    deal.seed,
                )?;
                Puzzle::of(country, deal.settings.chances).spelt_in(deal.lexicon)
            }
            // The usual rules, whatever the player's options.
            Source::Daily(day, _) => Puzzle::of(Country::from_code(day.country())?, Chances::USUAL)
                .spelt_in(deal.lexicon),
            Source::Link(link) | Source::Trial(link) => {
                from_link(&link.shared, deal.place, deal.lexicon)?
            }
            Source::Liar | Source::Reverse | Source::Two(_) | Source::Teams(_) => return None,
        };
        Some(Round::new(puzzle))
    }

    fn reduce(&mut self, round: &mut Round, action: Action) {
        match action {
            Action::Letter(typed) => self.tried(round.try_letter(typed)),
            Action::Hint => self.tried(round.take_hint()),
            Action::SayName(lexicon) => self.say_name(round, &lexicon),
            Action::OpenName => {
                self.name.get_or_insert_default();
                self.times_asked += 1;
            }
            Action::TypeName(text) => self.name = Some(text),
            Action::CloseName => self.name = None,
        }
    }

    fn cue(before: &Round, after: &Round) -> Cue {
        if after.misses() > before.misses() {
            Cue::Miss
        } else if after.letters_hidden() < before.letters_hidden() {
            Cue::Hit
        } else {
            Cue::Plain
        }
    }

    fn translated(round: &Round, lexicon: &Lexicon) -> Round {
        Round::new(round.puzzle().clone().spelt_in(lexicon))
    }

    fn suits(round: &Round, settings: &Settings) -> bool {
        round.puzzle().chances == settings.chances
    }
}

impl State {
    fn tried(&mut self, result: Result<Verdict, Refusal>) {
        self.last = Some(result);
        self.turn += 1;
    }

    /// A name that wasn't understood stays in the field, to be mended.
    fn say_name(&mut self, round: &mut Round, lexicon: &Lexicon) {
        let typed = self.name.get_or_insert_default();
        let result = round.try_name(typed, lexicon);
        if !matches!(
            result,
            Err(Refusal::NoSuchCountry
                | Refusal::TwoCountries
                | Refusal::WrongLength
                | Refusal::OtherScript(_))
        ) {
            typed.clear();
        }
        self.tried(result);
    }
}

/// `None` past the end of a set.
fn from_link(shared: &Shared, place: usize, lexicon: &Lexicon) -> Option<Puzzle> {
    match shared {
        Shared::Words(set) => set.puzzle(place),
        Shared::Hangman {
            answer,
            clue,
            country,
            alphabet,
            chances,
            ..
        } => {
            // A link can't pass its own text off as one of our countries. Where its language isn't
            // here to check against, the table says whose words they are.
            let known = || {
                lexicon
                    .and_english()
                    .filter(|known| known.alphabet() == *alphabet)
            };
            let is_its_name = |country| {
                known().next().is_none() || known().any(|known| known.name(country) == answer)
            };
            let code = country.filter(|&code| {
                clue.is_empty() && Country::from_code(code).is_some_and(is_its_name)
            });
            let named = known().find_map(|known| known.find(answer));
            Some(Puzzle {
                answer: answer.clone(),
                clue: clue.clone(),
                code,
                about: named.filter(|_| code.is_none()).map(Country::code),
                alphabet: *alphabet,
                chances: Chances::new(*chances)?,
            })
        }
        Shared::HighLow { .. } => None,
    }
}
