// What bounds a piece of work in a sandbox: a cancel and a time.

export interface Deadline {
  signal: AbortSignal;
  timeoutMs: number;
}
