// For a host page: fits each iframe of a whole lesson (`?embed=page`) to the lesson's height, and
// scrolls to where the lesson's links lead.

const site = new URL(".", import.meta.url).href;

const lessonFrames = () =>
  [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(site));

addEventListener("message", ({ source, data }) => {
  const frame = lessonFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame) return;
  if (data?.type === "luz:height" && Number.isFinite(data.height)) {
    frame.style.boxSizing = "content-box";
    frame.style.height = `${data.height}px`;
  }
  if (data?.type === "luz:reveal" && Number.isFinite(data.top + data.bottom)) {
    const offset = frame.getBoundingClientRect().top + frame.clientTop;
    const [top, overhang] = [offset + data.top, offset + data.bottom - innerHeight];
    // The least scroll that shows it all, or else its start.
    scrollBy(0, Math.min(top, Math.max(0, overhang)));
  }
});

// A lesson that loaded before this script has already told its height.
for (const frame of lessonFrames()) frame.contentWindow?.postMessage({ type: "luz:measure" }, "*");
