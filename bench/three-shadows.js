// The shadow lesson's opening picture drawn by three.js, to time ours against: the same meshes,
// camera, backdrop, fitted map and four samples a pixel, with its Lambert material and either its own
// PCF or the PCSS of @pmndrs/vanilla.
//
// It runs in Chrome. bench/sections/three.js writes the scene that it loads, and bundles it.

import { pcss } from "@pmndrs/vanilla";
import * as THREE from "three";
import { flipRows } from "../static/shell/pixels.js";
import { mount } from "./page/timings.js";
import { median } from "./statistics.js";

/** @typedef {{filter: "pcf" | "soft", "sun-size": number}} Case */
/** @typedef {{width: number, height: number}} Size */

/** The package's default: so many taps to search, and as many to filter. */
const PCSS_SAMPLES = 10;
/** The package's `size` that gives about the penumbrae of a sun one degree wide, in this park. */
const PCSS_SIZE_PER_DEGREE = 7;
/** Where position, normal and paint start in a corner's floats. */
const ATTRIBUTES = { position: 0, normal: 3, color: 6 };

/** @param {string} path From the repository's root. */
async function load(path) {
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`Cannot load ${path}: ${response.status}`);
  return response.text();
}

/** @param {number[]} numbers */
const vector = (numbers) => new THREE.Vector3().fromArray(numbers);
/** @param {number[]} numbers */
const matrix = (numbers) => new THREE.Matrix3().fromArray(numbers);

/**
 * @param {{records: number[], indices: number[], casts: boolean}} data
 * @param {number} stride
 * @param {THREE.Material} material
 */
function solids({ records, indices, casts }, stride, material) {
  // Paints come as they look on the screen, and three.js wants them linear.
  const linear = records.map((value, at) => (at % stride >= ATTRIBUTES.color ? value ** 2 : value));
  const buffer = new THREE.InterleavedBuffer(new Float32Array(linear), stride);
  const geometry = new THREE.BufferGeometry().setIndex(indices);
  for (const [name, offset] of Object.entries(ATTRIBUTES)) {
    geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(buffer, 3, offset));
  }
  // The island comes after what stands on it, as ours does.
  const flags = { castShadow: casts, receiveShadow: true, renderOrder: casts ? 0 : 1 };
  return Object.assign(new THREE.Mesh(geometry, material), flags);
}

/**
 * The lesson's own sky shaders, which have nothing to do with shadows. It is drawn last, as ours is.
 * @param {any} data
 */
async function backdrop({ backdrop, sunAxes, sunRadius, sunLight }) {
  const files = ["common/header.glsl", "shadows/sky.vert", "shadows/sky.frag"];
  const [header, vertex, fragment] = await Promise.all(
    files.map((file) => load(`shaders/${file}`)),
  );
  const opening = header.slice(header.indexOf("\n"));
  const material = new THREE.RawShaderMaterial({
    glslVersion: THREE.GLSL3,
    defines: { SEGMENTS: backdrop.segments, BANDS: backdrop.bands },
    vertexShader: opening + vertex,
    fragmentShader: opening + fragment,
    side: THREE.DoubleSide,
    uniforms: {
      clipFromDirection: { value: matrix(backdrop.clipFromDirection) },
      sunAxes: { value: matrix(sunAxes) },
      sunRadius: { value: sunRadius },
      sunLight: { value: vector(sunLight) },
    },
  });
  for (const name of ["zenith", "horizon", "valley"]) {
    material.uniforms[name] = { value: vector(backdrop[name]) };
  }
  const strip = Array.from({ length: 2 * backdrop.segments }, (_, at) => [at, at + 1, at + 2]);
  const geometry = new THREE.InstancedBufferGeometry().setIndex(strip.flat());
  geometry.instanceCount = backdrop.bands;
  geometry.boundingSphere = new THREE.Sphere();
  const flags = { frustumCulled: false, renderOrder: 2 };
  return Object.assign(new THREE.Mesh(geometry, material), flags);
}

/** @param {any} data */
function sunlight(data) {
  const light = new THREE.DirectionalLight(new THREE.Color().fromArray(data.sunLight), Math.PI);
  const [width, height, depth] = data.boxSize;
  light.position.fromArray(data.sunPlane);
  light.target.position.copy(light.position).sub(vector(data.sunAxes.slice(6)));
  light.castShadow = true;
  light.shadow.mapSize.setScalar(data.mapSize);
  const box = { left: -width / 2, right: width / 2, top: height / 2, bottom: -height / 2 };
  Object.assign(light.shadow.camera, box, { near: 0, far: depth });
  return light;
}

