//! A log is a list that only grows, such as the finished rounds. Tabs add to it without a lock.
//!
//! Each addition gets a key with a random name. Once there are many, they are copied into one pack
//! and then removed. Two tabs that do so at once leave a line twice, and readers count it once.

use super::state::Damage;
use super::{Line, Store};

const SINGLE: &str = "one:";
const PACK: &str = "pack:";
const SINGLES_PER_PACK: usize = 64;

impl Store {
    /// Every line once, in order.
    pub fn lines<T: Line>(&self) -> Vec<T> {
        let keys = self.disk.keys(T::KEY);
        let mut lines: Vec<T> = keys.iter().flat_map(|key| self.lines_under(key)).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    pub fn append<T: Line>(&mut self, lines: &[T]) {
        self.add_key(lines);
        let singles = self.disk.keys(&[T::KEY, SINGLE].concat());
        // Packing takes room for a copy, so it waits while storage has none.
        if singles.len() >= SINGLES_PER_PACK && self.disk.is_keeping() {
            singles
                .iter()
                .for_each(|key| _ = self.lines_under::<T>(key));
            self.pack(T::KEY, &singles);
        }
    }

    /// Returns the new key, unless there was nothing to write.
    pub(super) fn add_key<T: Line>(&mut self, lines: &[T]) -> Option<String> {
        let mut text = String::new();
        lines.iter().for_each(|line| line.write(&mut text));
        let kind = if lines.len() < SINGLES_PER_PACK {
            SINGLE
        } else {
            PACK
        };
        self.write_lines(T::KEY, kind, text)
    }

    pub(super) fn lines_under<T: Line>(&self, key: &str) -> Vec<T> {
        let Some(text) = self.disk.get(key) else {
            return Vec::new();
        };
        let (lines, rest) = read_lines(&text);
        if let Some(rest) = rest {
            let (key, rest) = (key.into(), Some(rest).filter(|rest| !rest.is_empty()));
            self.note_damage(Damage { key, text, rest });
        }
        lines
    }

    fn pack(&mut self, log: &str, singles: &[String]) {
        self.set_damage_aside();
        let mut pack = String::new();
        for text in singles.iter().filter_map(|key| self.disk.get(key)) {
            pack += text.trim_end_matches('\n');
            pack.push('\n');
        }
        self.write_lines(log, PACK, pack);
        singles.iter().for_each(|key| self.disk.remove(key));
    }

    fn write_lines(&mut self, log: &str, kind: &str, text: String) -> Option<String> {
        let key = (!text.is_empty()).then(|| [log, kind, &self.disk.new_name()].concat())?;
        self.disk.set(&key, text);
        Some(key)
    }
}

/// The lines that can be read. If the text is damaged, it is also returned without the damage.
pub(super) fn read_lines<T: Line>(text: &str) -> (Vec<T>, Option<String>) {
    let (mut lines, mut is_whole) = (Vec::new(), !text.is_empty());
    for line in text.split_inclusive('\n') {
        match T::read(line) {
            Some(read) => lines.push(read),
            None => is_whole &= T::is_newer(line),
        }
    }
    let is_sound = |line: &&str| T::read(line).is_some() || T::is_newer(line);
    let rest = (!is_whole).then(|| text.split_inclusive('\n').filter(is_sound).collect());
    (lines, rest)
}
