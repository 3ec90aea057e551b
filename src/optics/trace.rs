//! Follows one wavelength through clear bodies in air, splitting it at every surface.

use super::body::{Body, Hit, Ray};
use super::fresnel;
use glam::DVec2;

/// A route takes five bits a surface, which tell apart the faces of five prisms.
const ROUTE_BITS: u32 = 5;
const MOST_SURFACES: u32 = u64::BITS / ROUTE_BITS;

/// A straight stretch of a ray's path.
#[derive(Clone, Copy, Debug)]
pub struct RaySegment {
    pub ray: Ray,
    /// The normal of the surface that it leaves; its own direction if it comes from the lamp.
    pub start_normal: DVec2,
    /// The surface that it reaches; `None` if it escapes.
    pub end: Option<Hit>,
    /// The shares of the lamp's s and p polarised power that it carries.
    pub powers: DVec2,
    /// The body that it runs through.
    pub inside: Option<usize>,
    pub surfaces: u32,
    pub reflections: u32,
    /// Equal for segments that came by the same faces in the same way.
    pub route: u64,
    /// The segment that it continues, by position in the trace. The first names itself.
    pub parent: usize,
}

impl RaySegment {
    /// The share of unpolarised light.
    pub fn power(&self) -> f64 {
        self.powers.element_sum() / 2.0
    }
}

/// Every segment of `ray`, parents first. Reflected light is followed until its power is under
/// `faintest`. The bodies do not touch, and share one refractive `index`.
pub fn trace(bodies: &[Body], index: f64, ray: Ray, faintest: f64) -> Vec<RaySegment> {
    let mut segments = vec![RaySegment {
        ray,
        start_normal: ray.direction,
        end: None,
        powers: DVec2::ONE,
        inside: None,
        surfaces: 0,
        reflections: 0,
        route: 0,
        parent: 0,
    }];
    // The body that each one starts on. Bodies are convex: light that leaves one cannot meet it.
    let mut starts_on = vec![None];
    let mut next = 0;
    while let Some(&segment) = segments.get(next) {
        if let Some((body, hit)) = next_surface(bodies, &segment, starts_on[next]) {
            segments[next].end = Some(hit);
            let is_faint = segment.reflections > 0 && segment.power() < faintest;
            if !is_faint && segment.surfaces < MOST_SURFACES {
                segments.extend(split(&segment, next, body, hit, index));
                starts_on.resize(segments.len(), Some(body));
            }
        }
        next += 1;
    }
    segments
}

fn next_surface(
    bodies: &[Body],
    segment: &RaySegment,
    starts_on: Option<usize>,
) -> Option<(usize, Hit)> {
    if let Some(body) = segment.inside {
        return Some((body, bodies[body].exit(segment.ray)));
    }
    (0..bodies.len())
        .filter(|&body| Some(body) != starts_on)
        .filter_map(|body| Some((body, bodies[body].entry(segment.ray)?)))
        .min_by(|(_, a), (_, b)| a.distance.total_cmp(&b.distance))
}

/// The refracted segment, if there is one, and the reflected segment.
fn split(
    segment: &RaySegment,
    parent: usize,
    body: usize,
    hit: Hit,
    index: f64,
) -> impl Iterator<Item = RaySegment> + use<> {
    let (eta, onward, beyond) = match segment.inside {
        Some(_) => (1.0 / index, hit.normal, None),
        None => (index, -hit.normal, Some(body)),
    };
    let incoming = segment.ray.direction;
    let refracted = fresnel::refract(incoming, onward, eta);
    let reflected = match refracted {
        Some(_) => fresnel::reflectances(incoming.dot(onward).clamp(0.0, 1.0), eta),
        None => DVec2::ONE,
    };
    let face = (3 * body + hit.face) as u64;
    let child = |direction, share, inside, reflections| RaySegment {
        ray: Ray {
            origin: segment.ray.at(hit.distance),
            direction,
        },
        start_normal: hit.normal,
        end: None,
        powers: segment.powers * share,
        inside,
        surfaces: segment.surfaces + 1,
        reflections: segment.reflections + reflections,
        route: (segment.route << ROUTE_BITS) + 1 + 2 * face + u64::from(reflections),
        parent,
    };
    let mirrored = child(incoming.reflect(onward), reflected, segment.inside, 1);
    let passed = refracted.map(|direction| child(direction, 1.0 - reflected, beyond, 0));
    passed.into_iter().chain([mirrored])
}
