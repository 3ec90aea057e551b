//! Collects the triangles of one draw.

use crate::gl::{Geometry, UniformValue};

pub struct Vertices {
    geometry: Geometry,
    count: u16,
}

impl Vertices {
    /// `attributes` says how many floats each input of the vertex shader takes.
    pub fn new(attributes: &'static [i32]) -> Vertices {
        let geometry = Geometry {
            attributes,
            ..Geometry::default()
        };
        Vertices { geometry, count: 0 }
    }

    /// A convex polygon. `vertex` adds the attributes of each corner, in their order.
    pub fn polygon<C>(
        &mut self,
        corners: impl IntoIterator<Item = C>,
        vertex: impl Fn(C, &mut Attributes),
    ) {
        let first = self.count;
        for corner in corners {
            vertex(corner, &mut Attributes(&mut self.geometry.records));
            if self.count >= first + 2 {
                (self.geometry.indices).extend([first, self.count - 1, self.count]);
            }
            self.count += 1;
        }
    }

    pub fn finish(self) -> Geometry {
        self.geometry
    }
}

pub struct Attributes<'a>(&'a mut Vec<f32>);

impl Attributes<'_> {
    pub fn push(&mut self, value: impl UniformValue) -> &mut Self {
        value.append_to(self.0);
        self
    }
}

/// The corners of a square from −1 to 1, in order.
pub const SQUARE: [(f64, f64); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
