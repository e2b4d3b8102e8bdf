//! The ways in which card printing goes wrong, each measured in the finished file.

use crate::support::pdf::{self, Mark, Page};
use crate::support::{Built, Card, Shell, assert_near, assert_says};
use itertools::Itertools;
use kurbo::{Affine, ParamCurve, Point, Rect, Shape, Vec2};

#[track_caller]
pub fn assert_same(a: Rect, b: Rect, tolerance: f64) {
    let apart = [a.x0 - b.x0, a.y0 - b.y0, a.x1 - b.x1, a.y1 - b.y1];
    assert!(apart.iter().all(|gap| gap.abs() <= tolerance), "{a:?} is not {b:?}");
}

/// From a point on the back, as it is viewed, to the point of the front that it lies behind.
pub fn through_paper(page: &Page, sides: &str) -> Affine {
    let turns_sideways = (page.size.width < page.size.height) == (sides == "long-edge");
    Affine::reflect(
        page.size.to_rect().center(),
        if turns_sideways { (0.0, 1.0) } else { (1.0, 0.0) },
    )
}

pub fn marks_on<'a>(built: &'a Built, card: &Card) -> Vec<&'a Mark> {
    built.pages[card.page - 1]
        .marks
        .iter()
        .filter(|mark| card.trim().contains_rect(mark.ink))
        .collect()
}

/// A back with a red patch at its top, so that a reader can tell which way up it is.
const ONE_WAY_BACK: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>\
    <path fill='#00f' d='M0 0H100V100H0Z'/><path fill='#f00' d='M45 20H55V30H45Z'/></svg>";

fn one_way(arguments: &str) -> Built {
    let shell = Shell::new();
    shell.write("back.svg", ONE_WAY_BACK);
    shell.build(&format!("{arguments} --set card.back=back.svg"))
}

fn top_of_back(page: &Page, trim: Rect) -> Vec2 {
    let patch = page
        .marks
        .iter()
        .find(|mark| mark.color == [255, 0, 0] && trim.contains_rect(mark.ink))
        .unwrap();
    (patch.ink.center() - trim.center()).normalize()
}

fn top_of_front(built: &Built, card: &Card) -> Vec2 {
    let first = built.pages[card.page - 1]
        .words
        .iter()
        .find(|word| card.trim().contains_rect(word.ink))
        .unwrap();
    Vec2::new(first.direction.y, -first.direction.x)
}

fn turned(transform: Affine, direction: Vec2) -> Vec2 {
    transform * direction.to_point() - transform * Point::ZERO
}

#[test]
fn each_back_lies_behind_its_own_front_the_right_way_up() {
    let mut rotations = Vec::new();
    let decks = [
        "calculator --copies 2 --set calculator.range=1-31",
        "set --set parts=cards,cheat-sheet --set set.values=1,2,4,8 --copies 4",
    ];
    for ((deck, sides), paper) in decks
        .into_iter()
        .cartesian_product(["long-edge", "short-edge"])
        .cartesian_product(["a4", "letter-landscape", "avery-5388"])
    {
        let built = one_way(&format!("{deck} --paper {paper} --set print.sides={sides}"));
        for front in built.cards.iter().filter(|card| card.side == "front") {
            let is_its_back = |back: &&Card| {
                back.side == "back"
                    && (&back.part, back.copy, back.index) == (&front.part, front.copy, front.index)
            };
            let back = built.cards.iter().filter(is_its_back).exactly_one().unwrap();
            assert_eq!((front.page % 2, back.page), (1, front.page + 1));
            let (page, through) =
                (&built.pages[back.page - 1], through_paper(&built.pages[0], sides));
            assert_same(through.transform_rect_bbox(back.trim()), front.trim(), 0.01);
            assert_near(
                turned(through, top_of_back(page, back.trim())).dot(top_of_front(&built, front)),
                1.0,
                1e-3,
            );
            rotations.push(back.rotation);
        }
        // The cheat sheet has a blank back, and the backs have no marks.
        assert!(built.pages.len().is_multiple_of(2) && built.pages.last().unwrap().ink().is_none());
        assert!(
            built
                .pages
                .iter()
                .skip(1)
                .step_by(2)
                .all(|back| back.marks.iter().all(|mark| !mark.stroked))
        );
    }
    assert_eq!(rotations.into_iter().unique().sorted().collect_vec(), [0, 90, 180, 270]);
}

