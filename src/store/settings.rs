//! Settings and game options. Each has a key of its own, so tabs can't undo each other's changes.

use super::Store;
use crate::rules::countries::Continent;
use crate::rules::hangman::{Chances, Pool};
use crate::rules::high_low::Range;
use crate::rules::language::Language;
use crate::rules::rps::Length;
use crate::rules::sets::Drawing;

pub(super) const SETTING: &str = "setting:";

/// `web/language.js` reads this one too, before the first paint.
const LANGUAGE: &str = "setting:language";

/// A choice among a few values.
pub trait Setting: Copy + PartialEq + 'static {
    const KEY: &'static str;
    const DEFAULT: Self;
    /// Each value with the name that it is stored under, in the order in which they are offered.
    const NAMED: &'static [(Self, &'static str)];

    fn values() -> impl Iterator<Item = Self> {
        Self::NAMED.iter().map(|&(value, _)| value)
    }
}

/// All that the player has chosen, with defaults for the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// `None` leaves it to the browser's.
    pub language: Option<Language>,
    pub theme: Theme,
    pub shortcuts: Shortcuts,
    pub sound: Sound,
    pub vibration: Vibration,
    pub drawing: Drawing,
    pub chances: Chances,
    pub pool: Pool,
    pub range: Range,
    pub match_length: MatchLength,
}

impl Store {
    pub fn settings(&self) -> Settings {
        Settings {
            language: self.disk.get(LANGUAGE).and_then(|tag| Language::of(&tag)),
            theme: self.setting(),
            shortcuts: self.setting(),
            sound: self.setting(),
            vibration: self.setting(),
            drawing: self.setting(),
            chances: self.setting(),
            pool: self.setting(),
            range: self.setting(),
            match_length: self.setting(),
        }
    }

    pub fn choose<S: Setting>(&mut self, value: S) {
        if let Some(&(_, name)) = S::NAMED.iter().find(|named| named.0 == value) {
            self.disk.set(S::KEY, name.into());
        }
    }

    pub fn choose_language(&mut self, language: Language) {
        self.disk.set(LANGUAGE, language.tag.into());
    }

    pub(super) fn setting<S: Setting>(&self) -> S {
        self.chosen().unwrap_or(S::DEFAULT)
    }

    /// A value that is unknown here may be a later release's, and stays until another is chosen.
    fn chosen<S: Setting>(&self) -> Option<S> {
        let stored = self.disk.get(S::KEY)?;
        Some(S::NAMED.iter().find(|named| named.1 == stored)?.0)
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
    const DEFAULT: Self = Self::System;
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self::System, "system"),
        (Self::Light, "light"),
        (Self::Dark, "dark"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcuts {
    On,
    Off,
}

impl Setting for Shortcuts {
    const KEY: &'static str = "setting:shortcuts";
    const DEFAULT: Self = Self::On;
    const NAMED: &'static [(Self, &'static str)] = &[(Self::On, "on"), (Self::Off, "off")];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound(pub bool);

impl Setting for Sound {
    const KEY: &'static str = "setting:sound";
    const DEFAULT: Self = Self(false);
    const NAMED: &'static [(Self, &'static str)] = &[(Self(true), "on"), (Self(false), "off")];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vibration(pub bool);

impl Setting for Vibration {
    const KEY: &'static str = "setting:vibration";
    const DEFAULT: Self = Self(false);
    const NAMED: &'static [(Self, &'static str)] = &[(Self(true), "on"), (Self(false), "off")];
}

impl Setting for Drawing {
    const KEY: &'static str = "setting:drawing";
    const DEFAULT: Self = Self::Gallows;
    const NAMED: &'static [(Self, &'static str)] =
        &[(Self::Gallows, "gallows"), (Self::Balloons, "balloons")];
}

impl Setting for Chances {
    const KEY: &'static str = "setting:chances";
    const DEFAULT: Self = Self::USUAL;
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self::ALL[0], "3"),
        (Self::ALL[1], "4"),
        (Self::ALL[2], "5"),
        (Self::ALL[3], "6"),
        (Self::ALL[4], "7"),
        (Self::ALL[5], "8"),
        (Self::ALL[6], "9"),
        (Self::ALL[7], "10"),
    ];
}

impl Setting for Pool {
    const KEY: &'static str = "setting:countries";
    const DEFAULT: Self = Self::World;
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self::World, "world"),
        (Self::Populous, "populous"),
        (Self::Continent(Continent::Africa), "africa"),
        (Self::Continent(Continent::Asia), "asia"),
        (Self::Continent(Continent::Europe), "europe"),
        (Self::Continent(Continent::NorthAmerica), "north-america"),
        (Self::Continent(Continent::SouthAmerica), "south-america"),
        (Self::Continent(Continent::Oceania), "oceania"),
        (Self::Practice, "practice"),
    ];
}

impl Setting for Range {
    const KEY: &'static str = "setting:range";
    const DEFAULT: Self = Self::Hundred;
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self::Twenty, "20"),
        (Self::Hundred, "100"),
        (Self::Thousand, "1000"),
    ];
}

/// `None` leaves each opponent its usual length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchLength(pub Option<Length>);

impl Setting for MatchLength {
    const KEY: &'static str = "setting:match";
    const DEFAULT: Self = Self(None);
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self(None), "usual"),
        (Self(Some(Length::SINGLE)), "1"),
        (Self(Some(Length::FirstTo(3))), "first-to-3"),
        (Self(Some(Length::FirstTo(10))), "first-to-10"),
        (Self(Some(Length::Throws(30))), "30"),
        (Self(Some(Length::Throws(100))), "100"),
    ];
}
