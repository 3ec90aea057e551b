// Makes an element's children match new markup, and leaves alone whatever already does. So a
// slider survives its own drag, and a field keeps its caret.

/** Fields that the reader is part-way through typing in. */
export const beingTyped = new WeakSet();

/**
 * @param {Element} element
 * @param {string} markup
 */
export function patch(element, markup) {
  // The marks have nothing to keep, and a template would not read them as SVG.
  if (element.localName === "svg") return void (element.innerHTML = markup);
  const template = document.createElement("template");
  template.innerHTML = markup;
  patchChildren(element, template.content);
}

/**
 * @param {Node} parent
 * @param {Node} wanted
 */
function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const index = spare.findIndex((old) => keyOf(old) === keyOf(child));
    return index < 0 ? child : patchNode(spare.splice(index, 1)[0], child);
  });
  for (const old of spare) old.remove();
  children.forEach((child, index) => {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  });
}

/** @param {Node & {id?: string}} node */
const keyOf = (node) => `${node.nodeName}#${node.id}`;

/**
 * @param {Node} node
 * @param {Node} wanted
 */
function patchNode(node, wanted) {
  if (node.isEqualNode(wanted)) return node;
  if (node.nodeType === Node.ELEMENT_NODE) {
    const [element, model] = /** @type {Element[]} */ ([node, wanted]);
    for (const name of element.getAttributeNames()) {
      if (name !== "style" && !model.hasAttribute(name)) element.removeAttribute(name);
    }
    for (const { name, value } of model.attributes) {
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    patchChildren(node, wanted);
  } else {
    node.nodeValue = wanted.nodeValue;
  }
  return node;
}

/**
 * Shows what markup alone cannot. A control that the reader has touched ignores its `value`
 * attribute, and a strict content security policy forbids `style` attributes.
 * @param {ParentNode} root
 */
export function showValues(root) {
  for (const input of root.querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = input.defaultChecked;
    else if (input.value !== input.defaultValue && !beingTyped.has(input)) {
      input.value = input.defaultValue;
    }
  }
  for (const option of root.querySelectorAll("option")) {
    if (option.defaultSelected && !option.selected) option.selected = true;
  }
  for (const element of root.querySelectorAll("[data-share]")) {
    const { style, dataset } = /** @type {HTMLElement} */ (element);
    style.setProperty("--share", dataset.share ?? "");
  }
}
