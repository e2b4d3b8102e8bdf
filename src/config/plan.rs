//! A whole deck file: one trick, or a show of several.

use super::act::ActFile;
use super::assets::Assets;
use super::job::Job;
use super::list_file;
use super::look::{CardTable, CardTables};
use super::remark::Remark;
use super::sections::{SHOW, check_names};
use super::show::{self, Show};
use crate::error::{Change, Error, Result};
use crate::input::Source;
use crate::words::Rich;

pub struct Plan {
    source: Source,
    pub show: Option<Show>,
    /// Never none. They have one size of card, and one way of printing.
    pub acts: Vec<Act>,
    /// Of the lists that were read from files.
    pub notes: Vec<Remark>,
}

pub struct Act {
    /// As the show names it.
    pub name: String,
    /// Its own deck file, without the show's settings.
    source: Source,
    pub job: Job,
}

impl Plan {
    pub fn read(source: Source, assets: Assets) -> Result<Self> {
        let (source, notes) = checked(source, assets)?;
        if source.root().has_section(SHOW) {
            return Self::read_show(source, notes, assets);
        }
        let read = || {
            let own = CardTable { table: source.root().section("card")?, assets };
            Job::read(&source, &CardTables { own, show: None, earlier: None }, None)
        };
        let job = read().map_err(|error| source.locate(error))?;
        Ok(Self::of_one(Act { name: String::new(), source, job }, notes))
    }

    fn of_one(act: Act, notes: Vec<Remark>) -> Self {
        Self { source: act.source.clone(), show: None, acts: vec![act], notes }
    }

    fn read_show(source: Source, mut notes: Vec<Remark>, assets: Assets) -> Result<Self> {
        let in_the_show = |error| source.locate(error);
        let mut found = Vec::new();
        for (place, (name, key)) in
            show::acts(&source.root()).map_err(in_the_show)?.into_iter().enumerate()
        {
            let open = || {
                let file = ActFile::find(&name, assets)?;
                let (own, notes) = checked(file.source.clone(), file.assets())?;
                let trick = show::trick_of(&own).map_err(|error| own.locate(error))?;
                Ok((file, own, notes, trick))
            };
            let (file, own, own_notes, trick) =
                open().map_err(|error: Error| in_the_show(of_act(error.at(&key), place, &name)))?;
            notes.extend(own_notes);
            found.push((name, file, own, trick));
        }
        let tricks: Vec<_> = found.iter().map(|(.., own, trick)| (own, trick)).collect();
        let show = Show::read(&source, &tricks).map_err(in_the_show)?;
        let shows_card =
            CardTable { table: source.root().section("card").map_err(in_the_show)?, assets };
        let mut acts: Vec<Act> = Vec::new();
        for (place, (name, file, own, _)) in found.into_iter().enumerate() {
            let applied = show.apply(&source, &own);
            let read = || {
                let own =
                    CardTable { table: applied.root().section("card")?, assets: file.assets() };
                let earlier = acts.first().map(|act| &act.job.look);
                Job::read(
                    &applied,
                    &CardTables { own, show: Some(&shows_card), earlier },
                    Some(&show.parts),
                )
            };
            let job = read().map_err(|error| locate_in_act(error, &source, place, &name, &own))?;
            acts.push(Act { name, source: own, job });
        }
        Ok(Self { source, show: Some(show), acts, notes }.printing_alike())
    }

    /// One dark act gives the others its bleed, since they share its sheets.
    fn printing_alike(mut self) -> Self {
        let mut prints = self.acts.iter().map(|act| &act.job.print);
        if let Some(print) = prints.find(|print| print.has_dark_cards).cloned() {
            self.acts.iter_mut().for_each(|act| act.job.print = print.clone());
        }
        self
    }

    /// The first act's, which serves for whatever they share.
    pub fn job(&self) -> &Job {
        &self.acts[0].job
    }

    /// Whether any text has a place for the name on a named copy.
    pub fn prints_names(&self) -> bool {
        let show_title = self.show.as_ref().and_then(|show| show.title.as_ref());
        show_title.is_some_and(Rich::has_guest)
            || self.acts.iter().any(|act| act.job.wording.has_guest())
    }

    /// The same with some settings changed. No file is read again.
    pub fn changed(&self, changes: &[Change]) -> Result<Self> {
        let overrides: Vec<String> = changes.iter().map(Change::to_override).collect();
        let source = self.source.clone().with_overrides(&overrides)?;
        let tricks: Vec<_> = self.acts.iter().map(|act| (&act.source, &act.job.trick)).collect();
        let show = self.show.as_ref().map(|_| Show::read(&source, &tricks)).transpose()?;
        let changed = |act: &Act| {
            let applied = show
                .as_ref()
                .map_or_else(|| source.clone(), |show| show.apply(&source, &act.source));
            let job = Job::with_look(
                &applied,
                act.job.look.clone(),
                show.as_ref().map(|show| &*show.parts),
            )?;
            Ok(Act { name: act.name.clone(), source: act.source.clone(), job })
        };
        let acts = self.acts.iter().map(changed).collect::<Result<_>>()?;
        Ok(Self { source, show, acts, notes: Vec::new() }.printing_alike())
    }

    /// One act by itself, still with the show's settings. `place` is from 0.
    pub fn into_act(mut self, place: usize) -> Self {
        Self::of_one(self.acts.swap_remove(place), Vec::new())
    }

    /// Points an error at the line that it blames, in the file that holds it.
    pub fn locate(&self, error: Error) -> Error {
        match error.act().filter(|_| self.show.is_some()) {
            Some(place) => {
                let Act { name, source, .. } = &self.acts[place];
                locate_in_act(error, &self.source, place, name, source)
            }
            None => self.source.locate(error),
        }
    }
}

/// The deck file with no unknown key, and with its lists written out.
fn checked(source: Source, assets: Assets) -> Result<(Source, Vec<Remark>)> {
    check_names(&source.root()).map_err(|error| source.locate(error))?;
    list_file::write_out(source, assets.files)
}

fn locate_in_act(error: Error, show: &Source, place: usize, name: &str, act: &Source) -> Error {
    let is_the_shows = error.key().is_some_and(|key| show::decides(show, key));
    let mend = error.mend();
    if error.where_cramped().is_none()
        && let Some(key) = mend.first().map(|change| change.key.clone())
        && mend.iter().all(|change| show::decides(show, &change.key))
        && !is_the_shows
    {
        let hint = format!("in the show's own file, set {}", Change::list(mend));
        return show.locate(error.blaming(&key).with_hint(hint).concerning(&subject(place, name)));
    }

    match (is_the_shows, error.where_cramped()) {
        (true, None) => show.locate(error),
        (true, Some(_)) => show.locate(error.concerning(&subject(place, name))),
        // A larger card is the show's to choose, though the text is the act's.
        (false, Some(_)) => {
            act.locate(error).concerning(&subject(place, name)).blaming("card.size")
        }
        (false, None) => show.locate(of_act(act.locate(error), place, name)),
    }
}

fn subject(place: usize, name: &str) -> String {
    format!("act {}, {name}", place + 1)
}

/// No change to the show mends a fault in an act's own file.
fn of_act(error: Error, place: usize, name: &str) -> Error {
    let error = match error.is_located() {
        true => error.in_a_form("mend that trick by itself, and then add it again"),
        false => error,
    };
    error.within_the_file_at(&format!("{SHOW}.acts.{place}")).concerning(&subject(place, name))
}
