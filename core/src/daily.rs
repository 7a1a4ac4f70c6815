//! One word a day, the same for everyone whose calendar shows the same date.

mod date;
mod day;
mod games;
mod schedule;

pub use date::Date;
pub use day::{Day, DayError, DayResult};
pub use games::{DailyGames, Mark, marks};
pub use schedule::Schedule;
