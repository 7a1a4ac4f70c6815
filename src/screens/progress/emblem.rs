//! The small drawings of badges and categories.

use hangman_core::progress::{Badge, Fill};
use leptos::prelude::*;

use super::hundredths;

const BADGES: &str = include_str!("../../../assets/emblems/badges.svg");
const CATEGORIES: &str = include_str!("../../../assets/emblems/categories.svg");

/// In a medal once it is earned, and till then an outline in a dotted ring.
pub fn of_badge(badge: Badge, is_earned: bool) -> AnyView {
    let share = if is_earned { 100 } else { 0 };
    emblem(drawing(BADGES, badge.slug()), share)
}

/// In a ring that fills with the collection.
pub fn of_collection(fill: &Fill) -> AnyView {
    let drawing = drawing(CATEGORIES, &fill.category).or(drawing(CATEGORIES, "other"));
    emblem(drawing, hundredths(fill.won, fill.total))
}

fn emblem(drawing: Option<&str>, hundredths: usize) -> AnyView {
    let class = match hundredths {
        0 => "emblem waiting",
        100.. => "emblem medal",
        _ => "emblem filling",
    };
    let ring =
        |class| format!(r#"<circle class="{class}" cx="24" cy="24" r="30" pathLength="100"/>"#);
    let rings = ["rim", "disc", "arc"].map(ring).concat();
    let drawing = drawing.unwrap_or_default();
    let markup = format!(r#"<svg viewBox="-13 -13 74 74">{rings}<g>{drawing}</g></svg>"#);
    view! { <span class=class aria-hidden="true" style:--filled=hundredths.to_string() inner_html=markup></span> }
        .into_any()
}

/// What is inside the `<symbol>` with this id.
fn drawing(sheet: &'static str, id: &str) -> Option<&'static str> {
    sheet.lines().find_map(|line| {
        let rest = line.strip_prefix(r#"<symbol id=""#)?.strip_prefix(id)?;
        rest.strip_prefix(r#"">"#)?.strip_suffix("</symbol>")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_badge_has_a_drawing_of_its_own() {
        let drawings = Badge::ALL
            .iter()
            .map(|badge| drawing(BADGES, badge.slug()).unwrap());
        assert_eq!(
            std::collections::HashSet::<_>::from_iter(drawings).len(),
            Badge::ALL.len()
        );
    }

    #[test]
    fn a_category_without_a_drawing_has_one_to_fall_back_on() {
        assert_eq!(drawing(CATEGORIES, "anim"), None);
        assert!(drawing(CATEGORIES, "other").is_some());
    }
}
