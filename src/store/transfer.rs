//! Export and import: one readable, versioned file.

use std::fmt::Write;

use super::json::{Json, Malformed};
use super::memory::{read_exchanges, write_exchanges};
use super::open::OPEN;
use super::{Mode, Record, Save, Store, text_file};
use crate::rules::rps::Exchange;

const FORMAT: &str = "parlour-progress";
const VERSION: i64 = 1;

/// In bytes.
pub const LARGEST_FILE: usize = 50_000_000;

/// Why a file was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImportError {
    TooLarge,
    Empty,
    NotOurs,
    CutOff,
    Newer,
    DamagedAtLine(usize),
    /// Counted from 1.
    DamagedRound(usize),
    Damaged,
    NoRoom,
}

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    /// Finished rounds, for each game in order.
    pub rounds: [usize; 3],
    pub open_rounds: usize,
    /// The Mind Reader's.
    pub memory: bool,
}

/// A file that was read and checked whole.
struct Contents {
    rounds: Vec<Record>,
    open: Vec<(String, Save)>,
    memory: Vec<Exchange>,
}

impl Store {
    /// The text of the file, with a line for each round.
    pub fn export(&mut self) -> String {
        self.catch_up();
        let memory = write_exchanges(&self.memory());
        let mut file = format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"mindReader\": \"{memory}\",\n  \"open\": {{"
        );
        let mut comma = "";
        for key in self.disk.keys(OPEN) {
            if let (Some(slot), Some(save)) = (
                key.strip_prefix(OPEN),
                self.read_save(&key).filter(|save| self.is_open(save)),
            ) {
                _ = write!(
                    file,
                    "{comma}\n    {}: {}",
                    Json::text(slot),
                    save.to_json()
                );
                comma = ",";
            }
        }
        file += "\n  },\n  \"rounds\": [";
        comma = "";
        for record in self.history.records() {
            _ = write!(file, "{comma}\n    {}", record.to_json());
            comma = ",";
        }
        file + "\n  ]\n}\n"
    }

    /// Merges a file in. Its open rounds and its Mind Reader's memory only fill empty places.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let contents = read_file(bytes)?;
        self.catch_up();
        let mut imported = Imported {
            rounds: self.merge_rounds(contents.rounds)?,
            open_rounds: 0,
            memory: self.memory().is_empty() && !contents.memory.is_empty(),
        };
        for (key, save) in &contents.open {
            let is_free = match self.read_save(key) {
                Some(ours) => !self.is_open(&ours),
                None => self.disk.get(key).is_none(),
            };
            if is_free && self.is_open(save) {
                self.disk.set(key, save.to_text());
                imported.open_rounds += 1;
            }
        }
        if imported.memory {
            self.remember(&contents.memory);
        }
        Ok(imported)
    }

    /// Whether it holds progress that no record does. A set of words does between its rounds too.
    fn is_open(&self, save: &Save) -> bool {
        match save.mode {
            Mode::OwnWords => save.round.started() || !save.earlier.is_empty(),
            _ => save.round.started() && !self.has_ended(save),
        }
    }

    /// Returns how many rounds of each game were new.
    fn merge_rounds(&mut self, rounds: Vec<Record>) -> Result<[usize; 3], ImportError> {
        let mut merged = self.history.clone();
        merged.merge(rounds);
        let mut changed = merged.records().to_vec();
        changed.retain(|record| !self.history.holds(record));
        if !changed.is_empty() {
            // Where storage refuses even a small write, the rounds join the rest in memory.
            let was_keeping = self.disk.takes_writes();
            let key = self.write_pack(&changed);
            if was_keeping && !self.is_keeping() {
                self.disk.remove(&key);
                return Err(ImportError::NoRoom);
            }
        }
        let mut added = [0_usize; 3];
        for record in merged.records() {
            added[record.mode.game() as usize] += 1;
        }
        for record in std::mem::replace(&mut self.history, merged).records() {
            let count = &mut added[record.mode.game() as usize];
            *count = count.saturating_sub(1);
        }
        Ok(added)
    }
}

fn read_file(bytes: &[u8]) -> Result<Contents, ImportError> {
    if bytes.len() > LARGEST_FILE {
        return Err(ImportError::TooLarge);
    }
    let json = parse(&text_file::decode(bytes))?;
    if json.get("format").as_text() != Some(FORMAT) {
        return Err(ImportError::NotOurs);
    }
    match json.get("version").as_int::<i64>() {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(ImportError::Newer),
        _ => return Err(ImportError::Damaged),
    }
    let mut rounds = Vec::new();
    for round in json.get("rounds").as_list().ok_or(ImportError::Damaged)? {
        rounds.push(Record::from_json(round).ok_or(ImportError::DamagedRound(rounds.len() + 1))?);
    }
    let mut open = Vec::new();
    for (slot, save) in json.get("open").fields() {
        open.push((
            format!("{OPEN}{slot}"),
            Save::from_json(save).ok_or(ImportError::Damaged)?,
        ));
    }
    let memory = json
        .get("mindReader")
        .as_text()
        .and_then(read_exchanges)
        .ok_or(ImportError::Damaged)?;
    Ok(Contents {
        rounds,
        open,
        memory,
    })
}

fn parse(text: &str) -> Result<Json, ImportError> {
    let bytes = text.trim_ascii_start().as_bytes();
    let names_our_format = bytes
        .windows(FORMAT.len())
        .any(|window| window == FORMAT.as_bytes());
    // Our name comes first in a file, so only a very short one can have been cut off before it.
    if !names_our_format && bytes.len() > 200 {
        return Err(ImportError::NotOurs);
    }
    match Json::parse(text) {
        Ok(json) => Ok(json),
        Err(_) if bytes.is_empty() => Err(ImportError::Empty),
        Err(Malformed::CutOff) if bytes.starts_with(b"{") => Err(ImportError::CutOff),
        Err(Malformed::AtByte(at)) if names_our_format => {
            let line_feeds = text.bytes().take(at).filter(|&byte| byte == b'\n');
            Err(ImportError::DamagedAtLine(line_feeds.count() + 1))
        }
        Err(_) => Err(ImportError::NotOurs),
    }
}
