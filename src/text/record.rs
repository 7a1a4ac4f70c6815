//! What is said about players and their records.

use hangman_core::{Player, PlayerError, Players, Record};

use super::count;

pub fn name(player: &Player) -> String {
    player.name().unwrap_or("Guest").to_owned()
}

/// "12,345".
pub fn number(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", self::number(number / 1000), number % 1000),
    }
}

/// "67%". Only none is 0% and only all is 100%.
pub fn percent(part: u32, whole: u32) -> String {
    let rounded = scaled(part, whole, 100);
    let percent = if part == 0 || part >= whole {
        rounded
    } else {
        rounded.clamp(1, 99)
    };
    format!("{percent}%")
}

/// An average to one decimal place: "2.5".
pub fn average(total: u32, count: u32) -> String {
    let tenths = scaled(total, count, 10);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// `part / whole × scale`, rounded; 0 of nothing.
fn scaled(part: u32, whole: u32, scale: u64) -> u64 {
    let (part, whole) = (u64::from(part), u64::from(whole));
    (part * scale + whole / 2)
        .checked_div(whole)
        .unwrap_or_default()
}

/// "12 games, score 340".
pub fn summary(record: &Record) -> String {
    match record.games() {
        0 => "No games yet".into(),
        games => format!(
            "{}, score {}",
            count(games as usize, "game", "games"),
            record.score()
        ),
    }
}

pub fn refused(error: PlayerError) -> String {
    match error {
        PlayerError::Blank => "Type a name. Only one player here can go without.".into(),
        PlayerError::TooLong => format!("A name can have at most {} characters.", Player::MAX_NAME),
        PlayerError::Taken => "Another player here has that name.".into(),
        PlayerError::TooMany => format!(
            "There is room for only {} players. Remove one first.",
            Players::MAX
        ),
        PlayerError::Last => "The only player can’t be removed.".into(),
        _ => "That player is no longer on this device.".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_rounded_without_misleading() {
        assert_eq!(
            [999, 1000, 1_002_003].map(number),
            ["999", "1,000", "1,002,003"]
        );
        let percents = [(0, 0), (2, 3), (1, 1000), (999, 1000), (7, 7)]
            .map(|(part, whole)| percent(part, whole));
        assert_eq!(percents, ["0%", "67%", "1%", "99%", "100%"]);
        assert_eq!(
            [average(0, 0), average(5, 3), average(u32::MAX, 1)],
            ["0.0", "1.7", "4294967295.0"]
        );
    }
}
