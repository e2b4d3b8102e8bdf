//! Hands each document to the design for its kind: first what every copy gets, and then the pages.

use super::art::logo;
use super::cards::canvas::CardCanvas;
use super::cards::{crib, resolution};
use super::drawer::{Drawer, Palette};
use super::guests::Guests;
use super::packaging::package::Packager;
use super::packaging::{slip, wallet};
use super::pages::handout::{self, PageDesign};
use super::pages::{booklet, mat, phone};
use super::pieces::{Kit, Kits, NetPiece, Pieces};
use super::props::Props;
use super::scale::card;
use super::stock::Stock;
use crate::document::{Captions, Content, Document, Handout, Package, Panel, Part};
use crate::draw::{Color, MM, Typesetter};
use crate::error::{Error, Result};
use crate::words::Rich;
use itertools::Itertools;

/// `stocks` are each act's. `names` are each copy's, where the documents have a place for one.
pub fn lay_out(
    documents: &[Document],
    stocks: &[Stock],
    names: &[Rich],
    captions: &dyn Captions,
    typesetter: &Typesetter,
) -> Result<Pieces> {
    let palettes = stocks.iter().map(Palette::new).collect_vec();
    let drawn = Commission { documents, palettes: &palettes, names, captions, typesetter }.pieces();
    // Text that cannot be set is the deeper fault, where it also failed to fit.
    let mut pieces = match (drawn, typesetter.verdict()) {
        (Err(error), Err(deeper)) => {
            return Err(error.act().into_iter().fold(deeper, Error::in_act));
        }
        (drawn, verdict) => verdict.and(drawn)?,
    };
    let logos = stocks.iter().filter_map(|stock| stock.look.logo.as_ref());
    let at_its_largest = |it| (it, logo::fitted(it, card::LOGO * 3.0 * MM, Color::WHITE).scale);
    let logos = logos.filter(|logo| !logo.picture.is_blank()).map(at_its_largest);
    let warnings =
        pieces.warnings.into_iter().chain(resolution::warnings(logos)).chain(typesetter.warning());
    pieces.warnings = warnings.unique().collect();
    Ok(pieces)
}

struct Commission<'a> {
    documents: &'a [Document],
    palettes: &'a [Palette<'a>],
    names: &'a [Rich],
    captions: &'a dyn Captions,
    typesetter: &'a Typesetter,
}

