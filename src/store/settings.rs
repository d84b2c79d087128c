//! Settings and game options. Each has a key of its own, so tabs can't undo each other's changes.

use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray};

use crate::rules::language::Language;

pub(super) const SETTING: &str = "setting:";

/// A choice among a few values. A game implements it for each of its options.
pub trait Setting: Copy + PartialEq + 'static {
    /// Its key, after `setting:`.
    const NAME: &'static str;
    const DEFAULT: Self;
    /// In the order in which they are offered.
    const VALUES: &'static [Self];

    /// The text that is stored for this value.
    fn text(self) -> String;
}

/// All that the player has chosen: each setting's name, with its text.
#[derive(Clone, Debug, Default)]
pub struct Settings(pub(super) Rc<Vec<(String, String)>>);

impl Settings {
    pub fn get<S: Setting>(&self) -> S {
        self.chosen().unwrap_or(S::DEFAULT)
    }

    /// A value that is unknown here counts as none, and stays stored until another is chosen.
    pub fn chosen<S: Setting>(&self) -> Option<S> {
        let text = self.text(S::NAME)?;
        S::VALUES.iter().find(|value| value.text() == text).copied()
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        let (_, text) = self.0.iter().find(|(known, _)| known == name)?;
        Some(text)
    }
}

/// Their order doesn't matter.
impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|chosen| other.0.contains(chosen))
    }
}

/// `web/language.js` reads this one too, before the first paint.
impl Setting for Language {
    const NAME: &'static str = "language";
    const DEFAULT: Self = Self::ENGLISH;
    const VALUES: &'static [Self] = Self::ALL;

    fn text(self) -> String {
        self.tag.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// `web/boot.js` reads this one too, before the first paint.
impl Setting for Theme {
    const NAME: &'static str = "theme";
    const DEFAULT: Self = Self::System;
    const VALUES: &'static [Self] = Self::VARIANTS;

    fn text(self) -> String {
        <&str>::from(self).into()
    }
}

/// Declares a setting that is on or off, with its stored name and its default.
macro_rules! switch {
    ($type:ident, $name:literal, $default:literal) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $type(pub bool);

        impl $crate::store::Setting for $type {
            const NAME: &'static str = $name;
            const DEFAULT: Self = Self($default);
            const VALUES: &'static [Self] = &[Self(true), Self(false)];

            fn text(self) -> String {
                if self.0 { "on" } else { "off" }.into()
            }
        }
    };
}
pub(crate) use switch;

switch!(Shortcuts, "shortcuts", true);
switch!(Sound, "sound", false);
switch!(Vibration, "vibration", false);
