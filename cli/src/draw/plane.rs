//! Plane geometry. A point is a complex number whose imaginary axis points down the page.

use std::f64::consts::{PI, TAU};

use itertools::Itertools;

pub type Point = num_complex::Complex64;

/// A similarity: a reflection or none, then a product, then a translation.
#[derive(Clone, Copy)]
pub struct Motion {
    pub mirrors: bool,
    pub turn: Point,
    pub shift: Point,
}

impl Motion {
    pub const NONE: Self = Self { mirrors: false, turn: Point::ONE, shift: Point::ZERO };

    fn linear(self, point: Point) -> Point {
        self.turn * if self.mirrors { point.conj() } else { point }
    }

    pub fn apply(self, point: Point) -> Point {
        self.linear(point) + self.shift
    }

    /// The motion that does `first`, and then this one.
    pub fn after(self, first: Self) -> Self {
        let mirrors = self.mirrors != first.mirrors;
        Self { mirrors, turn: self.linear(first.turn), shift: self.apply(first.shift) }
    }
}

/// An upright rectangle.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub corner: Point,
    pub size: Point,
}

impl Bounds {
    pub fn around(points: impl Iterator<Item = Point>) -> Self {
        let far = Point::new(f64::INFINITY, f64::INFINITY);
        let (low, high) = points.fold((far, -far), |(low, high), Point { re, im }| {
            (
                Point::new(low.re.min(re), low.im.min(im)),
                Point::new(high.re.max(re), high.im.max(im)),
            )
        });
        Self { corner: low, size: high - low }
    }

    pub fn grow(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { corner: self.corner - margin, size: self.size + 2.0 * margin }
    }

    pub fn corners(self) -> [Point; 4] {
        let Point { re, im } = self.size;
        [(0.0, 0.0), (re, 0.0), (re, im), (0.0, im)].map(|(x, y)| self.corner + Point::new(x, y))
    }

    /// The shifts that put copies of it in rows, on a page a little wider than high.
    pub fn grid(self, copies: usize) -> impl Iterator<Item = Motion> {
        let columns = (1.5 * copies as f64 * self.size.im / self.size.re).sqrt().ceil() as usize;
        let columns = copies.div_ceil(copies.div_ceil(columns));
        (0..copies).map(move |copy| {
            let (column, row) = ((copy % columns) as f64, (copy / columns) as f64);
            Motion { shift: Point::new(column * self.size.re, row * self.size.im), ..Motion::NONE }
        })
    }
}

/// A regular polygon about 0. Its sides run clockwise from the top, and side i ends at corner i.
#[derive(Clone, Copy)]
pub struct Polygon(pub usize);

/// How far the stickers of a polygon's rim reach into it, at the least.
const RIM: f64 = 340.0;

impl Polygon {
    fn side(self) -> f64 {
        match self.0 {
            2 | 3 => 1700.0,
            4 => 1200.0,
            _ => 1000.0,
        }
    }

    fn corner(self, index: usize) -> Point {
        let sides = self.0 as f64;
        let angle = TAU * ((index % self.0) as f64 + 0.5) / sides - PI / 2.0;
        Point::from_polar(self.side() / 2.0 / (PI / sides).sin(), angle)
    }

    /// The unit vector that leaves it through a side.
    pub fn normal(self, side: usize) -> Point {
        Point::cis(TAU * side as f64 / self.0 as f64 - PI / 2.0)
    }

    /// The point of a side, `along` of the way to its end. A digon's sides bulge.
    pub fn on_side(self, side: usize, along: f64) -> Point {
        let (start, end) = (self.corner(side + self.0 - 1), self.corner(side));
        let bulge = if self.0 == 2 { 2200.0 * along * (1.0 - along) } else { 0.0 };
        start + (end - start) * along + self.normal(side) * bulge
    }

    /// The points of a side from `start` to `end`: enough of them to follow a bulge.
    fn arc(self, side: usize, start: f64, end: f64) -> impl Iterator<Item = Point> {
        let steps: u8 = if self.0 == 2 { ((end - start) * 10.0).round() as u8 } else { 1 };
        let along = move |step| start + (end - start) * f64::from(step) / f64::from(steps);
        (0..=steps).map(move |step| self.on_side(side, along(step)))
    }

    /// The share of a side that a corner's sticker takes at each end.
    fn cut(self) -> f64 {
        match self.0 {
            2 => 0.3,
            3 => 0.21,
            4 => 1.0 / 3.0,
            _ => 0.37,
        }
    }

    /// Where the stickers of a corner's two sides reach the centre's, on the earlier side and on
    /// the later. The two differ only in a digon.
    fn inner(self, corner: usize) -> [Point; 2] {
        if self.0 == 2 {
            let squashed = |point: Point| Point::new(point.re, 0.45 * point.im);
            let ends =
                [self.on_side(corner, 1.0 - self.cut()), self.on_side(corner + 1, self.cut())];
            return ends.map(squashed);
        }
        // Cuts parallel to the sides, unless those would leave the rim too thin for a number.
        let parallel = 2.0 * self.cut() * (1.0 - (TAU / self.0 as f64).cos());
        let corner = self.corner(corner);
        [corner * (1.0 - parallel.max(RIM / corner.norm())); 2]
    }

    pub fn outline(self) -> Vec<Point> {
        (0..self.0).flat_map(|side| self.arc(side, 0.0, 1.0).skip(1)).collect()
    }

    pub fn corner_sticker(self, corner: usize) -> Vec<Point> {
        let (before, after) =
            (self.arc(corner, 1.0 - self.cut(), 1.0), self.arc(corner + 1, 0.0, self.cut()));
        let inner = (self.0 > 2).then_some(self.inner(corner)[0]);
        before.chain(after.skip(1)).chain(inner).collect()
    }

    pub fn edge_sticker(self, side: usize) -> Vec<Point> {
        let inner = [self.inner(side)[0], self.inner(side + self.0 - 1)[1]];
        self.arc(side, self.cut(), 1.0 - self.cut()).chain(inner).collect()
    }

    pub fn centre_sticker(self) -> Vec<Point> {
        (0..self.0).flat_map(|corner| self.inner(corner)).dedup().collect()
    }

    /// The motion that lays a copy's side `hinge` along this polygon's `side`.
    pub fn across(self, side: usize, hinge: usize, mirrors: bool) -> Motion {
        let turn =
            -self.normal(side) / Motion { mirrors, ..Motion::NONE }.apply(self.normal(hinge));
        Motion { mirrors, turn, shift: 2.0 * self.on_side(side, 0.5) }
    }
}

/// Moves each side of a convex outline inwards.
pub fn inset(outline: &[Point], depth: f64) -> Vec<Point> {
    let sense = ((outline[1] - outline[0]).conj() * (outline[2] - outline[1])).im.signum();
    let inwards = |from: Point, to: Point| (to - from) * Point::I / (to - from).norm();
    let corners = outline.iter().circular_tuple_windows().map(|(&before, &corner, &after)| {
        let (a, b) = (inwards(before, corner), inwards(corner, after));
        corner + (a + b) * sense * depth / (1.0 + (a * b.conj()).re)
    });
    corners.collect()
}

/// The centre of an outline's area.
pub fn centroid(outline: &[Point]) -> Point {
    let triangles = outline.iter().circular_tuple_windows::<(_, _)>();
    let (moment, area) = triangles.fold((Point::ZERO, 0.0), |(moment, area), (a, b)| {
        let own = (a.conj() * b).im;
        (moment + (a + b) * own, area + own)
    });
    moment / (3.0 * area)
}
