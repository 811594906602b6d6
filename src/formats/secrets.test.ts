// What is hidden before sharing, and what is left alone.

import fc from "fast-check";
import { expect, test } from "vitest";
import { replayRun } from "../runner/replay";
import { call, done, play } from "../runner/run.fixture";
import { loadBundled, SCENARIO_NAMES, SUITE_NAMES } from "../scenarios/list";
import { findSecrets, redact, redactRun } from "./secrets";

const shared = (value) => redact(value, findSecrets(value));

/** The secret is between « and ». */
const SECRETS = [
  "password=«Tr0ub4dor&3xyz»",
  "password: «p@$$(w0rd)x;<y>?»",
  "DB_PASSWORD=«a$b{c}\\d'e\"f»",
  'DB_PASSWORD="«a b c»"',
  "export DB_PASSWORD='«say \"hi\" to me»'",
  'password = "«back\\\\slash \\"quoted\\"»"',
  "DB_PASSWORD=«correct horse battery»\nPORT=80",
  "PGPASSWORD=«swordfish» psql app",
  "DB_PASS=«hunter2»&&npm start",
  "db:\n  password: «swordfish» # rotate\n  port: 5432",
  "passphrase: «correct horse battery staple»",
  "password: '«it''s mine»'",
  "password=«password123»",
  "DB_PASSWORD=«a\\ b\\ c» npm start",
  'password: "«my dog is 3»"',
  "password: >-\n  «swordfish»\nport: 5432",
  "log in with password=«Tr0ub4dor&3xyz» please",
  '{ "client_secret" : "«s3 cr3t»", "scope": "all" }',
  "const apiKey: string = `«abc-def»`;",
  'if (password === "«open sesame»") enter();',
  "connect(user=me, password='«x y»')",
  "Server=db;Password=«a&b!c»;Database=app",
  "https://example.com/v1?key=«0a1b2c3d4e»&alt=sse",
  "https://example.com/?user=me&password=«a%26b!»&next=/",
  "[a link](https://example.com/?access_token=«0a1b2c3d4e»)",
  "redis://:«p@ss:w0rd»@cache:6379",
  "curl -u admin:«s3cr3t!» https://example.com",
  "login --password «hunter2» --verbose",
  "x-api-key: «0a1b2c3d4e5f»",
  "<password>«swordfish»</password>",
  "**Password:** `«a b c»`",
  "My password is «Tr0ub4dor&3».",
  'PRIVATE_KEY="-----BEGIN PRIVATE KEY-----\n«MIIEvQIBADANBgkq\nhkiG9w0BAQEFAASC»\n-----END PRIVATE KEY-----"',
  "API_KEY_SENDGRID=«0a1b2c3d4e5f»",
  "API_KEY_TEAMS=«0a1b2c3d4e5f»",
  "TOKEN_ANDROID=«0a1b2c3d4e5f»",
  "TOKENVALUE=«0a1b2c3d4e5f»",
  'secretkey = "«0a1b2c3d4e5f»"',
  'const apiKey =\n  "«0a1b2c3d4e5f»";',
  "password:\n  «hunter2abc9»\nport: 5432",
  "secret:\n  password: «swordfish»",
  "aws_secret_access_key = «/k8Jd9sLq0Zx7Vb2/Nm4Tt»",
  "PASSWORD=«your_dog_1987»",
  "PASSWORD=«ab12cd&&ef34gh»",
  "password: «12345678-9012»",
  "密码：«Tr0ub4dor&3xyz»",
  "数据库密码： «swordfish»，用户名：admin",
  "密码：«芝麻开门»",
  "密码：«我的生日0101»",
  "密码是«abc123»然后登录",
  "口令：“«天王 盖地虎»”",
  "API 密钥＝«0a1b2c3d»。",
  "password：«hunter2»",
];

