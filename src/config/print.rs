//! How a deck is printed: what the `[print]` table, a shop and a cutter decide between them.

use super::correction::Correction;
use super::cutter::Cutter;
use super::format::Format;
use super::presets::{self, Perforation, Shop, Sized, plain_papers};
use super::print_keys::{
    BLEED, CUT_FILE, CUTTER, GUTTER, INKS, KEEP_TOGETHER, MARGIN, MARKS, ORDER, PAPER, SHEET_PAPER,
    SHOP, SIDES,
};
use super::print_keys::{CutFormat, Inks, Marks, SheetOrder, Sides};
use crate::draw::{INCH, MM, Rect, Size, describe_size};
use crate::error::{Change, Error, Result};
use crate::input::Section;
use crate::prose::capitalised;

const DARK_BLEED: f64 = 1.5 * MM;

#[derive(Clone)]
pub struct Print {
    /// For the cards, unless they go one to a page.
    pub paper: Size,
    pub paper_name: String,
    /// For everything else.
    pub page_paper: Size,
    pub page_paper_name: String,
    pub perforation: Option<Perforation>,
    pub one_to_a_page: bool,
    pub sides: Sides,
    pub marks: Marks,
    pub has_dark_cards: bool,
    pub bleed: f64,
    pub gutter: f64,
    pub margin: f64,
    pub keep_together: bool,
    pub correction: Correction,
    pub shop: Option<&'static Shop>,
    pub cut_file: Option<CutFormat>,
    pub order: SheetOrder,
    pub inks: Inks,
    pub cutter: Option<Cutter>,
}

impl Print {
    /// Whether a machine does the cutting, and no line is to be left on the pieces.
    pub fn is_cut_unmarked(&self) -> bool {
        self.cut_file.is_some() && self.marks == Marks::None
    }

    /// Whether the cards go somewhere that the other parts must not: to a shop, or to a Cricut.
    pub fn has_cards_apart(&self) -> bool {
        self.one_to_a_page || self.order == SheetOrder::CutAndStack || self.is_for_a_cricut()
    }

    /// The plainest way to give its cards backs.
    pub fn sides_for_backs(&self) -> Sides {
        if self.is_for_a_cricut() { Sides::Fold } else { Sides::LongEdge }
    }

    /// With no cards there is nothing to collate, and the copy shop prints the other parts.
    pub fn without_cards(self, table: &Section) -> Self {
        if self.order != SheetOrder::CutAndStack || table.has(&SHEET_PAPER) {
            return self;
        }
        Self {
            order: SheetOrder::InTurn,
            page_paper: self.paper,
            page_paper_name: self.paper_name.clone(),
            ..self
        }
    }

    pub fn is_for_a_cricut(&self) -> bool {
        self.cutter == Some(Cutter::Cricut)
    }

    /// The one that the cards must have, if whatever takes them decides that.
    pub fn cards_format(&self) -> Option<Format> {
        self.shop.map(|shop| shop.format).or(self.is_for_a_cricut().then_some(Format::Png))
    }

    /// Where a box, a slip or a mat may lie. Half a millimetre keeps the width of a line out of the margin.
    pub fn net_room(&self) -> Rect {
        let paper = self.page_paper;
        let inside = paper.to_rect().inset(-(self.margin + 0.5 * MM).min(paper.min_side() / 2.0));
        match self.cutter {
            Some(Cutter::Silhouette) => Cutter::Silhouette.area(paper).intersect(inside),
            Some(Cutter::Cricut) | None => inside,
        }
    }

    /// A cut that misses a dark card would leave a white edge, so such cards bleed unless told not to.
    pub(super) fn for_dark_cards(mut self, table: &Section) -> Self {
        self.has_dark_cards = true;
        if !self.one_to_a_page && !self.is_for_a_cricut() && !table.has(&BLEED) {
            self.bleed = DARK_BLEED;
        }
        self
    }

