//! Mends for what does not fit. Each is tried on the deck before it is suggested.

use crate::config::{Job, Plan, SheetOrder, Sides, card_sizes, plain_papers};
use crate::document::Part;
use crate::draw::{MM, Size};
use crate::error::{Change, Cramped, Error, Result};

const MARGIN: &str = "print.margin";
const USUAL_MARGIN: f64 = 7.0 * MM;
/// Beyond the presets, cards are tried with longer sides of so many millimetres.
const LARGE_CARDS: [f64; 5] = [500.0, 600.0, 700.0, 850.0, 1000.0];

type Changes = Vec<Change>;

/// The error with a mend that makes it go, if there is one. `print` lays out a changed deck.
pub fn mend(error: Error, plan: &Plan, print: impl Fn(&Plan) -> Result<()>) -> Error {
    let Some(cramped) = error.where_cramped() else { return error };
    let search = MendSearch { plan, print: &print };
    let otherwise = match error.is_in_users_text() {
        true => Some("shorten the text"),
        false => error.hint(),
    };
    let found = search.extend(Vec::new(), cramped);
    let hint = match (&found, otherwise) {
        (Some(mend), Some(otherwise)) => {
            format!("{} {}; or {otherwise}", Change::list(mend), cramped.when_eased())
        }
        (Some(mend), None) => format!("{} {}", Change::list(mend), cramped.when_eased()),
        (None, otherwise) => {
            otherwise.unwrap_or("print fewer parts, or use a shorter title").into()
        }
    };
    let for_a_form = otherwise.filter(|_| found.is_some()).map(str::to_owned);
    let mut error = error.with_hint(hint).with_mend(found.unwrap_or_default());
    if let [only] = error.mend()
        && only.key == MARGIN
    {
        error = error.blaming(MARGIN);
    }
    for_a_form.into_iter().fold(error, Error::in_a_form)
}

struct MendSearch<'a> {
    plan: &'a Plan,
    print: &'a dyn Fn(&Plan) -> Result<()>,
}

impl MendSearch<'_> {
    /// The first way to go on from `so_far` that prints. Room in one place may only show a lack in another.
    fn extend(&self, so_far: Changes, cramped: Cramped) -> Option<Changes> {
        let plan = self.plan.changed(&so_far).ok()?;
        let candidates = match cramped {
            Cramped::InGrid | Cramped::OnCard => for_more_room_on_the_card(&plan),
            Cramped::OnPaper => for_more_room_on_the_paper(plan.job()),
        };
        candidates.into_iter().find_map(|candidate| {
            let is_replaced = |old: &Change| candidate.iter().any(|new| new.key == old.key);
            let earlier = so_far.iter().filter(|old| !is_replaced(old));
            let mend: Changes = earlier.chain(&candidate).cloned().collect();
            match self.plan.changed(&mend).and_then(|plan| (self.print)(&plan)) {
                Ok(()) => Some(mend),
                Err(error)
                    if cramped != Cramped::OnPaper
                        && error.where_cramped() == Some(Cramped::OnPaper) =>
                {
                    self.extend(mend, Cramped::OnPaper)
                }
                Err(_) => None,
            }
        })
    }
}

/// The mildest first.
fn for_more_room_on_the_card(plan: &Plan) -> Vec<Changes> {
    let job = plan.job();
    let now = job.card.size;
    let mut common: Changes = Vec::new();
    let mut mends = Vec::new();
    if let Some(change) = job.freeing_the_grid().filter(|_| plan.show.is_none()) {
        common.push(change);
        mends.push(common.clone());
    }
    // Perforations decide the size of the cards, whatever `size` says.
    if job.print.perforation.is_some() {
        let same_size = plain_papers().find(|paper| paper.size == job.print.paper);
        common.extend(same_size.map(|paper| Change::text("print.paper", &paper.name)));
        mends.push(common.clone());
    }
    let mut presets: Vec<_> =
        card_sizes().filter(|preset| preset.size.area() > now.area()).collect();
    presets.sort_by(|a, b| a.size.area().total_cmp(&b.size.area()));
    let own_sizes = LARGE_CARDS.map(|long| format!("{long}mm x {}mm", (0.7 * long).round()));
    for size in presets.iter().map(|preset| &preset.name).chain(&own_sizes) {
        mends.push([&common[..], &[Change::text("card.size", size)]].concat());
    }
    mends
}

/// The mildest first.
fn for_more_room_on_the_paper(job: &Job) -> Vec<Changes> {
    let print = &job.print;
    let paper_key = if print.one_to_a_page { "print.sheet_paper" } else { "print.paper" };
    let margin = (print.margin > USUAL_MARGIN + 1e-6).then(|| Change::text(MARGIN, "7mm"));
    let mut mends: Vec<Changes> = margin.iter().map(|margin| vec![margin.clone()]).collect();
    let is_larger = |size: Size| size.area() > print.paper.area();
    let mut papers: Vec<_> = plain_papers().filter(|paper| is_larger(paper.size)).collect();
    papers.sort_by(|a, b| a.size.area().total_cmp(&b.size.area()));
    let mut changes: Vec<Change> =
        papers.iter().map(|paper| Change::text(paper_key, &paper.name)).collect();
    if print.order == SheetOrder::CutAndStack {
        changes.push(Change::text("print.sheet_paper", "a3"));
    }
    if print.sides == Sides::Fold {
        changes.push(Change::text("print.sides", "long-edge"));
    }
    changes.push(Change::text("print.paper", "card"));
    mends.extend(changes.iter().map(|change| vec![change.clone()]));
    // What is cut from one sheet, or tiled over several, may be too large for any paper.
    let rest = job.parts.iter().filter(|part| ![Part::Box, Part::Mat, Part::Slip].contains(part));
    let fewer_parts =
        (rest.clone().count() < job.parts.len()).then(|| Change::texts("parts", rest));
    let usual_paper = Change::text("print.sheet_paper", "a4");
    let last_resorts = [
        fewer_parts.iter().cloned().collect(),
        vec![Change::text("card.size", "poker")],
        vec![Change::text("print.sides", Sides::Single)],
        vec![Change::text("print.cutter", "none")],
        [Change::text("print.paper", "card"), usual_paper]
            .into_iter()
            .chain(margin)
            .chain(fewer_parts)
            .collect(),
    ];
    mends.extend(last_resorts.into_iter().filter(|mend: &Changes| !mend.is_empty()));
    mends
}
