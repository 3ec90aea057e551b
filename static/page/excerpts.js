// Brings a lesson's excerpts to life, and hands back edits whose excerpt has left the lesson.

import { find, findAll, message, onClick } from "./dom.js";
import { Listing } from "./listing.js";
import { LiveExcerpt } from "./live-excerpt.js";
import { SavedEdit, savedIds } from "./saved-edits.js";

/** @param {string} lesson */
export function offerExcerpts(lesson) {
  const orphans = new Set(savedIds(lesson));
  for (const excerpt of findAll(".excerpt")) {
    const listing = new Listing(excerpt);
    if (!excerpt.querySelector(".editor")) continue;
    new LiveExcerpt(excerpt, listing, new SavedEdit(`${lesson}/${excerpt.id}`));
    orphans.delete(excerpt.id);
  }
  for (const id of orphans) {
    const name = `${lesson}/${id}`;
    const saved = new SavedEdit(name);
    const edit = saved.load();
    if (edit) showOrphan(name, edit.code, () => saved.save(undefined));
    for (const { code } of saved.replaced()) showOrphan(name, code, () => saved.discard(code));
  }
}

/**
 * @param {string} name
 * @param {string} code
 * @param {() => void} discard
 */
function showOrphan(name, code, discard) {
  const card = find(".orphan", message("orphan", name));
  find("code", card).textContent = code;
  onClick('[data-action="discard"]', () => (discard(), card.remove()), card);
  (document.querySelector("#code") ?? find("#recreate")).append(card);
}
