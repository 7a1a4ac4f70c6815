//! What is said when storage fails.

use crate::store::SaveError;
use crate::store::trouble::Trouble;

pub fn trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Blocked => "This browser blocks storage. You can play, but nothing will be kept.",
        Trouble::Full => "Storage is full, so your latest play was not saved.",
        Trouble::Damaged => {
            "Some saved data was damaged and could not be read. It has been set aside."
        }
        Trouble::Newer => {
            "Some saved data is from a newer version. It is left untouched, and changes to it will not be saved."
        }
    }
}

pub fn not_saved(error: SaveError) -> &'static str {
    match error {
        SaveError::Full => "That was not saved, because this browser’s storage is full.",
        SaveError::Newer => {
            "That was not saved, because what is stored is from a newer version. Reload to update."
        }
    }
}
