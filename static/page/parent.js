// Speaks to the page that embeds this one.

/** Whether this is a whole lesson in an iframe, which its host may have made as tall as the lesson. */
export const isEmbeddedPage =
  document.documentElement.dataset.embed === "page" && parent !== window;

/**
 * Any host may embed a lesson, and nothing sent is private.
 * @param {string} type
 * @param {object} [fields]
 */
export const tell = (type, fields) => parent.postMessage({ type, ...fields }, "*");
