import { nameOf } from "../store";
import { Chip } from "./Button";

interface NamedChipsProps {
  /** Terrains, colours, settings or anything else that the page has a name for. */
  ids: string[];
  /** Without it, the chips are plain buttons and not switches. */
  chosen?: string | null;
  picture?: (id: string) => string;
  onChoose: (id: string) => unknown;
}

export const NamedChips = ({ ids, chosen, picture, onChoose }: NamedChipsProps) =>
  ids.map((id) => (
    <Chip
      key={id}
      label={nameOf(id)}
      picture={picture?.(id)}
      pressed={chosen === undefined ? undefined : id === chosen}
      onTap={() => onChoose(id)}
    />
  ));
