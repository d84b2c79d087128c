//! Settings and game options. Each has a key of its own, so tabs can't undo each other's changes.

use super::Store;
use crate::rules::countries::Continent;
use crate::rules::hangman::{Chances, Pool};
use crate::rules::high_low::Range;
use crate::rules::rps::Length;
use crate::rules::words::Drawing;

/// A choice among a few values, each with the name that it is stored under.
pub trait Setting: Copy + PartialEq + 'static {
    const KEY: &'static str;
    const VALUES: &'static [Self];
    /// One for each of `VALUES`.
    const NAMES: &'static [&'static str];
    /// A place in `VALUES`.
    const DEFAULT: usize = 0;
}

impl Store {
    pub fn setting<S: Setting>(&self) -> S {
        S::VALUES[self.chosen(S::KEY, S::NAMES).unwrap_or(S::DEFAULT)]
    }

    /// The place in `names` of what is stored under a setting's key.
    pub fn chosen(&self, key: &str, names: &[&str]) -> Option<usize> {
        let stored = self.disk.get(key)?;
        names.iter().position(|name| *name == stored)
    }

    pub fn choose(&mut self, key: &str, names: &[&str], place: usize) {
        if self.chosen(key, names).is_none() {
            self.disk.set_aside(key);
        }
        if let Some(&name) = names.get(place) {
            self.disk.set(key, name.into());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// `web/boot.js` reads this one too, before the first paint.
impl Setting for Theme {
    const KEY: &'static str = "setting:theme";
    const VALUES: &'static [Self] = &[Self::System, Self::Light, Self::Dark];
    const NAMES: &'static [&'static str] = &["system", "light", "dark"];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcuts {
    On,
    Off,
}

impl Setting for Shortcuts {
    const KEY: &'static str = "setting:shortcuts";
    const VALUES: &'static [Self] = &[Self::On, Self::Off];
    const NAMES: &'static [&'static str] = &["on", "off"];
}

impl Setting for Drawing {
    const KEY: &'static str = "setting:drawing";
    const VALUES: &'static [Self] = &[Self::Gallows, Self::Balloons];
    const NAMES: &'static [&'static str] = &["gallows", "balloons"];
}

impl Setting for Chances {
    const KEY: &'static str = "setting:chances";
    const VALUES: &'static [Self] = &Self::ALL;
    const NAMES: &'static [&'static str] = &["3", "4", "5", "6", "7", "8", "9", "10"];
    const DEFAULT: usize = 2;
}

impl Setting for Pool {
    const KEY: &'static str = "setting:countries";
    const VALUES: &'static [Self] = &[
        Self::World,
        Self::Populous,
        Self::Continent(Continent::Africa),
        Self::Continent(Continent::Asia),
        Self::Continent(Continent::Europe),
        Self::Continent(Continent::NorthAmerica),
        Self::Continent(Continent::SouthAmerica),
        Self::Continent(Continent::Oceania),
        Self::Practice,
    ];
    const NAMES: &'static [&'static str] = &[
        "world",
        "populous",
        "africa",
        "asia",
        "europe",
        "north-america",
        "south-america",
        "oceania",
        "practice",
    ];
}

impl Setting for Range {
    const KEY: &'static str = "setting:range";
    const VALUES: &'static [Self] = &[Self::Twenty, Self::Hundred, Self::Thousand];
    const NAMES: &'static [&'static str] = &["20", "100", "1000"];
    const DEFAULT: usize = 1;
}

/// `None` leaves each opponent its usual length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchLength(pub Option<Length>);

impl Setting for MatchLength {
    const KEY: &'static str = "setting:match";
    const VALUES: &'static [Self] = &[
        Self(None),
        Self(Some(Length::SINGLE)),
        Self(Some(Length::FirstTo(3))),
        Self(Some(Length::FirstTo(10))),
        Self(Some(Length::Throws(30))),
        Self(Some(Length::Throws(100))),
    ];
    const NAMES: &'static [&'static str] =
        &["usual", "1", "first-to-3", "first-to-10", "30", "100"];
}
