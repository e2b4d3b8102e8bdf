//! Jacks, queens and kings. Each is half a figure, drawn upright and again upside down, in a panel
//! 40 by 74 units about the origin.

use super::ornament::sparkle;
use crate::core::card::Card;
use crate::draw::{Affine, BezPath, Color, Frame, Point, Rect, path};
use crate::layout::designer::Designer;
use kurbo::Circle;

const LINE: f64 = 0.26;
const PANEL: Rect = Rect::new(-20.0, -37.0, 20.0, 37.0);

struct Figure {
    frame: Frame,
    ink: Color,
    robe: Color,
    lining: Color,
    gold: Color,
    skin: Color,
}

pub fn draw(designer: Designer, card: Card) -> Frame {
    let theme = designer.theme;
    let suit_color = designer.suit_color(card.suit);
    let dark =
        theme.accents.iter().copied().find(|&accent| accent != theme.red).unwrap_or(theme.ink);
    let (robe, lining) = if card.suit.is_red() { (theme.red, dark) } else { (dark, theme.red) };
    let mut figure = match theme.ornament == Color::BLACK {
        true => Figure {
            frame: Frame::default(),
            ink: theme.ink,
            robe: Color::WHITE,
            lining: suit_color,
            gold: Color::WHITE,
            skin: Color::WHITE,
        },
        false => {
            let gold = theme.ornament.over(Color::WHITE, 0.78);
            let skin = theme.ornament.over(Color::WHITE, 0.1);
            Figure { frame: Frame::default(), ink: theme.ink, robe, lining, gold, skin }
        }
    };
    match card.rank {
        11 => figure.jack(),
        12 => figure.queen(),
        _ => figure.king(),
    }
    designer.draw_pip(&mut figure.frame, card.suit, path::placed((-14.4, -30.8), 3.7));
    let mut frame = Frame::default();
    frame.stroke(path::rounded(PANEL, 1.2), suit_color, 0.3);
    frame.both_ways(Point::ZERO, std::mem::take(&mut figure.frame));
    figure.belt();
    frame.place((0.0, 0.0), figure.frame);
    frame
}

impl Figure {
    fn shape(&mut self, outline: BezPath, fill: Color) {
        self.frame.outlined(outline, fill, self.ink, LINE);
    }

    fn part(&mut self, data: &str, fill: Color) {
        self.shape(path::parse(data), fill);
    }

    /// A shape that is the same on both sides, from its right half, which starts and ends on the middle.
    fn whole(&mut self, right_half: &str, fill: Color) {
        let mut outline = path::parse(right_half);
        outline.extend((Affine::FLIP_X * outline.reverse_subpaths()).into_iter().skip(1));
        outline.close_path();
        self.shape(outline, fill);
    }

    /// A shape on the right, and its mirror image.
    fn pair(&mut self, right: &str, fill: Color) {
        self.shape(mirrored(path::parse(right)), fill);
    }

    fn strokes(&mut self, right: &str, color: Color, width: f64) {
        self.frame.stroke(mirrored(path::parse(right)), color, width);
    }

    fn beads(&mut self, right: &[(f64, f64)], radius: f64, fill: Color) {
        let both = right
            .iter()
            .flat_map(|&(x, y)| [Some((x, y)), (x != 0.0).then_some((-x, y))])
            .flatten();
        self.shape(both.flat_map(|center| path::of(Circle::new(center, radius))).collect(), fill);
    }

    fn stars(&mut self, right: &[(f64, f64)]) {
        let color = if self.robe == self.gold { self.ink } else { self.gold };
        self.frame.fill(
            mirrored(right.iter().flat_map(|&center| sparkle(center, 1.15)).collect()),
            color,
        );
    }

    fn eyes_and_nose(&mut self) {
        self.pair("M1-22.9Q2.2-24 3.5-22.9Q2.2-22.1 1-22.9Z", Color::WHITE);
        self.beads(&[(2.2, -23.0)], 0.3, self.ink);
        self.strokes("M.9-24.3Q2.3-25.2 3.8-24.2", self.ink, 0.3);
        self.frame.stroke(path::parse("M.3-23Q.4-21.5.9-20.4Q.2-19.9-.6-20.2"), self.ink, 0.22);
    }

    fn lips(&mut self, width: f64, color: Color) {
        let lips = path::parse("M-1 0Q-.4-.6 0-.3Q.4-.6 1 0Q0 .9-1 0Z");
        self.frame.fill(path::placed((0.0, -18.6), width) * lips, color);
    }

    fn hand(&mut self) {
        self.part("M13.2-11.6H16.2Q17.2-11.6 17.2-10.4V-8.6Q17.2-7.4 16-7.4H13.6Q12.2-7.8 12.2-9.6Q12.2-11.2 13.2-11.6Z", self.skin);
        self.frame.stroke(
            path::parse("M14.6-10.5H17.2M14.6-9.5H17.2M14.6-8.5H17.2"),
            self.ink,
            0.18,
        );
    }

