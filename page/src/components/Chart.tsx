import { useMemo } from "preact/hooks";
import { svgBlob, useUrl } from "../lib/files";
import { openDialog } from "../navigation";
import { _ } from "../store";
import { Button, Dialog } from "../ui";

/** A tap enlarges the chart. It contains the players' names, so it is an image, in which no script can run. */
export function Chart({ markup }: { markup: string }) {
  const url = useUrl(useMemo(() => svgBlob(markup), [markup]));
  const title = _("Gold after each turn");
  const enlarged = (
    <Dialog title={title}>
      <img src={url} alt={title} />
    </Dialog>
  );
  return (
    <Button class="picture" onTap={() => openDialog(enlarged)}>
      <img id="chart" src={url} alt={title} />
    </Button>
  );
}
