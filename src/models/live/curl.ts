// A request as a shell command. The key is left to a variable.

import { pretty } from "../../core/json";

export function curlCommand(url: string, body: object): string {
  return [
    `curl -N ${quote(url)}`,
    '-H "Authorization: Bearer $OPENAI_API_KEY"',
    "-H 'Content-Type: application/json'",
    `--data-raw ${quote(pretty(body))}`,
  ].join(" \\\n  ");
}

function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
