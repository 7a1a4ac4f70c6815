# Turns a copy of the core into a later release, by the steps in docs/storage.md.

# A language
s/^ *pub enum Language {$/& Future = "future" since 99,/
s/Self::Spanish => &Alphabet/Self::Future | &/

# A scene
s/^ *pub enum Scene {$/& Future = "future" since 99,/

# A preset
s/^ *pub enum Preset {$/& Future = "future" since 99,/
s/Self::Standard => standard/Self::Future | &/

# A kind of run, whose enum is derived
s/^pub enum RunKey {$/& Future(u32),/
s/^versioned! { enum RunKey {/& Future(id) since 99,/

# A field
s/^pub struct Run {$/& #[serde(default, skip_serializing_if = "crate::versioned::is_default")] future: u32,/
s/^versioned! { struct Run {/& future since 99,/

s/^#!\[warn(missing_docs)\]$//
