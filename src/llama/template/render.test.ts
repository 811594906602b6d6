import { expect, test } from "vitest";
import { writeGguf } from "../../../e2e/support/gguf";
import { EXAMPLE_TEMPLATE, templateIn } from "./chat-template";
import { readMetadata } from "./gguf";
import { renderRequest } from "./render";

const call = (id, city) => ({ id, type: "function", function: { name: "weather", arguments: `{"city":"${city}"}` } });
const body = {
  tools: [{ type: "function", function: { name: "weather" } }],
  messages: [
    { role: "user", content: "Is the weather sunny?" },
    { role: "assistant", content: null, tool_calls: [call("a", "北京"), call("b", "Paris")] },
    { role: "tool", tool_call_id: "a", content: "sunny" },
    { role: "tool", tool_call_id: "b", content: 'said "rain"' },
  ],
};

const render = (source, more = {}) => renderRequest({ ...EXAMPLE_TEMPLATE, source, ...more }, body);
const textOf = (pieces) => pieces.map(({ text }) => text).join("");
const marked = ({ pieces }, part) => pieces.filter((piece) => piece.part === part).map(({ text }) => text);

test("the example puts tools, calls and results in one text, which ends where the model starts", () => {
  const rendered = renderRequest(EXAMPLE_TEMPLATE, body);

  expect(textOf(rendered.pieces)).toBe(`<|im_start|>tools
{"name": "weather"}
To use one, write <tool_call>{"name": …, "arguments": …}</tool_call><|im_end|>
<|im_start|>user
Is the weather sunny?<|im_end|>
<|im_start|>assistant
<tool_call>{"name": "weather", "arguments": {"city": "北京"}}</tool_call>
<tool_call>{"name": "weather", "arguments": {"city": "Paris"}}</tool_call><|im_end|>
<|im_start|>tool
sunny<|im_end|>
<|im_start|>tool
said "rain"<|im_end|>
<|im_start|>assistant
`);
  expect(marked(rendered, "tools").join("")).toMatch(/^<\|im_start\|>tools\n.*\nTo use one.*<\|im_end\|>$/);
  expect(marked(rendered, "call")).toEqual([
    '{"name": "weather", "arguments": {"city": "北京"}}',
    '{"name": "weather", "arguments": {"city": "Paris"}}',
  ]);
  expect(marked(rendered, "result")).toEqual(["sunny", 'said "rain"']);
  expect(rendered.missing).toEqual([]);
});

test("a template that drops tools and calls is found out, and a result is found in its JSON form", () => {
  const rendered = render("{% for message in messages %}{{ message.content | tojson }}{% endfor %}");

  expect(rendered.missing).toEqual(["tools", "call"]);
  expect(marked(rendered, "result")).toEqual(["sunny", 'said \\"rain\\"']);
});

test("with no special tokens, a call ends where its result begins, and its arguments may be wanted as text", () => {
  const rendered = render(`{% for message in messages[1:] %}{% for call in message.tool_calls or [] -%}
    {{ call.function.name + call.function.arguments }}{% endfor %}{{ message.content }}{% endfor %}`);

  expect(marked(rendered, "call").join("")).toBe('weather{"city":"北京"}weather{"city":"Paris"}');
  expect(marked(rendered, "result")).toEqual(["sunny", 'said "rain"']);
});

test("a tokenizer's opening token is there once, whether or not the template writes it", () => {
  for (const source of ["{{ bos_token }}Hi", "Hi"])
    expect(textOf(render(source, { bos: "<s>", addsBos: true }).pieces)).toBe("<s>Hi");
});

test("a template has the functions that servers give it", () => {
  const { pieces } = render("{{ range(3) | join }} {{ range(5, 0, -2) | join }} {{ strftime_now('%Y') }}");

  expect(textOf(pieces)).toMatch(/^012 531 \d{4}$/);
  expect(() => render("{{ raise_exception('Roles must alternate') }}")).toThrow("Roles must alternate");
});

test.each([
  "{{ range(2000000000) }}",
  "{% set all = namespace(items=[1]) %}{% for _ in range(40) %}{% set all.items = all.items + all.items %}{% endfor %}",
  "{% set all = namespace(text='a') %}{% for _ in range(40) %}{% set all.text = all.text + all.text %}{% endfor %}",
])("a template cannot fill the memory: %s", (source) => {
  expect(() => render(source)).toThrow("length >");
});

const gguf = writeGguf(
  {
    "tokenizer.ggml.tokens": ["string", ["<s>", "</s>", "word", "<call>", "\n\n"]],
    "tokenizer.ggml.token_type": ["int32", [3, 3, 1, 4, 4]],
    "tokenizer.ggml.bos_token_id": ["uint32", 0],
    "tokenizer.ggml.eos_token_id": ["uint32", 1],
    "tokenizer.ggml.add_bos_token": ["bool", true],
    "tokenizer.chat_template": ["string", "plain"],
    "tokenizer.chat_template.tool_use": ["string", "for tools"],
  },
  {},
);

test("a model's template and special tokens are read from its file", async () => {
  const metadata = await readMetadata(new Blob([gguf]));
  const tokens = { bos: "<s>", eos: "</s>", addsBos: true, specialTokens: ["<s>", "</s>", "<call>"] };

  expect(templateIn(metadata, false)).toEqual({ source: "plain", ...tokens });
  expect(templateIn(metadata, true).source).toBe("for tools");
  expect(templateIn(new Map(), true)).toBeUndefined();
});

test("a file that is cut short has no metadata", async () => {
  expect(await readMetadata(new Blob([gguf.subarray(0, 100)]))).toBeUndefined();
});
