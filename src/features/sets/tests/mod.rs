mod drafts;
mod play;
