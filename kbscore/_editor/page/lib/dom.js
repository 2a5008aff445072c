// Building elements, and bringing the page up to date without disturbing focus or typing.

import { fieldKey } from "./fields.js";

const SVG_TAGS = new Set(["svg", "use", "path", "g", "circle", "text", "image", "rect"]);
const HANDLERS = ["onclick", "onchange", "oninput", "onpointerdown", "onpointermove", "onpointerup", "onkeydown"];

/** @type {WeakMap<Element, string>} */
const artwork = new WeakMap();

export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Create an element. Children that are strings become text, never markup. The attribute `artwork` holds SVG markup
 * that the engine drew.
 */
export function h(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name === "artwork") artwork.set(element, value);
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...toNodes(children));
  return element;
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe]+(?:[-'’. ]{1,2}[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe]+)*/g;

/** Isolate Hebrew and Arabic names, so that two of them in one sentence do not swap places or figures. */
const isolated = (text) => String(text).replace(RIGHT_TO_LEFT, "\u2068$&\u2069");

const toNodes = (children) => children.flat(Infinity).map(toNode);

/** A child that is false or null becomes empty text. It keeps its position, so `patch` can reuse the later nodes. */
function toNode(child) {
  if (child instanceof Node) return child;
  const isShown = child || child === 0;
  return new Text(isShown ? isolated(child) : "");
}

/** Show SVG that the engine drew. Such markup never contains the user's text. */
export function setArtwork(element, markup) {
  if (artwork.get(element) !== markup) element.innerHTML = markup;
  artwork.set(element, markup);
}

/** Make an element's children match these, keeping the nodes that are already there. */
export function patch(parent, ...children) {
  const wanted = toNodes(children);
  const keys = wanted.map(fieldKey);
  wanted.forEach((next, index) => {
    alignFields(parent, index, keys);
    let node = parent.childNodes[index];
    if (node?.nodeName !== next.nodeName || node.id !== next.id || node.type !== next.type) {
      const created = next.cloneNode(false);
      if (node) node.replaceWith(created);
      else parent.append(created);
      node = created;
    }
    if (!(node instanceof Text)) update(node, next);
    else if (node.data !== next.data) node.data = next.data;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

/**
 * Line a node that holds a field up with its new position, by adding or removing nodes in front of it. Moving the node
 * itself would take the focus from the field. `keys` are those of the wanted children.
 */
function alignFields(parent, index, keys) {
  const node = parent.childNodes[index];
  const key = fieldKey(node);
  if (!node || key === keys[index]) return;
  const later = keys[index] ? [...parent.childNodes].slice(index) : [];
  const match = later.findIndex((other) => fieldKey(other) === keys[index]);
  if (match > 0) for (const other of later.slice(0, match)) other.remove();
  else if (key && keys.includes(key, index)) node.before(new Text());
}

/** Set an attribute only if it differs, because setting it always causes a redraw. */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function update(node, next) {
  const valueChanged = node.getAttribute("value") !== next.getAttribute("value");
  for (const { name } of [...node.attributes]) if (!next.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of next.attributes) setAttribute(node, name, value);
  for (const handler of HANDLERS) node[handler] = next[handler];
  if (artwork.has(next)) return setArtwork(node, artwork.get(next));
  artwork.delete(node);
  patch(node, ...next.childNodes);
  // A field that has the focus keeps what is being typed, unless the page itself has changed its value.
  const value = node.getAttribute("value");
  if (value !== null && node.value !== value && (valueChanged || node !== document.activeElement)) node.value = value;
}

/** Where a pointer is, in the units of an SVG element's drawing. */
export function pointIn(element, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM().inverse());
  return [x, y];
}

let toastTimer;

/** An open dialog covers the page, so it has a place of its own for messages. */
function showToast(text) {
  for (const id of ["toast", "dialog-toast"]) byId(id)?.replaceChildren(...(text ? [text] : []));
}

export const dialogToast = () => h("div", { id: "dialog-toast", role: "status" }, byId("toast").textContent);

export function toast(text) {
  if (!text) return;
  showToast(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => showToast(""), 2500 + 45 * text.length);
}

export function download(blob, name) {
  const link = h("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
