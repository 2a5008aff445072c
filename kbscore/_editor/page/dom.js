// Building elements, and bringing the page up to date without disturbing focus or typing.

const SVG = new Set(["svg", "use", "path", "g", "circle", "text", "image", "rect"]);
const HANDLERS = ["onclick", "onchange", "oninput", "onpointerdown", "onpointermove", "onpointerup", "onkeydown"];

export const byId = (id) => document.getElementById(id);

/** An element. Children that are strings become text, never markup. */
export function h(tag, attributes = {}, ...children) {
  const element = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name === "artwork") element.artwork = value;
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Show SVG that the server drew. It holds none of the user's text. */
export function setArtwork(element, markup) {
  if (element.drawn !== markup) element.innerHTML = element.drawn = markup;
}

/** Make an element's children match these, keeping the nodes that are already there. */
export function patch(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  wanted.forEach((next, index) => {
    let node = parent.childNodes[index];
    if (node?.nodeName !== next.nodeName || node.id !== next.id || node.type !== next.type) {
      const fresh = next.cloneNode(false);
      if (node) node.replaceWith(fresh);
      else parent.append(fresh);
      node = fresh;
    }
    if (node instanceof Text) {
      if (node.data !== next.data) node.data = next.data;
    } else update(node, next);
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
  if (node.hasAttribute("value") && (changed || node !== document.activeElement)) {
    node.value = node.getAttribute("value");
  }
  if (next.artwork !== undefined) return setArtwork(node, next.artwork);
  node.drawn = undefined;
  patch(node, ...next.childNodes);
}

let toastTimer;

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 2500 + 45 * text.length);
}

export function download(blob, name) {
  const link = h("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