    /// Joins the two halves.
    fn belt(&mut self) {
        self.shape(path::rounded(Rect::new(-18.4, -1.3, 18.4, 1.3), 0.5), self.gold);
        self.beads(&[(6.0, 0.0), (9.4, 0.0), (12.8, 0.0), (16.2, 0.0)], 0.55, self.lining);
        self.beads(&[(0.0, 0.0)], 3.3, self.gold);
        self.beads(&[(0.0, 0.0)], 2.4, self.lining);
        self.frame.fill(sparkle(Point::ZERO, 2.0), Color::WHITE);
    }

    /// A tall crown, a white beard, ermine and a sword.
    fn king(&mut self) {
        self.whole("M0-16H6C12-15.4 17-12.6 18 0H0", self.robe);
        self.whole("M0-14H4.4L3.6 0H0", self.lining);
        self.stars(&[(12.4, -3.9), (15.6, -4.6), (10.6, -7.0)]);
        self.pair("M4.2-16C8-16 11.6-15 13.6-12.8C9.6-11.6 8.2-7 8.4 0H3.6Z", Color::WHITE);
        let tufts = [(7.4, -12.2), (10.2, -13.4), (6.0, -8.4), (6.0, -4.2)];
        let tuft = |center| path::placed(center, 1.0) * path::parse("M0-.9Q.7.4 0 .8Q-.7.4 0-.9Z");
        self.frame.fill(mirrored(tufts.into_iter().flat_map(tuft).collect()), self.ink);
        self.whole("M0-27H5.6C7.4-24 7.2-21 7.2-18.6C9-18.6 9.2-15.4 6.8-15.2H0", Color::WHITE);
        self.strokes("M5.6-25.4C6.4-22 5.6-19.4 6.2-17.2Q6.9-16 7.6-17", self.ink, 0.18);
        self.whole("M0-27H4.7V-21.5C4.7-18 2.6-16 0-16", self.skin);
        self.whole("M0-19C2-19.2 3.8-19.4 4.7-21.8C5.8-16.4 3.8-12 0-9.2", Color::WHITE);
        self.strokes("M1.1-16.6Q1.5-14 .6-11.6M2.9-17Q3.3-15 2.2-12.9", self.ink, 0.18);
        self.lips(1.0, self.lining);
        self.pair("M0-19.7C1.4-20.2 2.2-18.6 4-19C3.2-17.4 1.2-17.9 0-18.9Z", Color::WHITE);
        self.eyes_and_nose();
        self.whole("M0-33.4C3-33.4 5.6-31.6 5.6-27H0", self.lining);
        self.whole("M0-34.6L2.1-29.6L4.1-33.6L5-29.4L8-32.6L6-26.4H0", self.gold);
        self.beads(&[(0.0, -34.9), (4.1, -33.9), (8.1, -32.8)], 0.72, self.gold);
        self.whole("M0-27.9H6.4L5.9-25.7H0", self.gold);
        self.beads(&[(0.0, -26.8), (3.6, -26.8)], 0.52, self.robe);
        self.part("M14.8-35L16.1-32.2V-13H13.5V-32.2Z", Color::WHITE);
        self.frame.stroke(path::parse("M14.8-32V-13"), self.ink, 0.16);
        self.part("M10.8-14.2Q14.8-12.4 18.8-14.2V-12.6Q14.8-10.9 10.8-12.6Z", self.gold);
        self.shape(path::of(Circle::new((14.8, -6.6), 1.05)), self.gold);
        self.hand();
    }

