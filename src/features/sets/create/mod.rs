//! Writing a set: a list in, a table of what was understood, and a link out.

mod choices;
mod drafts;
mod file;
mod link;
mod list_box;
mod options;
mod others;
mod page;
mod problems;
mod question;
mod reducer;
mod replacing;
mod roles;
mod table;
#[cfg(test)]
mod tests;

pub use page::Create;
