//! Predicts that history will repeat: finds earlier runs like the latest, and what came next.

use super::lean::Lean;

/// Exchanges kept for searching.
const WINDOW: usize = 1024;

/// Runs are compared by the player's throws, by the computer's, and by both.
const STREAMS: usize = 3;

/// How many leans `Echoes` gives.
pub const LEANS: usize = STREAMS * 4;

#[derive(Clone, Copy)]
struct Moment {
    player: u8,
    computer: u8,
    /// In each stream, how many exchanges leading up to this one match the latest ones.
    runs: [u8; STREAMS],
}

#[derive(Clone, Default)]
pub struct Echoes {
    moments: Vec<Moment>,
}

impl Echoes {
    pub fn observe(&mut self, player: usize, computer: usize) {
        if self.moments.len() == WINDOW {
            self.moments.remove(0);
        }
        let (player, computer) = (player as u8, computer as u8);
        self.moments.push(Moment {
            player,
            computer,
            runs: [0; STREAMS],
        });
        let extend = |run: u8, matches: bool| run.saturating_add(1) * u8::from(matches);
        let mut carried = [0; STREAMS];
        for moment in &mut self.moments {
            let (same_player, same_computer) =
                (moment.player == player, moment.computer == computer);
            let extended = [
                extend(moment.runs[0], same_player),
                extend(moment.runs[1], same_computer),
                extend(moment.runs[2], same_player && same_computer),
            ];
            moment.runs = carried;
            carried = extended;
        }
    }

    /// Adds four leans for each stream: what each side threw after the longest matching run, both
    /// the last time that it occurred and over all the times.
    pub fn predict(&self, leans: &mut Vec<Lean>) {
        for stream in 0..STREAMS {
            let mut longest = 1;
            let mut latest = [Lean::default(); 2];
            let mut all = [Lean::default(); 2];
            for moment in &self.moments {
                let run = moment.runs[stream];
                if run < longest {
                    continue;
                }
                if run > longest {
                    longest = run;
                    all = [Lean::default(); 2];
                }
                latest = [
                    Lean::towards(moment.player.into()),
                    Lean::towards(moment.computer.into()),
                ];
                all[0].add(latest[0], 1.0);
                all[1].add(latest[1], 1.0);
            }
            for counts in latest.iter().chain(&all) {
                leans.push(counts.shares());
            }
        }
    }
}