#[test]
fn the_viewer_is_told_the_flip_edge_and_the_back_is_stored_once() {
    let shell = Shell::new();
    let pdf = |sides: &str, copies: u8| {
        shell.pdf_of(format!("copies = {copies}\n[set]\n[print]\nsides = '{sides}'"))
    };
    for (sides, hint) in [
        ("long-edge", "DuplexFlipLongEdge"),
        ("short-edge", "DuplexFlipShortEdge"),
        ("fold", "Simplex"),
    ] {
        assert_eq!(
            crate::formats::names_under(pdf(sides, 1), &["ViewerPreferences", "Duplex"]),
            [hint]
        );
    }
    assert!(pdf("long-edge", 40).len() - pdf("long-edge", 20).len() < 20 * 1000);
}

#[test]
fn a_folded_back_comes_behind_its_front() {
    for deck in ["calculator", "bracelet --set parts=cards"] {
        let built = one_way(&format!("{deck} --set print.sides=fold"));
        for (front, back) in built.cards.iter().tuples() {
            assert_eq!(
                (&*front.side, &*back.side, front.page, front.index),
                ("front", "back", back.page, back.index)
            );
            let crease = front.trim().inset(1e-3).intersect(back.trim());
            assert!(crease.size().min_side() < 0.01 && crease.size().max_side() > 60.0);
            let fold = Affine::reflect(
                crease.center(),
                if crease.width() < 0.01 { (0.0, 1.0) } else { (1.0, 0.0) },
            );
            assert_same(fold.transform_rect_bbox(back.trim()), front.trim(), 0.01);
            assert_near(
                turned(fold, top_of_back(&built.pages[back.page - 1], back.trim()))
                    .dot(top_of_front(&built, front)),
                1.0,
                1e-3,
            );
        }
    }
}

#[test]
fn built_in_backs_are_the_same_upside_down() {
    let shell = Shell::new();
    for theme in ["classic", "plain", "cracker", "playroom"] {
        shell.ok(&format!("build set --paper card --set print.sides=long-edge --set card.theme={theme} --set card.back_text=Maya"));
        let back = pdf::render(shell.read("output/set.pdf"), 1, 144.0);
        crate::formats::assert_alike(&back, &image::imageops::rotate180(&back));
    }
}

#[test]
fn bleed_extends_the_artwork_and_never_covers_a_neighbour() {
    for (settings, reach) in [
        ("", 3.0),
        ("--set print.gutter=1mm", 3.0),
        ("--set print.gutter=10mm", 3.0),
        ("--paper avery-c32011", 0.0),
    ] {
        let built = one_way(&format!(
            "calculator --set print.sides=long-edge --set print.bleed=3mm {settings}"
        ));
        let backs = built.cards.iter().filter(|card| card.page == 2).collect_vec();
        let grounds =
            built.pages[1].marks.iter().filter(|mark| mark.color == [0, 0, 255]).collect_vec();
        assert_eq!(grounds.len(), backs.len());
        for ((index, ground), (other, back)) in
            grounds.iter().enumerate().cartesian_product(backs.iter().enumerate())
        {
            match index == other {
                true => assert!(ground.ink.inset(0.01).contains_rect(back.trim().inset(reach))),
                false => assert!(!ground.ink.inset(-0.01).overlaps(back.trim())),
            }
        }
    }
}

