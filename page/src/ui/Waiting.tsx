import { data, store } from "../store";

/** A progress bar. While the site's engine is starting, it says so. */
export function Waiting() {
  const progress = store.engineProgress.value;
  const words = SETTINGS.words[data().language];
  return (
    <div class="waiting">
      {progress !== "ready" && <p role="status">{words?.[progress === "failed" ? "failed" : "loading"]}</p>}
      {typeof progress === "number" && <progress value={progress} />}
      {progress === "ready" && <progress />}
    </div>
  );
}
