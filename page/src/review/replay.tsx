// Starts a replay: the review of one game, in a file that holds everything.

import { render } from "preact";
import type { ReplayData } from "../engine/calls";
import { isolateRightToLeftText } from "../lib/right-to-left";
import { Definitions } from "../ui/pictures";
import { words } from "../words";
import { Review } from "./Review";

const data: ReplayData = JSON.parse(document.getElementById("data")?.textContent ?? "");
words.value = data.words;
isolateRightToLeftText();
document.body.replaceChildren();
render(
  <>
    <Definitions markup={data.definitions} />
    <header>
      <div class="heading">
        <h1>{data.review.title}</h1>
      </div>
    </header>
    <main id="review-screen">
      <div id="panel">
        <Review review={data.review} geometry={data.geometry} />
      </div>
    </main>
  </>,
  document.body,
);
