// What a user's own loop is given as `system` when its scenario has none.

export const SYSTEM = "You are a helpful assistant. Use the tools when they help, and answer once you know enough.";
