//! The sizes of type, and the spaces between things.

use crate::draw::MIN_TEXT;
use std::ops::Range;

/// From one baseline of a paragraph to the next, in ems.
pub const LEADING: f64 = 1.3;

/// The range within which body text is fitted.
#[derive(Clone, Copy)]
pub struct BodySizes {
    /// Rather than go below this, go on to another page.
    pub comfortable: f64,
    pub largest: f64,
}

impl BodySizes {
    pub fn range(self) -> Range<f64> {
        let least = self.comfortable.max(MIN_TEXT);
        least..self.largest.max(least)
    }
}

/// A space, in ems, that opens to fill a page.
#[derive(Clone, Copy)]
pub struct Gap {
    pub tight: f64,
    pub extra: f64,
}

/// In ems of the body text.
pub mod block {
    use super::Gap;

    pub const HEADING: f64 = 1.04;
    pub const CAPTION: f64 = 0.84;
    pub const HAND_LABEL: f64 = 0.9;
    pub const DISPLAY: f64 = 1.35;
    pub const CALLOUT: f64 = 1.08;
    pub const CALLOUT_NAME: f64 = 1.3;
    pub const BEAT_NUMBER: f64 = 1.5;
    pub const BUBBLE: f64 = 1.1;

    pub const SCENE_HEIGHT: Gap = Gap { tight: 10.5, extra: 5.0 };
    pub const FIGURE_HEIGHT: Gap = Gap { tight: 8.5, extra: 3.5 };
    /// The longer side of a card in a scene.
    pub const LARGEST_PROP: f64 = 12.0;
    pub const PANEL_RADIUS: f64 = 0.6;
    pub const CALLOUT_PADDING: Gap = Gap { tight: 0.6, extra: 0.6 };
    pub const AROUND_BEAT: Gap = Gap { tight: 0.35, extra: 0.6 };

    pub const BEFORE_SECTION: Gap = Gap { tight: 1.4, extra: 1.3 };
    pub const AFTER_HEADING: Gap = Gap { tight: 0.45, extra: 0.25 };
    pub const BETWEEN_ON_PAGE: Gap = Gap { tight: 0.7, extra: 0.5 };
    pub const BETWEEN_ON_CARD: Gap = Gap { tight: 0.35, extra: 0.5 };
    pub const BETWEEN_STEPS: Gap = Gap { tight: 0.2, extra: 0.35 };
    pub const RULED_LINE: Gap = Gap { tight: 2.0, extra: 0.6 };
    pub const UNDER_HEADING_TEXT: f64 = 0.15;
    pub const HEADING_RULE: f64 = 0.06;
    pub const STEP_INDENT: f64 = 1.3;
    pub const TWO_DIGIT_STEP_INDENT: f64 = 1.9;
    pub const COLUMN_GAP_ON_PAGE: f64 = 2.0;
    pub const COLUMN_GAP_ON_CARD: f64 = 0.8;
}

/// The little cards in diagrams, in their own ems.
pub mod mini {
    use crate::draw::Size;

    pub const CARD: Size = Size::new(2.9, 4.1);

    pub const COUNTER: f64 = 2.5;

    pub const INDEX: f64 = 1.6;

    pub const COUNTER_TEXT: f64 = 1.2;
    pub const LEAST_LABEL: f64 = 1.15;
    /// So many letters of one em fit across a card.
    pub const LETTERS_ACROSS: f64 = 3.9;
}

/// In a card's units, which are millimetres on a poker card.
pub mod card {
    use super::BodySizes;
    use crate::draw::Size;

