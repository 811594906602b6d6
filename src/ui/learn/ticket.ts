// Ties a job in the Worker to a query, so that the job ends when nobody is waiting for it.

import { attempt } from "../state/failure";
import { worker } from "../state/worker";

export function ticketFor(signal?: AbortSignal): string {
  const ticket = crypto.randomUUID();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => attempt(worker.ask((it) => it.cancelAside(ticket))));

  return ticket;
}
