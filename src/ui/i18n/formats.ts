// Numbers, durations, sizes and token counts, written the same way in every panel.

import { locales, useLanguage, type Language } from "./language";

interface Formats {
  number: (value: number) => string;
  duration: (milliseconds: number) => string;
  bytes: (count: number) => string;
  /** An estimate is marked with ≈. */
  tokens: (count: number, estimated?: boolean) => string;
}

const units = {
  en: { millisecond: "ms", second: "s", minute: "min", token: "token", tokens: "tokens" },
  zh: { millisecond: "毫秒", second: "秒", minute: "分", token: "token", tokens: "token" },
};

function createFormats(language: Language): Formats {
  const unit = units[language];
  const number = new Intl.NumberFormat(locales[language], { maximumFractionDigits: 1 }).format;

  function duration(milliseconds: number): string {
    if (milliseconds < 1) return `<1 ${unit.millisecond}`;
    if (milliseconds < 999.5) return `${Math.round(milliseconds)} ${unit.millisecond}`;
    if (milliseconds < 59_950) return `${number(milliseconds / 1000)} ${unit.second}`;

    const seconds = Math.round(milliseconds / 1000);
    return `${number(Math.floor(seconds / 60))} ${unit.minute} ${seconds % 60} ${unit.second}`;
  }

  function bytes(count: number): string {
    if (count < 999_500) return `${Math.round(count / 1e3)} kB`;
    return count < 999.5e6
      ? `${number(count < 1e7 ? count / 1e6 : Math.round(count / 1e6))} MB`
      : `${number(count / 1e9)} GB`;
  }

  function tokens(count: number, estimated = false): string {
    return `${estimated ? "≈" : ""}${number(count)} ${count === 1 ? unit.token : unit.tokens}`;
  }

  return { number, duration, bytes, tokens };
}

const formats = { en: createFormats("en"), zh: createFormats("zh") };

export function formatsFor(language: Language): Formats {
  return formats[language];
}

export function useFormats(): Formats {
  return formatsFor(useLanguage());
}