    pub fn read(table: &Section) -> Result<Self> {
        let shop = table.optional(&SHOP)?.flatten();
        let sheet_paper = table.get(&SHEET_PAPER)?;
        let cards_paper = table.get(&PAPER)?;
        let one_to_a_page = cards_paper.is_none() || shop.is_some();
        let paper = cards_paper
            .filter(|_| shop.is_none() || !table.has(&SHEET_PAPER))
            .unwrap_or(sheet_paper);
        let cutter = table.optional(&CUTTER)?.flatten();
        let order = if one_to_a_page || cutter.is_some() {
            SheetOrder::InTurn
        } else {
            table.get(&ORDER)?
        };
        let page_paper = match order {
            SheetOrder::CutAndStack if table.has(&SHEET_PAPER) => table.get(&SHEET_PAPER)?,
            SheetOrder::CutAndStack => paper_at_home(&paper)?,
            SheetOrder::InTurn => paper,
        };
        let mut print = Self {
            paper: paper.size,
            paper_name: name_of(&paper),
            page_paper: page_paper.size,
            page_paper_name: name_of(&page_paper),
            perforation: paper.preset.and_then(|preset| preset.slots).filter(|_| !one_to_a_page),
            one_to_a_page,
            sides: table.get(&SIDES)?,
            marks: table.get(&MARKS)?,
            has_dark_cards: false,
            bleed: table.get(&BLEED)?,
            gutter: table.get(&GUTTER)?,
            margin: table.get(&MARGIN)?,
            keep_together: table.get(&KEEP_TOGETHER)?,
            correction: Correction::read(table)?,
            shop,
            cut_file: table.optional(&CUT_FILE)?.flatten(),
            order,
            inks: table.get(&INKS)?,
            cutter,
        };
        if let Some(cutter) = cutter {
            print.set_for(cutter, table)?;
        }
        if let Some(shop) = shop {
            print.sides = Sides::LongEdge;
            print.bleed = shop.bleed.points();
            print.cut_file = None;
            print.inks = Inks::Rgb;
        }
        if print.one_to_a_page || print.perforation.is_some() {
            print.marks = Marks::None;
        }
        if print.perforation.is_some() && print.sides == Sides::Fold {
            let hint = "use sides = \"long-edge\", and feed the sheet through twice if you must";
            let error = table.field(&SIDES).error("perforated cards cannot be folded", hint);
            return Err(error.with_mend(vec![Change::text("print.sides", "long-edge")]));
        }
        Ok(print)
    }

    fn set_for(&mut self, cutter: Cutter, table: &Section) -> Result<()> {
        let refuse = |message: &str, mend: Change| {
            Err(Error::new(message).at(table.field(&CUTTER).path()).mended_by([mend]))
        };
        if self.shop.is_some() {
            return refuse(
                "a shop cuts its own cards, so needs no cutting machine",
                Change::text("print.cutter", "none"),
            );
        }
        let is_too_small =
            self.paper.min_side() < 210.0 * MM - 1.0 || self.paper.max_side() < 11.0 * INCH - 1.0;
        if self.one_to_a_page || self.perforation.is_some() || is_too_small {
            return refuse(
                "a cutting machine needs plain sheets of A4, Letter or larger",
                Change::text("print.paper", "a4"),
            );
        }
        if cutter == Cutter::Cricut && self.sides.is_duplex() {
            return refuse(
                "a Cricut prints one side only",
                Change::text("print.sides", Sides::Fold),
            );
        }
        // The marks are known only for upright paper.
        self.paper = Size::new(self.paper.min_side(), self.paper.max_side());
        self.page_paper = self.paper;
        self.marks = Marks::None;
        self.gutter = self.gutter.max(cutter.least_gutter());
        match cutter {
            Cutter::Cricut => (self.bleed, self.cut_file) = (0.0, None),
            Cutter::Silhouette => self.cut_file = self.cut_file.or(Some(CutFormat::Dxf)),
        }
        Ok(())
    }
}

fn name_of(paper: &Sized) -> String {
    match paper.preset.map(|preset| &*preset.name) {
        Some("sra3") => "SRA3".into(),
        Some("12x18") => "12 × 18 in".into(),
        Some(name) => capitalised(name),
        None => describe_size(paper.size),
    }
}

/// What someone who takes this paper to a shop is likely to have in their own printer.
fn paper_at_home(paper: &Sized) -> Result<Sized> {
    let is_american =
        paper.preset.is_some_and(|it| ["letter", "legal", "tabloid", "12x18"].contains(&&*it.name));
    presets::resolve("paper", if is_american { "letter" } else { "a4" }, plain_papers())
}
