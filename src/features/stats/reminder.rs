//! When to tell a player that their progress is at risk, and should be exported.

use yew::prelude::*;

use super::backup::{Backup, note_backup, work};
use crate::browser::device::{self, Home};
use crate::browser::focus;
use crate::link::Route;
use crate::store::Work;
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::use_words;

/// A reminder is due once at least this many rounds are in no export.
const MUCH_TO_LOSE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reminder {
    SafariForgets,
    HomeScreenStartsEmpty,
    BackUp,
}

#[derive(Properties, PartialEq)]
pub struct BackupReminderProps {
    /// How to count each kind of thing that is kept.
    pub kinds: &'static [Work],
}

/// Shows nothing unless a reminder is due.
#[component]
pub fn BackupReminder(&BackupReminderProps { kinds }: &BackupReminderProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (work, backup) = *use_stored((), |store, ()| {
        let work = work(store, kinds);
        (
            work,
            store.get::<Backup>("").map(|last| last.recounted(work)),
        )
    });
    let writer = store.clone();
    use_effect_with(backup, move |backup| {
        if let Some(backup) = backup {
            writer.write(|store| store.put("", backup, 0));
        }
    });
    let dismiss = use_callback(store.clone(), move |_, store| {
        store.write(|store| note_backup(store, kinds));
        focus::to_heading();
    });

    let backed_up = backup.map(|backup| backup.covers);
    let rounds = store.history.records().len();
    let (notice, remedy) = match due(device::home(), work, backed_up) {
        None => return html! {},
        Some(Reminder::SafariForgets) => (words.remind_safari(), words.export()),
        Some(Reminder::HomeScreenStartsEmpty) => (words.remind_home_screen(), words.import()),
        Some(Reminder::BackUp) if work > rounds => (words.remind_backup_of_work(), words.export()),
        Some(Reminder::BackUp) => (words.remind_backup(rounds), words.export()),
    };
    html! {
        <p class="reminder" data-testid="reminder">
            { notice }{ " " }
            <a class="button small" href={Route::Transfer.href()}>{ remedy }</a>
            <button class="button small" type="button" data-testid="not-now" onclick={dismiss}>
                { words.not_now() }
            </button>
        </p>
    }
}

/// `backed_up` is how many rounds there were at the last export, or the last reminder turned down.
fn due(home: Home, rounds: usize, backed_up: Option<usize>) -> Option<Reminder> {
    // The longer the history, the less often the reminder comes.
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
