// A call's id may come from a script, a transcript or another server, and so need not be one that this server takes.

import type { Message } from "../core/messages";

/** Gives every call a new id, and each result that of its call, even where the old ids were not unique. */
export function withIdsFrom(rename: (id: string) => string, messages: Message[]): Message[] {
  let open: { old: string; id: string }[] = [];

  return messages.map((message) => {
    if (message.role === "assistant") {
      const renamed = message.calls.map((call) => ({ call, old: call.id, id: rename(call.id) }));
      open = renamed;
      return { ...message, calls: renamed.map(({ call, id }) => ({ ...call, id })) };
    }
    if (message.role !== "tool") return message;

    const answered = open.find(({ old }) => old === message.callId);
    open = open.filter((each) => each !== answered);
    return { ...message, callId: answered?.id ?? message.callId };
  });
}

/** Unique, of letters, digits, _ and -, and otherwise as they were. */
export function plainIds(): (id: string) => string {
  const used = new Set<string>();

  return (old) => {
    let id = old.replace(/[^\w-]/g, "_") || "call";
    while (used.has(id)) id += `_${used.size}`;

    used.add(id);
    return id;
  };
}

/** Nine letters and digits, which is all that Mistral takes. */
export function numberedIds(): () => string {
  let count = 0;
  return () => `c${String(++count).padStart(8, "0")}`;
}
