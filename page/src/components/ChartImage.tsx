import { useMemo } from "preact/hooks";
import { svgBlob, useUrl } from "../lib/files";
import { _ } from "../words";

/** The chart contains the players' names, so it is an image, in which no script can run. */
export function ChartImage({ id, markup }: { id?: string; markup: string }) {
  const url = useUrl(useMemo(() => svgBlob(markup), [markup]));
  return <img id={id} src={url} alt={_("Gold after each turn")} />;
}
