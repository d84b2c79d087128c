//! The player's plan and other options, as settings.

use crate::rules::hangman::Pool;
use crate::rules::learn::Plan;
use crate::store::{Setting, Settings, Store, switch};

switch!(Places, "learn-place", true);
switch!(Flags, "learn-flag", true);
switch!(Capitals, "learn-capital", true);
switch!(InWords, "learn-in-words", false);
switch!(Listens, "learn-listen", true);

#[derive(Clone, Copy, PartialEq)]
struct Region(Pool);

impl Setting for Region {
    const NAME: &'static str = "learn-continent";
    const DEFAULT: Self = Self(Pool::World);
    const VALUES: &'static [Self] = &{
        let (mut all, mut place) = ([Self::DEFAULT; Pool::ALL.len()], 0);
        while place < all.len() {
            all[place] = Self(Pool::ALL[place]);
            place += 1;
        }
        all
    };

    fn text(self) -> String {
        self.0.key().into()
    }
}

pub fn plan(settings: &Settings) -> Plan {
    let (Places(places), Flags(flags), Capitals(capitals)) =
        (settings.get(), settings.get(), settings.get());
    let InWords(is_in_words) = settings.get();
    let continent = match settings.get() {
        Region(Pool::Continent(continent)) => Some(continent),
        _ => None,
    };
    Plan {
        continent,
        kinds: [places, flags, capitals],
        is_in_words,
    }
}

pub fn keep_plan(store: &mut Store, plan: Plan) {
    let [places, flags, capitals] = plan.kinds;
    choose_if_changed(
        store,
        Region(plan.continent.map_or(Pool::World, Pool::Continent)),
    );
    choose_if_changed(store, Places(places));
    choose_if_changed(store, Flags(flags));
    choose_if_changed(store, Capitals(capitals));
    choose_if_changed(store, InWords(plan.is_in_words));
}

/// What the player hasn't touched stays unchosen, so that an import can still bring it.
fn choose_if_changed<S: Setting>(store: &mut Store, value: S) {
    if store.settings().get::<S>() != value {
        store.choose(value);
    }
}
