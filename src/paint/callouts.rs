//! Where labels stand: near what they point at, inside the view, and clear of each other.

use super::geometry::compass;
use super::{Point, Projection};

/// From the edge of a mark to its label, in pixels. The longer ones are for when the nearest places are taken.
const DISTANCES: [f64; 6] = [8.0, 18.0, 32.0, 50.0, 74.0, 104.0];
/// The least room between a label and a mark or another label.
const CLEARANCE: f64 = 4.0;

/// The cost of each flaw in a label's place, in the same unit as its distance from the mark: pixels.
const CLASH: f64 = 10_000.0;
const CROSSING: f64 = 300.0;
const HIDDEN_PIECE: f64 = 28.0;
const OFF_THE_BOARD: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    pub centre: Point,
    /// From the centre to the bottom right corner.
    pub half: Point,
}

impl Rectangle {
    pub fn between(first: Point, last: Point) -> Self {
        Self { centre: (first + last) * 0.5, half: (last - first) * 0.5 }
    }

    pub fn around(centre: Point, radius: f64) -> Self {
        Self { centre, half: Point::new(radius, radius) }
    }

    /// Whether the two overlap, or would if one were larger by `gap` on every side.
    pub fn meets(self, other: Self, gap: f64) -> bool {
        let apart = self.centre - other.centre;
        let reach = self.half + other.half;
        apart.x.abs() < reach.x + gap && apart.y.abs() < reach.y + gap
    }

    /// Moved as little as it takes to lie in `outer`.
    fn inside(self, outer: Self) -> Self {
        let offset = self.centre - outer.centre;
        let slack = outer.half - self.half;
        let limit = |offset: f64, slack: f64| offset.min(slack.max(0.0)).max(-slack.max(0.0));
        Self { centre: outer.centre + Point::new(limit(offset.x, slack.x), limit(offset.y, slack.y)), ..self }
    }

    /// The point of a pill's middle line that is nearest to `spot`: where a pointer to it starts.
    pub fn root(self, spot: Point) -> Point {
        let reach = (self.half.x - self.half.y).max(0.0);
        self.centre + Point::new((spot.x - self.centre.x).min(reach).max(-reach), 0.0)
    }
}

/// A mark that wants a label.
#[derive(Clone, Copy, Debug)]
pub struct LabelRequest {
    pub mark: Rectangle,
    pub label_size: Point,
}

/// One label for each request. Each takes the cheapest place left; a second pass moves it if the others leave a better.
pub fn place(requests: &[LabelRequest], projection: &Projection, pieces: &[Rectangle]) -> Vec<Rectangle> {
    let edge = Point::new(2.0, 2.0);
    let view = Rectangle::between(edge, projection.canvas - edge);
    let mut labels: Vec<Option<Rectangle>> = vec![None; requests.len()];
    for index in (0..requests.len()).chain(0..requests.len()) {
        labels[index] = None;
        let LabelRequest { mark, label_size } = requests[index];
        let reach = DISTANCES[DISTANCES.len() - 1] + label_size.x;
        let pieces: Vec<_> = pieces.iter().filter(|piece| piece.meets(mark, reach)).collect();
        let cost = |label: Rectangle| {
            let root = label.root(mark.centre);
            let mut cost = (root - mark.centre).length() + (label.centre.x - mark.centre.x).abs() * 0.1;
            cost += HIDDEN_PIECE * pieces.iter().filter(|piece| piece.meets(label, 0.0)).count().min(3) as f64;
            cost += OFF_THE_BOARD
                * f64::from(!projection.is_clear_of_rulers(label.centre - label.half, label.centre + label.half));
            for (other, placed) in requests.iter().zip(&labels) {
                cost += CLASH * f64::from(other.mark.meets(label, CLEARANCE / 2.0));
                let is_same_mark = other.mark == mark;
                cost += CROSSING * f64::from(!is_same_mark && passes(root, mark.centre, other.mark));
                if let Some(placed) = *placed {
                    let other_root = placed.root(other.mark.centre);
                    cost += CLASH * f64::from(placed.meets(label, CLEARANCE));
                    cost += CROSSING
                        * f64::from(passes(root, mark.centre, placed) || passes(other_root, other.mark.centre, label));
                }
            }
            cost
        };
        let costed = candidates(requests[index]).map(|label| label.inside(view)).map(|label| (cost(label), label));
        labels[index] =
            costed.reduce(|best, next| if next.0 < best.0 - 1e-6 { next } else { best }).map(|(_, label)| label);
    }
    labels.into_iter().flatten().collect()
}

/// Places all round the mark, starting from straight above it.
fn candidates(LabelRequest { mark, label_size }: LabelRequest) -> impl Iterator<Item = Rectangle> {
    let half = label_size * 0.5;
    DISTANCES.into_iter().flat_map(move |distance| {
        compass().map(move |direction| {
            let root = mark.centre + direction * (mark.half.x + distance + half.y);
            let aside = (direction.x * 1.5).clamp(-1.0, 1.0) * (half.x - half.y);
            Rectangle { centre: root + Point::new(aside, 0.0), half }
        })
    })
}

/// Whether a pointer runs over `obstacle`.
fn passes(from: Point, to: Point, obstacle: Rectangle) -> bool {
    (1..8).any(|eighth| obstacle.meets(Rectangle::around(from + (to - from) * (f64::from(eighth) / 8.0), 0.0), 0.0))
}
