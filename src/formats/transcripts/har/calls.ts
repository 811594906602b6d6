// Reads one entry of a HAR file as a call to a model: what was asked, and what came back.

import { asNumber, asObject, asObjects, asText, type Json, type JsonObject } from "../../../core/json";
import { cutMiddle } from "../../../core/shorten";
import { extra, withLastReply, type Conversation, type Entry } from "../../../protocols/conversation";
import { reasonIn } from "../../../protocols/reason";
import { countMessages, unread } from "../../../protocols/unread";
import { APIS } from "../apis";
import { isEarlyEnd } from "../endings";
import { eventDataIn } from "../streams/event-data";
import { foldStreams } from "../streams/fold";
import { isReply, timeOf, type Api } from "../transcript";
import { sentIn, textIn, valuesIn } from "./bodies";
import { withSafeSettings } from "./credentials";

/** A gateway's error may be a whole web page. */
const LONGEST_ERROR = 2000;

export interface ModelCall {
  request: Conversation;
  /** The reply, or a note of why there is none. */
  outcome: Entry[];
  /** For a server that remembers: the id of the response, and of the one that the request goes on from. */
  id?: string;
  previousId?: string;
  /** The name of a conversation that the server keeps. */
  threadName?: string;
  start?: number;
  isCut: boolean;
}

/** An API is known by its path and by a body that asks for something. Bedrock and Vertex have their own for Claude. */
export function apiOf({ request }: JsonObject): Api | undefined {
  const { method, postData } = asObject(request);
  const path = pathOf(request)
    .replace(/-stream$/, "")
    .replace(/(\/model\/.+\/invoke(-with-response)?|rawpredict)$/, "/messages");
  const api = APIS.find((each) => path.endsWith(each.path.toLowerCase()));
  if (method !== "POST" || !api) return undefined;

  // Other services have such paths too. A body that was not saved might still have been a model's.
  const text = textIn(postData);
  return !text || /"(messages|input|contents|previous_response_id)"\s*:/.test(text) ? api : undefined;
}

/** A request with a model and messages, at a path that no API here has. One that only counts tokens is no call. */
export function isUnknownModelCall(entry: JsonObject): boolean {
  if (apiOf(entry) || /count[-_]?tokens$|input_tokens$/.test(pathOf(entry.request))) return false;

  const body = sentIn(entry);
  return body?.model !== undefined && countMessages(body) > 0;
}

export class CallReader {
  /** What the server has said so far, by id. A later request may hold only a reference to it. */
  private readonly items = new Map<Json | undefined, JsonObject>();

  read(entry: JsonObject): ModelCall | undefined {
    const api = apiOf(entry);
    if (!api) return undefined;

    const memory = api.server?.memory;
    const sent = sentIn(entry);
    const named = sent && memory?.namedIn(sent);
    const request = sent
      ? api.read(withSafeSettings(memory?.spellOut(sent, (id) => this.items.get(id)) ?? sent))
      : { entries: [unread("request", "The body is missing or is not JSON.")] };

    const text = textIn(asObject(entry.response).content);
    const { folded, warnings } = foldStreams(valuesIn(eventDataIn(text) ?? text));
    const bodies = asObjects(folded.flat());
    for (const item of bodies.flatMap(({ output }) => asObjects(output))) if (item.id) this.items.set(item.id, item);

    const failure = failureOf(asObject(entry.response), text);
    return {
      request,
      outcome: failure ? [failure] : timed(replyEntries(api, bodies, text), entry),
      id: asText(bodies[0]?.id),
      previousId: named?.previous,
      threadName: named?.thread,
      start: timeOf(entry.startedDateTime),
      isCut: warnings.length > 0,
    };
  }
}

function pathOf(request: Json | undefined): string {
  const [path = ""] = asText(asObject(request).url).split(/[?#]/);
  return path.replace(/\/$/, "").toLowerCase();
}

/** A status of 0 or less means that no response came. */
function failureOf({ status }: JsonObject, text: string): Entry | undefined {
  const code = asNumber(status) ?? 0;
  if (code >= 200 && code < 300) return undefined;

  return code > 0
    ? extra(`HTTP ${code}`, cutMiddle(reasonIn(text), LONGEST_ERROR))
    : extra("failed", "No response came.");
}

/** A response repeats the request's settings and instructions, so only its reply and its error are kept. */
function replyEntries({ read }: Api, bodies: JsonObject[], text: string): Entry[] {
  const entries = bodies.flatMap((body) => {
    const all = read(body).entries;
    const reply = all.some(isReply)
      ? withLastReply(all.slice(all.findIndex(isReply)), modelOf(body))
      : all.filter(isEarlyEnd);
    return body.error ? [...reply.filter((entry) => !isErrorNote(entry)), extra("error", reasonIn(body))] : reply;
  });

  return entries.length > 0
    ? entries
    : [unread("response", text ? "The body could not be read." : "The body was not saved.")];
}

function isErrorNote(entry: Entry): boolean {
  return entry.kind === "extra" && entry.label === "error";
}

function modelOf({ model }: JsonObject): { model?: string } {
  return typeof model === "string" ? { model } : {};
}

function timed(entries: Entry[], { startedDateTime, time }: JsonObject): Entry[] {
  const start = timeOf(startedDateTime);
  return start === undefined
    ? entries
    : withLastReply(entries, { start, end: start + Math.max(0, asNumber(time) ?? 0) });
}
