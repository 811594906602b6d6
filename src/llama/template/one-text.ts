// A request as one text, by a stored model's chat template or by the example. A template that takes too long is ended.

import { wrap } from "comlink";
import { asObject, type JsonObject } from "../../core/json";
import { ProblemError, problemOf } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import { cutMiddle } from "../../core/shorten";
import { onTheWire } from "../../models/live/on-the-wire";
import { problem } from "../problems";
import { findModel, weightsOf } from "../store";
import { EXAMPLE_TEMPLATE, templateIn, type ChatTemplate } from "./chat-template";
import { readMetadata, type Metadata } from "./gguf";
import type { MarkedText } from "./marks";
import type { TemplateCommands } from "./template";

const MOST_SECONDS = 3;
const LONGEST_REASON = 300;

/** The stored model whose template is wanted. */
export interface TemplateOwner {
  name: string;
  thinks: boolean;
}

let lastRead: { key: string; metadata: Promise<Metadata | undefined> } | undefined;

export async function oneText(request: ModelRequest, owner?: TemplateOwner): Promise<MarkedText> {
  const template = owner ? await templateOf(owner.name, request.tools.length > 0) : EXAMPLE_TEMPLATE;
  const body = asObject(onTheWire(request).body);

  return renderApart(template, { ...body, chat_template_kwargs: { enable_thinking: owner?.thinks ?? false } });
}

async function templateOf(name: string, hasTools: boolean): Promise<ChatTemplate> {
  const stored = await findModel(name);
  if (!stored?.isWhole) throw new ProblemError(problem("model_not_stored", { name }));

  const key = JSON.stringify([name, stored.source]);
  if (lastRead?.key !== key) lastRead = { key, metadata: readMetadata(await weightsOf(name)) };

  const metadata = await lastRead.metadata;
  if (!metadata) throw new ProblemError(problem("model_file_cut", { name }));

  const template = templateIn(metadata, hasTools);
  if (!template) throw new ProblemError(problem("chat_template_absent", { name }));
  return template;
}

function renderApart(template: ChatTemplate, body: JsonObject): Promise<MarkedText> {
  const worker = new Worker(new URL("./template.ts", import.meta.url), { type: "module", name: "chat template" });
  const commands = wrap<TemplateCommands>(worker);

  return new Promise<MarkedText>((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new ProblemError(problem("chat_template_unloaded")));
    };

    // The time that the Worker takes to load is not the template's.
    void commands.ready().then(() => {
      const tooSlow = new ProblemError(problem("chat_template_slow", { seconds: MOST_SECONDS }));
      setTimeout(() => reject(tooSlow), MOST_SECONDS * 1000);
      commands.renderRequest(template, body).then(resolve, (error: unknown) => reject(failureOf(error)));
    });
  }).finally(() => worker.terminate());
}

function failureOf(error: unknown): ProblemError {
  return new ProblemError(
    problem("chat_template_failed", { reason: cutMiddle(problemOf(error).message, LONGEST_REASON) }),
  );
}
