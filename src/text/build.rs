//! The app's build script: makes a struct of each English message, for `t!` to fill in.
//!
//! So the compiler refuses an unknown id or argument, and warns of a message that nothing uses.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::Result;
use hangman_catalogue::{Message, SHELL};

const ENGLISH: &str = "assets/text/en";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut code = String::new();
    for message in hangman_catalogue::read(Path::new(ENGLISH))? {
        if message.topic != SHELL {
            declare(&message, &mut code)?;
        }
    }
    Ok(fs::write(env::var("OUT_DIR")? + "/messages.rs", code)?)
}

fn declare(message: &Message, code: &mut String) -> Result<()> {
    let Message { id, key, .. } = message;
    let (mut fields, mut values) = (String::new(), String::new());
    for argument in &message.arguments {
        let name = &argument.name;
        let (kind, value) = match argument.is_count {
            true => ("Count", format!("Argument::Number(self.{name}.0)")),
            false => ("Argument", format!("self.{name}")),
        };
        write!(fields, "pub {name}: {kind}, ")?;
        write!(values, "{value}, ")?;
    }
    let count = message.arguments.len();
    Ok(writeln!(
        code,
        "pub struct {id} {{ {fields} }}
        impl Catalogued<{count}> for {id} {{
            const KEY: &str = {key:?};
            fn arguments(self) -> [Argument; {count}] {{ [{values}] }}
        }}"
    )?)
}
