//! How High/Low is dealt, and what the player can do at it.

use crate::link::Shared;
use crate::rules::high_low::{
    NumberError, Puzzle, Refusal, Round, Suggestion, Verdict, read_number, suggest,
};
use crate::table::{Deal, Source, TableGame};
use crate::widgets::cue::Cue;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Type(String),
    /// A tap on the number line.
    Point(u16),
    Suggest,
    Guess,
}

/// What there is to tell the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Answered,
    Refused(u16, Refusal),
    Unreadable(NumberError),
    Suggested(Suggestion),
    Pointed(u16),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// The field's text, exactly as typed. It is only read on a guess.
    pub typed: String,
    /// `None` on arrival.
    pub last: Option<Event>,
    /// Counts the events.
    pub turn: u32,
}

impl TableGame for State {
    type Round = Round;
    type Action = Action;

    fn deal(deal: &Deal<Round>) -> Option<Round> {
        let puzzle = match deal.source {
            Source::Free(_) => Puzzle::deal(deal.settings.range, deal.seed),
            Source::Liar => Puzzle::deal_liar(deal.seed),
            Source::Daily(day, _) => day.high_low(),
            Source::Link(link) | Source::Trial(link) => match link.shared {
                Shared::HighLow { puzzle, .. } => puzzle,
                Shared::Hangman { .. } | Shared::Words(_) => return None,
            },
            Source::Reverse | Source::Two(_) | Source::Teams(_) => return None,
        };
        Some(Round::new(puzzle))
    }

    fn reduce(&mut self, round: &mut Round, action: Action) {
        match action {
            Action::Type(text) => self.typed = text,
            Action::Point(number) => {
                self.typed = number.to_string();
                self.tell(Event::Pointed(number));
            }
            Action::Suggest => {
                if let Some(suggestion) = suggest(round) {
                    round.mark_helped();
                    self.typed = suggestion.guess.to_string();
                    self.tell(Event::Suggested(suggestion));
                }
            }
            Action::Guess => match read_number(&self.typed, round.puzzle().range().max()) {
                Ok(number) => {
                    self.typed.clear();
                    self.tell(
                        round
                            .guess(number)
                            .map_or_else(|why| Event::Refused(number, why), |_| Event::Answered),
                    );
                }
                Err(error) => self.tell(Event::Unreadable(error)),
            },
        }
    }

    fn cue(before: &Round, after: &Round) -> Cue {
        match after
            .turns()
            .get(before.turns().len())
            .map(|turn| turn.verdict)
        {
            Some(Verdict::TooLow) => Cue::GoHigher,
            Some(Verdict::TooHigh) => Cue::GoLower,
            Some(Verdict::Correct) | None => Cue::Plain,
        }
    }
}

impl State {
    fn tell(&mut self, event: Event) {
        self.last = Some(event);
        self.turn += 1;
    }
}
