// `luz render`: its pictures, its videos, its refusals and its manners.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { test } from "./cli-support.js";
import { expect, frameOf } from "./support.js";

const picture = (shell, name) => PNG.sync.read(shell.read(name));

test("frames are the player's own, with settings as people type them", async ({ shell, mount }) => {
  const { status, output } = await shell.luz(
    "render --material f2 Prism --apex=45,5 --orbit-azimuth -12,5 --frames 0,150-152 --size 96x54 --out a/b",
  );
  expect(status, output).toBe(0);
  expect(output).toMatch(/1\/4 frames, 25%, about \d+ s left[^]*4\/4 frames/);
  expect(shell.files()).toEqual(["0000", "0150", "0151", "0152"].map((n) => `a/b/prism-${n}.png`));

  const player = await mount({ lesson: "prism" });
  const settings = { material: "F2", apex: 45.5, "orbit-azimuth": -12.5, t: 151 / 30 };
  const expected = await frameOf(player, 96, 54, settings);
  expect(picture(shell, "a/b/prism-0151.png").data.equals(expected.data)).toBe(true);
});

test("a picture is replaced only when asked", async ({ shell }) => {
  const line = "render prism --model original --t 9 --size 4:5 --out one.png";
  shell.write("one.png", "mine");
  expect(await shell.luz(line)).toEqual({
    status: 1,
    output: "luz: one.png already exists. Add --force to replace it.\n",
  });
  expect(shell.read("one.png", "utf8")).toBe("mine");

  expect(await shell.luz(`${line} --force --quiet`)).toEqual({ status: 0, output: "" });
  const { width, height } = picture(shell, "one.png");
  expect([width, height]).toEqual([1080, 1350]);
});

test("a video keeps the frames' colours, and has captions in both languages", async ({
  shell,
  mount,
}) => {
  const player = await mount({ lesson: "shadows" });
  const chapters = await player.evaluate((player) => player.chapters);
  const cut = Math.ceil(chapters[1].start * 30);
  const { status, output } = await shell.luz(
    `render shadows --frames ${cut - 3}-${cut + 5} --size 160x90 --out clip.mp4`,
  );
  expect(status, output).toBe(0);
  expect(shell.files()).toEqual(["clip.en.vtt", "clip.es.vtt", "clip.mp4"]);
  for (const lang of ["es", "en"]) {
    expect(shell.read(`clip.${lang}.vtt`, "utf8")).toBe(
      `WEBVTT\n\n00:00:00.000 --> 00:00:00.100\n${chapters[0].caption[lang]}\n` +
        `\n00:00:00.100 --> 00:00:00.300\n${chapters[1].caption[lang]}\n`,
    );
  }

  const tool = (name, words) =>
    execFileSync(name, `-v error ${words}`.split(" "), { cwd: shell.folder });
  expect(JSON.parse(tool("ffprobe", "-show_streams -of json clip.mp4")).streams).toMatchObject([
    {
      codec_name: "h264",
      pix_fmt: "yuv420p",
      color_space: "bt709",
      color_range: "tv",
      nb_frames: "9",
      r_frame_rate: "30/1",
    },
  ]);
  const decoded = tool(
    "ffmpeg",
    "-i clip.mp4 -frames:v 1 -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -",
  );
  const expected = await frameOf(player, 160, 90, { t: (cut - 3) / 30 });
  // Compression blurs detail but keeps each channel's mean; a wrong matrix or range moves it.
  const mean = (pixels, channel) =>
    pixels.reduce((sum, value, at) => sum + (at % 4 === channel ? value : 0), 0) / (160 * 90);
  for (const channel of [0, 1, 2]) {
    expect(Math.abs(mean(decoded, channel) - mean(expected.data, channel))).toBeLessThan(1.5);
  }
});

for (const [line, message, env] of [
  ["prisma", /prisma.*prism.*cd.*shadows/],
  ["prism --materail F2", /--materail.*material/s],
  ["prism --frmes 3", /--frmes.*Did you mean --frames/],
  ["prism --apex 200", /apex.*20.*90/],
  ["prism --apex", /--apex needs a value/],
  ["prism --frames 0 150", /Unexpected "150"/],
  ["prism --model original --frames 350-361", /"350-361" goes past the end.*0 to 360/],
  ["prism --frames 3 --t 1", /--frames and --t/],
  ["prism --frames 1-2 --out one.png", /one.png cannot hold 2 frames/],
  ["prism --size 5000x100 --out new/clip.mp4", /5000.*4096/],
  ["prism --size 101x100 --out clip.mp4", /must be even/],
  ["prism --size big", /"big".*1920x1080.*9:16/],
  ["prism --out clip.gif", /\.mp4 file, not "clip.gif"/],
  ["prism", /Chrome was not found: LUZ_CHROME/, { LUZ_CHROME: "nowhere" }],
  ["prism --out clip.mp4", /ffmpeg was not found.*install/, { PATH: "" }],
]) {
  test(`"render ${line}" says ${message} and writes nothing`, async ({ shell }) => {
    const { status, output } = await shell.luz(`render ${line}`, { env });
    expect(output).toMatch(message);
    expect(output).not.toMatch(/^\s+at /m);
    expect(status).toBe(1);
    expect(readdirSync(shell.folder)).toEqual([]);
  });
}

