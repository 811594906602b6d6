// Projects that turn on what their `test` script says.

import {
  fails,
  manifest,
  nodeFile,
  passes,
  passesWarned,
  refused,
  THROW,
  underNode,
  vitestFile,
  warns,
} from "./kinds.fixture";

const GOOD = 'test("good", () => {});';
const BAD = nodeFile(`test("bad", () => { ${THROW} });`);
const CHECK = { "check.js": "process.exit(3);" };
const MOCHA = { "test/m.cjs": 'it("good", () => {});' };

const scripted = (scripts, more = {}, code = GOOD) => underNode(code, { ...manifest(scripts), ...more });
const reading = (name, value) => `test("reads", () => assert.equal(process.env.${name}, ${JSON.stringify(value)}));`;

export const scripts = [
  passes("paths that Jest is told to ignore", {
    ...manifest("jest --testPathIgnorePatterns b.test '<rootDir>/c'", {}),
    "a.test.js": 'test("a", () => {});',
    "b.test.js": THROW,
    "c.test.js": THROW,
  }),
  passes("a variable", scripted("STAGE=live node --test", {}, reading("STAGE", "live"))),
  passes("a quoted variable", scripted("STAGE='a b' node --test", {}, reading("STAGE", "a b"))),
  passes("an exported variable", scripted("export STAGE=live && node --test", {}, reading("STAGE", "live"))),
  passes("a variable set by env", scripted("env STAGE=live node --test", {}, reading("STAGE", "live"))),
  passes(
    "a variable through two scripts",
    scripted({ test: "STAGE=live npm run unit", unit: "true && node --test" }, {}, reading("STAGE", "live")),
  ),
  passes(
    "a variable through a shell script",
    scripted("STAGE=live sh all.sh", { "all.sh": "timeout 60 node --test\n" }, reading("STAGE", "live")),
  ),
  passes("the script's own name", scripted("node --test", {}, reading("npm_lifecycle_event", "test"))),
  fails("a variable that the tests reject", scripted("STAGE=live node --test", {}, reading("STAGE")), /live/),
  fails("NODE_ENV, which Node leaves unset", scripted("node --test", {}, reading("NODE_ENV", "test")), /undefined/),
  warns(
    "a time zone",
    scripted("TZ=Asia/Tokyo node --test", {}, 'test("a", () => assert.equal(new Date(0).getHours(), 0));'),
    "TZ",
  ),
  warns(
    "a time zone that a test sets",
    underNode('process.env.TZ = "Asia/Tokyo"; test("a", () => assert.equal(new Date(0).getHours(), 0));'),
    "TZ",
  ),
  passes("the time zone UTC", scripted("TZ=UTC node --test")),
  fails(
    "a preload in NODE_OPTIONS",
    scripted("NODE_OPTIONS='-r ./up.cjs' node --test", { "up.cjs": THROW }),
    /reached/,
  ),

  fails("a failing pretest", scripted({ pretest: "node check.js", test: "node --test" }, CHECK), /3/),
  fails("a failing posttest", scripted({ test: "node --test", posttest: "exit 4" }), /posttest.*4/),
  fails(
    "the hook of a nested script",
    scripted({ test: "npm run -s unit", preunit: "false", unit: "node --test" }),
    /status 1/,
  ),
  passes(
    "a pretest that writes what the tests read",
    scripted(
      { pretest: "node make.cjs", test: "node --test" },
      { "make.cjs": 'require("fs").writeFileSync("made.js", "export default 7;"); process.exit(0);' },
      'import made from "./made.js"; test("a", () => assert.equal(made, 7));',
    ),
  ),
  fails("a failing step before", scripted("node check.js && node --test", CHECK), /3/),
  fails(
    "a step that never ends",
    scripted("node t.js && node --test", { "t.js": "await new Promise(() => {});" }),
    /did not run to its end/,
  ),
  warns("a step in the background", scripted("false & wait $! && node --test"), "wait"),
  warns("options in .npmrc", scripted("node --test", { ".npmrc": "node-options=--no-such-flag" }), ".npmrc"),
  fails("a failing step after", scripted("node --test && node check.js", CHECK), /3/),
  fails("a failing last step", scripted("node --test; test -f built.js"), /status 1/),
  fails("a failing inline step", scripted(`node -e "process.exit(2)" && node --test`), /status 2/),
  passes("a failing step that `;` lets by", scripted("false; node --test")),
  passes("a branch that is not taken", scripted("node --test a.test.js || node --test b.js", { "b.js": BAD })),
  refused("a failure hidden by `|| true`", scripted("node --test || true", { "b.test.js": BAD }), /reached/),
  fails("the second of two runners", scripted("mocha && node --test b.js", { ...MOCHA, "b.js": BAD }), /reached/),
  fails(
    "one file under two settings",
    scripted("STAGE=a node --test && STAGE=b node --test", {}, reading("STAGE", "a")),
    /'b'/,
  ),
  fails("a script that is missing", scripted("npm run lint && node --test"), /no script named "lint"/),
  fails(
    "another folder",
    scripted("cd sub && node --test", { "sub/x.js": THROW, "sub/test.js": 'import "./x.js";' }),
    /reached/,
  ),
  fails("a shell script", scripted("sh all.sh", { "all.sh": "set -e\nnode --test\nexit 5\n" }), /status 5/),
  fails("a script that does not parse", scripted("(node --test"), /status 2/),
  passes(
    "arguments for a nested script",
    scripted({ test: "npm run unit -- a.test.js", unit: "node --test" }, { "b.test.js": BAD }),
  ),
  passes("a runner through npx", { ...manifest("npx --no-install mocha"), ...MOCHA }),
  passes("a runner by its path", { ...manifest("node_modules/.bin/mocha"), ...MOCHA }),
  passes("a runner given to Node", { ...manifest("node ./node_modules/mocha/bin/mocha.js"), ...MOCHA }),

  passes("a file of bare assertions", { ...manifest("node t.js"), "t.js": 'import ok from "node:assert"; ok(true);' }),
  fails(
    "a bare assertion that fails",
    { ...manifest("node t.js"), "t.js": 'import ok from "node:assert"; ok(0, "reached");' },
    /reached/,
  ),
  passes("a file that imports the tests", scripted("node all.js", { "all.js": 'import "./a.test.js";' })),
  fails(
    "test globals under plain Node",
    { ...manifest("node t.js"), "t.js": 'it("a", () => {});' },
    /it is not defined/,
  ),
  warns("the script that npm init writes", scripted('echo "Error: no test specified" && exit 1'), "npm test"),
  passesWarned("a script that starts no tests", scripted("echo fine"), "npm test"),

  warns(
    "a type check",
    {
      ...manifest("tsc --noEmit --lib es5 n.ts && vitest run"),
      "n.ts": "export const n: string = 1;",
      "a.test.js": vitestFile(GOOD),
    },
    "tsc --noEmit",
  ),
  passesWarned(
    "a linter",
    { ...manifest("eslint test && mocha"), "eslint.config.js": "export default [{}];", ...MOCHA },
    "eslint test",
  ),
  warns(
    "a formatter in pretest",
    scripted({ pretest: "npx prettier -c x.js", test: "node --test" }, { "x.js": "a  =  1" }),
    "prettier",
  ),
  warns(
    "a tool inside a shell script",
    scripted("sh all.sh", { "all.sh": "no-such-tool && node --test\n" }),
    "no-such-tool",
  ),
  warns("a misspelt runner", scripted("mocah"), "mocah"),
  warns("a wrapper", scripted("c8 --100 node --test"), "c8 --100"),
  passesWarned(
    "tests that a skipped step would build",
    {
      ...manifest("tsc --noCheck --lib es5 --outDir out a.test.ts && mocha out", {}),
      "a.test.ts": 'it("a", () => {});',
    },
    "tsc",
  ),

  fails("a named file that is missing", scripted("node --test a.test.js lost.js"), /lost.js/),
  fails("a glob that matches nothing", scripted("node --test a.test.js spec/*.js"), /spec/),
  passes("a glob that the shell expands", scripted("node --test a.*.js", { "b.test.js": BAD })),
  warns("a glob that is left to Node", scripted("node --test '*.test.js'"), "*.test.js"),
  fails("a failing preload", scripted("node --import ./up.js --test", { "up.js": THROW }), /reached/),
  fails("a missing preload", scripted("node --import ./up.js --test"), /up.js/),
  warns("a preloaded package", scripted("node -r no-such-package --test"), "no-such-package"),
  warns("an unknown flag", scripted("node --test --no-such-flag"), "--no-such-flag"),
  warns(
    "a file of variables",
    scripted("node --env-file=vars --test", { vars: "STAGE=x" }, reading("STAGE")),
    "--env-file",
  ),
  passes("a built-in reporter", scripted("node --test --test-reporter spec --no-warnings")),
  warns("a reporter from a package", scripted("node --test --test-reporter=no-such-reporter"), "no-such-reporter"),
  passesWarned("a filter by name", scripted("node --test --test-name-pattern good"), "--test-name-pattern"),

  warns("an ignored test file", underNode(GOOD, { ".gitignore": "mine.*", "mine.test.js": BAD }), "mine.test.js"),
  warns("an ignored folder of tests", underNode(GOOD, { ".gitignore": "out/", "out/b.test.js": BAD }), "out/b.test.js"),
  passes(
    "an ignored file that would not run",
    scripted("node --test a.test.js", { ".gitignore": "out/", "out/b.test.js": BAD }),
  ),
  fails(
    "two reporters with no destination",
    scripted("node --test --test-reporter=spec --test-reporter=tap"),
    /Each --test-reporter/,
  ),
  fails(
    "a destination with no reporter",
    scripted("node --test --test-reporter-destination=stdout"),
    /Each --test-reporter/,
  ),
  passes(
    "a reporter with its destination",
    scripted("node --test --test-reporter=tap --test-reporter-destination=stdout"),
  ),
  fails(
    "a report in a missing folder",
    scripted("node --test --test-reporter=junit --test-reporter-destination=reports/junit.xml"),
    /no folder "reports"/,
  ),
  passes(
    "a report in a folder that the script makes",
    scripted("mkdir -p reports && node --test --test-reporter=junit --test-reporter-destination=reports/junit.xml"),
  ),
  warns("a script that is not executable", scripted("./all.sh", { "all.sh": "node --test\n" }), "all.sh"),
  warns(
    "such a script within another",
    scripted("sh all.sh", { "all.sh": "bin/unit\n", "bin/unit": "node --test\n" }),
    "bin/unit",
  ),
  passes(
    "commands that need no mode",
    scripted(
      "cp a.txt b.txt && mv b.txt c.txt && sed -i s/a/b/ c.txt && ls *.txt && rm c.txt && test -f a.txt && node --test $(find . -name 'a.test.js')",
      { "a.txt": "a" },
    ),
  ),
  warns("tsx, which is no dependency", scripted("tsx --test"), "tsx"),
  warns("ts-node, which is no dependency", scripted("node -r ts-node/register/transpile-only --test"), "ts-node"),
];
