// What the process's exit status means. A command sets `process.exitCode`, so that its output is flushed first.

export const EXIT = {
  success: 0,
  /** The run or the check failed. */
  failed: 1,
  /** Bad usage or bad input. */
  badInput: 2,
} as const;
