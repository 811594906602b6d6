// Text that comes in pieces, and can say after each whether it is a whole JSON object without reading it all again.

import { isObject, parseJson } from "../../core/json";

export class GrowingJson {
  private all = "";
  private unread = "";
  private depth = 0;
  private isInString = false;
  private isEscaped = false;
  /** Unset until the first brace has been closed. */
  private verdict?: boolean;

  constructor(text = "") {
    this.add(text);
  }

  get text(): string {
    return this.all;
  }

  add(piece: string): void {
    this.all += piece;
    this.unread += piece;
  }

  isWhole(): boolean {
    const { unread } = this;
    this.unread = "";

    if (this.verdict !== undefined) this.verdict &&= unread.trim() === "";
    else if (this.readToClose(unread)) this.verdict = isJsonObject(this.all);

    return this.verdict ?? false;
  }

  /** Returns whether the first brace closes in this piece. */
  private readToClose(piece: string): boolean {
    for (const character of piece) {
      if (this.isEscaped) this.isEscaped = false;
      else if (character === '"') this.isInString = !this.isInString;
      else if (this.isInString) this.isEscaped = character === "\\";
      else if (character === "{") this.depth += 1;
      else if (character === "}" && (this.depth -= 1) === 0) return true;
    }

    return false;
  }
}

function isJsonObject(text: string): boolean {
  const parsed = parseJson(text);
  return parsed.ok && isObject(parsed.value);
}
