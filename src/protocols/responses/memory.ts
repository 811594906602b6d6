// How a Responses request names what the server remembers: the response before it, or single items.

import { asObject, asText } from "../../core/json";
import type { ServerMemory } from "../protocol";

export const memory: ServerMemory = {
  namedIn: (body) => ({
    previous: asText(body.previous_response_id) || undefined,
    thread: asText(asObject(body.conversation).id ?? body.conversation) || undefined,
    keeps: body.store !== false,
    unkept: body.instructions ? 1 : 0,
  }),

  spellOut(body, partNamed) {
    if (!Array.isArray(body.input)) return body;

    const input = body.input.map((item) => {
      // A reference may leave its type out.
      const { type = "item_reference", role, id } = asObject(item);
      return (type === "item_reference" && !role && partNamed(asText(id))) || item;
    });
    return { ...body, input };
  },

  withHistory({ previous_response_id: previous, conversation, ...body }, { instructions = null, input = [] }) {
    return { ...body, instructions, input };
  },
};
