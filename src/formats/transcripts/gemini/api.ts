// Gemini's own API: a request, a response, or a chat's history.

import { asObject, asObjects, asText, isObject, type Json, type JsonObject } from "../../../core/json";
import type { ToolSpec } from "../../../core/messages";
import {
  bodiesIn,
  textOf,
  toolsOf,
  withLastReply,
  type Conversation,
  type Entry,
} from "../../../protocols/conversation";
import { endingFor } from "../../../protocols/finish";
import { messagesAt, restOfBody, unread, unreadMessage } from "../../../protocols/unread";
import type { Api } from "../transcript";
import { fieldsOf, geminiUsage, modelEntries, partsOf, userEntries } from "./parts";

/** `sdkHttpResponse` holds the HTTP headers, and `httpOptions` may hold a key, so neither is shown. */
const KNOWN_FIELDS =
  "contents config systemInstruction tools candidates usageMetadata modelVersion responseId " +
  "automaticFunctionCallingHistory sdkHttpResponse httpOptions";

export const geminiApi: Api = {
  path: "generateContent",
  read,
  transcript: {
    format: "gemini-api",
    bodiesIn(values) {
      const bodies = bodiesIn(values, "contents", (value) => "contents" in value || "candidates" in value);
      return bodies.some(isOwnBody) ? bodies : undefined;
    },
  },
};

function isOwnBody({ contents, candidates, model }: JsonObject): boolean {
  const all = [...asObjects([contents].flat()), ...asObjects(candidates).map(({ content }) => asObject(content))];
  const isOwn = ({ parts, content }: JsonObject): boolean =>
    Array.isArray(parts) && content === undefined && !asObjects(parts).some((part) => part.type ?? part.part_kind);

  return all.some(isOwn) || (typeof contents === "string" && typeof model === "string");
}

function read(given: JsonObject): Conversation {
  const fields = fieldsOf(given);
  // The SDKs take in `config` what the API has beside `contents`.
  const body = { ...fieldsOf(fields.config), ...fields };
  const instruction = asObject(body.systemInstruction).parts ?? body.systemInstruction;
  const history = contentsOf(body.contents ?? body.automaticFunctionCallingHistory);

  return {
    tools: asObjects(body.tools).flatMap(declarationsIn),
    entries: [
      ...(instruction ? [{ kind: "system", text: textOf(partsOf(instruction)) } as const] : []),
      ...restOfBody(body, KNOWN_FIELDS),
      ...withKnownIds(inTurns(history).flatMap(entriesOf)),
      ...responseEntries(body),
    ],
  };
}

/** The SDKs also take one message, or only the parts of the user's. */
function contentsOf(contents: Json | undefined): JsonObject[] {
  if (contents === undefined) return [];

  const list = [contents].flat();
  return asObjects(list).some(({ parts, role }) => parts ?? role) ? messagesAt(list) : [{ parts: list }];
}

/** A chat that streams keeps each chunk of a reply as a message of its own. */
function inTurns(contents: JsonObject[]): JsonObject[] {
  const turns: JsonObject[] = [];

  for (const content of contents) {
    const last = turns.at(-1);
    const isSameReply = content.role === "model" && last?.role === "model" && content.parts;

    if (isSameReply && Array.isArray(last.parts)) last.parts.push(...partsOf(content.parts));
    else turns.push(content.parts ? { ...content, parts: partsOf(content.parts) } : content);
  }

  return turns;
}

function entriesOf(content: JsonObject): Entry[] {
  const parts = asObjects(content.parts);
  const role = asText(content.role) || "user";
  if (!content.parts) return [unreadMessage(content)];

  if (role === "model" || role === "assistant") return modelEntries(parts);
  if (role === "system") return [{ kind: "system", text: textOf(parts) }];
  return ["user", "function", "tool"].includes(role) ? userEntries(parts) : [unreadMessage(content)];
}

/** Clients make up an id for a result whose call had none. Such a result is found by its name. */
function withKnownIds(entries: Entry[]): Entry[] {
  const ids = new Set(entries.flatMap((entry) => (entry.kind === "reply" ? entry.calls.map(({ id }) => id) : [])));
  return entries.map((entry) => (entry.kind === "result" && !ids.has(entry.id ?? "") ? { ...entry, id: "" } : entry));
}

function responseEntries({ candidates, usageMetadata, modelVersion }: JsonObject): Entry[] {
  const [first, ...others] = asObjects(candidates).map(fieldsOf);
  if (!first) return [];

  const counts = fieldsOf(usageMetadata);
  const entries = withLastReply(modelEntries(partsOf(asObject(first.content).parts)), {
    model: asText(modelVersion),
    truncated: endingFor(asText(first.finishReason))?.kind === "truncated",
    usage: geminiUsage({
      input: counts.promptTokenCount,
      output: counts.candidatesTokenCount,
      thoughts: counts.thoughtsTokenCount,
      cached: counts.cachedContentTokenCount,
    }),
  });

  return [...entries, ...others.map((candidate) => unread("candidate", candidate))];
}

function declarationsIn(tool: JsonObject): ToolSpec[] {
  const declared = asObjects(fieldsOf(tool).functionDeclarations).map(fieldsOf);
  return toolsOf(
    declared.map((each) => ({ ...each, parameters: each.parametersJsonSchema ?? asJsonSchema(each.parameters) })),
  );
}

/** Gemini's schemas write types in capitals, and say `nullable` where JSON Schema lists null as a type. */
function asJsonSchema(given: Json | undefined): Json {
  if (!isObject(given)) return {};

  const { type, nullable, properties, items, anyOf, ...rest } = fieldsOf(given);
  const name = asText(type).toLowerCase();
  const members = Object.entries(asObject(properties)).map(([key, schema]) => [key, asJsonSchema(schema)]);

  return {
    ...(name && { type: nullable ? [name, "null"] : name }),
    ...(isObject(properties) && { properties: Object.fromEntries(members) as JsonObject }),
    ...(isObject(items) && { items: asJsonSchema(items) }),
    ...(Array.isArray(anyOf) && { anyOf: anyOf.map(asJsonSchema) }),
    ...rest,
  };
}
