// What the CD's tests share. The rig is restated here, apart from the Rust and the GLSL.

export const [WIDTH, HEIGHT] = [640, 360];
export const RADIANS = Math.PI / 180;
export const STILL = { lesson: "cd", controls: "none", style: "width: 160px" };

export const rig = (pitch, tilt, distance, angle, azimuth, lampDistance) => ({
  pitch,
  tilt,
  distance,
  lamps: 1,
  "lamp-size": 0.6,
  "lamp-angle": angle,
  "lamp-azimuth": azimuth,
  "lamp-distance": lampDistance,
});

export const range = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
export const chroma = (rgb) => Math.max(...rgb) - Math.min(...rgb);
export const most = (items, score) => items.reduce((a, b) => (score(b) > score(a) ? b : a));
export const hueGap = (a, b) => Math.abs(((a - b + 540) % 360) - 180);

/** The point of the disc at this radius and bearing: where it is drawn, and its h = L + V. */
export function discPoint(settings, radius, bearing) {
  const [cos, sin] = [Math.cos(bearing * RADIANS), Math.sin(bearing * RADIANS)];
  const [x, y] = [radius * cos, radius * sin];
  const toward = (length, angle, azimuth) => {
    const flat = length * Math.sin(angle * RADIANS);
    const dx = flat * Math.cos(azimuth * RADIANS) - x;
    const dy = flat * Math.sin(azimuth * RADIANS) - y;
    const norm = Math.hypot(dx, dy, length * Math.cos(angle * RADIANS));
    return [(dx * cos + dy * sin) / norm, (dy * cos - dx * sin) / norm];
  };
  const { tilt, distance } = settings;
  const eye = toward(distance, tilt, 270);
  const lamp = toward(settings["lamp-distance"], settings["lamp-angle"], settings["lamp-azimuth"]);
  const scale = HEIGHT / 132 / (1 + (y * Math.sin(tilt * RADIANS)) / distance);
  return {
    pixel: [WIDTH / 2 + scale * x, HEIGHT / 2 - scale * y * Math.cos(tilt * RADIANS)],
    across: eye[0] + lamp[0],
    along: eye[1] + lamp[1],
    lampAcross: lamp[0],
  };
}

export const ring = (settings, radius, from = 0, to = 359.75) =>
  range(from, to, 0.25).map((bearing) => discPoint(settings, radius, bearing));

export function hue([r, g, b]) {
  const span = chroma([r, g, b]);
  const sixths =
    r >= g && r >= b ? (g - b) / span : g >= b ? 2 + (b - r) / span : 4 + (r - g) / span;
  return (60 * sixths + 360) % 360;
}

export const pixelHue = (rgb) => hue(rgb.map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4));
