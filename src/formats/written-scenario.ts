// A scenario together with the YAML that its author wrote, whose comments come in and go out with it.

import { parseJson } from "../core/json";
import type { Scenario } from "../core/scenario";
import { kindOf } from "./detect";
import { writeDocument } from "./document";
import { commentsOf, mapComments } from "./rewrite/comments";
import { rewriteDocument } from "./rewrite/document";
import { readScenario } from "./scenario";
import { findSecrets, redact } from "./secrets";
import { tidied } from "./text";

export interface WrittenScenario {
  scenario: Scenario;
  /** As last applied or imported. The scenario may have been edited since. */
  yaml?: string;
}

/** JSON has no comments to keep, and is easier to edit as YAML. */
export function readWrittenScenario(written: string): Required<WrittenScenario> {
  const scenario = readScenario(written);
  const text = tidied(written);

  return { scenario, yaml: parseJson(text).ok ? "" : text };
}

/** `secrets` are the likely ones in its values and in its comments, whether or not they are hidden. */
export function writeForSharing(
  { scenario, yaml = "" }: WrittenScenario,
  hides: boolean,
): { text: string; title?: string; secrets: string[] } {
  const current = rewriteDocument(yaml, scenario);
  const secrets = findSecrets([scenario, commentsOf(current)]);

  const isRedacted = hides && secrets.length > 0;
  const shared = isRedacted ? redact(scenario, secrets) : scenario;
  const hide = (words: string): string => redact(words, secrets);
  const text = isRedacted ? rewriteDocument(mapComments(current, hide), shared) : current;

  // Import goes by a file's top fields, which it cannot find in every style of YAML.
  return { text: kindOf(text) === "scenario" ? text : writeDocument(shared), title: shared.title, secrets };
}