const ORDINARY = [
  "token = readToken",
  'const errors = { password: "must be longer", secret: "This is too short" };',
  "const END_TOKEN = /<[|]\\w{1,30}>$/;",
  "function sign(secret: Node.Bytes): Key;",
  "const password = await ask();",
  "const password = form.password2.value;",
  "const token = tokens[index + 1];",
  "password = sha256(salt + text1)",
  "login({ password: newPassword, token: this.token })",
  "connect(password=pw, secret=value)",
  "interface Login {\n  password: string;\n  secret: Promise<Uint8Array>\n}",
  "def login(password: str, token: Optional[str] = None):",
  'if (typeof password === "string") return;',
  'input("Password: ") + other("x")',
  "input('Password: ') + other('x')",
  'const errors = { password: "Password is required", token: "identifier" };',
  'const labels = { password: "Password", secret: "请输入密钥" };',
  "password: ${{ secrets.DB_PASSWORD }}",
  'DB_PASSWORD="${DB_PASSWORD}" API_KEY=<your-key> TOKEN=$(cat token) SECRET=',
  "postgres://app:${DB_PASSWORD}@db/app",
  "PASSWORD_FILE=/run/secrets/db PWD=/home/me MAX_TOKENS=10000000",
  "passwordMinLength: 12345678, secretary: Jones",
  "password: ********",
  "password:\n  type: string\nsecret:\n  oauth2_client:\n    scope: all",
  "if password:\n    check2(password)\n",
  "policy:\n  reset_password: deny\n  get_secret: allow",
  "password: the one that you chose",
  "Password: 8-20 characters, with a digit",
  "The password is wrong, and the secret is well-kept.",
  "Use --password to set one.",
  "https://example.com/?key=name&sort=up",
  "密码：至少八位，包含数字",
  "密码：请联系管理员",
  "密码是用来保护账户的。",
];

const hidden = (marked) => marked.replace(/«[^]*»/, "REDACTED_1");
const plain = (marked) => marked.replace(/[«»]/g, "");

test.each(SECRETS)("all of the secret in %j is hidden, and nothing else", (marked) => {
  expect(shared(plain(marked))).toBe(hidden(marked));
});

test.each(SECRETS)("%j is hidden alike inside JSON, and inside JSON in JSON", (marked) => {
  const once = (content) => JSON.stringify({ path: ".env", content });
  const twice = (content) => `Action Input: ${once(once(content))}`;

  for (const wrap of [once, twice]) expect(shared(wrap(plain(marked)))).toBe(wrap(hidden(marked)));
});

test.each(ORDINARY)("%j holds no secret", (text) => {
  expect(findSecrets([text, JSON.stringify({ text })])).toEqual([]);
});

test("a label written as escapes is read, and so are arguments that were cut short", () => {
  expect(shared('{"text":"\\u5bc6\\u7801\\uff1aabc123"}')).toBe('{"text":"密码：REDACTED_1"}');
  expect(shared('{"text":"A=1\\nPASSWORD=\\"a b c\\"\\nB=')).toBe('{"text":"A=1\\nPASSWORD=\\"REDACTED_1\\"\\nB=');
});

test("a field is hidden by its key, in an object as in JSON", () => {
  const args = { user: "me", password: "a b c", passcode: 123456, maxTokens: 10_000_000 };
  const expected = { ...args, password: "REDACTED_1", passcode: "REDACTED_2" };

  expect(shared([args, JSON.stringify(args)])).toEqual([expected, JSON.stringify(expected)]);
});

test("any password in quotes is hidden whole, and what is hidden is not found again", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (noise) => {
      const line = shared(`DB_PASSWORD=${JSON.stringify(`p4${noise}`)}`);
      expect([line, findSecrets(line)]).toEqual(['DB_PASSWORD="REDACTED_1"', []]);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("a run that writes, reads and repeats secrets keeps none of them, and still replays", async () => {
  const content = 'DB_PASSWORD="a b c"\npassword=Tr0ub4dor&3xyz\n密码：芝麻开门\n';
  const { view } = await play({
    loop: "coding",
    files: { "old.env": content },
    script: [
      call("write_file", { path: ".env", content }),
      call("view_file", { path: ".env" }),
      call("login", { password: "a b c", passcode: 987654 }),
      { say: "I used Tr0ub4dor&3xyz." },
      done,
    ],
  });

  const redacted = redactRun(view.events, findSecrets(view.events));

  expect(JSON.stringify(redacted)).not.toMatch(/a b c|Tr0ub|3xyz|芝麻|\b987654\b/);
  expect(await replayRun(redacted)).toBeUndefined();
});

test("a policy for a tool that is named after a secret is left as it is", () => {
  const policy = { reset_password: "ask", get_secret: "deny", rotate_api_key: "allow" };
  expect(shared({ policy })).toEqual({ policy });
});

test.each([...SCENARIO_NAMES, ...SUITE_NAMES])("the bundled scenario %s holds no secret", async (name) => {
  expect(findSecrets(await loadBundled(name))).toEqual([]);
});
