//! Cut files, and what can be made from them: window cards and boxes.

use crate::printing::assert_same;
use crate::support::{Built, Shell, assert_near, assert_says};
use itertools::Itertools;
use kurbo::{Affine, BezPath, Line, ParamCurve, PathEl, Point, Rect, Shape};
use resvg::usvg::roxmltree::Document;

/// The outlines and the folds of a cut file, in millimetres.
fn read_cuts(svg: &str) -> (Vec<BezPath>, Vec<Line>) {
    let xml = Document::parse(svg).unwrap();
    let root = xml.root_element();
    let width: f64 = root.attribute("width").unwrap().strip_suffix("mm").unwrap().parse().unwrap();
    let points: f64 =
        root.attribute("viewBox").unwrap().split(' ').nth(2).unwrap().parse().unwrap();
    assert_near(points / width, 72.0 / 25.4, 1e-4);
    let stroked = |color: &str| {
        let paths = root.children().filter(|node| node.attribute("stroke") == Some(color));
        paths
            .map(|path| {
                Affine::scale(width / points)
                    * BezPath::from_svg(path.attribute("d").unwrap()).unwrap()
            })
            .collect_vec()
    };
    let (outlines, folds) = (stroked("#ff0000"), stroked("#0000ff"));
    assert!(
        !svg.contains("transform")
            && xml.descendants().filter(|node| node.is_element()).count()
                == 1 + outlines.len() + folds.len()
    );
    assert!(outlines.iter().all(|outline| outline.elements().last() == Some(&PathEl::ClosePath)));
    (
        outlines,
        folds
            .iter()
            .flat_map(BezPath::segments)
            .map(|fold| Line::new(fold.start(), fold.end()))
            .collect(),
    )
}

fn cuts_of(shell: &Shell, built: &Built, sheet: usize) -> (Vec<BezPath>, Vec<Line>) {
    read_cuts(&shell.text(&built.files[sheet].path))
}

#[test]
fn a_cut_file_for_each_sheet_is_in_register_with_the_print() {
    let shell = Shell::new();
    let built = shell.build(
        "bracelet --set print.cut_file=svg --set print.sides=long-edge --set print.gutter=2mm",
    );
    assert_eq!(built.paths()[1..], ["output/bracelet-cut-01.svg", "output/bracelet-cut-03.svg"]);
    let outlines = (1..=2).flat_map(|sheet| cuts_of(&shell, &built, sheet).0).collect_vec();
    for (outline, card) in
        outlines.iter().zip_eq(built.cards.iter().filter(|card| card.side == "front"))
    {
        assert_same(outline.bounding_box(), card.trim(), 0.002);
        assert_near(
            card.trim().area() - outline.area().abs(),
            9.0 * (4.0 - std::f64::consts::PI),
            0.1,
        );
    }
    let built = shell.build("calculator --set print.cut_file=svg --set print.sides=fold");
    let (outlines, folds) = cuts_of(&shell, &built, 1);
    for ((outline, fold), (front, back)) in
        outlines.iter().zip_eq(folds).zip(built.cards.iter().tuples())
    {
        assert_same(outline.bounding_box(), front.trim().union(back.trim()), 0.002);
        assert_same(fold.bounding_box(), Rect { x0: front.trim().x1, ..front.trim() }, 0.002);
    }
}

