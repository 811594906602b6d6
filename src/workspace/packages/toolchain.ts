// The packages that build, check or run a project, as opposed to those that it runs on.

/** The embedded sandbox does their work itself, or else they hold no code. */
const NEVER_LOADED = /^(vitest|jest|mocha|tsx|ts-node|ts-jest|babel-jest|c8|nyc|@jest\/globals|@types\/.+)$/;

const TOOL_NAMES =
  "vite|vitest|jest|typescript|eslint|prettier|rollup|rolldown|webpack|esbuild|babel|swc|tsup|tsdown|postcss|" +
  "tailwind|tailwindcss|playwright|cypress|karma|storybook|gulp|grunt|husky|lint-staged|commitlint|knip|stryker";
const TOOL = new RegExp(`^(@(${TOOL_NAMES}|vitejs|typescript-eslint)/|(${TOOL_NAMES})(-|$))`);
const TOOL_SETTINGS = new RegExp(
  `(^|/)((${TOOL_NAMES})(\\.[\\w-]+)*\\.(config|conf|workspace)\\b[^/]*$|(gulp|grunt)file\\.|\\.[^/]*rc\\.|\\.storybook/)`,
  "i",
);

export function isNeverLoaded(name: string): boolean {
  return NEVER_LOADED.test(name);
}

/** Such a package is taken only if the project's own code imports it, or another package depends on it. */
export function isTool(name: string): boolean {
  return TOOL.test(name);
}

/** The sandbox never runs such a file, so what it imports is not needed. */
export function isToolSettings(path: string): boolean {
  return TOOL_SETTINGS.test(path);
}
