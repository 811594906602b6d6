// The frame of the page: the header, and the screen that the URL names.

import { Compass } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { EmptyState } from "../controls/EmptyState";
import { Lazy } from "../controls/Lazy";
import { useMessages } from "../i18n/catalogue";
import { locales, useLanguage } from "../i18n/language";
import { SetupDialogs } from "../setup/SetupDialogs";
import { Header } from "./Header";
import { messages } from "./messages";
import { homeScreen, hrefOf } from "./route";
import { useScreenId } from "./router";
import { screens } from "./screens";

export function App(): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const screenId = useScreenId();
  const screen = screens.find(({ id }) => id === screenId);
  const title = `${t(screen?.id ?? "notFound")} · Loopglass`;

  useEffect(() => {
    document.documentElement.lang = locales[language];
    document.title = title;
  }, [language, title]);

  return (
    <div className="flex h-dvh flex-col">
      <Header />
      <main className="relative min-h-0 flex-1 overflow-auto">
        <Lazy key={screenId}>{screen ? <screen.Component /> : <NotFound />}</Lazy>
      </main>
      <SetupDialogs />
    </div>
  );
}

function NotFound(): ReactNode {
  const t = useMessages(messages);
  const home = (
    <a className="link" href={hrefOf({ screen: homeScreen })}>
      {t("goHome")}
    </a>
  );

  return (
    <EmptyState icon={Compass} title={t("notFound")} action={home}>
      {t("notFoundHint")}
    </EmptyState>
  );
}
