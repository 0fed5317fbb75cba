//! Works out what a player's view proves.

mod grade;

pub use grade::Grade;
