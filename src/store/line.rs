//! What a game or feature implements to have a log.

/// What a kind of log holds. List it in `app/kept.rs`, and it travels in an export.
pub trait Line: Ord + Sized {
    /// How the log's keys begin.
    const KEY: &'static str;

    /// So many lines are as much to lose as one round, for the reminder to make a backup.
    const PER_ROUND: usize = 1;

    /// `line` ends with its line feed, unless it was cut off.
    fn read(line: &str) -> Option<Self>;

    /// Appends a line, with its line feed.
    fn write(&self, out: &mut String);

    /// Whether a line that can't be read here is a later release's. It then stays, and is no damage.
    fn is_newer(_line: &str) -> bool {
        false
    }
}
