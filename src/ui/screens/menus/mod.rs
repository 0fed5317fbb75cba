//! The title, and the screens that lead from it to a game.

pub(super) mod attract;
pub(super) mod daily;
pub(super) mod difficulties;
pub(super) mod help;
mod modes;
mod poster;
pub(super) mod saves;
pub(super) mod title;
