//! What a table for two sides remembers beside its rounds.

use yew::Callback;

use crate::rules::daily::{Day, Timing};
use crate::rules::playable::Playable;
use crate::table::{Command, Remark, Seat, Sequel, Sounding, Source, TableGame};
use crate::widgets::cue::Cue;

#[derive(Clone, Default, PartialEq)]
pub struct Staging {
    /// Counts the scenes after the first, so that each is mounted afresh.
    number: u32,
    has_moved_on: bool,
    remark: Option<Remark>,
    sounding: Option<Sounding>,
}

impl Staging {
    pub fn next_scene(&mut self) {
        *self = Self {
            number: self.number + 1,
            has_moved_on: true,
            ..Self::default()
        };
    }

    pub fn sound(&mut self, cue: Cue, suspense_ms: u32) {
        let step = self.sounding.map_or(0, |last| last.step + 1);
        (self.sounding, self.remark) = (
            Some(Sounding {
                cue,
                suspense_ms,
                step,
            }),
            None,
        );
        self.has_moved_on |= matches!(cue, Cue::End(_));
    }

    /// Has a board act on a round that is not over.
    pub fn play<G: TableGame>(&mut self, board: &mut G, round: &mut G::Round, action: G::Action) {
        let before = round.clone();
        if !round.finished() {
            board.reduce(round, action);
        }
        if *round != before {
            self.sound(
                round
                    .outcome()
                    .map_or_else(|| G::cue(&before, round), Cue::End),
                0,
            );
        }
    }

    /// Obeys what a board or an ending may say of its round. Going on is for the reducer.
    pub fn obey(&mut self, command: Command, round: Option<&mut dyn Playable>) {
        self.remark = match command {
            Command::OfferToGiveUp => Some(Remark::AsksToGiveUp),
            Command::WrongKey => Some(Remark::WrongKey),
            _ => None,
        };
        if let Some(round) = round.filter(|round| command == Command::GiveUp && !round.finished()) {
            round.give_up();
            self.sound(round.outcome().map_or(Cue::Plain, Cue::End), 0);
        }
    }

    /// Either side may give up before any move, since the other has set the puzzle.
    pub fn seat(&self, source: Source, today: Day, is_over: bool, send: Callback<Command>) -> Seat {
        Seat {
            source,
            today,
            timing: Timing::OnTime,
            number: self.number,
            takes_focus: self.has_moved_on,
            is_started: true,
            is_over,
            can_look_back: false,
            can_undo_start: false,
            has_left: false,
            settled: None,
            remark: self.remark,
            sequel: Sequel::Next,
            sounding: self.sounding,
            send,
        }
    }
}
