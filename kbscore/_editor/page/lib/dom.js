// Building elements, and bringing the page up to date without disturbing focus or typing.

const SVG = new Set(["svg", "use", "path", "g", "circle", "text", "image", "rect"]);
const HANDLERS = ["onclick", "onchange", "oninput", "onpointerdown", "onpointermove", "onpointerup", "onkeydown"];

/** @type {WeakMap<Element, string>} */
const artwork = new WeakMap();

export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An element. Children that are strings become text, never markup. */
export function h(tag, attributes = {}, ...children) {
  const element = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name === "artwork") artwork.set(element, value);
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe]+(?:[-'’. ]{1,2}[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe]+)*/g;

/** So that two Hebrew or Arabic names in a sentence keep their places, and their figures. */
const isolated = (text) => String(text).replace(RIGHT_TO_LEFT, "\u2068$&\u2069");

/** A child that is left out still holds its place, so that those after it are not made afresh. */
const nodes = (children) =>
  children
    .flat(Infinity)
    .map((child) => (child instanceof Node ? child : new Text(isolated(child || child === 0 ? child : ""))));

/** Show SVG that the engine drew. It holds none of the user's text. */
export function setArtwork(element, markup) {
  if (artwork.get(element) !== markup) element.innerHTML = markup;
  artwork.set(element, markup);
}

/** Make an element's children match these, keeping the nodes that are already there. */
export function patch(parent, ...children) {
  const wanted = nodes(children);
  wanted.forEach((next, index) => {
    let node = parent.childNodes[index];
    if (node?.nodeName !== next.nodeName || node.id !== next.id || node.type !== next.type) {
      const fresh = next.cloneNode(false);
      if (node) node.replaceWith(fresh);
      else parent.append(fresh);
      node = fresh;
    }
    if (!(node instanceof Text)) update(node, next);
    else if (node.data !== next.data) node.data = next.data;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

/** Even an unchanged attribute costs a redraw when it is set. */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function update(node, next) {
  const changed = node.getAttribute("value") !== next.getAttribute("value");
  for (const { name } of [...node.attributes]) if (!next.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of next.attributes) setAttribute(node, name, value);
  for (const handler of HANDLERS) node[handler] = next[handler];
  if (artwork.has(next)) return setArtwork(node, artwork.get(next));
  artwork.delete(node);
  patch(node, ...next.childNodes);
  if (node.hasAttribute("value") && (changed || node !== document.activeElement)) {
    node.value = node.getAttribute("value");
  }
}

/** Where a pointer is, in the units of an SVG element's drawing. */
export function pointIn(element, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM().inverse());
  return [x, y];
}

let toastTimer;

export function toast(text) {
  if (!text) return;
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 2500 + 45 * text.length);
}

export function download(blob, name) {
  const link = h("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function loadImage(blob) {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  try {
    await image.decode();
    return image;
  } finally {
    const address = image.src;
    setTimeout(() => URL.revokeObjectURL(address), 10_000);
  }
}

/** A new canvas with the image drawn to fill it. */
export function canvasOf(image, scale) {
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** @returns {Promise<Blob>} */
export const blobOf = (canvas, type) => new Promise((done) => canvas.toBlob(done, type, 0.92));