#[test]
fn crop_marks_outlast_the_first_cut_and_stay_off_the_cards() {
    let built = Shell::new()
        .build("calculator --set parts=cards --set calculator.range=1-31 --set print.gutter=4mm");
    let hairlines = built.pages[0]
        .marks
        .iter()
        .filter(|mark| mark.stroked && mark.ink.width() > 150.0)
        .collect_vec();
    let [ticks, crosses] = &hairlines[..] else { panic!("there are ticks and crosses") };
    let block =
        built.cards.iter().fold(built.cards[0].trim(), |block, card| block.union(card.trim()));
    assert!(ticks.path.segments().all(|tick| !tick.bounding_box().overlaps(block)));
    for trim in built.cards.iter().map(Card::trim) {
        for corner in trim.path_segments(0.1).map(|side| side.start()) {
            let arms = crosses.path.segments().filter(|arm| arm.eval(0.5).distance(corner) < 0.01);
            assert_eq!(
                arms.map(|arm| (arm.start().distance(arm.end()) * 100.0).round()).collect_vec(),
                [300.0; 2]
            );
            let in_line = |along: fn(Point) -> f64| {
                ticks
                    .path
                    .segments()
                    .filter(|tick| (along(tick.start()) - along(corner)).abs() < 0.01)
                    .count()
            };
            assert_eq!((in_line(|point| point.x), in_line(|point| point.y)), (2, 2));
        }
    }
}

#[test]
fn scissor_lines_are_light_grey_and_on_the_cut() {
    let shell = Shell::new();
    let grey = |marks: &str| {
        let built = shell.build(&format!("calculator --set print.marks={marks}"));
        let lines = built
            .pages
            .into_iter()
            .next()
            .unwrap()
            .marks
            .into_iter()
            .filter(|mark| mark.ink.height() > 200.0)
            .collect_vec();
        assert!(lines.iter().all(|line| line.color == [175; 3]));
        lines.into_iter().map(|line| line.path).collect_vec()
    };
    assert_eq!(grey("lines")[0].segments().count(), 3 + 5);
    assert_same(grey("outline")[0].bounding_box(), Rect::new(16.1, 21.5, 193.9, 275.5), 0.01);
    assert!(grey("none").is_empty());
}

#[test]
fn avery_cards_land_on_the_perforations() {
    let sheets = [
        ("avery-5371", 2, 10, (19.05, 12.7), (88.9, 50.8), (88.9, 50.8)),
        ("avery-5388", 1, 3, (44.45, 25.4), (127.0, 76.2), (127.0, 76.2)),
        ("avery-c32011", 2, 10, (15.0, 13.5), (95.0, 54.0), (85.0, 54.0)),
    ];
    for (paper, columns, count, origin, pitch, size) in sheets {
        let built = Shell::new()
            .build(&format!("calculator --copies 2 --paper {paper} --set card.size=tarot"));
        for (number, card) in built.cards.iter().enumerate() {
            let (row, column) = ((number % count / columns) as f64, (number % columns) as f64);
            let slot = Rect::from_origin_size(
                (origin.0 + column * pitch.0, origin.1 + row * pitch.1),
                size,
            );
            assert_eq!(card.page, number / count + 1);
            assert_same(card.trim(), slot, 0.001);
            if card.part != "cheat-card" {
                assert_same(marks_on(&built, card)[0].ink, slot.inset(-3.2), 0.01);
            }
        }
    }
}

#[test]
fn build_says_how_many_fit_and_its_advice_saves_paper() {
    let shell = Shell::new();
    let said = shell.ok("build bracelet --set print.sides=short-edge --paper letter");
    assert_says(&said, &["cards fit on a sheet", "Letter", "short edge"]);
    for deck in ["bracelet", "liar", "hundred"] {
        assert_says(&shell.ok(&format!("build {deck}")), &["9 cards on 1 sheet"]);
    }
    assert_says(&shell.build("bracelet").pages[0].text(), &["50 mm"]);
    assert_says(&said, &["margin = \"6mm\"", "marks = \"lines\"", "on 1 sheet, not 2"]);
    let advised = "build bracelet --paper letter --set print.margin=6mm --set print.marks=lines";
    assert_says(&shell.ok(advised), &["9 cards on 1 sheet"]);
    assert!(!shell.ok("build calculator").contains("save paper"));
    assert!(shell.build("calculator").cards.iter().all(|card| card.rotation == 0));
}

#[cfg(target_os = "linux")]
#[test]
fn fifty_thousand_copies_take_a_few_kilobytes_a_page() {
    let shell = Shell::new();
    let output = shell
        .limited("ulimit -d 500000", "build classroom --copies 50000 --set calculator.range=1-15");
    assert_says(&String::from_utf8(output.stdout).unwrap(), &["(50001 pages)"]);
}
