import { useState } from "preact/hooks";
import { errorMessage } from "../engine/errors";
import { useAnswer } from "../engine/use-answer";
import { Dialog, Hint, TextBox, Waiting } from "../ui";
import { _ } from "../words";

/** The dialog that searches the rules. */
export function Rules({ sets }: { sets?: string[] }) {
  const [query, setQuery] = useState("");
  const { latest, error } = useAnswer("find_rules", { query, sets });
  return (
    <Dialog title={_("Rules")}>
      <TextBox label={_("Ask about the rules")} enterkeyhint="search" maxLength={200} text={query} onText={setQuery} />
      <div id="rules-found" aria-live="polite">
        {latest?.rules.map(({ heading, text }) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <p>{text}</p>
          </section>
        ))}
        {!latest && !error && <Waiting />}
        <Hint>{error ? errorMessage(error) : latest?.message}</Hint>
      </div>
    </Dialog>
  );
}
