//! What a form is about: one trick, or a show.

use crate::config::act::ActFile;
use crate::config::assets::{Assets, Files};
use crate::config::family::Family;
use crate::config::parts::PartsOnOffer;
use crate::config::sections::{ACTS, SHOW};
use crate::config::trick::PrintRun;
use crate::config::{list_file, show, text};
use crate::error::Result;
use crate::input::{KeyInfo, Source};

/// A table's name, its keys, and the names of those that have nothing to do.
type Table = (&'static str, &'static [KeyInfo], Vec<&'static str>);

/// What sets one deck's form apart from another's.
pub struct Subject {
    pub tables: Vec<Table>,
    pub parts: PartsOnOffer,
    pub usual_size: &'static str,
}

impl Subject {
    pub fn of_a_trick(source: &Source) -> Result<Self> {
        let root = source.root();
        let family = Family::of(&root)?;
        let run = PrintRun { seed: 1, copies: 1 };
        // While the deck's has a fault, its family's usual one stands in.
        let usual_trick = |_| family.read(&Source::parse("", b"")?.root(), run);
        let trick = family.read(&root, run).or_else(usual_trick)?;
        let tables = vec![
            (family.table(), family.keys(), family.idle_keys(&root.section(family.table())?)),
            ("text", text::KEYS, text::idle_keys(&trick.settings)),
        ];
        Ok(Self { tables, parts: trick.parts(), usual_size: trick.card_size })
    }

    pub fn of_a_show(source: &Source, files: &dyn Files) -> Self {
        let trick = |(name, _): &(String, String)| {
            let act = ActFile::find(name, Assets::of(files)).ok()?;
            show::trick_of(&list_file::write_out(act.source.clone(), &act).ok()?.0).ok()
        };
        let acts = show::acts(&source.root()).unwrap_or_default();
        let tricks: Vec<_> = acts.iter().filter_map(trick).collect();
        let tables = vec![(SHOW, &[ACTS.info][..], Vec::new())];
        Self { tables, parts: show::parts_on_offer(&tricks), usual_size: "" }
    }
}
