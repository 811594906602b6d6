// The bar across the top: the name, a link to each screen, and actions.

import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { locales, setLanguage, useLanguage } from "../i18n/language";
import { ImportButton } from "../share/buttons";
import { HeaderActionsOutlet } from "./HeaderActions";
import { KeysHelp } from "./KeysHelp";
import { messages } from "./messages";
import { hrefOf } from "./route";
import { useScreenId } from "./router";
import { screens } from "./screens";

export function Header(): ReactNode {
  const t = useMessages(messages);
  const screenId = useScreenId();

  return (
    <header className="in-[.presenting]:hidden flex min-h-12 shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-b bg-panel px-3 py-1.5 md:gap-x-5 md:px-4">
      <h1 className="flex shrink-0 items-center gap-2 text-[0.9375rem] font-bold tracking-tight">
        <img src={`${import.meta.env.BASE_URL}logo.svg`} alt="" className="size-5.5" />
        <span className="max-sm:sr-only">Loopglass</span>
      </h1>

      <nav aria-label={t("screens")} className="flex min-w-0 gap-0.5 overflow-x-auto">
        {screens
          .filter(({ unlisted }) => !unlisted)
          .map(({ id }) => (
            <a
              key={id}
              href={hrefOf({ screen: id })}
              aria-current={id === screenId ? "page" : undefined}
              className="focus-inside shrink-0 rounded-control px-2.5 py-1 font-medium text-muted hover:text-ink aria-[current]:bg-neutral-soft aria-[current]:text-ink"
            >
              {t(id)}
            </a>
          ))}
      </nav>

      <div className="ml-auto flex flex-wrap items-center justify-end gap-2">
        <HeaderActionsOutlet />
        <ImportButton />
        <LanguageSwitch />
        <KeysHelp />
      </div>
    </header>
  );
}

/** Names the other language in that language, so that its readers can find it. */
function LanguageSwitch(): ReactNode {
  const t = useMessages(messages);
  const other = useLanguage() === "en" ? "zh" : "en";

  return (
    <Button lang={locales[other]} onClick={() => setLanguage(other)}>
      {t("otherLanguage")}
    </Button>
  );
}
