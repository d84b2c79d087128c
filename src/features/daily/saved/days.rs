//! What the saves and the history together say about a day's three games.

use crate::rules::daily::{Day, Streak, Timing, streak};
use crate::rules::game::Game;
use crate::store::{SaveJson, Slot, Store};

impl Store {
    /// Whether a move made today in one of `day`'s games is early, on time or late.
    pub fn timing(&self, day: Day, today: Day) -> Timing {
        let has_move_in_time = |text: String| {
            SaveJson::outline(&text)
                .is_some_and(|save| save.step > 0 && save.timing() != Some(Timing::Late))
        };
        let was_begun_in_time = day.plus(1) == today
            && (self.history().daily(day).played().any(|one| !one.is_late)
                || self.daily_saves(day).any(has_move_in_time));
        Timing::of(day, today, was_begun_in_time)
    }

    /// Yesterday's unfinished games, if finishing them today would still count for the streak.
    pub fn left_from_yesterday(&self, today: Day) -> Vec<Game> {
        let yesterday = today.plus(-1);
        let card = self.history().daily(yesterday);
        if card.is_late() || self.timing(yesterday, today).is_late() {
            return Vec::new();
        }
        card.unfinished().collect()
    }

    /// Whether one of today's games is under way, or yesterday's can still be finished in time.
    pub fn has_daily_waiting(&self, today: Day) -> bool {
        let is_waiting = |&game: &Game| self.is_waiting(Slot::Daily(today, game));
        Game::DAILY.iter().any(is_waiting) || !self.left_from_yesterday(today).is_empty()
    }

    /// The streak of days. It is not broken while yesterday's games can still be finished in time.
    pub fn streak(&self, today: Day) -> Streak {
        let days = self.history().complete_days();
        let mut streak_now = streak(&days, today);
        if !self.left_from_yesterday(today).is_empty() {
            streak_now.current = streak_now
                .current
                .max(streak(&days, today.plus(-1)).current);
        }
        streak_now
    }

    /// The streak as it stood on `day`. From today on, it is never less than today's page shows.
    pub fn streak_to_share(&self, day: Day, today: Day) -> u32 {
        let then = streak(&self.history().complete_days(), day).current;
        if day < today {
            then
        } else {
            then.max(self.streak(today).current)
        }
    }

    /// Whether a day can be played. Tomorrow opens once a friend has sent a link to it. A day that
    /// was dealt here stays open, even if the clock is set back.
    pub fn is_open(&self, day: Day, today: Day) -> bool {
        day == today
            || (Day::FIRST..today).contains(&day)
            || (day == today.plus(1) && self.has_friends(day))
            || self.daily_saves(day).next().is_some()
            || self.history().daily(day).played().next().is_some()
    }

    fn daily_saves(&self, day: Day) -> impl Iterator<Item = String> {
        let save = move |game| self.disk.get(&Slot::Daily(day, game).key());
        Game::DAILY.into_iter().filter_map(save)
    }

    /// Deletes finished and untouched saves that are two or more days older than `just_played`. The
    /// history holds all that is still shown of them.
    pub fn tidy_daily_slots(&mut self, just_played: Day) {
        for key in self.disk.keys("open:daily-") {
            let text = self.disk.get(&key).unwrap_or_default();
            if let Some(save) = SaveJson::outline(&text)
                && save.day < Some(just_played.plus(-1).0)
                && (save.step == 0 || self.history().find(save.id).is_some())
            {
                self.disk.remove(&key);
            }
        }
    }
}