test("a Chrome that cannot start is quoted", async ({ shell }) => {
  shell.write("chrome", '#!/bin/sh\necho "libnss3.so: no such file" >&2\nexit 127\n', {
    mode: 0o755,
  });
  const env = { LUZ_CHROME: join(shell.folder, "chrome") };
  const { status, output } = await shell.luz("render prism", { env });
  expect(output).toMatch(/did not start[^]*libnss3.so: no such file/);
  expect(output).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
});

test("when the disk fills up, the old video stays", async ({ shell }) => {
  // The real ffmpeg, whose writes fail past 2 kB as they would on a full disk.
  shell.write("ffmpeg", `#!/bin/sh\ntrap "" XFSZ\nulimit -f 4\nexec ffmpeg "$@"\n`, {
    mode: 0o755,
  });
  shell.write("clip.mp4", "mine");
  const env = { LUZ_FFMPEG: join(shell.folder, "ffmpeg") };
  const line = "render cd --frames 0-5 --size 320x180 --out clip.mp4 -f -q";
  expect(await shell.luz(line, { env })).toEqual({
    status: 1,
    output: expect.stringMatching(/ffmpeg failed: .*File too large/),
  });
  expect(shell.files()).toEqual(["clip.mp4", "ffmpeg"]);
  expect(shell.read("clip.mp4", "utf8")).toBe("mine");
});

test("labels and captions are the player's own, in the language asked for", async ({
  shell,
  mount,
}) => {
  await shell.succeed("render prism --t 3 --size 270x480 --labels --captions --lang ES -o es.png");
  const player = await mount({ lesson: "prism", t: 3, hidden: "" });
  const digestOf = (options) =>
    player.evaluate(async (player, options) => {
      const { data } = await player.frame({ width: 270, height: 480, ...options });
      return [...new Uint8Array(await crypto.subtle.digest("SHA-256", data))];
    }, options);
  const written = [...createHash("sha256").update(picture(shell, "es.png").data).digest()];
  expect(written).toEqual(await digestOf({ labels: true, captions: true, lang: "es" }));
  expect(written).not.toEqual(await digestOf({ labels: true, captions: true, lang: "en" }));
  expect(written).not.toEqual(await digestOf({ captions: true, lang: "es" }));
});

test("a failing ffmpeg is quoted, and the old video stays", async ({ shell }) => {
  shell.write("ffmpeg", "#!/bin/sh\necho \"Unknown encoder 'libx264'\" >&2\nexit 1\n", {
    mode: 0o755,
  });
  shell.write("clip.mp4", "mine");
  const env = { LUZ_FFMPEG: join(shell.folder, "ffmpeg") };
  expect(await shell.luz("render prism --size 320x180 --out clip.mp4 -f -q", { env })).toEqual({
    status: 1,
    output: "luz: ffmpeg failed: Unknown encoder 'libx264'\n",
  });
  expect(shell.files()).toEqual(["clip.mp4", "ffmpeg"]);
  expect(shell.read("clip.mp4", "utf8")).toBe("mine");
});

for (const [signal, status, out] of [
  ["SIGINT", 130, "clip.mp4"],
  ["SIGTERM", 143, "frames"],
]) {
  test(`${signal} while writing ${out} leaves no process and no partial file`, async ({
    shell,
  }) => {
    const scratch = join(shell.folder, "tmp");
    mkdirSync(scratch);
    const line = `render prism --frames all --size 320x180 --out ${out}`;
    const run = shell.start(line, { env: { TMPDIR: scratch } });
    await expect.poll(() => run.output, { timeout: 60_000 }).toContain("left");
    // Chrome's profile and ffmpeg's draft are both in the folder, so their command lines name it.
    const processes = () => execFileSync("ps", ["-Aww", "-o", "args"], { encoding: "utf8" });
    const mark = shell.folder.split(" ").at(-1);
    expect(processes()).toContain(mark);

    run.child.kill(signal);
    expect(await run.ended).toEqual({ status, output: expect.stringContaining("Interrupted") });
    await expect.poll(processes).not.toContain(mark);
    for (const name of shell.files()) {
      expect(name).toMatch(/^frames\/prism-\d{4}\.png$/);
      expect(picture(shell, name).width).toBe(320);
    }
  });
}

test("options take any case, one dash, and a second list of frames", async ({ shell }) => {
  const line = "render prism --Size 32x18 -overlay=on --frames 0 --frames 5 --out f";
  const { status, output } = await shell.luz(line);
  expect(status, output).toBe(0);
  expect(shell.files()).toEqual(["f/prism-0000.png", "f/prism-0005.png"]);
});