    pub const TITLE: f64 = 3.75;
    pub const FOOTER: f64 = 2.6;
    pub const LARGE_FOOTER: f64 = 3.4;
    pub const BODY: BodySizes = BodySizes { comfortable: 2.4, largest: 3.8 };
    pub const LARGE_BODY: BodySizes = BodySizes { comfortable: 2.4 * 1.3, largest: 3.8 * 1.3 };
    pub const CRIB_TITLE: f64 = 3.5;
    pub const CRIB_NOTE: f64 = 2.5;
    pub const LARGEST_ON_CRIB: f64 = 4.5;
    /// In points: on however large a card, text of this size is better than a second card.
    pub const ALWAYS_COMFORTABLE: f64 = 10.0;
    pub const NUMBERING: f64 = 2.1;
    /// Small enough to overlook, but the performer must read it across a table.
    pub const KEY: f64 = 2.9;
    pub const BADGE: f64 = 3.3;
    pub const COPY_LETTERS: f64 = 2.4;
    pub const WINDOW_QUESTION: f64 = 2.9;
    pub const INDEX: f64 = 8.2;
    pub const LARGE_INDEX: f64 = 10.5;
    pub const CENTER_NUMBER: f64 = 25.0;
    pub const BACK_TEXT: f64 = 3.9;
    pub const CONTACT_NAME: f64 = 5.4;
    pub const CONTACT_LINE: f64 = 3.3;
    pub const BOX_TITLE: u8 = 8;
    pub const BOX_SPINE: f64 = 4.6;

    pub const HEAD_HEIGHT: f64 = 6.6;
    pub const FOOT_HEIGHT: f64 = 4.6;
    pub const STRIP_PADDING: f64 = 0.9;
    pub const EMPTY_STRIP: f64 = 0.6;
    pub const BESIDE_TEXT: f64 = 2.6;
    pub const CORNER_INSET: f64 = 1.6;
    /// The most that a logo takes at the foot of a card, and the space round it there.
    pub const LOGO: Size = Size::new(13.0, 6.5);
    pub const ROUND_LOGO: Size = Size::new(2.0, 1.6);
}

/// In a page's units, which are points on A4.
pub mod page {
    use super::BodySizes;
    use crate::draw::{MM, Size};

    pub const TITLE: f64 = 30.0;
    pub const LATER_TITLE: f64 = 17.0;
    pub const SUBTITLE: f64 = 12.5;
    pub const FACTS: f64 = 9.0;
    pub const FOOTER: f64 = 7.5;
    pub const BODY: BodySizes = BodySizes { comfortable: 8.7, largest: 12.0 };
    pub const LARGE_BODY: BodySizes = BodySizes { comfortable: 14.0, largest: 18.0 };
    /// In points, whatever the size of the page.
    pub const BOOKLET_BODY: BodySizes = BodySizes { comfortable: 8.2, largest: 10.5 };
    /// Of the largest size, the most that a whole trick on one page takes.
    pub const TRICK_SHARE: f64 = 0.84;

    pub const MARGIN: f64 = 15.0 * MM;
    pub const UNDER_TITLE: f64 = -2.0;
    pub const UNDER_SUBTITLE: f64 = 6.0;
    pub const EMBLEM: Size = Size::new(135.0, 74.0);
    pub const LOGO: Size = Size::new(120.0, 56.0);
    pub const UNDER_HEADER: f64 = 11.0;
    pub const ABOVE_FOOTER: f64 = 10.0;
    pub const UNDER_FOOTER_RULE: f64 = 4.0;
}

/// In points, of which a phone's screen is about 390 across.
pub mod phone {
    use crate::draw::Size;

    pub const SCREEN: Size = Size::new(360.0, 780.0);
    /// Clear of the clock above, and of the bar below.
    pub const MARGIN: Size = Size::new(18.0, 56.0);
    pub const TITLE: f64 = 20.0;
    pub const NOTE: f64 = 14.0;
    pub const BODY: super::BodySizes = super::BodySizes { comfortable: 14.0, largest: 28.0 };
    /// For a table that is too wide for more.
    pub const LEAST_BODY: f64 = 9.0;
    pub const AROUND_RULE: f64 = 5.0;
}

/// In points.
pub mod slip {
    use crate::draw::Size;

    pub const TITLE: f64 = 12.0;
    pub const BODY: f64 = 7.0;
    pub const LOGO: Size = Size::new(40.0, 17.0);
}

/// In points.
pub mod small_print {
    pub const PACKAGE_LEGEND: f64 = 7.0;
    pub const TEST_SHEET: f64 = 8.6;
    pub const GAUGE_LABEL: f64 = 6.5;
}
