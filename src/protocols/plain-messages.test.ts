// A reader takes a short way through a plain message. An empty field of another name sends it the long way.

import { expect, test } from "vitest";
import type { Json, JsonObject } from "../core/json";
import { protocolOf } from "./list";

const text = { type: "text", text: "Hi" };
const use = { type: "tool_use", id: "a", name: "find", input: { order: 1 } };
const result = { type: "tool_result", tool_use_id: "a", content: [text], is_error: true };
const call = { id: "a", type: "function", function: { name: "find", arguments: "{}" } };

const ROLES = ["system", "developer", "user", "assistant", "tool", "critic"];
const CONTENTS: Json[] = [
  "Hi",
  "",
  null,
  [],
  [text],
  [use],
  [result],
  [text, use],
  [{ type: "text" }],
  [{ type: "image" }],
];
const FIELDS: JsonObject[] = [{}, { tool_calls: [call] }, { tool_calls: null }, { tool_call_id: "a", name: "find" }];

test.each(["chat", "anthropic"])("%s reads a plain message as it reads any other", (api) => {
  const read = (message: JsonObject): unknown => protocolOf({ api }).read({ messages: [message] });
  const messages = ROLES.flatMap((role) =>
    CONTENTS.flatMap((content) => FIELDS.map((more) => ({ role, content, ...more }))),
  );

  // A message that is not understood is shown as it came, with the empty field in it.
  const shown = (message: JsonObject): string => JSON.stringify(read(message)).replace(/,\\n *\\"other\\": null/, "");
  for (const message of messages)
    expect(JSON.parse(shown(message))).toEqual(JSON.parse(shown({ ...message, other: null })));
});