/**
 * The package was written for a three.js that packed depths into colours and had one `getShadow`.
 * Its own code runs unchanged, but reads today's depth texture, and is called from the `getShadow`
 * that has one.
 * @param {number} sunDegrees
 */
function installPcss(sunDegrees) {
  const chunks = THREE.ShaderChunk;
  /** @type {(text: string, from: string | RegExp, to: string) => string} */
  const replace = (text, from, to) => {
    if (text === text.replace(from, to)) throw new Error(`PCSS no longer fits three.js: ${from}`);
    return text.replace(from, to);
  };
  pcss({ size: PCSS_SIZE_PER_DEGREE * sunDegrees, samples: PCSS_SAMPLES });
  const call = /return mix\( 1\.0, PCSS.*/;
  const [statement] = chunks.shadowmap_pars_fragment.match(call) ?? [""];
  let chunk = replace(chunks.shadowmap_pars_fragment, call, "");
  chunk = replace(
    chunk,
    /float depth = textureLod\( shadowMap, shadowCoord\.xy/,
    `${statement} $&`,
  );
  chunks.shadowmap_pars_fragment = replace(chunk, /unpackRGBAToDepth(?=\( texture2D)/g, "float");
}

/**
 * It is framed for 16:9.
 * @param {Case} settings Ours that it stands against.
 * @param {Size} size
 */
export async function threeShadows({ filter, "sun-size": sunDegrees }, { width, height }) {
  const data = JSON.parse(await load("target/three-shadows.json"));
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(width, height, false);
  renderer.shadowMap.enabled = true;
  renderer.shadowMap.type = filter === "pcf" ? THREE.PCFShadowMap : THREE.BasicShadowMap;
  if (filter === "soft") installPcss(sunDegrees);

  const material = new THREE.MeshLambertMaterial({ vertexColors: true });
  const sun = sunlight(data);
  const sky = new THREE.AmbientLight(new THREE.Color().fromArray(data.skyLight), Math.PI);
  const scene = new THREE.Scene().add(sun, sun.target, sky, await backdrop(data));
  for (const mesh of data.meshes) scene.add(solids(mesh, data.floatsPerCorner, material));

  const [halfWidth, halfHeight] = data.halfView;
  const degrees = THREE.MathUtils.radToDeg(2 * Math.atan(halfHeight));
  const camera = new THREE.PerspectiveCamera(degrees, halfWidth / halfHeight, 0.25, 400);
  camera.position.fromArray(data.eye);
  camera.setRotationFromMatrix(new THREE.Matrix4().setFromMatrix3(matrix(data.cameraAxes)));

  const gl = renderer.getContext();
  return () => {
    renderer.render(scene, camera);
    const image = new ImageData(width, height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
    flipRows(image);
    return image;
  };
}

/**
 * How alike two pictures are: the correlation of their greens, which differing tone curves keep high.
 * @param {ImageData} first
 * @param {ImageData} second
 */
function likeness(first, second) {
  const [a, b] = [first, second].map(({ data }) => {
    const greens = Float32Array.from({ length: data.length / 4 }, (_, at) => data[4 * at + 1]);
    const mean = greens.reduce((sum, green) => sum + green, 0) / greens.length;
    return greens.map((green) => green - mean);
  });
  /** @type {(x: Float32Array, y: Float32Array) => number} */
  const dot = (x, y) => x.reduce((sum, value, at) => sum + value * y[at], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/**
 * Milliseconds for a frame. The two take turns, so that a slow spell of the machine falls on both.
 * Ours moves on each time, so that it draws its map anew as three.js does.
 * @param {Case} settings
 * @param {Size} size
 * @param {number} runs
 */
export async function race(settings, size, runs) {
  const drawTheirs = await threeShadows(settings, size);
  const player = await mount("shadows", settings);
  const alike = likeness(drawTheirs(), await player.frame(size));
  /** @type {{theirs: number[], ours: number[]}} */
  const times = { theirs: [], ours: [] };
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    drawTheirs();
    const middle = performance.now();
    player.currentTime -= 1 / 300;
    await player.frame(size);
    times.theirs.push(middle - start);
    times.ours.push(performance.now() - middle);
  }
  return { theirs: median(times.theirs), ours: median(times.ours), alike };
}
