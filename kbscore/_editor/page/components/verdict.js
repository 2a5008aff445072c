// The referee's verdict.

import { h } from "../lib/dom.js";

function verdictClass(legal) {
  if (legal === null) return "notice";
  return legal ? "notice good" : "notice bad";
}

/** @param {Verdict} verdict */
export const verdictBox = ({ legal, subject, headline, details }) =>
  h(
    "div",
    { id: "verdict", class: verdictClass(legal), role: "status" },
    subject && h("p", { class: "subject" }, subject),
    h("strong", {}, headline),
    details.map((text) => h("p", {}, text)),
  );
