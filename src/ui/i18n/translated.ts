// Words a problem with another template than the one that made its message.

import { fill, type Problem } from "../../core/problem";

/** A problem in an older run lacks any parameter that its code has gained since, and then keeps its English. */
export function translated({ params, message }: Problem, template: string | undefined): string {
  const lacksOne = template?.match(/\{\w+\}/g)?.some((name) => !(name.slice(1, -1) in params));
  if (!template || lacksOne) return message;

  // A mistake in a user's own loop keeps its code, and gains its line only in the English message.
  const lacksLine = !template.includes("{line}") && message.startsWith(`Line ${params.line}: `);
  return fill(lacksLine ? `第 {line} 行：${template}` : template, params);
}
