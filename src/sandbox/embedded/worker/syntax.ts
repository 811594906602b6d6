// Questions about a module's source, answered from Sucrase's tokens, so that strings and comments never mislead.

import { parse as lexCommonJs } from "cjs-module-lexer";
import { parse } from "sucrase/dist/esm/parser";
import { IdentifierRole, isDeclaration } from "sucrase/dist/esm/parser/tokenizer";
import { TokenType } from "sucrase/dist/esm/parser/tokenizer/types";
import type { Import, ModuleShape } from "../bridge";

type Parsed = ReturnType<typeof parse>;

export interface Edit {
  start: number;
  end: number;
  text: string;
}

const VALUE_KEYWORDS = ["const", "let", "var", "function", "class", "enum", "("];
const DECLARES = /^(const|let|var)$/;
const JSON_ATTRIBUTE = /^(with|assert)\{["']?type["']?:["']json["']$/;
const COMMON_JS = ["require", "module", "exports", "__dirname", "__filename"];

export class Syntax {
  private readonly tokens: Parsed["tokens"];
  private readonly scopes: Parsed["scopes"];
  private readonly words: string[];

  constructor(
    private readonly source: string,
    isJsx: boolean,
    isTypeScript: boolean,
  ) {
    ({ tokens: this.tokens, scopes: this.scopes } = parse(source, isJsx, isTypeScript, false));
    this.words = this.tokens.map(({ start, end }) => source.slice(start, end));
  }

  shape(): ModuleShape {
    const statements = this.where((type, index) => {
      const isImport = type === TokenType._import && !["(", "."].includes(this.word(index + 1));
      return isImport || type === TokenType._export;
    });

    return {
      isEsm: statements.length > 0,
      hasTopLevelAwait: this.where((_type, index) => this.isTopLevelAwait(index)).length > 0,
      imports: statements.flatMap((index) => this.importAt(index)),
      commonJsUse: this.commonJsUse(),
      ...commonJsExports(statements.length > 0 ? "" : this.source),
    };
  }

  /** Sends `import()` and `import.meta` to a variable, as a function body can have neither. */
  importEdits(variable: string): Edit[] {
    return this.where((type, index) => {
      const isMeta = this.phrase(index, 3) === "import.meta" && this.word(index - 1) !== ".";
      return isMeta || (type === TokenType._import && this.word(index + 1) === "(");
    }).map((index) => this.edit(index, variable));
  }

  /** Sucrase loses all but the first of `export const a = 1, b = 2`, so each gets a statement of its own. */
  splitExports(): Edit[] {
    const after = (start: number, keyword: string): Edit[] => {
      let equals = start + 2;
      while (this.tokens[equals]?.isType) equals += 1;

      const end = this.word(equals) === "=" ? (this.tokens[equals]?.rhsEndIndex ?? 0) : 0;
      return this.word(end) === "," ? [this.edit(end, `; export ${keyword} `), ...after(end, keyword)] : [];
    };

    return this.where((type, index) => type === TokenType._export && DECLARES.test(this.word(index + 1))).flatMap(
      (index) => after(index + 1, this.word(index + 1)),
    );
  }

  /** Keeps an ES module's `require`, its own or else `provided`, apart from the one that its imports are turned into. */
  renameRequire(provided: string): Edit[] {
    const uses = this.where((_type, index) => this.word(index) === "require");
    const isOwn = uses.some((index) => this.declaredIn(index, index + 1).length > 0);

    return uses
      .filter(
        (index) => this.tokens[index]?.identifierRole === IdentifierRole.Access || DECLARES.test(this.word(index - 1)),
      )
      .map((index) => this.edit(index, isOwn ? "require$" : provided));
  }

  /** These exist before any code runs, so a module in an import cycle may call them. */
  exportedFunctions(): string[] {
    return this.where((type) => type === TokenType._export).flatMap((index) => {
      const name = index + (this.word(index + 1) === "async" ? 3 : 2);
      return this.word(name - 1) === "function" && !this.tokens[name]?.isType ? this.declaredIn(name, name + 2) : [];
    });
  }

  topLevel(): number[] {
    return this.where((_type, index) => this.tokens[index]?.scopeDepth === 0);
  }

  declarationBefore(end: number): number {
    return this.words.findLastIndex((word, index) => index < end && DECLARES.test(word));
  }

  declaredIn(start: number, end: number): string[] {
    return this.tokens.slice(start, end).flatMap((token, at) => (isDeclaration(token) ? this.word(start + at) : []));
  }

  lineAt(offset: number): number {
    return this.source.slice(0, offset).split("\n").length;
  }

  /** Where a namespace that holds values starts. Sucrase would drop its body without a word. */
  valueNamespace(): number | undefined {
    let ambientUntil = -1;

    for (const [index, token] of this.tokens.entries()) {
      const opens = /^(namespace|module)$/.test(this.word(index)) && /^[.{]$/.test(this.word(index + 2));
      if (!opens || !token.isType || index < ambientUntil) continue;

      const start = this.words.indexOf("{", index);
      const end = this.closing(start, "{", "}");
      if (this.word(index - 1) === "declare") ambientUntil = end;
      else if (this.holdsValues(start, end)) return token.start;
    }

    return undefined;
  }

  decorator(): number | undefined {
    return this.firstWhere((type) => type === TokenType.at);
  }

  accessorField(): number | undefined {
    return this.firstWhere((_type, index) => {
      if (this.word(index) !== "accessor" || !/^(#|[\w$]+)$/.test(this.word(index + 1))) return false;

      const isOnOneLine = !this.source.slice(this.tokens[index]?.end, this.tokens[index + 1]?.start).includes("\n");
      return isOnOneLine && !/^(in|of|as|from|instanceof|satisfies|extends|implements)$/.test(this.word(index + 1));
    });
  }

  defaultExportFrom(): number | undefined {
    return this.firstWhere(
      (type, index) =>
        type === TokenType._export &&
        this.word(index + 2) === "from" &&
        this.word(index + 1) !== "*" &&
        this.tokens[index + 3]?.type === TokenType.string,
    );
  }

  private firstWhere(test: (type: TokenType, index: number) => boolean): number | undefined {
    return this.tokens.find((token, index) => !token.isType && test(token.type, index))?.start;
  }

  private commonJsUse(): ModuleShape["commonJsUse"] {
    const uses = this.where((type, index) => type === TokenType.name && COMMON_JS.includes(this.word(index)));
    if (uses.some((index) => this.word(index - 1) === "typeof")) return undefined;

    const roleAt = (index: number): IdentifierRole | null | undefined => this.tokens[index]?.identifierRole;
    const own = uses.flatMap((index) =>
      roleAt(index) === IdentifierRole.ImportDeclaration ? this.word(index) : this.declaredIn(index, index + 1),
    );
    const use = uses.find((index) => roleAt(index) === IdentifierRole.Access && !own.includes(this.word(index)));

    return use === undefined ? undefined : { name: this.word(use), line: this.lineAt(this.tokens[use]?.start ?? 0) };
  }

  private holdsValues(start: number, end: number): boolean {
    let inType = false;

    for (let index = start + 1; index < end; index += 1) {
      const word = this.word(index);
      if (word === "interface" || (word === "type" && /^[=<]$/.test(this.word(index + 2)))) inType = true;
      else if (word === ";") inType = false;
      else if (inType && word === "{") index = this.closing(index, "{", "}");
      else if (VALUE_KEYWORDS.includes(word) && !(inType && word === "(")) return true;
    }

    return false;
  }

  private importAt(start: number): Import[] {
    if (this.word(start) === "export" && !/^[{*]$/.test(this.word(start + 1))) return [];

    const names = /^[\w$]+$/.test(this.word(start + 1)) ? ["default"] : [];
    for (let index = start + 1; index < this.tokens.length; index += 1) {
      if (this.tokens[index]?.type === TokenType.string) {
        const isNamespace = this.words.slice(start, index).includes("*");
        const exportsAll = this.phrase(start, 3) === "export*from";
        const wantsJson = JSON_ATTRIBUTE.test(this.phrase(index + 1, 5));
        return [{ specifier: this.word(index).slice(1, -1), names, isNamespace, exportsAll, wantsJson }];
      }
      if (/^[;=]$/.test(this.word(index)) || (this.word(index) === "}" && this.word(index + 1) !== "from")) break;
      if (/^[{,]$/.test(this.word(index - 1)) && /^[\w$]+$/.test(this.word(index))) names.push(this.word(index));
    }

    return [];
  }

  private isTopLevelAwait(index: number): boolean {
    if (this.word(index) !== "await" || /\.$/.test(this.word(index - 1)) || this.word(index + 1) === ":") return false;

    // The last scope is the file itself.
    return !this.scopes
      .slice(0, -1)
      .some((scope) => scope.isFunctionScope && scope.startTokenIndex <= index && index < scope.endTokenIndex);
  }

  closing(start: number, open: string, close: string): number {
    let depth = 0;
    for (let index = start; index < this.words.length; index += 1) {
      if (this.tokens[index]?.type === TokenType.template) continue;
      if (this.word(index) === open || (open === "{" && this.word(index) === "${")) depth += 1;
      if (this.word(index) === close && (depth -= 1) === 0) return index;
    }

    return this.words.length - 1;
  }

  private where(test: (type: TokenType, index: number) => boolean): number[] {
    return this.tokens.flatMap((token, index) => (!token.isType && test(token.type, index) ? [index] : []));
  }

  edit(index: number, text: string): Edit {
    return { start: this.tokens[index]?.start ?? 0, end: this.tokens[index]?.end ?? 0, text };
  }

  word(index: number): string {
    return this.words[index] ?? "";
  }

  phrase(index: number, length: number): string {
    return this.words.slice(index, index + length).join("");
  }
}

/** Node does not run a CommonJS module to find the names that may be imported from it. It asks this lexer. */
function commonJsExports(source: string): Pick<ModuleShape, "plainExports" | "reexports"> {
  if (!source.includes("exports")) return { plainExports: [], reexports: [] };

  try {
    const { exports, reexports } = lexCommonJs(source);
    return { plainExports: exports, reexports };
  } catch {
    return { plainExports: [], reexports: [] };
  }
}
