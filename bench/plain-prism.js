// Runs plain-prism.frag in a browser: the baseline for speed, and the oracle for tests.

// Upside down, so that rows are read back from the top, as ImageData wants them.
const SCREEN_TRIANGLE = `#version 300 es
out vec2 fromCentre;
uniform vec2 size;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  fromCentre = 0.5 * size * corner;
  gl_Position = vec4(corner.x, -corner.y, 0.0, 1.0);
}`;

export async function plainPrism() {
  const response = await fetch(new URL("plain-prism.frag", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return bareCanvas(await response.text());
}

/**
 * @param {string} fragment A shader whose uniforms are `size` and `time`.
 * @returns {{draw(time: number, width: number, height: number): ImageData}}
 */
export function bareCanvas(fragment) {
  const canvas = new OffscreenCanvas(1, 1);
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (!gl) throw new Error("WebGL2 is not available");
  const program = link(gl, fragment);
  gl.useProgram(program);

  return {
    draw(time, width, height) {
      if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
      }
      gl.viewport(0, 0, width, height);
      gl.uniform2f(gl.getUniformLocation(program, "size"), width, height);
      gl.uniform1f(gl.getUniformLocation(program, "time"), time);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const image = new ImageData(width, height);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
      return image;
    },
  };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} fragment
 */
function link(gl, fragment) {
  const program = gl.createProgram();
  for (const { kind, code } of [
    { kind: gl.VERTEX_SHADER, code: SCREEN_TRIANGLE },
    { kind: gl.FRAGMENT_SHADER, code: fragment },
  ]) {
    const stage = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(stage, code);
    gl.compileShader(stage);
    if (!gl.getShaderParameter(stage, gl.COMPILE_STATUS)) {
      throw new Error(`plain prism: ${gl.getShaderInfoLog(stage)}`);
    }
    gl.attachShader(program, stage);
  }
  gl.linkProgram(program);
  return program;
}
