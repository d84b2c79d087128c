//! Settings and game options. Each has a key of its own, so tabs can't undo each other's changes.

use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray};

use crate::rules::language::Language;

pub(super) const SETTING: &str = "setting:";

/// `web/language.js` reads this one too, before the first paint.
pub(super) const LANGUAGE: &str = "language";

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
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(pub(super) Rc<Vec<(String, String)>>);

impl Settings {
    /// The chosen value, or the default. An unknown value stays stored, for a later release.
    pub fn get<S: Setting>(&self) -> S {
        let stored = self.text(S::NAME);
        let chosen = stored.and_then(|text| S::VALUES.iter().find(|value| value.text() == text));
        chosen.copied().unwrap_or(S::DEFAULT)
    }

    /// `None` if the player has chosen no language, so that the browser's is used.
    pub fn language(&self) -> Option<Language> {
        Language::of(self.text(LANGUAGE)?)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let (_, text) = self.0.iter().find(|(known, _)| known == name)?;
        Some(text)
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortcuts(pub bool);

impl Setting for Shortcuts {
    const NAME: &'static str = "shortcuts";
    const DEFAULT: Self = Self(true);
    const VALUES: &'static [Self] = &[Self(true), Self(false)];

    fn text(self) -> String {
        on_or_off(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound(pub bool);

impl Setting for Sound {
    const NAME: &'static str = "sound";
    const DEFAULT: Self = Self(false);
    const VALUES: &'static [Self] = &[Self(true), Self(false)];

    fn text(self) -> String {
        on_or_off(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vibration(pub bool);

impl Setting for Vibration {
    const NAME: &'static str = "vibration";
    const DEFAULT: Self = Self(false);
    const VALUES: &'static [Self] = &[Self(true), Self(false)];

    fn text(self) -> String {
        on_or_off(self.0)
    }
}

pub fn on_or_off(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.into()
}
