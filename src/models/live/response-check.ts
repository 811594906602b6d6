// Refuses a response that is no model server's, and puts a server's error in the one shape that the SDK reads.

import { asObject, asWritten, parseJson } from "../../core/json";
import { ProblemError } from "../../core/problem";
import { problem } from "../problems";

const MARKUP = /^\s*</;

/** A proxy in front of a real server gives these as web pages, and they mean what they always do. */
const PROXY_STATUS = /^(401|403|408|413|429|5(?!01)\d\d)$/;

export async function checkResponse(response: Response, url: string): Promise<Response> {
  const { ok, status, type, headers } = response;

  // A browser hides a redirect's status.
  if (type === "opaqueredirect" || (status >= 300 && status < 400))
    throw new ProblemError(problem("model_redirected", { url }));
  if (ok && /json|event-stream/.test(headers.get("content-type") ?? "")) return response;

  // Some servers label a stream as HTML, so the body decides.
  const body = ok ? await startOf(response) : await response.text();
  if (MARKUP.test(body) && !PROXY_STATUS.test(String(status)))
    throw new ProblemError(problem("model_web_page", { url, status }));

  return ok ? response : Response.json({ error: { message: reasonIn(body) || "no reason was given." } }, response);
}

async function startOf(response: Response): Promise<string> {
  const reader = response.clone().body?.getReader();
  const first = await reader?.read();

  // This settles only once the response itself has been read.
  reader?.cancel().catch(() => {});
  return new TextDecoder().decode(first?.value);
}

/** Gemini's error comes in a list, others have fields of their own, and a proxy's is its page's title. */
function reasonIn(body: string): string {
  if (MARKUP.test(body)) return /<title>([^<]*)/i.exec(body)?.[1]?.trim() ?? "";

  const parsed = parseJson(body);
  const { error, message, detail } = asObject(parsed.ok && [parsed.value].flat()[0]);

  return asWritten(asObject(error).message ?? error ?? message ?? detail) || body;
}