impl Commission<'_> {
    fn drawers<'g>(&'g self, guests: Option<&'g Guests<'g>>) -> Vec<Drawer<'g>> {
        self.palettes.iter().map(|palette| palette.drawer(self.typesetter, guests)).collect()
    }

    fn pieces(&self) -> Result<Pieces> {
        let mut warnings = Vec::new();
        let kits = self.kits(&mut warnings)?;
        let mut pieces = Pieces { kits, pages: Vec::new(), booklet: None, warnings };
        let first = self.names.first().map(|name| Guests::new([(0, name)]));
        let drawers = self.drawers(first.as_ref());
        for document in self.documents {
            self.add_pages(document, &drawers, &mut pieces)?;
        }
        Ok(pieces)
    }

    fn kits(&self, warnings: &mut Vec<String>) -> Result<Kits> {
        if self.names.is_empty() {
            return Ok(Kits {
                kits: vec![self.kit(None, warnings)?],
                by_copy: Vec::new(),
                are_named: false,
            });
        }
        let canvas = self.drawers(None)[0].canvas;
        let style = canvas.title_style(Color::BLACK);
        let mut classes =
            Guests::by_width(self.names, |name| canvas.designer.set(name, style).shaped.advance);
        let mut draw = |classes: &[Guests]| -> Result<Vec<Kit>> {
            let kit = |guests: &Guests| {
                self.kit(Some(guests), warnings).map_err(|error| {
                    match error.is_in_users_text() && guests.are_printed() {
                        true => error.concerning(&format!("the copy for {}", guests.last())),
                        false => error,
                    }
                })
            };
            classes.iter().map(kit).collect()
        };
        let mut kits = draw(&classes)?;
        let shape =
            |kit: &Kit| (kit.cards.len(), kit.nets.iter().map(|net| net.art.bounds).collect_vec());
        // A long name may run on to a further card, but every copy must have the same pieces.
        if !kits.iter().map(shape).all_equal() {
            classes = vec![Guests::new(self.names.iter().enumerate())];
            kits = draw(&classes)?;
        }
        let mut by_copy = vec![(0, 0); self.names.len()];
        for (kit, guests) in classes.iter().enumerate() {
            guests.copies().enumerate().for_each(|(name, copy)| by_copy[copy] = (kit, name));
        }
        Ok(Kits { kits, by_copy, are_named: classes.iter().any(Guests::are_printed) })
    }

    fn kit(&self, guests: Option<&Guests>, warnings: &mut Vec<String>) -> Result<Kit> {
        let drawers = self.drawers(guests);
        let mut kit = Kit::default();
        for (act, drawer) in drawers.iter().enumerate() {
            let own = self.documents.iter().filter(|document| document.act == act);
            let cards = drawer.cards(own, warnings);
            kit.cards
                .extend(self.typesetter.verdict().and(cards).map_err(|error| error.in_act(act))?);
        }
        kit.cards.sort_by_key(|card| card.act.is_none());
        for Document { act, content, .. } in self.documents {
            let Drawer { stock, pale_canvas, .. } = drawers[*act];
            match content {
                Content::Slip(own) => {
                    let net = slip::lay_out(pale_canvas.designer, stock, own);
                    kit.nets.push(net.map_err(|error| error.in_act(*act))?);
                }
                Content::Wallet(cribs) => kit.nets.extend(self.wallet(&drawers, cribs)?),
                Content::Package(package) => {
                    kit.nets.push(self.package(&drawers[0], package, kit.cards.len(), warnings)?);
                }
                _ => {}
            }
        }
        Ok(kit)
    }

    fn wallet(&self, drawers: &[Drawer], cribs: &[Vec<Panel>]) -> Result<Vec<NetPiece>> {
        let mut panels = Vec::new();
        for (act, (drawer, cribs)) in drawers.iter().zip(cribs).enumerate() {
            let canvas = CardCanvas::of_size(drawer.page_designer, wallet::PANEL);
            panels.extend(crib::lay_out(canvas, false, cribs).map_err(|error| error.in_act(act))?);
        }
        let Drawer { stock, page_designer, .. } = drawers[0];
        wallet::lay_out(page_designer, stock, &panels, &self.captions.how_to_fold_the_crib())
    }

    fn package(
        &self,
        drawer: &Drawer,
        package: &Package,
        cards: usize,
        warnings: &mut Vec<String>,
    ) -> Result<NetPiece> {
        let Drawer { stock, canvas, page_designer, .. } = *drawer;
        let layers = cards * if stock.is_folded { 2 } else { 1 } + package.other_cards;
        let packager = Packager { card: canvas, page_designer, stock, captions: self.captions };
        let (net, of_its_rear) = packager.lay_out(&package.title, layers)?;
        // Its rear is the cards' back again, so it has nothing new to warn of if they have one.
        warnings.extend(of_its_rear.into_iter().filter(|_| !stock.has_backs || cards == 0));
        Ok(net)
    }

    fn add_pages(
        &self,
        document: &Document,
        drawers: &[Drawer],
        pieces: &mut Pieces,
    ) -> Result<()> {
        let Document { part, act, content } = document;
        let Drawer { stock, page_designer, .. } = drawers[*act];
        let props = |act: usize, handouts: &[Handout]| -> Option<Props> {
            let (kit, owner) = pieces.kits.of(0);
            let own =
                kit.cards.iter().filter(|card| card.part == Part::Cards && card.act == Some(act));
            drawers[act].props(handouts, own.collect(), owner)
        };
        match content {
            Content::Handouts(handouts) => {
                let props = props(*act, handouts);
                let design = PageDesign::new(page_designer, stock, stock.paper);
                let pages = handout::lay_out(
                    PageDesign { props: props.as_ref(), ..design },
                    *part,
                    handouts,
                );
                pieces.pages.extend(
                    self.typesetter.verdict().and(pages).map_err(|error| error.in_act(*act))?,
                );
            }
            Content::Booklet(own) => {
                let chapters = own.chapters.iter().enumerate();
                let props = chapters.map(|(act, handouts)| props(act, handouts)).collect_vec();
                let leaf = booklet::leaf_size(stock.paper);
                let designs = drawers.iter().zip(&props).map(|(drawer, props)| PageDesign {
                    props: props.as_ref(),
                    ..PageDesign::new(drawer.page_designer, drawer.stock, leaf)
                });
                pieces.booklet =
                    Some(booklet::lay_out(&designs.collect_vec(), own, self.captions)?);
            }
            Content::PhoneCrib(cribs) => {
                let of_acts = drawers.iter().zip(cribs);
                let panels = of_acts.flat_map(|(drawer, own)| {
                    own.iter().map(|panel| (drawer.page_designer, panel))
                });
                pieces.pages.push(phone::lay_out(panels)?);
            }
            Content::Mat(count) => {
                pieces.pages.push(mat::lay_out(page_designer.theme, stock.card, *count))
            }
            _ => {}
        }
        Ok(())
    }
}
