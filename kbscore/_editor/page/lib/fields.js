// Keeping the user's place in a field while the page is drawn again.

const FIELDS = "input:not([type=file], [type=range]), textarea, select";

/** The field that has the focus, if any. */
export function focusedField() {
  const element = document.activeElement;
  return element instanceof HTMLElement && element.matches(FIELDS) ? element : null;
}

/** The label of the first field in a node. It identifies the node from one drawing to the next. */
export function fieldKey(node) {
  if (!(node instanceof HTMLElement)) return null;
  const field = node.matches(FIELDS) ? node : node.querySelector(FIELDS);
  return field?.getAttribute("aria-label") ?? null;
}

/** Call `draw`, and then scroll so that the field with the focus is where it was on the screen. */
export function keepingFieldInPlace(draw) {
  const field = focusedField();
  const top = field?.getBoundingClientRect().top ?? 0;
  draw();
  if (!field?.isConnected) return;
  for (const scroller of document.querySelectorAll("#panel, #main")) {
    if (scroller.contains(field)) scroller.scrollTop += field.getBoundingClientRect().top - top;
  }
}
