//! A cell's value as text.

use calamine::{Data, ExcelDateTime};

/// Excel's number for 31 December 9999, its last day.
const LAST_DAY: f64 = 2_958_465.0;
const DAY_SECONDS: f64 = 86_400.0;

pub(super) fn text(value: &Data) -> String {
    match value {
        Data::String(text) => text.clone(),
        Data::Int(number) => number.to_string(),
        Data::Float(value) => number(*value),
        Data::Bool(true) => "TRUE".into(),
        Data::Bool(false) => "FALSE".into(),
        Data::DateTime(moment) => date(moment),
        Data::DateTimeIso(date) => date.trim_end_matches("T00:00:00").replace('T', " "),
        Data::DurationIso(duration) => iso_clock(duration).unwrap_or_else(|| duration.clone()),
        Data::Error(_) | Data::Empty => String::new(),
    }
}

/// Spreadsheets show 15 digits, so that 0.1 + 0.2 is 0.3.
fn number(value: f64) -> String {
    let rounded: f64 = format!("{value:.14e}").parse().unwrap_or(value);
    rounded.to_string()
}

fn date(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if !(0.0..=LAST_DAY).contains(&days) {
        return number(days);
    }
    if moment.is_duration() || days < 1.0 {
        let seconds = (days * DAY_SECONDS).round() as u64;
        return clock(seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    if (hour, minute, second) == (0, 0, 0) {
        date
    } else {
        format!(
            "{date} {}",
            clock(hour.into(), minute.into(), second.into())
        )
    }
}

/// OpenDocument stores half past nine as `PT09H30M00S`.
fn iso_clock(duration: &str) -> Option<String> {
    let (hours, rest) = duration.strip_prefix("PT")?.split_once('H')?;
    let (minutes, rest) = rest.split_once('M')?;
    let (seconds, _) = rest.split_once(['.', 'S'])?;
    Some(clock(
        hours.parse().ok()?,
        minutes.parse().ok()?,
        seconds.parse().ok()?,
    ))
}

fn clock(hours: u64, minutes: u64, seconds: u64) -> String {
    format!("{hours:02}:{minutes:02}:{seconds:02}")
}
