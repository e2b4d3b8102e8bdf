//! `new` and `list`.

use super::failure::{Outcome, cannot_write};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, fs::File};
use trickpress::Error;

const SCHEMA_FILE: &str = "trickpress.schema.json";

pub fn new(name: &str, file: Option<PathBuf>) -> Outcome {
    let (starter, is_theme) = trickpress::starter(name)?;
    let usual = if is_theme { "my-theme.toml".into() } else { format!("{}.toml", starter.name) };
    let path = file.map_or(usual.clone().into(), |file| match file.extension() {
        _ if file.is_dir() => file.join(&usual),
        None => file.with_extension("toml"),
        Some(_) => file,
    });
    // Editors that know TOML read this first line, and then complete keys and values.
    let text = if is_theme {
        starter.text.into()
    } else {
        format!("#:schema ./{SCHEMA_FILE}\n{}", starter.text)
    };
    create(&path, &text).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => {
            Error::new(format!("{} already exists, and `new` never overwrites", path.display()))
                .with_hint(format!("give another name: trickpress new {name} another.toml"))
        }
        _ => cannot_write(&path, &cause),
    })?;
    let mut out = io::stdout();
    let shown = path.display();
    if is_theme {
        return Ok(writeln!(
            out,
            "Wrote {shown}. Edit it, then name it in a deck file: theme = \"{shown}\" under [card]."
        )?);
    }
    let schema = path.with_file_name(SCHEMA_FILE);
    if create(&schema, &format!("{:#}\n", trickpress::json_schema())).is_ok() {
        writeln!(out, "Wrote {}, which gives editors completion.", schema.display())?;
    }
    Ok(writeln!(out, "Wrote {shown}. Edit it, then run: trickpress build {shown}")?)
}

/// Leaves nothing behind if it fails.
fn create(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?
        .write_all(text.as_bytes())
        .or_else(|cause| fs::remove_file(path).and(Err(cause)))
}

pub fn list() -> Outcome {
    let mut out = io::stdout().lock();
    for (index, listing) in trickpress::catalog().iter().enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, listing.heading)?;
        listing
            .entries
            .iter()
            .try_for_each(|(name, about)| writeln!(out, "  {name:<18}{about}"))?;
    }
    Ok(())
}
