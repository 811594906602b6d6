import { expect, test } from "vitest";
import { builtInTools } from "./toolbox";

/** What release 1 sent. Its runs replay against this text, down to the order of the keys. */
const RELEASED = {
  list_files: {
    type: "object",
    properties: { path: { type: "string", description: "A folder to look in. The whole workspace by default" } },
    required: [],
  },
  view_file: {
    type: "object",
    properties: {
      path: { type: "string", description: "Relative to the workspace's root" },
      from: { type: "integer", minimum: 1 },
      to: { type: "integer", minimum: 1 },
    },
    required: ["path"],
  },
  search_files: {
    type: "object",
    properties: {
      query: { type: "string", description: "Plain text, not a pattern", minLength: 1 },
      path: { type: "string", description: "A folder to look in. The whole workspace by default" },
    },
    required: ["query"],
  },
  replace_in_file: {
    type: "object",
    properties: {
      path: { type: "string", description: "Relative to the workspace's root" },
      target: { type: "string", description: "The exact text to find" },
      replacement: { type: "string", description: "Its replacement" },
    },
    required: ["path", "target", "replacement"],
  },
  write_file: {
    type: "object",
    properties: {
      path: { type: "string", description: "Relative to the workspace's root" },
      content: { type: "string", description: "All of its text" },
    },
    required: ["path", "content"],
  },
  delete_file: {
    type: "object",
    properties: { path: { type: "string", description: "Relative to the workspace's root" } },
    required: ["path"],
  },
  run_tests: {
    type: "object",
    properties: { files: { type: "array", items: { type: "string" }, description: "All of them by default" } },
    required: [],
  },
  bash: {
    type: "object",
    properties: { command: { type: "string", description: "The command line" } },
    required: ["command"],
  },
  ask_user: {
    type: "object",
    properties: {
      question: { type: "string", description: "One clear question" },
      choices: { type: "array", items: { type: "string" } },
    },
    required: ["question"],
  },
  load_skill: {
    type: "object",
    properties: { name: { type: "string", enum: ["review", "2024"] } },
    required: ["name"],
  },
  read_skill_resource: {
    type: "object",
    properties: {
      name: { type: "string", enum: ["review", "2024"] },
      path: { type: "string", description: "Relative to the skill's folder" },
    },
    required: ["name", "path"],
  },
};

const schemaOf = (name, skills) => builtInTools({ kind: "embedded" }, skills)[name].parameters;

test.each(Object.entries(RELEASED))("a model is sent the released schema of %s", (name, schema) => {
  expect(JSON.stringify(schemaOf(name, ["review", "2024"]))).toBe(JSON.stringify(schema));
});

test("with no skills to choose from, a skill's name is any text", () => {
  expect(schemaOf("load_skill", []).properties.name).toStrictEqual({ type: "string" });
});
