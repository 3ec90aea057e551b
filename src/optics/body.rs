//! The cross-sections that light can cross, and where a ray meets them.

use glam::DVec2;

#[derive(Clone, Copy, Debug)]
pub enum Body {
    /// Its corners, clockwise. Face `i` runs from corner `i` to the next.
    Prism([DVec2; 3]),
    /// A circle of this radius about the origin.
    Drop(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub origin: DVec2,
    /// A unit vector.
    pub direction: DVec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub distance: f64,
    /// Points out of the body.
    pub normal: DVec2,
    pub face: usize,
}

impl Ray {
    pub fn at(self, distance: f64) -> DVec2 {
        self.origin + distance * self.direction
    }

    /// How far along this ray its line crosses that of another; `None` if they are parallel.
    pub fn crossing(self, other: Ray) -> Option<f64> {
        let sine = self.direction.perp_dot(other.direction);
        (sine.abs() > 1e-12).then(|| (other.origin - self.origin).perp_dot(other.direction) / sine)
    }
}

/// The outward normal of a prism's face.
pub fn face_normal(corners: &[DVec2; 3], face: usize) -> DVec2 {
    (corners[(face + 1) % 3] - corners[face]).perp().normalize()
}

impl Body {
    /// Where a ray from outside goes in, if it does.
    pub fn entry(&self, ray: Ray) -> Option<Hit> {
        let [near, far] = self.crossings(ray);
        (0.0 <= near.distance && near.distance < far.distance).then_some(near)
    }

    /// Where a ray from inside reaches the surface. It always does, even through a corner.
    pub fn exit(&self, ray: Ray) -> Hit {
        let [_, far] = self.crossings(ray);
        Hit {
            distance: far.distance.max(0.0),
            ..far
        }
    }

    /// Where the ray's line goes in and comes out. It misses if these are not in that order.
    fn crossings(&self, ray: Ray) -> [Hit; 2] {
        let hit = |distance, normal, face| Hit {
            distance,
            normal,
            face,
        };
        match self {
            Body::Drop(radius) => {
                let middle = -ray.origin.dot(ray.direction);
                let inside = radius * radius - ray.at(middle).length_squared();
                let half_chord = inside.max(0.0).sqrt();
                [middle - half_chord, middle + half_chord]
                    .map(|distance| hit(distance, ray.at(distance).normalize(), 0))
            }
            Body::Prism(corners) => {
                let mut near = hit(f64::NEG_INFINITY, DVec2::X, 0);
                let mut far = hit(f64::INFINITY, DVec2::X, 0);
                for face in 0..3 {
                    let normal = face_normal(corners, face);
                    let approach = normal.dot(ray.direction);
                    let distance = normal.dot(corners[face] - ray.origin) / approach;
                    if approach.is_sign_negative() && distance > near.distance {
                        near = hit(distance, normal, face);
                    } else if approach.is_sign_positive() && distance < far.distance {
                        far = hit(distance, normal, face);
                    }
                }
                [near, far]
            }
        }
    }
}
