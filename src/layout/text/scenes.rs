//! The effect as a strip of pictures, with what is said and thought in bubbles.

use super::flow::Flow;
use crate::document::{Bubble, Scene};
use crate::draw::{Align, Color, Frame, Point, Rect, Size, path};
use crate::layout::designer::{Drawing, Style};
use crate::layout::scale::block;
use kurbo::{Circle, Insets};

/// In ems: between scenes, inside one, and above its caption.
const GAP: f64 = 0.8;
const PADDING: f64 = 0.7;
const ABOVE_CAPTION: f64 = 0.45;
/// A scene has at least so many ems, or they go one beneath another.
const NARROWEST: f64 = 10.0;
/// In ems: round a bubble's words, the length of its tail, and the least that it leaves for the cards.
const BUBBLE_PADDING: Size = Size::new(0.8, 0.35);
const TAIL: f64 = 0.75;
const LEAST_FOR_CARDS: f64 = 5.0;

impl Flow<'_> {
    pub fn scenes(&self, scenes: &[Scene], width: f64) -> Option<Drawing> {
        let gap = GAP * self.em;
        let share = (width + gap) / scenes.len() as f64 - gap;
        if share >= NARROWEST * self.em {
            return self.scenes_abreast(scenes, share);
        }
        let mut drawing = Drawing::default();
        for scene in scenes.chunks(1) {
            drawing.append(0.0, gap, self.scenes_abreast(scene, width)?);
        }
        Some(drawing)
    }

    fn scenes_abreast(&self, scenes: &[Scene], width: f64) -> Option<Drawing> {
        let em = self.em;
        let inner_width = width - 2.0 * PADDING * em;
        let mut bubbles = Vec::new();
        let mut height = self.gap(block::SCENE_HEIGHT).min(width);
        for scene in scenes {
            let bubble = match &scene.bubble {
                Some(bubble) => Some(self.bubble(bubble, inner_width)?),
                None => None,
            };
            let taken = bubble.as_ref().map_or(0.0, |(_, bubble)| bubble.height);
            height = height.max(taken + (LEAST_FOR_CARDS + 2.0 * PADDING) * em);
            bubbles.push(bubble);
        }
        let mut drawing = Drawing::default();
        for (index, (scene, bubble)) in scenes.iter().zip(bubbles).enumerate() {
            let mut picture = self.scene(scene, bubble, Size::new(width, height))?;
            let caption = self.text(&scene.caption, self.body(), width, Align::Center)?;
            picture.append(0.0, ABOVE_CAPTION * em, caption);
            drawing.height = drawing.height.max(picture.height);
            drawing.frame.place((index as f64 * (width + GAP * em), 0.0), picture.frame);
        }
        Some(drawing)
    }

    /// The bubble goes above the cards or beside them, whichever leaves them larger.
    fn scene(&self, scene: &Scene, bubble: Option<(f64, Drawing)>, size: Size) -> Option<Drawing> {
        let mut frame = Frame::default();
        self.panel(&mut frame, size.to_rect(), self.accent);
        let row = self.arrange(&scene.groups)?;
        let mut room = size.to_rect().inset(-PADDING * self.em);
        if let Some((width, bubble)) = bubble {
            let below = room - Insets::new(0.0, bubble.height, 0.0, 0.0);
            let beside = room - Insets::new(0.0, 0.0, width + PADDING * self.em, 0.0);
            let scale = |room: Rect| self.scale_within(&row, room.size());
            let is_beside = scale(beside) > 1.1 * scale(below);
            let left = if is_beside { room.x1 - width } else { room.center().x - width / 2.0 };
            frame.place((left, room.y0), bubble.frame);
            room = if is_beside { beside } else { below };
        }
        let largest = self.props?.scale_for(block::LARGEST_PROP * self.em);
        let scale = self.scale_within(&row, room.size()).min(largest);
        let cards = self.figure_row(&row, scale, room.width())?;
        frame.place((room.x0, room.center().y - cards.height / 2.0), cards.frame);
        Some(Drawing { frame, height: size.height })
    }

    /// With its width, which is no more than `room`.
    fn bubble(&self, bubble: &Bubble, room: f64) -> Option<(f64, Drawing)> {
        let em = self.em;
        let (Bubble::Speech(words) | Bubble::Thought(words)) = bubble;
        let style = Style { size: block::BUBBLE * em, ..self.speech() };
        let padding = BUBBLE_PADDING * em;
        let width = (self.designer.natural_width(words, style) + 0.1)
            .max(2.0 * em)
            .min(room - 2.0 * padding.width);
        let words = self.text(words, style, width, Align::Center)?;
        let body = (Size::new(width, words.height) + 2.0 * padding).to_rect();
        let line = 0.07 * em;
        let below = |across: f64, down: f64| Point::new(across * em, body.y1 + down * em);
        let mut frame = Frame::default();
        match bubble {
            Bubble::Speech(_) => {
                frame.outlined(path::rounded(body, 0.7 * em), Color::WHITE, self.accent, line);
                let tail = [below(1.3, 0.0), below(1.1, TAIL), below(2.2, 0.0)];
                // The tail's white opens the outline above it.
                let opening = [below(2.2, -0.1), below(1.3, -0.1)];
                frame.fill(path::polygon(tail.into_iter().chain(opening)), Color::WHITE);
                frame.stroke(path::polyline(tail), self.accent, line);
            }
            Bubble::Thought(_) => {
                let cloud = path::rounded(body, body.size().min_side() / 2.0);
                frame.outlined(cloud, Color::WHITE, self.accent, line);
                for (center, radius) in [(below(0.9, 0.3), 0.24), (below(0.45, 0.72), 0.13)] {
                    frame.outlined(
                        Circle::new(center, radius * em),
                        Color::WHITE,
                        self.accent,
                        line,
                    );
                }
            }
        }
        frame.place(padding.to_vec2(), words.frame);
        Some((body.width(), Drawing { frame, height: body.height() + (TAIL + 0.35) * em }))
    }
}
