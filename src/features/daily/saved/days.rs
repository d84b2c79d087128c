//! What the saves and the history say together of a day's three.

use crate::rules::daily::{Day, Streak, Timing, streak};
use crate::rules::game::Game;
use crate::store::{SaveJson, Slot, Store};

impl Store {
    /// Of a move that is made today in one of that day's three.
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

    /// Those of yesterday's three that are unfinished, if finishing them today saves that day.
    pub fn left_from_yesterday(&self, today: Day) -> Vec<Game> {
        let yesterday = today.plus(-1);
        let card = self.history().daily(yesterday);
        if card.is_late() || self.timing(yesterday, today).is_late() {
            return Vec::new();
        }
        card.unfinished().collect()
    }

    /// Whether one of today's three is under way, or yesterday can still be saved.
    pub fn has_daily_waiting(&self, today: Day) -> bool {
        let is_waiting = |&game: &Game| self.is_waiting(Slot::Daily(today, game));
        Game::DAILY.iter().any(is_waiting) || !self.left_from_yesterday(today).is_empty()
    }

    /// While yesterday can still be saved, the streak that led up to it stands.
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

    /// The streak as it stood on a past day. For a later one it is never less than today's page shows.
    pub fn streak_to_share(&self, day: Day, today: Day) -> u32 {
        let then = streak(&self.history().complete_days(), day).current;
        if day < today {
            then
        } else {
            then.max(self.streak(today).current)
        }
    }

    /// Tomorrow's three open once a friend has sent a link to them. A day that was dealt here stays
    /// open, wherever the clock goes.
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

    /// Drops the saves that are over or were never begun, from before the day before this one.
    /// Their records hold all that is still shown of them.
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
