// The one WebGL2 context that all players of a page share, and its return after a loss.

import { Renderer } from "luz:engine";
import { Failure } from "./failure.js";
import { loadLesson } from "./wasm.js";

/** How long a lost context has to come back before a new one takes its place. */
const RESTORE_MS = 1000;

const FLOAT_TARGETS = ["EXT_color_buffer_float", "EXT_color_buffer_half_float"];
const EXTENSIONS = [...FLOAT_TARGETS, "KHR_parallel_shader_compile", "WEBGL_provoking_vertex"];

/** Fires `lost` and `restored`. */
export const context = new EventTarget();

/** @type {WebGL2RenderingContext | undefined} */
let gl;
/** @type {Renderer | undefined} */
let current;

/**
 * Resolves to a lesson's pack. The context, which can take as long as a download, is made meanwhile.
 * @param {string} id
 */
export function load(id) {
  const pack = loadLesson(id);
  gl ??= createContext();
  return pack;
}

/** The renderer, or nothing while the context is lost. Throws if this device can have none. */
export function renderer() {
  gl ??= createContext();
  if (!gl) throw new Failure("webgl");
  try {
    if (!gl.isContextLost()) current ??= createRenderer(gl);
  } catch (error) {
    // A context that is lost half-way seems to lack everything.
    if (!gl.isContextLost()) throw error;
  }
  return gl.isContextLost() ? undefined : current;
}

/** @param {WebGL2RenderingContext} gl */
function createRenderer(gl) {
  if (!FLOAT_TARGETS.some((name) => gl.getExtension(name))) throw new Failure("float");
  // Metal and Direct3D take `flat` outputs from a triangle's first vertex, and pay on every draw to
  // take them from its last. Luz's are the same at all three.
  const provoking = gl.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);

  // glow asks for every extension that it knows. Each is a wait for the GPU, and would let a lesson
  // lean on what another device lacks.
  const getExtension = gl.getExtension.bind(gl);
  /** @param {string} name */
  const onlyOurs = (name) => (EXTENSIONS.includes(name) ? getExtension(name) : null);
  Reflect.set(gl, "getExtension", onlyOurs);
  try {
    return new Renderer(gl, /** @type {HTMLCanvasElement} */ (gl.canvas));
  } finally {
    Reflect.deleteProperty(gl, "getExtension");
  }
}

export const isRendering = () => current !== undefined;

/** The renderer, once there is one. */
export async function whenRendering() {
  for (;;) {
    const found = renderer();
    if (found) return found;
    await new Promise((resolve) => context.addEventListener("restored", resolve, { once: true }));
  }
}

/** A panic leaves the renderer borrowed for good, so the other players need a new one. */
export function abandonRenderer() {
  current = undefined;
}

function createContext() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const made = canvas.getContext("webgl2", {
    antialias: false,
    depth: false,
    // A moving player shows this very canvas. Opaque, it need not be blended with the page, and its
    // picture must still be there to copy when the player gives it back.
    alpha: false,
    preserveDrawingBuffer: true,
  });
  if (!made) return undefined;
  // The first request for each waits for the GPU, which has just answered and so is free.
  for (const name of EXTENSIONS) made.getExtension(name);
  const loser = made.getExtension("WEBGL_lose_context");
  let timer = 0;
  canvas.addEventListener("webglcontextlost", (event) => {
    if (gl !== made) return;
    event.preventDefault();
    canvas.remove();
    current?.free();
    current = undefined;
    context.dispatchEvent(new Event("lost"));
    timer = window.setTimeout(() => {
      gl = undefined;
      context.dispatchEvent(new Event("restored"));
    }, RESTORE_MS);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    clearTimeout(timer);
    if (gl === made) context.dispatchEvent(new Event("restored"));
    else loser?.loseContext();
  });
  return made;
}
