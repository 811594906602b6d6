// The loops that a user can start from. Each is a whole module in templates/, and is only ever run in a sandbox.

import type { Template } from "../../core/loop";
import coding from "./templates/coding.js?raw";
import functionCalling from "./templates/function-calling.js?raw";
import planExecute from "./templates/plan-execute.js?raw";
import react from "./templates/react.js?raw";

export const TEMPLATES: Template[] = [
  { title: { en: "Function calling", zh: "函数调用" }, code: functionCalling, scenario: "weather" },
  { title: { en: "ReAct, with its own parser", zh: "ReAct，自带解析器" }, code: react, scenario: "weather" },
  { title: { en: "Coding, with a test guard", zh: "编码，带测试关卡" }, code: coding, scenario: "slug-bug" },
  { title: { en: "Plan, then execute", zh: "先计划，再执行" }, code: planExecute, scenario: "own-plan" },
];
