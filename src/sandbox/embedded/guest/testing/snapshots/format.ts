// Turns a value into the text of a snapshot, and an inline snapshot into the text that it stands for.

import { format, plugins, type NewPlugin, type Plugin } from "@vitest/pretty-format";
import type { Mock } from "@vitest/spy";

const UNNAMED_MOCK = "vi.fn()";

const mockFunction: NewPlugin = {
  test: (value: { _isMockFunction?: boolean } | undefined) => Boolean(value?._isMockFunction),

  serialize(mock: Mock, config, indentation, depth, refs, print) {
    const name = mock.getMockName();
    const label = name === UNNAMED_MOCK ? "[MockFunction]" : `[MockFunction ${name}]`;
    if (mock.mock.calls.length === 0) return label;

    const inner = indentation + config.indent;
    const lines = (["calls", "results"] as const).map(
      (key) => `${inner}"${key}": ${print(mock.mock[key], config, inner, depth, refs)},\n`,
    );
    return `${label} {\n${lines.join("")}${indentation}}`;
  },
};

const { ReactTestComponent, ReactElement, DOMElement, DOMCollection, Immutable, AsymmetricMatcher } = plugins;
const serializers: Plugin[] = [
  ReactTestComponent,
  ReactElement,
  DOMElement,
  DOMCollection,
  Immutable,
  AsymmetricMatcher,
  mockFunction,
];

export function addSerializer(serializer: Plugin): void {
  serializers.unshift(serializer);
}

/** Before version 29, Jest wrote `Object {` and escaped the quotes in strings. */
export function serialize(value: unknown, isOldStyle: boolean): string {
  const text = format(value, {
    plugins: serializers,
    escapeRegex: true,
    printFunctionName: false,
    printBasicPrototype: isOldStyle,
    escapeString: isOldStyle,
    // By default a long value is cut short, and two that differ could then match.
    maxOutputLength: Infinity,
  });

  return withUnixNewlines(text);
}

export function withUnixNewlines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Takes off the indentation that a snapshot has from the code around it. One laid out otherwise stays as it is. */
export function unindented(snapshot: string): string {
  const [, indentation = ""] = /^([^\S\n]*)\S/m.exec(snapshot) ?? [];
  const [first = "", ...lines] = snapshot.split("\n");
  const last = lines.pop() ?? "";

  const isBlock = lines.length > 0 && (first + last).trim() === "";
  if (!indentation || !isBlock || lines.some((line) => line && !line.startsWith(indentation))) return snapshot;

  return [first, ...lines.map((line) => line.slice(indentation.length)), ""].join("\n");
}

/** A copy of the value with the property matchers in place of what they matched, as a snapshot shows them. */
export function withMatchers(value: unknown, matchers: unknown): unknown {
  if (Array.isArray(value) && Array.isArray(matchers))
    return (value as unknown[]).map((item, index) => (index in matchers ? withMatchers(item, matchers[index]) : item));
  if (!isRecord(value) || !isRecord(matchers) || matchers.$$typeof) return matchers;

  const replaced = Object.entries(matchers).map(([key, matcher]) => [key, withMatchers(value[key], matcher)] as const);
  return { ...value, ...Object.fromEntries(replaced) };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
