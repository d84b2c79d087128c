//! The four storage calls that the store needs. Tests supply their own.

/// Storage is blocked or full.
#[derive(Debug)]
pub struct Refused;

/// Text by key, shared with other tabs and with other sites on the same origin.
pub trait KeyValue {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
}
