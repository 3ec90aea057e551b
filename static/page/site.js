// Where this page's site is, from what site/templates/base.html writes on the root element.

const { root = "./", base, offline } = document.documentElement.dataset;

const isOffline = offline !== undefined;

/** The site's address. An offline file knows it only if the site has given its own. */
export const siteAddress = isOffline ? base : new URL(root, location.href).href;

/** Sets apart the sites of one origin. An offline file moves from disk to disk, so it goes by name. */
export const siteKey = isOffline ? `offline:${offline}/` : new URL(root, location.href).pathname;

/** This page's address, without a query, as other people can open it. */
export function pageAddress() {
  const lesson = document.querySelector("luz-player")?.getAttribute("lesson");
  return isOffline && base ? `${base}${lesson}/` : location.href.replace(/[?#].*/, "");
}
