//! The rule against stray taps. A player who taps in a rhythm goes on for a beat or two after the
//! screen has changed. So a new screen sleeps until the rhythm stops, or the player insists.
//!
//! Times are in milliseconds. A press is a tap, a click or a key.

/// Presses that are further apart than this are each meant on their own.
const SLOWEST_BEAT: u32 = 1_200;

/// A screen wakes after a pause of two beats, within these bounds.
const SHORTEST_PAUSE: u32 = 600;
const LONGEST_PAUSE: u32 = 1_500;

/// A player who keeps pressing gets through within this time.
const LONGEST_SLEEP: u32 = 2_800;

/// The times of the last three presses, the latest first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rhythm([Option<u32>; 3]);

impl Rhythm {
    pub const NONE: Self = Self([None; 3]);

    pub fn with_press(self, now: u32) -> Self {
        match self.is_recent(now) {
            true => Self([Some(now), self.0[0], self.0[1]]),
            false => Self([Some(now), None, None]),
        }
    }

    pub fn is_recent(self, now: u32) -> bool {
        self.0[0].is_some_and(|last| now.wrapping_sub(last) <= SLOWEST_BEAT)
    }

    /// The longer of the last two gaps. It takes three presses to make a rhythm.
    fn beat(self) -> Option<u32> {
        let [last, middle, first] = self.0;
        Some((last?.wrapping_sub(middle?)).max(middle?.wrapping_sub(first?)))
    }
}

/// A new screen that is ignoring presses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sleep {
    began: u32,
    rhythm: Rhythm,
}

impl Sleep {
    /// `None` if the screen needn't sleep. One that `must_be_seen`, such as a result, sleeps after
    /// a single press too. No screen sleeps unless a press brought it.
    pub fn begin(rhythm: Rhythm, must_be_seen: bool, now: u32) -> Option<Self> {
        let sleeps = rhythm.is_recent(now) && (must_be_seen || rhythm.beat().is_some());
        sleeps.then_some(Self { began: now, rhythm })
    }

    pub fn with_press(self, now: u32) -> Self {
        Self {
            rhythm: self.rhythm.with_press(now),
            ..self
        }
    }

    /// How long it has left to sleep, if the last press or its beginning was `now`.
    pub fn left(self, now: u32) -> u32 {
        let beat = self.rhythm.beat().unwrap_or_default();
        let pause = (2 * beat).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        // It wakes a beat early, so that the next press is in time.
        pause.min((LONGEST_SLEEP - beat).saturating_sub(now.wrapping_sub(self.began)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const END: u32 = 100_000;

    /// Presses `beat` apart, of which the last is at `END`.
    fn played(count: u32, beat: u32) -> Rhythm {
        let times = (0..count).rev().map(|before| END - before * beat);
        times.fold(Rhythm::NONE, Rhythm::with_press)
    }

    /// How long after `END` a press gets through, if one comes every `gap`.
    fn gets_through(round: Rhythm, gap: u32) -> u32 {
        let (mut sleep, mut now) = (Sleep::begin(round, true, END).unwrap(), END);
        while gap < sleep.left(now) {
            now += gap;
            sleep = sleep.with_press(now);
        }
        now + gap - END
    }

    #[test]
    fn taps_that_carry_on_the_rhythm_do_nothing() {
        for (beat, strays) in [(100, 20), (333, 6), (400, 5), (750, 2), (1_200, 1)] {
            assert!(
                gets_through(played(5, beat), beat) > strays * beat,
                "{beat}"
            );
        }
    }

    #[test]
    fn anyone_who_keeps_trying_gets_through_within_three_seconds() {
        for beat in (0..=2_000).step_by(50) {
            for gap in (25..=3_000).step_by(25) {
                assert!(gets_through(played(5, beat), gap) <= 3_000, "{beat} {gap}");
            }
        }
    }

    #[test]
    fn a_pause_of_two_beats_wakes_the_screen() {
        let left = |beat| Sleep::begin(played(3, beat), false, END).unwrap().left(END);
        assert_eq!([0, 400, 1_000].map(left), [600, 800, 1_500]);
    }

    #[test]
    fn without_a_rhythm_only_a_screen_that_must_be_seen_sleeps() {
        for round in [played(1, 0), played(2, 300), played(5, 1_300)] {
            assert_eq!(Sleep::begin(round, false, END), None);
            assert_eq!(Sleep::begin(round, true, END).unwrap().left(END), 600);
        }
    }

    #[test]
    fn a_screen_that_no_press_brought_never_sleeps() {
        assert_eq!(Sleep::begin(Rhythm::NONE, true, END), None);
        assert_eq!(Sleep::begin(played(5, 300), true, END + 2_000), None);
    }
}
