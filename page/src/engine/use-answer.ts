import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { data, store } from "../store";
import { asCallError, type CallError } from "./errors";
import { type Answer, type Call, type Request, request } from "./queue";

/**
 * The engine's answer to a call that changes nothing. It is asked for again whenever the fields, the language or
 * `version` change, and when a lost connection returns.
 *
 * `answer` is undefined until the answer to these very fields has come. `latest` may be for earlier ones.
 */
export function useAnswer<C extends Call>(call: C, fields: Request<C>, version?: unknown) {
  const key = JSON.stringify([fields, data().language, version]);
  const result = useSignal<{ key: string; latest?: Answer<C>; error?: CallError }>({ key: "" });
  const { latest, error } = result.value;
  const isCurrent = result.value.key === key;
  const mustAsk = !isCurrent || (error?.isDisconnected && store.isConnected.value);

  useLayoutEffect(() => {
    if (!mustAsk) return;
    const controller = new AbortController();
    const settle = (outcome: { latest?: Answer<C>; error?: CallError }) => {
      if (!controller.signal.aborted) result.value = { key, latest, ...outcome };
    };
    request(call, fields, { signal: controller.signal }).then(
      (answer) => settle({ latest: answer }),
      (failure) => settle({ error: asCallError(failure) }),
    );
    return () => controller.abort();
  }, [key, mustAsk]);

  return { answer: isCurrent && !error ? latest : undefined, latest, error: isCurrent ? error : undefined };
}
