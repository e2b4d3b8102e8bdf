//! A printer with known faults prints the test sheet; what the sheet says must cancel them.

use crate::printing::{marks_on, through_paper};
use crate::support::pdf::{self, Page, Word};
use crate::support::{Shell, assert_near, seeded};
use itertools::Itertools;
use kurbo::{Affine, ParamCurve, PathSeg, Point};
use proptest::prelude::*;

fn segments(page: &Page) -> Vec<PathSeg> {
    page.marks.iter().flat_map(|mark| mark.path.segments()).collect()
}

fn least<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> f64) -> T {
    items.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap()
}

fn label(page: &Page, near: Point) -> &Word {
    least(page.words.iter(), |word| word.ink.center().distance(near))
}

/// The labels of the bars that measure 127 mm on the print, across and down.
fn read_scale(front: &Page, printed: Affine) -> Vec<String> {
    let bars = front
        .marks
        .iter()
        .filter(|mark| mark.path.segments().count() == 4)
        .map(|mark| mark.path.segments().collect_vec())
        .collect_vec();
    let read = |across: bool| {
        let set =
            bars.iter().filter(|bar| ((bar[0].start().y - bar[0].end().y).abs() < 0.01) == across);
        let bar = least(set, |bar| {
            ((printed * bar[0].start()).distance(printed * bar[1].end()) - 127.0).abs()
        });
        label(front, bar[0].end().midpoint(bar[1].start())).text.clone()
    };
    vec![read(true), read(false)]
}

/// Where the cross lies on the grid, to the nearest half. `seen` takes the front into the back's own coordinates.
fn read_offset(front: &Page, back: &Page, seen: Affine) -> Vec<String> {
    let cross = seen * segments(front)[0].eval(0.5);
    let read = |along: fn(Point) -> f64| {
        let leaders = back.marks.iter().map(|mark| mark.path.segments().collect_vec());
        let lines = leaders.filter(|line| {
            line.len() == 2 && (along(line[0].start()) - along(line[0].end())).abs() < 0.01
        });
        let line = least(lines, |line| (along(line[0].start()) - along(cross)).abs());
        let value: f64 = label(back, line[1].end()).text.replace('−', "-").parse().unwrap();
        format!("{:+}mm", value + ((along(cross) - along(line[0].start())) * 2.0).round() / 2.0)
    };
    vec![read(|point| point.x), read(|point| point.y)]
}

/// The label of the line that runs most nearly with the ruling behind it.
fn read_rotation(front: &Page, back: &Page, seen: Affine) -> String {
    let is_long = |line: &PathSeg| (line.start().distance(line.end()) - 150.0).abs() < 0.01;
    let ruling = segments(front).into_iter().filter(is_long).map(|line| seen * line).collect_vec();
    let slope = |line: &PathSeg| (line.end().y - line.start().y) / (line.end().x - line.start().x);
    let line = least(segments(back).into_iter().filter(is_long), |line| {
        (slope(line) - slope(&ruling[0])).abs()
    });
    assert!(
        ruling.iter().any(|rule| (rule.eval(0.5).y - line.eval(0.5).y).abs() < 4.0),
        "the ruling is behind the line"
    );
    least(back.words.iter().filter(|word| word.text.ends_with('°')), |word| {
        (word.ink.center().y - line.end().y).abs()
    })
    .text
    .clone()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn typing_in_what_the_sheet_says_puts_the_backs_behind_the_fronts(
        shift in (-4.0..4.0, -4.0..4.0),
        degrees in -0.8..0.8_f64,
        (across, down) in (0.985..1.015, 0.985..1.015),
        sides in "long-edge|short-edge",
        paper in "a4|letter|a4-landscape",
    ) {
        let shell = Shell::new();
        shell.ok(&format!("calibrate --paper {paper} --sides {sides}"));
        let sheet = pdf::read(shell.read("output/calibration.pdf"));
        let (page, center) = (sheet[0].size.to_rect(), sheet[0].size.to_rect().center());
        prop_assert!(sheet.iter().all(|side| page.inset(-7.0).contains_rect(side.ink().unwrap())));
        let on_front = Affine::translate(center.to_vec2()) * Affine::scale_non_uniform(across, down) * Affine::translate(-center.to_vec2());
        let on_back = through_paper(&sheet[0], &sides) * Affine::translate(shift) * Affine::rotate_about(degrees.to_radians(), center) * on_front;
        let seen = on_back.inverse() * on_front;
        shell.write("deck.toml", format!(
            "[calculator]\n[print]\npaper = '{paper}'\nsides = '{sides}'\nscale = {:?}\nback_offset = {:?}\nback_rotation = '{}'",
            read_scale(&sheet[0], on_front), read_offset(&sheet[0], &sheet[1], seen), read_rotation(&sheet[0], &sheet[1], seen),
        ));
        let built = shell.build("deck --set parts=cards");
        for (front, back) in built.fronts("cards").into_iter().zip(built.cards.iter().filter(|card| card.side == "back")) {
            let (border, ground) = (marks_on(&built, front)[0].ink, marks_on(&built, back)[0].ink);
            assert_near((on_front * border.center()).distance(on_back * ground.center()), 0.0, 0.5);
            assert_near(on_front.transform_rect_bbox(front.trim()).size().max_side(), 88.9, 0.15);
        }
        prop_assert!(built.pages.iter().all(|side| page.inset(-6.99).contains_rect(side.ink().unwrap())));
    }
}
