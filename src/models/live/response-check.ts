// Refuses a response that is no model server's, and puts a server's error in the one shape that the SDK reads.

import { ProblemError } from "../../core/problem";
import { reasonIn } from "../../protocols/reason";
import { problem } from "../problems";

export const NO_REASON = "no reason was given.";

const MARKUP = /^\s*</;
const LONGEST_PAGE = 20_000;
const LONGEST_ERROR = 1_000_000;

/** A proxy in front of a real server gives these as web pages, and they mean what they always do. */
const PROXY_STATUS = /^(401|403|408|413|429|5(?!01)\d\d)$/;

export async function checkResponse(response: Response, url: string): Promise<Response> {
  const { ok, status, type, headers } = response;

  // A browser hides a redirect's status.
  if (type === "opaqueredirect" || (status >= 300 && status < 400))
    throw new ProblemError(problem("model_redirected", { url }));
  if (ok && /json|event-stream/.test(headers.get("content-type") ?? "")) return response;

  // Some servers label a stream as HTML, so the body decides.
  const { body, unread } = ok ? await peekAt(response) : { body: await errorTextIn(response), unread: undefined };
  const isPage = MARKUP.test(body);
  if (unread && !isPage) return unread;

  const reason = (isPage ? wordsOf(body) : reasonIn(body)) || NO_REASON;
  if (isPage && !PROXY_STATUS.test(String(status)))
    throw new ProblemError(problem("model_web_page", { url, status, reason }));

  // OpenAI tells an empty account from a quota that time will refill only by this code.
  const code = body.includes('"insufficient_quota"') ? "insufficient_quota" : undefined;
  return Response.json({ error: { message: reason, code } }, response);
}

/** Enough of an error to find its reason in. The rest may never end, and is not read. */
export async function errorTextIn({ body }: Pick<Response, "body">): Promise<string> {
  if (!body) return "";

  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";

  while (text.length < LONGEST_ERROR) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }

  await reader.cancel();
  return text;
}

/**
 * The start of the body, and a response that still holds all of it. A clone would be shorter, but Node reports an
 * unhandled rejection when the request of a cloned response is aborted.
 */
async function peekAt(response: Response): Promise<{ body: string; unread: Response }> {
  const reader = response.body?.getReader();
  const first = (await reader?.read())?.value;
  reader?.releaseLock();

  const whole = first && response.body?.pipeThrough(new TransformStream({ start: (stream) => stream.enqueue(first) }));
  return { body: new TextDecoder().decode(first), unread: new Response(whole, response) };
}

/** A page's title and text, without saying the title twice. */
function wordsOf(page: string): string {
  const start = page.slice(0, LONGEST_PAGE);
  const title = /<title[^<>]*>([^<]*)/i.exec(start)?.[1]?.trim() ?? "";
  const text = start
    .replace(/<(title|script|style)\b[^]*?(<\/\1>|$)|<[^<>]*>/gi, " ")
    .replace(/\s+/g, " ")
    .trim();

  return text.includes(title) ? text : [title, text].filter(Boolean).join(": ");
}
