//! The page of a day's three, with its score, its friends and the calendar.

mod calendar;
mod closed;
mod countdown;
mod friends;
mod link;
mod page;
mod sharing;
mod streak;

pub use closed::Closed;
pub use link::FriendsLink;
pub use page::Daily;
