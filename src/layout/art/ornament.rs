//! Small decorative shapes.

use crate::core::card::Suit;
use crate::draw::{Affine, BezPath, Color, Frame, Point, Rect, path};
use kurbo::{Circle, Line};

/// A four-pointed star.
pub fn sparkle(center: impl Into<Point>, radius: f64) -> BezPath {
    path::placed(center, radius)
        * path::parse("M0-1Q.17-.17 1 0Q.17.17 0 1Q-.17.17-1 0Q-.17-.17 0-1Z")
}

pub fn star(center: Point, radius: f64) -> BezPath {
    let corner = |step: u8| {
        path::around(center, radius * [1.0, 0.48][usize::from(step % 2)], f64::from(step) / 10.0)
    };
    path::polygon((0..10).map(corner))
}

/// A suit's pip, two units high.
pub fn pip(suit: Suit) -> BezPath {
    path::parse(match suit {
        Suit::Diamonds => {
            "M0-1.04C.2-.66.48-.3.8 0C.48.3.2.66 0 1.04C-.2.66-.48.3-.8 0C-.48-.3-.2-.66 0-1.04Z"
        }
        Suit::Hearts => {
            "M0 1C.1.72.36.44.6.18C.8-.04.92-.24.92-.48C.92-.78.72-.96.48-.96C.24-.96.06-.8 0-.54\
             C-.06-.8-.24-.96-.48-.96C-.72-.96-.92-.78-.92-.48C-.92-.24-.8-.04-.6.18C-.36.44-.1.72 0 1Z"
        }
        Suit::Spades => {
            "M0-1C.12-.74.36-.52.58-.3C.76-.12.86.04.86.24C.86.5.68.66.47.66C.3.66.15.57.07.42\
             C.08.7.16.88.32 1H-.32C-.16.88-.08.7-.07.42C-.15.57-.3.66-.47.66C-.68.66-.86.5-.86.24\
             C-.86.04-.76-.12-.58-.3C-.36-.52-.12-.74 0-1Z"
        }
        Suit::Clubs => {
            "M0-1C.25-1 .43-.82.43-.58C.43-.42.34-.28.2-.12C.3-.18.41-.22.54-.22C.78-.22.95-.03.95.21\
             C.95.46.77.65.53.65C.32.65.16.54.07.36C.08.68.16.88.32 1H-.32C-.16.88-.08.68-.07.36\
             C-.16.54-.32.65-.53.65C-.77.65-.95.46-.95.21C-.95-.03-.78-.22-.54-.22C-.41-.22-.3-.18-.2-.12\
             C-.34-.28-.43-.42-.43-.58C-.43-.82-.25-1 0-1Z"
        }
    })
}

/// Two leaves and three berries; the leaves point right and down.
pub fn holly(frame: &mut Frame, transform: Affine, leaf: Color, berry: Color, paper: Color) {
    let blade = path::parse(
        "M.1 0Q.26-.04.32-.2Q.46-.1.6-.22Q.68-.08.86-.14Q.88-.03 1.05 0Q.88.03.86.14Q.68.08.6.22Q.46.1.32.2Q.26.04.1 0Z",
    );
    let unit = transform.determinant().abs().sqrt();
    for degrees in [0.0_f64, 90.0] {
        let turned = transform * Affine::rotate(degrees.to_radians());
        frame.outlined(turned * &blade, paper, paper, 0.16 * unit);
        frame.fill(turned * &blade, leaf);
        frame.stroke(turned * path::parse("M.2 0H.85"), paper, 0.03 * unit);
    }
    for center in [(-0.04, -0.04), (0.2, 0.05), (0.05, 0.2)] {
        frame.outlined(transform * path::of(Circle::new(center, 0.14)), berry, paper, 0.035 * unit);
    }
}

/// Diagonal lines that fill a rectangle, `pitch` apart across it, with one through its centre.
pub fn hatch(area: Rect, pitch: f64) -> BezPath {
    let center = area.center();
    let half = area.size().to_vec2() / 2.0;
    let count = ((half.x + half.y) / pitch) as i32;
    let diagonal = |step: i32| {
        let offset = f64::from(step) * pitch;
        let point = |y: f64| center + (offset + y, y);
        Line::new(point((-half.y).max(-half.x - offset)), point(half.y.min(half.x - offset)))
    };
    path::lines((-count..=count).map(diagonal))
}
