//! Cells that a spreadsheet would run, and the apostrophe that guards them.

/// Looks past apostrophes, so that text which already starts with one gets its own guard.
pub(super) fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@'])
}

/// `cell` without the apostrophe that kept it from being a formula.
pub(super) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| looks_like_formula(rest))
        .unwrap_or(cell)
}
