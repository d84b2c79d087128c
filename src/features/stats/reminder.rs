//! When to tell a player that their progress is at risk, and should be exported.

use crate::browser::device::Home;

/// Rounds that are not in any export.
const MUCH_TO_LOSE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reminder {
    SafariForgets,
    HomeScreenStartsEmpty,
    BackUp,
}

/// `backed_up` is how many rounds there were at the last export, or the last reminder turned down.
pub fn due(home: Home, rounds: usize, backed_up: Option<usize>) -> Option<Reminder> {
    // The longer the history, the less often.
    let last = backed_up.unwrap_or_default();
    let has_much_to_lose = rounds >= last.saturating_add(MUCH_TO_LOSE.max(last / 2));
    match (home, rounds, backed_up) {
        (Home::Installed, 0, None) => Some(Reminder::HomeScreenStartsEmpty),
        (Home::Safari, 1.., None) => Some(Reminder::SafariForgets),
        (Home::Safari, ..) => has_much_to_lose.then_some(Reminder::SafariForgets),
        _ => has_much_to_lose.then_some(Reminder::BackUp),
    }
}

#[cfg(test)]
mod tests {
    use super::Reminder::*;
    use super::*;

    #[test]
    fn safari_is_warned_once_there_is_anything_to_lose_and_again_when_there_is_much() {
        let safari = |rounds, backed_up| due(Home::Safari, rounds, backed_up);
        assert_eq!(
            [safari(0, None), safari(1, None)],
            [None, Some(SafariForgets)]
        );
        assert_eq!(
            [safari(50, Some(1)), safari(51, Some(1))],
            [None, Some(SafariForgets)]
        );
    }

    #[test]
    fn an_empty_home_screen_app_is_told_why_until_it_has_a_round_or_an_answer() {
        assert_eq!(due(Home::Installed, 0, None), Some(HomeScreenStartsEmpty));
        assert_eq!(due(Home::Installed, 1, None), None);
        assert_eq!(due(Home::Installed, 0, Some(0)), None);
    }

    #[test]
    fn anybody_else_is_offered_a_backup_ever_less_often() {
        let mut offers = Vec::new();
        for rounds in 0..400 {
            if due(Home::Other, rounds, offers.last().copied()) == Some(BackUp) {
                offers.push(rounds);
            }
        }
        assert_eq!(offers, [50, 100, 150, 225, 337]);
    }
}
