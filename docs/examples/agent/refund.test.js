import { test } from "node:test";
import { mock } from "loopglass";
import OpenAI from "openai";
import { answer } from "./agent.js";

test("a lost order is refunded", async () => {
  const model = await mock("refund.yaml");
  try {
    await answer("Where is order B2?", new OpenAI({ baseURL: model.url, apiKey: "none" }));
    await model.verify();
  } finally {
    await model.close();
  }
});
