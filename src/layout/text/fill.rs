//! Fills a space with blocks: as large as fits on one page, or else over several.

use super::flow::Flow;
use crate::document::{Block, Table};
use crate::draw::{MIN_TEXT, Size};
use crate::layout::designer::Drawing;
use crate::layout::scale::BodySizes;
use std::ops::Range;

/// The greatest value in the range, to within `range / 2^steps`, for which `attempt` succeeds.
/// It must succeed at the range's start.
fn greatest<T>(
    mut range: Range<f64>,
    steps: u8,
    attempt: impl Fn(f64) -> Option<T>,
) -> Option<(f64, T)> {
    let mut best = (range.start, attempt(range.start)?);
    if let Some(found) = attempt(range.end) {
        return Some((range.end, found));
    }
    for _ in 0..steps {
        let middle = range.start.midpoint(range.end);
        match attempt(middle) {
            Some(found) => {
                best = (middle, found);
                range.start = middle;
            }
            None => range.end = middle,
        }
    }
    Some(best)
}

/// The blocks on each page.
pub type Pages = Vec<Vec<Block>>;

/// The room for blocks, which on a first page may be less.
#[derive(Clone, Copy)]
pub struct Spaces {
    pub first: Size,
    pub later: Size,
}

impl Spaces {
    pub fn all(space: Size) -> Self {
        Self { first: space, later: space }
    }

    fn on(self, page: usize) -> Size {
        if page == 0 { self.first } else { self.later }
    }
}

/// Blocks that are dealt onto pages, with the largest text at which they fit there.
pub struct Fitted {
    pub em: f64,
    pub pages: Pages,
    pub spaces: Spaces,
}

impl Flow<'_> {
    /// These pages just as they are; `None` if the text would be smaller than is comfortable.
    pub fn fit(self, pages: Pages, spaces: Spaces, sizes: BodySizes) -> Option<Fitted> {
        let fits = |em| {
            let flow = Flow { em, ..self };
            let mut pages = pages.iter().enumerate();
            pages.try_for_each(|(page, blocks)| flow.within(blocks, spaces.on(page)).map(drop))
        };
        let (em, ()) = greatest(sizes.range(), 5, fits)?;
        Some(Fitted { em, pages, spaces })
    }

    /// Over as many pages as it takes, with each section starting a new one. `None` if some block
    /// cannot fit at any legible size.
    pub fn spill(
        self,
        sections: &[Vec<Block>],
        spaces: Spaces,
        sizes: BodySizes,
    ) -> Option<Fitted> {
        let sections: Pages = sections.iter().map(|blocks| unfolded(blocks)).collect();
        let paginated = |em| {
            let mut pages = Vec::new();
            for blocks in &sections {
                Flow { em, ..self }.paginate(blocks, spaces, &mut pages)?;
            }
            Some(pages)
        };
        let range = sizes.range();
        let (em, pages) =
            [range.start, MIN_TEXT].into_iter().find_map(|em| Some((em, paginated(em)?)))?;
        // With only a few pages, larger text evens them out.
        let evened = |em| paginated(em).filter(|other| other.len() <= pages.len());
        let (em, pages) =
            if pages.len() <= 4 { greatest(em..range.end, 4, evened)? } else { (em, pages) };
        Some(Fitted { em, pages, spaces })
    }

    /// Each page, opened out to fill its space. The text is as small as `shared_em`, if that still fits.
    pub fn draw(self, fitted: &Fitted, shared_em: f64) -> Option<Vec<Drawing>> {
        let at = |em| {
            let pages = fitted.pages.iter().enumerate();
            let flow = Flow { em, ..self };
            pages.map(|(page, blocks)| flow.loosened(blocks, fitted.spaces.on(page))).collect()
        };
        [shared_em.min(fitted.em), fitted.em].into_iter().find_map(at)
    }

    fn within(&self, blocks: &[Block], space: Size) -> Option<Drawing> {
        self.stack(blocks, space.width).filter(|drawing| drawing.height <= space.height)
    }

    fn loosened(self, blocks: &[Block], space: Size) -> Option<Drawing> {
        let (looseness, drawing) =
            greatest(0.0..1.0, 4, |looseness| Flow { looseness, ..self }.within(blocks, space))?;
        Some(
            Flow { looseness, ..self }
                .grown(blocks, space.width, space.height - drawing.height)
                .unwrap_or(drawing),
        )
    }

    fn paginate(&self, blocks: &[Block], spaces: Spaces, pages: &mut Pages) -> Option<()> {
        let total: usize = blocks.iter().map(atoms).sum();
        let mut start = 0;
        while start < total {
            let space = spaces.on(pages.len());
            let fits = |count: usize| {
                start + count <= total
                    && self.within(&slice(blocks, start..start + count), space).is_some()
            };
            let mut step = (0..).map(|power| 1 << power).take_while(|&count| fits(count)).last()?;
            let mut count = step;
            while step > 1 {
                step /= 2;
                count += if fits(count + step) { step } else { 0 };
            }
            let mut page = slice(blocks, start..start + count);
            if count > 1 && page.pop_if(|last| matches!(last, Block::Heading(_))).is_some() {
                count -= 1;
            }
            pages.push(page);
            start += count;
        }
        Some(())
    }
}

/// Columns cannot be parted between pages, so they are set one after another.
fn unfolded(blocks: &[Block]) -> Vec<Block> {
    let unfold = |block: &Block| match &block.columns()[..] {
        [] => vec![block.clone()],
        columns => columns.iter().flat_map(|blocks| unfolded(blocks)).collect(),
    };
    blocks.iter().flat_map(unfold).collect()
}

/// How many pieces a block may be parted into.
fn atoms(block: &Block) -> usize {
    match block {
        Block::Table(table) => table.rows.len(),
        Block::Hands(hands) => hands.len(),
        Block::Routine(beats) => beats.len(),
        Block::Figure(groups) => groups.len(),
        _ => 1,
    }
}

fn slice(blocks: &[Block], wanted: Range<usize>) -> Vec<Block> {
    let mut end = 0;
    let part = |block: &Block| {
        let start = end;
        end += atoms(block);
        let own = wanted.start.clamp(start, end) - start..wanted.end.clamp(start, end) - start;
        (!own.is_empty()).then(|| match block {
            Block::Table(table) => Block::Table(Table {
                head: table.head.clone(),
                rows: table.rows[own].to_vec(),
                ..*table
            }),
            Block::Hands(hands) => Block::Hands(hands[own].to_vec()),
            Block::Routine(beats) => Block::Routine(beats[own].to_vec()),
            Block::Figure(groups) => Block::Figure(groups[own].to_vec()),
            other => other.clone(),
        })
    };
    blocks.iter().filter_map(part).collect()
}