#[test]
fn stacked_window_cards_show_one_number() {
    for (settings, low, high) in [
        ("", 1, 63),
        ("--set calculator.range=1-20", 1, 20),
        ("--set calculator.range=0-100 --set card.size=a5 --paper a3", 0, 100),
        ("--set calculator.range=33-44", 33, 44),
    ] {
        let shell = Shell::new();
        let built =
            shell.build(&format!("windows --set parts=cards --set print.cut_file=svg {settings}"));
        let (base, cards) = built.cards.split_last().unwrap();
        let numbers = crate::calculator::grid_on(&built, base);
        let holes = |card: &crate::support::Card| {
            let inside =
                cuts_of(&shell, &built, card.page).0.into_iter().map(|hole| hole.bounding_box());
            let holes =
                inside.filter(|&hole| card.trim().inset(-1.0).contains_rect(hole)).collect_vec();
            assert!(
                holes.iter().all(|&hole| card.trim().inset(-6.0).contains_rect(hole)),
                "the rim is strong"
            );
            assert!(
                holes.iter().array_combinations().all(|[a, b]| !a.inset(4.0).overlaps(*b)),
                "the webs are strong"
            );
            let page = &built.pages[card.page - 1];
            assert!(
                holes.iter().all(|hole| page.words.iter().all(|word| !word.ink.overlaps(*hole)))
            );
            assert!(holes.iter().all(|hole| {
                page.marks.iter().any(|mark| {
                    mark.path.bounding_box().inset(0.01).contains_rect(*hole)
                        && mark.ink.area() < hole.area() * 1.1
                })
            }));
            holes.into_iter().map(|hole| card.upright().transform_rect_bbox(hole)).collect_vec()
        };
        let stack = cards
            .iter()
            .map(|card| (crate::calculator::numbers_on(&built, card), holes(card)))
            .collect_vec();
        for number in low..=high {
            let laid = |(shown, holes): &(Vec<i64>, Vec<Rect>)| {
                let turn = Affine::scale(if shown.contains(&number) { 1.0 } else { -1.0 });
                holes.iter().map(|&hole| turn.transform_rect_bbox(hole)).collect_vec()
            };
            let laid = stack.iter().map(laid).collect_vec();
            let seen = |test: fn(&Rect, Rect) -> bool| {
                let open = numbers.iter().filter(|word| {
                    laid.iter()
                        .all(|holes| holes.iter().any(|hole| test(hole, word.ink.inset(0.5))))
                });
                open.filter_map(|word| word.number()).collect_vec()
            };
            assert_eq!(
                (seen(Rect::contains_rect), seen(Rect::overlaps)),
                (vec![number], vec![number])
            );
        }
    }
    assert_says(
        &Shell::new().refusal("build windows --set card.size=mini"),
        &["too small", "holds them"],
    );
}

/// The box's sheet: its outline, and where its upright and level folds are.
fn net(arguments: &str) -> (BezPath, Vec<Line>, Vec<Line>) {
    let shell = Shell::new();
    let built = shell.build(&format!("{arguments} --set parts=box --set print.cut_file=svg"));
    let (mut outlines, folds) = cuts_of(&shell, &built, 1);
    let outline = outlines.pop().unwrap();
    let printed = |dashed| {
        built.pages[0]
            .marks
            .iter()
            .filter(|mark| mark.stroked && mark.dashed == dashed)
            .map(|mark| mark.path.bounding_box())
            .collect_vec()
    };
    assert!(
        printed(false).iter().any(|line| (line.area() - outline.bounding_box().area()).abs() < 1.0)
    );
    assert_same(
        printed(true)[0],
        folds.iter().fold(folds[0].bounding_box(), |all, fold| all.union(fold.bounding_box())),
        0.01,
    );
    let (upright, level) = folds.into_iter().partition(|fold| (fold.p0.x - fold.p1.x).abs() < 0.01);
    (outline, upright, level)
}

fn places(folds: &[Line], along: fn(&Line) -> f64) -> Vec<f64> {
    folds
        .iter()
        .map(along)
        .sorted_by(f64::total_cmp)
        .dedup_by(|a, b| (a - b).abs() < 0.01)
        .collect()
}

