// Writes a new or changed value so that it can be set into other YAML, in the style of the scalar that it replaces.

import { Document, visit, type Scalar } from "yaml";
import type { Json } from "../../core/json";

/** Nothing is wrapped, so only a block scalar runs over lines, and a comment can end any first line. */
const OPTIONS = { lineWidth: 0, doubleQuotedAsJSON: true };

/** A block that ends in blank lines would take in those that follow it. */
const UNFIT_FOR_BLOCK = /\n\s*\n$|\n[ \t]+$|^\s*$/;

/** On one line, for use between brackets. */
export function writeInline(value: Json, style?: Scalar.Type): string {
  const document = documentOf([value], (text) => (text.includes("\n") ? "QUOTE_DOUBLE" : styleOf(text, value, style)));
  return document.toString({ ...OPTIONS, collectionStyle: "flow" }).slice("[ ".length, -" ]\n".length);
}

/** What follows a list's `-` or a key's `:`, to the end of its last line. `indent` is that of the dash or the key. */
export function writeAfter(indicator: "-" | ":", value: Json, indent: number, style?: Scalar.Type): string {
  const document = documentOf(indicator === "-" ? [value] : { key: value }, (text) =>
    UNFIT_FOR_BLOCK.test(text) ? "QUOTE_DOUBLE" : styleOf(text, value, style),
  );
  const text = document.toString(OPTIONS);

  return text.slice(text.indexOf(indicator) + 1).replace(/\n(?=[^\n])/g, `\n${" ".repeat(indent)}`);
}

function styleOf(text: string, whole: Json, wanted?: Scalar.Type): Scalar.Type | undefined {
  if (text.includes("\n")) return "BLOCK_LITERAL";

  return text === whole ? wanted : undefined;
}

function documentOf(value: Json, choose: (text: string) => Scalar.Type | undefined): Document {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(role, node) {
      if (typeof node.value === "string" && role !== "key") node.type = choose(node.value);
    },
  });

  return document;
}
