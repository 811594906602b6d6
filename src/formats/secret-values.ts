// Judges what follows a name such as `password`: is it the secret itself, or code and prose about one?

export interface Label {
  /** A password may be any word. A token is generated, and "token" also means much else. */
  kind: "password" | "token";
  /** How it was joined to its value: `NAME=`, `name=` or `name:`, `name = `, or by a word such as "is". */
  form: "environment" | "setting" | "assignment" | "sentence";
}

const anyWordOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

/** Stands in for a secret that is kept elsewhere, or that is already hidden. */
const STAND_IN = /^(?:\$\w+$|\$[{(]|\{\{|\{[\w.]*\}$|<.*>$|%\w+%?$|[*x•.…_-]+$|REDACTED_\d|your[_ -]\D*$|Bearer )/i;

/** The last three are a policy's words, for a tool such as `reset_password`. */
const KEYWORD = new RegExp(
  `^${anyWordOf(`
    true false null nil none undefined yes no on off string str number int boolean bool bytes text any unknown object function
    required optional missing invalid incorrect wrong empty unset hidden hashed value input await new allow ask deny`)}$`,
  "i",
);

/** Sentences have these words, and so has a command that follows a variable. A passphrase seldom does. */
const NOT_OF_A_PASSPHRASE = new RegExp(
  ` ${anyWordOf(`
    the an is are was be of to for in if it or and not at as by with from must should see this that your
    npm npx node yarn pnpm python3? make docker psql mysql bash sh go cargo java curl git`)}(?: |$)`,
  "i",
);

const NAMES_A_SECRET = /pass(?:word|wd|phrase)|pwd|secret|token|key|密[码碼钥鑰]|口令|令牌/i;
const FORM_TEXT = /^pass(?:word|phrase)(?::?$| )| pass(?:word|phrase)$|\b(?:must|should|required)\b/i;
const CHINESE_PROSE = /[请必须至少不没无未已的了位个由在与和或是为见]|输入|长度|错误|正确|忘记|重置|修改|用于|可选/;

const PATTERN = /^\/.*[\\^$[].*\/[a-z]{0,4}$/;
const CALL = /^[!&*(]?[\w$.?:]{0,80}(?:[([{]\s*$|[([<](?!\/).*[)\]>](?![a-z\d]))/i;
const NAME = /^[!&*@]?[a-z_$][\w$]*(?:(?:\??\.|->|::)[a-z_$][\w$]*)*!?$/i;
const PATH = /^(?:[.~]{0,2}\/(?:[a-z.]|Users\/)[\w.-]*(?:\/[\w.-]+)*$|https?:\/\/)/;

/** Base64 may begin with a slash, but no folder is named like this. */
const RANDOM_STRETCH = /(?=[a-z\d]{0,11}[A-Z])(?=[A-Za-z]{0,11}\d)[A-Za-z\d]{12}/;

const isPath = (value: string): boolean => PATH.test(value) && !RANDOM_STRETCH.test(value);

const looksGenerated = (value: string): boolean =>
  !/\s/.test(value) && (/\d/.test(value) ? value.length >= 8 : value.length >= 24);

function isMessage(value: string): boolean {
  if (/\p{Script=Han}/u.test(value)) return !/\d{3}$/.test(value) && mentionsOrInstructs(value);

  return /\s/.test(value) && (NAMES_A_SECRET.test(value) || NOT_OF_A_PASSPHRASE.test(` ${value}`));
}

const mentionsOrInstructs = (value: string): boolean => NAMES_A_SECRET.test(value) || CHINESE_PROSE.test(value);

const isNoValue = (value: string): boolean =>
  !/[\p{L}\d]/u.test(value) || value.includes("\n") || STAND_IN.test(value) || KEYWORD.test(value) || isPath(value);

export function isSecretInQuotes({ kind, form }: Label, value: string): boolean {
  if (isNoValue(value)) return false;
  if (form === "environment") return true;
  if (kind === "token") return looksGenerated(value);

  // In quotes, a sentence may well be the passphrase, unless it reads as what a form would say.
  return !FORM_TEXT.test(value) && !(isMessage(value) && /^[A-Z]|\p{Script=Han}/u.test(value));
}

/** `rest` is what follows the value on its line. */
export function isBareSecret({ kind, form }: Label, value: string, rest: string): boolean {
  if (isNoValue(value) || CALL.test(value.slice(0, 200) + rest) || /^process\./.test(value)) return false;
  if (form === "environment") return kind === "password" || value.length >= 6;
  if (value.length < 4 || isMessage(value) || (form === "assignment" && PATTERN.test(value.slice(0, 200))))
    return false;

  const isMember = NAME.test(value) && /[.>:]/.test(value);
  if (isMember && (NAMES_A_SECRET.test(value) || !/\d/.test(value))) return false;
  if (kind === "token") return looksGenerated(value) && (/\d/.test(value) || !NAME.test(value) || form === "setting");
  if (/\d/.test(value)) return !/^\d{1,3}-\d{1,3}$/.test(value);
  if (form === "sentence") return false;
  if (!NAME.test(value) && !/^[a-z'-]+$/i.test(value)) return true;

  // A plain word is a variable in code, and the start of a sentence in prose, unless it ends a setting.
  return form === "setting" && !NAMES_A_SECRET.test(value) && /^(?:\s*$|\s+(?:#|--)|[&;]\w|<\/|[，。；])/.test(rest);
}

/** YAML and .env files take a value with spaces and no quotes. */
export function isPassphrase({ kind, form }: Label, words: string): boolean {
  const isSetting = kind === "password" && (form === "environment" || form === "setting");
  const [first = ""] = words.split(" ");
  // In "password=hunter2 please", the first word is the whole of it.
  const isOfOneKind = /^[a-z]+$/i.test(first) || /\d\S*$/.test(words);

  return isSetting && isOfOneKind && !isNoValue(first) && !isMessage(words);
}