#[test]
fn the_panels_of_a_tuck_box_meet_and_the_deck_fits() {
    let decks = [
        ("five-card", (63.5, 88.9), 52.0 * 0.3),
        ("de-bruijn --set card.size=mini --set card.thickness=0.15mm", (44.45, 63.5), 4.8),
        ("five-card-124 --paper a3", (63.5, 88.9), 37.2),
    ];
    for (deck, (width, height), thickness) in decks {
        let (outline, upright, level) = net(deck);
        let (xs, ys, whole) = (
            places(&upright, |fold| fold.p0.x),
            places(&level, |fold| fold.p0.y),
            outline.bounding_box(),
        );
        let [rear, left, front, right] =
            [xs[1] - xs[0], xs[2] - xs[1], xs[3] - xs[2], whole.x1 - xs[3]];
        let [top, wall, bottom] = [ys[1] - ys[0], ys[2] - ys[1], ys[3] - ys[2]];
        assert_near(rear, front, 0.01);
        [right, top, bottom].into_iter().for_each(|depth| assert_near(depth, left, 0.01));
        [(front, width), (wall, height), (left, thickness)]
            .into_iter()
            .for_each(|(inside, deck)| assert_near(inside - deck, 1.5, 0.6));
        assert!((3.0..left).contains(&(xs[0] - whole.x0)), "the glue tab hides behind a side");
        assert!((8.0..wall / 2.0).contains(&(ys[0] - whole.y0)), "the tongue holds");
        let panels =
            [Rect::new(xs[0], ys[1] + 4.0, whole.x1, ys[2]), Rect::new(xs[0], ys[0], xs[1], ys[3])];
        assert!(panels.iter().flat_map(|panel| panel.inset(-0.01).path_segments(0.1)).all(|side| (0..20).all(|step| outline.contains(side.eval(f64::from(step) / 20.0)))));
    }
    assert_says(
        &Shell::new().refusal("build five-card --set parts=box --set card.size=a5"),
        &["too large", "makes it fit"],
    );
}

#[test]
fn a_thin_deck_gets_an_envelope_that_closes_round_it() {
    let (outline, upright, level) = net("calculator");
    let (xs, ys, whole) = (
        places(&upright, |fold| fold.p0.x),
        places(&level, |fold| fold.p0.y),
        outline.bounding_box(),
    );
    assert_eq!((xs.len(), ys.len()), (2, 2));
    assert_near(whole.x1 - xs[1], xs[1] - xs[0], 0.01);
    assert!(xs[1] - xs[0] > 63.5 + 1.8 && ys[1] - ys[0] > 88.9 + 1.8);
    let (middle, beyond) = (Point::new(xs[0].midpoint(xs[1]), ys[0].midpoint(ys[1])), 6.0);
    assert!(
        [(xs[0] - beyond, middle.y), (middle.x, ys[0] - beyond), (middle.x, ys[1] + beyond)]
            .into_iter()
            .all(|flap| outline.contains(flap.into()))
    );
}

#[test]
fn envelopes_share_a_sheet_and_its_cut_file() {
    let shell = Shell::new();
    let built = shell.build("calculator --copies 3 --set parts=box --set print.cut_file=svg");
    assert_eq!(built.pages.len(), 2);
    let [first, second] = &cuts_of(&shell, &built, 1).0[..] else { panic!("two are not cut") };
    assert!(!first.bounding_box().overlaps(second.bounding_box()));
    assert_eq!(cuts_of(&shell, &built, 2).0.len(), 1);
}

#[test]
fn a_machine_cut_box_has_bleed_and_no_printed_lines() {
    let shell = Shell::new();
    shell.write("cream.toml", "colors.paper = '#fff8e0'");
    let built = shell.build("five-card --set parts=box --set card.theme=cream.toml --set print.bleed=2mm --set print.marks=none --set print.cut_file=svg");
    let outline = cuts_of(&shell, &built, 1).0[0].bounding_box();
    assert_same(
        built.pages[0].marks.iter().find(|mark| mark.stroked).unwrap().ink,
        outline.inset(2.0),
        0.05,
    );
    assert!(built.pages[0].marks.iter().all(|mark| !mark.dashed && mark.color != [70; 3]));
}
