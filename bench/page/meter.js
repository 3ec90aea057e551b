// Watches a page's WebGL, wasm and animation frames from outside, knowing nothing of the player.

/**
 * @typedef {object} Meter
 * @property {{at: number, width: number}[]} frames When each frame was finished, and how wide.
 * @property {number} [liveAt] When the first player's picture took its poster's place.
 * @property {() => void} [finish] Waits for all that has been drawn.
 * @property {number} draws
 * @property {number} animationFrames
 * @property {number} glObjects Made and not yet deleted.
 * @property {WebAssembly.Memory} [memory]
 */

/** Sets `window.meter`. It is sent as text and runs before the page's own scripts. */
export function installMeter() {
  /** @type {Meter} */
  const meter = {
    frames: [],
    draws: 0,
    animationFrames: 0,
    glObjects: 0,
  };
  Object.assign(window, { meter });

  /** @type {(owner: any, pattern: RegExp, observe: (self: any, result: any, values: any[]) => void) => void} */
  const after = (owner, pattern, observe) => {
    for (const name of Object.getOwnPropertyNames(owner).filter((name) => pattern.test(name))) {
      const original = owner[name];
      owner[name] = function (/** @type {unknown[]} */ ...values) {
        const result = original.apply(this, values);
        observe(this, result, values);
        return result;
      };
    }
  };

  const webGl = WebGL2RenderingContext.prototype;
  let isFrameOpen = false;
  // The canvas may be larger than the picture that is drawn on it.
  const screen = { isBound: true, width: 0 };
  after(webGl, /^bindFramebuffer$/, (gl, _, [slot, target]) => {
    if (slot !== gl.READ_FRAMEBUFFER) screen.isBound = !target;
  });
  after(webGl, /^viewport$/, (_, __, [, , width]) => {
    if (screen.isBound) screen.width = Math.max(screen.width, width);
  });
  after(webGl, /^draw(Arrays|Elements)/, (/** @type {WebGL2RenderingContext} */ gl) => {
    meter.draws++;
    if (isFrameOpen) return;
    isFrameOpen = true;
    queueMicrotask(() => {
      // GL calls return before the work is done; a read-back waits for it.
      meter.finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      if (screen.width > 0) meter.frames.push({ at: performance.now(), width: screen.width });
      screen.width = 0;
      isFrameOpen = false;
    });
  });
  const watch = setInterval(() => {
    if (!document.querySelector("luz-player")?.shadowRoot?.querySelector("[data-phase=live]"))
      return;
    meter.finish?.();
    meter.liveAt = performance.now();
    clearInterval(watch);
  }, 10);
  after(webGl, /^(create|fenceSync)/, () => meter.glObjects++);
  after(webGl, /^delete/, () => meter.glObjects--);
  after(window, /^requestAnimationFrame$/, () => meter.animationFrames++);
  after(WebAssembly, /^instantiate/, (_, result) =>
    result.then(
      (/** @type {any} */ made) => (meter.memory ??= (made.instance ?? made).exports.memory),
      () => {},
    ),
  );
}
