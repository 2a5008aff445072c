import { options } from "preact";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe]+(?:[-'’. ]{1,2}[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe]+)*/g;

function isolated(child: unknown): unknown {
  if (Array.isArray(child)) return child.map(isolated);
  return typeof child === "string" ? child.replace(RIGHT_TO_LEFT, "\u2068$&\u2069") : child;
}

/** Isolate Hebrew and Arabic names in all text, so that two of them in one sentence do not swap places or figures. */
export function isolateRightToLeftText() {
  const previous = options.vnode;
  options.vnode = (vnode) => {
    const props: { children?: unknown } = vnode.props;
    if (typeof vnode.type === "string" && props.children) props.children = isolated(props.children);
    previous?.(vnode);
  };
}
