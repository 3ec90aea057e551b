// Makes the test's renderer behave like other devices. Each `install…` runs before the page does.

export const LESSONS = ["prism", "cd", "shadows", "film"];

/** Sets `spy(name, after)`, which hears every call of a WebGL method, and `frames(count)`. */
export function installSpy() {
  window.spy = (name, after, owner = WebGL2RenderingContext.prototype) => {
    const original = owner[name];
    owner[name] = function (...values) {
      const result = original.apply(this, values);
      after.call(this, ...values);
      return result;
    };
  };
  window.frames = async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  };
}

/**
 * Replaces the page's clock with one that only a simulated GPU and animation frames move, so that
 * tests of pacing do not depend on the machine. `device` can be changed as the test goes, and
 * `device.longestMs` is the longest that the page has gone without a turn.
 */
export function installSimulatedClock(settings) {
  const { spy } = window;
  const device = (window.device = { ...settings, longestMs: 0, drawnWidths: [] });
  let [now, busySince, viewport, scissor] = [0, 0, [0, 0], [0, 0]];
  performance.now = () => now;
  const spend = (ms) => {
    now += ms;
    device.longestMs = Math.max(device.longestMs, now - busySince);
  };
  const breathe = () => (busySince = now);
  const frame = () => {
    now += 16;
    breathe();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  spy("postMessage", breathe, MessagePort.prototype);
  spy("viewport", (x, y, ...size) => (viewport = size));
  spy("scissor", (x, y, ...size) => (scissor = size));
  spy("readPixels", () => spend(device.roundTripMs));
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElements"]) {
    spy(name, function () {
      spend((scissor[0] * scissor[1] * device.msPerMegapixel) / 1e6);
      if (!this.getParameter(this.FRAMEBUFFER_BINDING)) device.drawnWidths.push(viewport[0]);
    });
  }
}

/**
 * Compiles `mix(a, b, bool)` as Metal did, so that a NaN on the unused side spreads, and makes a
 * NaN of a negative number's power, as GPUs do.
 */
export function installArithmeticMix() {
  const types = [
    ["float", "bool"],
    ["vec2", "bvec2"],
    ["vec3", "bvec3"],
    ["vec4", "bvec4"],
  ];
  const overloads = types.flatMap(([type, flags]) => [
    `${type} strictMix(${type} a, ${type} b, ${flags} s) { return a * (1.0 - ${type}(s)) + b * ${type}(s); }`,
    `${type} strictPow(${type} x, ${type} y) { return pow(x, y) + sqrt(min(x, 0.0)); }`,
    ...[...new Set([type, "float"])].map(
      (share) => `${type} strictMix(${type} a, ${type} b, ${share} s) { return mix(a, b, s); }`,
    ),
  ]);
  const gl = WebGL2RenderingContext.prototype;
  const { shaderSource } = gl;
  gl.shaderSource = function (shader, code) {
    const replaced = `$&\n${overloads.join("\n")}\n#define mix strictMix\n#define pow strictPow\n`;
    shaderSource.call(this, shader, code.replace(/precision highp float;/, replaced));
  };
}

/** The middle of every chapter of every model, as `{name, data}`. It runs in the page. */
export async function drawEveryChapter(player) {
  const pictures = [];
  for (const model of ["physical", "original"]) {
    if (model === "original" && player.lesson === "film") continue;
    player.set({ model });
    for (const { start, end, title } of player.chapters) {
      player.currentTime = start + 0.6 * (end - start);
      const { data } = await player.frame({ width: 128, height: 72 });
      pictures.push({ name: `${model}: ${title.en}`, data: btoa(String.fromCharCode(...data)) });
    }
  }
  return pictures;
}
