import { useSignal } from "@preact/signals";
import { errorMessage } from "../engine/errors";
import { useAnswer } from "../engine/use-answer";
import { _ } from "../store";
import { Dialog } from "./Dialog";
import { Hint } from "./layout";
import { Waiting } from "./Waiting";

/** The dialog that searches the rules. */
export function Rules({ sets }: { sets?: string[] }) {
  const query = useSignal("");
  const { latest, error } = useAnswer("find_rules", { query: query.value, sets });
  const label = _("Ask about the rules");
  return (
    <Dialog title={_("Rules")}>
      <input
        type="text"
        enterkeyhint="search"
        maxLength={200}
        placeholder={label}
        aria-label={label}
        onInput={({ currentTarget }) => {
          query.value = currentTarget.value;
        }}
      />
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
