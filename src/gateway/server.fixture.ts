// A strict model server for tests, whose replies come from a function.

import { Gateway } from "./gateway";
import { refusal } from "./exchange";

/** `respond` gets a request's body and how many replies its history holds. It gives a message, or throws. */
export function createMockServer(respond) {
  const bodies = [];

  async function answer({ number, request }) {
    const asked = request.messages.findIndex(({ role }) => role === "user");
    const replies = request.messages.filter(({ role }, at) => role === "assistant" && at > asked).length;

    try {
      return { kind: "answer", origin: "scripted", ...(await respond(bodies[number - 1], replies)) };
    } catch (error) {
      return refusal(error.message);
    }
  }

  const answerer = { isStrict: true, scenario: {}, answer, shortfalls: () => [] };
  return new Gateway({ answerer, onRequest: (body) => bodies.push(body) }).server;
}
