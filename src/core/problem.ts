// Anything that went wrong, as data. Models and terminals read `message`; the page translates `code` and `params`.

export type ProblemParams = Record<string, string | number>;

export interface Problem {
  code: string;
  params: ProblemParams;
  /** Always English, so that what a model reads never depends on the page's language. */
  message: string;
}

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;

export type ParamsOf<Text> = [Placeholders<Text>] extends [never]
  ? []
  : [params: Record<Placeholders<Text>, string | number>];

export interface ProblemMaker<Templates> {
  <Code extends keyof Templates & string>(code: Code, ...params: ParamsOf<Templates[Code]>): Problem;
  templates: Templates;
}

/** Fills each `{name}` in one pass, so a value that holds braces stays as it is. */
export function fill(template: string, params: ProblemParams = {}): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(params, name) ? String(params[name]) : whole,
  );
}

/** Turns a folder's table of messages into a function that checks each code and its parameters at compile time. */
export function defineProblems<const Templates extends Record<string, string>>(
  templates: Templates,
): ProblemMaker<Templates> {
  const make = (code: string, params: ProblemParams = {}): Problem => ({
    code,
    params,
    message: fill(templates[code] ?? code, params),
  });

  return Object.assign(make, { templates }) as ProblemMaker<Templates>;
}

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;

  const message = error instanceof Error ? error.message : String(error);
  return { code: "unexpected", params: { reason: message }, message };
}
