//! The performers' cards: plain, so as to be no twins of the audience's, and in the largest type that fits.

use super::canvas::CardCanvas;
use super::instructions::place_among;
use crate::document::{Panel, Part};
use crate::draw::{Align, Rect};
use crate::error::Result;
use crate::layout::art::logo;
use crate::layout::designer::{Drawing, Style};
use crate::layout::pieces::CardPiece;
use crate::layout::scale::{BodySizes, card};
use crate::layout::text::fill::{Fitted, Spaces};
use crate::layout::text::flow::Flow;
use crate::words::Rich;
use kurbo::Line;

/// A crib stands upright only if its text is then so much larger.
const WORTH_TURNING: f64 = 1.06;
/// In card units: inside the safe area, and on each side of the rule under the head.
const INSET: f64 = 0.4;
const ABOVE_RULE: f64 = 0.4;
const BELOW_RULE: f64 = 1.3;

/// A deck's cribs, all one way round.
struct Cribs<'a> {
    canvas: CardCanvas<'a>,
    fitted: Vec<Fitted>,
}

/// `may_turn` is whether the user has left open which way round the cards are.
pub fn lay_out(canvas: CardCanvas, may_turn: bool, panels: &[Panel]) -> Result<Vec<CardPiece>> {
    let as_given = Cribs::fit(canvas, panels);
    let upright = may_turn.then(|| Cribs::fit(canvas.portrait(), panels).ok()).flatten();
    let cribs = match (as_given, upright) {
        (Ok(as_given), Some(upright)) if !upright.beats(&as_given) => as_given,
        (_, Some(upright)) => upright,
        (as_given, None) => as_given?,
    };
    cribs.draw(panels)
}

fn flow(canvas: CardCanvas) -> Flow {
    Flow { on_card: true, ..Flow::on_page(canvas.designer, canvas.designer.theme.accent(0)) }
}

fn area(canvas: CardCanvas) -> Rect {
    canvas.safe().inset(-INSET * canvas.unit())
}

/// The title, and the note beside it or else beneath. `place` is the card's among several.
fn head(canvas: CardCanvas, panel: &Panel, place: &Rich) -> Result<Drawing> {
    let designer = canvas.designer;
    let theme = designer.theme;
    let unit = canvas.unit();
    let logo = canvas.logo.map(|it| logo::fitted(it, card::LOGO * 0.7 * unit, theme.paper));
    let whole_width = area(canvas).width();
    let width =
        whole_width - logo.as_ref().map_or(0.0, |logo| logo.size.width + card::BESIDE_TEXT * unit);
    let title_style = Style::new(&theme.fonts.title, card::CRIB_TITLE * unit, theme.accent(0));
    let note_size = if theme.large_print { card::LARGE_FOOTER } else { card::CRIB_NOTE };
    let note_style = Style::new(&theme.fonts.text, note_size * unit, theme.muted);
    let parts = [panel.footer.clone(), place.clone()].into_iter().filter(|part| !part.is_empty());
    let note = Rich::join(parts, "  ·  ");
    let mut head = canvas.shrink_to_fit_aligned(&panel.title, title_style, width, Align::Left)?;
    let both = designer.natural_width(&panel.title, title_style)
        + designer.natural_width(&note, note_style);
    if both + card::BESIDE_TEXT * unit < width {
        let note = canvas.shrink_to_fit_aligned(&note, note_style, width, Align::Right)?;
        let top = (0.65 * (head.height - note.height)).max(0.0);
        head.height = head.height.max(note.height);
        head.frame.place((0.0, top), note.frame);
    } else {
        head.append(0.0, 0.0, canvas.shrink_to_fit_aligned(&note, note_style, width, Align::Left)?);
    }
    if let Some(logo) = logo {
        head.height = head.height.max(logo.size.height);
        head.frame.place((whole_width - logo.size.width, 0.0), logo.frame);
    }
    head.height += ABOVE_RULE * unit;
    let rule = Line::new((0.0, head.height), (whole_width, head.height));
    head.frame.stroke(rule, theme.ornament, 0.2 * unit);
    head.height += BELOW_RULE * unit;
    Ok(head)
}

impl<'a> Cribs<'a> {
    fn fit(canvas: CardCanvas<'a>, panels: &[Panel]) -> Result<Self> {
        let unit = canvas.unit();
        let least = if canvas.designer.theme.large_print { card::LARGE_BODY } else { card::BODY };
        let sizes = BodySizes {
            comfortable: (least.comfortable * unit).min(card::ALWAYS_COMFORTABLE),
            largest: card::LARGEST_ON_CRIB * unit,
        };
        let flow = flow(canvas);
        let fit = |panel: &Panel| {
            let spaces = |place: Rich| -> Result<Spaces> {
                let (area, head) = (area(canvas), head(canvas, panel, &place)?);
                Ok(Spaces::all(Rect { y0: (area.y0 + head.height).min(area.y1), ..area }.size()))
            };
            let (alone, numbered) = (spaces(Rich::default())?, spaces(place_among(88, 88))?);
            flow.fit(vec![panel.sections.concat()], alone, sizes)
                .or_else(|| flow.fit(panel.sections.clone(), numbered, sizes))
                .or_else(|| flow.spill(&panel.sections, numbered, sizes))
                .ok_or_else(|| canvas.overflow(panel.longest_text()))
        };
        Ok(Self { canvas, fitted: panels.iter().map(fit).collect::<Result<_>>()? })
    }

    fn card_count(&self) -> usize {
        self.fitted.iter().map(|fitted| fitted.pages.len()).sum()
    }

    fn least_em(&self) -> f64 {
        self.fitted.iter().map(|fitted| fitted.em).fold(f64::INFINITY, f64::min)
    }

    fn beats(&self, other: &Self) -> bool {
        let is_larger = self.least_em() > WORTH_TURNING * other.least_em();
        self.card_count() < other.card_count()
            || self.card_count() == other.card_count() && is_larger
    }

    fn draw(&self, panels: &[Panel]) -> Result<Vec<CardPiece>> {
        let canvas = self.canvas;
        let area = area(canvas);
        let mut cards = Vec::new();
        for (panel, fitted) in panels.iter().zip(&self.fitted) {
            let bodies = flow(canvas).draw(fitted, fitted.em);
            let bodies = bodies.ok_or_else(|| canvas.overflow(panel.longest_text()))?;
            let count = bodies.len();
            for (body, number) in bodies.into_iter().zip(1..) {
                let place = if count > 1 { place_among(number, count) } else { Rich::default() };
                let mut whole = head(canvas, panel, &place)?;
                whole.append(0.0, (area.height() - whole.height - body.height) / 2.0, body);
                let mut frame = canvas.ground();
                frame.place(area.origin().to_vec2(), whole.frame);
                cards.push(canvas.finish(Part::CheatCard, &panel.name, frame));
            }
        }
        Ok(cards)
    }
}