    /// Long hair, a low tiara, pearls and a rose.
    fn queen(&mut self) {
        self.whole(
            "M0-29.6C5-29.6 7.4-26.4 7.4-22.4C7.4-19.4 10-18 9.6-15C9.4-13.4 10.6-12.6 10-11H0",
            self.gold,
        );
        self.strokes("M6-24C6-19.6 8.4-18 8-14.6M4.6-19C5.6-17.4 6.6-16.4 6.2-14", self.ink, 0.18);
        self.whole("M0-13.6H6.4C12.6-13.6 17-11 18 0H0", self.robe);
        self.stars(&[(9.4, -4.2), (13.0, -3.6), (10.4, -8.6), (16.0, -4.8)]);
        self.whole("M0-10H6.4L4.6 0H0", self.lining);
        self.strokes("M-3.4-6.8L3-3.6M-3-3.6L2.6-1", self.gold, 0.3);
        self.whole("M0-13.6H8.8C8.4-8.6 4.6-6 0-6", Color::WHITE);
        self.whole("M0-18H1.9V-15.4C2.4-14 4.6-13.8 6.8-13.6C6.2-10 3.4-8 0-8", self.skin);
        self.beads(&[(3.1, -13.6), (2.4, -12.5), (1.3, -11.8)], 0.55, Color::WHITE);
        self.whole("M0-12.2L1-10.8L0-9.2", self.robe);
        self.whole("M0-27.6H4.4V-22C4.4-18.8 2.2-16.2 0-16.2", self.skin);
        self.pair("M0-29.4C4-29.4 5.9-26.4 5.2-21.6C4.6-24.6 2.2-25.4 0-27.4Z", self.gold);
        self.eyes_and_nose();
        self.strokes("M3.4-23L4-23.4", self.ink, 0.2);
        self.lips(1.35, if self.robe == self.gold { self.ink } else { Color([184, 28, 42]) });
        self.beads(&[(4.7, -19.9)], 0.6, Color::WHITE);
        self.whole("M0-33.8Q.8-31 2-30.6Q3-31 3.4-32.6Q3.8-30.2 4.8-29.8Q5.8-29.8 6.6-30.8L5.2-27.2Q2.8-28.8 0-28.8", self.robe);
        self.beads(&[(0.0, -34.3), (3.5, -33.1), (6.9, -31.2)], 0.7, Color::WHITE);
        self.frame.stroke(path::parse("M14.8-5.6C14.4-12 15.6-18 14.8-25"), self.ink, 0.45);
        self.part("M15-15.4C15.4-18 16.8-19.4 18.8-19.6C18.6-17.2 17.2-15.8 15-15.4ZM15-18.4C13-18.6 11.6-20 11.4-22C13.4-21.8 14.8-20.6 15-18.4Z", self.lining);
        let rose = Point::new(14.8, -26.6);
        for petal in 0..5 {
            self.shape(
                path::of(Circle::new(path::around(rose, 2.0, f64::from(petal) / 5.0), 1.6)),
                self.robe,
            );
        }
        self.shape(path::of(Circle::new(rose, 1.35)), self.gold);
        self.hand();
    }

    /// No crown, but a feathered cap, a ruff, a striped doublet and a halberd.
    fn jack(&mut self) {
        self.whole("M0-15H5C11.6-14.6 17-12 18 0H0", self.robe);
        self.pair("M9.4-14.1C13.6-13 17.2-9.6 18 0H10.6Q11.2-8 9.4-14.1Z", self.lining);
        self.strokes("M11.8-12.8Q13.4-7 13 0M14.4-10.6Q15.8-6 15.6 0", self.gold, 0.55);
        self.whole("M0-14H1.5V0H0", self.gold);
        self.beads(&[(0.0, -9.8), (0.0, -7.6), (0.0, -5.4)], 0.45, self.ink);
        self.stars(&[(4.4, -8.8), (7.8, -10.2), (7.8, -6.0), (5.2, -3.8)]);
        self.whole("M0-27H5.6C6.8-24.4 6.6-21.6 7.6-19.4C7.4-17.6 5.4-17.2 3.6-17.8H0", self.gold);
        self.strokes("M5.4-24.6Q5.5-21 6.3-19.2", self.ink, 0.18);
        self.whole(
            "M0-17H3.6Q6.6-17 6.8-14.8Q6.6-13 4.8-13.4Q4.4-11.6 2.6-12.4Q1.6-10.8 0-11.8",
            Color::WHITE,
        );
        self.strokes("M2.8-15.6L4.8-13.4M1.5-15.2L2.6-12.4M0-15V-11.8", self.ink, 0.18);
        self.whole("M0-27H4.5V-21.4C4.5-18.4 2.4-16 0-16", self.skin);
        self.eyes_and_nose();
        self.frame.stroke(path::parse("M-1.4-18.7Q0-17.9 1.4-18.7"), self.ink, 0.28);
        self.part("M2.4-28.6C1.6-33 5.4-36 11-35.4C9.8-34.6 10.2-33.8 9-33.4C9-32.2 8.2-31.8 7.2-31.6C6.8-30 5-28.8 2.4-28.6Z", Color::WHITE);
        self.part(
            "M-5.4-26.4C-9.6-27-9.4-31-4.6-32C-.6-32.8 4.6-31.4 6.4-29.2C7.2-28 6.6-26.8 5.4-26.4Z",
            self.robe,
        );
        self.frame.stroke(path::parse("M4.6-30.8Q6-33.6 9.4-34.8"), self.ink, 0.18);
        self.whole("M0-27.8Q3-27.8 5.7-27.2V-25.3Q3-25.9 0-25.9", self.lining);
        self.shape(path::of(Circle::new((3.9, -27.6), 1.1)), self.gold);
        self.part("M14.3-30H15.3V-1H14.3Z", self.gold);
        self.part("M14.8-35.6L16-31.4L14.8-29.4L13.6-31.4ZM15.3-27.4Q17-27.6 18-29.6Q19.8-26 18-22.4Q17-24.4 15.3-24.6ZM14.3-27L11.4-26L14.3-25Z", Color::WHITE);
        self.hand();
    }
}

fn mirrored(mut right: BezPath) -> BezPath {
    right.extend(Affine::FLIP_X * &right);
    right
}
