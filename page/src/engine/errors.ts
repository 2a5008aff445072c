// Why a call to the engine failed, in words.

import { _ } from "../words";

export const onDevice = SETTINGS.engine !== null;

/** The HTTP statuses that the page tells apart. */
export const Status = {
  NO_ANSWER: 0,
  OK: 200,
  FORBIDDEN: 403,
  CONFLICT: 409,
  BAD_INPUT: 422,
  CANNOT_WRITE: 507,
};

export class CallError extends Error {
  constructor(
    readonly status: number,
    readonly messages: string[] = [],
  ) {
    super(`status ${status}`);
  }

  /** A restarted server refuses the old address, which the user experiences as a lost connection. */
  get isDisconnected() {
    return this.status === Status.NO_ANSWER || this.status === Status.FORBIDDEN;
  }
}

/** Any other kind of error is a bug in the page, and is thrown again. */
export function asCallError(error: unknown) {
  if (error instanceof CallError) return error;
  throw error;
}

export const noRoom = () => _("This device has no room left, or its browser does not let kbscore store games.");

export function errorMessage(error: unknown) {
  const { status, messages, isDisconnected } = asCallError(error);
  if (messages.length) return messages.join(" ");
  if (isDisconnected) return _("This needs the connection to kbscore.");
  return status === Status.CANNOT_WRITE ? noRoom() : _("kbscore could not do that.");
}
