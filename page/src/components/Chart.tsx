import { openDialog } from "../navigation";
import { Button, Dialog } from "../ui";
import { _ } from "../words";
import { ChartImage } from "./ChartImage";

/** A tap enlarges the chart. */
export function Chart({ markup }: { markup: string }) {
  const enlarged = (
    <Dialog title={_("Gold after each turn")}>
      <ChartImage markup={markup} />
    </Dialog>
  );
  return (
    <Button class="picture" onTap={() => openDialog(enlarged)}>
      <ChartImage id="chart" markup={markup} />
    </Button>
  );
}
