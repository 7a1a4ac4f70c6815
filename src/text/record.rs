//! What is said about players.

use hangman_core::{Player, PlayerError, Players};

use super::catalogue::t;

pub fn name(player: &Player) -> String {
    player
        .name()
        .map_or_else(|| t!(players_guest), String::from)
}

pub fn refused(error: PlayerError) -> String {
    match error {
        PlayerError::Blank => t!(players_name_blank),
        PlayerError::TooLong => t!(players_name_too_long, most = Player::MAX_NAME),
        PlayerError::Taken => t!(players_name_taken),
        PlayerError::Invisible => t!(players_name_invisible),
        PlayerError::Reserved => t!(players_name_reserved, name = t!(players_guest)),
        PlayerError::TooMany => t!(players_too_many, most = Players::MAX),
        PlayerError::Last => t!(players_last),
        _ => t!(players_gone),
    }
}
