//! What each kind of event sounds like, and feels like.

use crate::browser::sound::Note;
use crate::rules::outcome::Outcome;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A move that is neither good nor bad, such as a hint or a tie.
    Plain,
    Hit,
    Miss,
    GoHigher,
    GoLower,
    End(Outcome),
}

// The notes are in C major, in hertz.
const G3: f32 = 196.0;
const C4: f32 = 261.6;
const E4: f32 = 329.6;
const G4: f32 = 392.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const C6: f32 = 1046.5;

impl Cue {
    /// The cue's tune, starting after `wait_ms`.
    pub fn notes(self, wait_ms: u32) -> Vec<Note> {
        let (pitches, step_ms): (&[f32], u32) = match self {
            Self::Plain => (&[G4], 60),
            Self::Hit => (&[E5, G5], 60),
            Self::Miss => (&[G3], 90),
            Self::GoHigher => (&[G4, C5], 80),
            Self::GoLower => (&[G4, C4], 80),
            Self::End(Outcome::Won) => (&[C5, E5, G5, C6, G5, C6], 100),
            Self::End(Outcome::Lost) => (&[G4, E4, C4], 200),
            Self::End(Outcome::Tied) => (&[C5, G4, C5], 120),
        };
        let note = |(place, &hertz)| Note {
            hertz,
            starts_ms: wait_ms + place * step_ms,
            lasts_ms: 3 * step_ms,
        };
        (0..).zip(pitches).map(note).collect()
    }

    /// The cue's vibration, starting after `wait_ms`: milliseconds on and off, in turn.
    pub fn pulses(self, wait_ms: u32) -> Vec<u32> {
        let pulses: &[u32] = match self {
            Self::Plain | Self::Hit | Self::GoHigher | Self::GoLower => &[15],
            Self::Miss => &[60],
            Self::End(Outcome::Won) => &[30, 70, 30, 70, 120],
            Self::End(Outcome::Lost) => &[200],
            Self::End(Outcome::Tied) => &[30, 90, 30],
        };
        [&[0, wait_ms], pulses].concat()
    }
}
