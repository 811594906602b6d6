// Chooses what Side by side runs: an example, or a scenario of the user's.

import type { ReactNode } from "react";
import { COMPARED } from "../../../scenarios/compared";
import { navigate, useRoute } from "../../app/router";
import { Select } from "../../controls/Select";
import { useMessages } from "../../i18n/catalogue";
import { useLanguage } from "../../i18n/language";
import { useBundledTitles } from "../../setup/ScenarioPicker";
import { useDraft } from "../../state/draft";
import { useLibrary } from "../../state/library";
import { FIRST_COMPARED } from "./chosen-scenario";
import { messages } from "./messages";

/** An option's value is the part of the address that names it. */
const valueOf = (params: Record<string, string>): string => new URLSearchParams(params).toString();

export function ScenarioSelect(): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const route = useRoute();
  const titles = useBundledTitles();
  const { saved } = useLibrary();
  const inSetup = useDraft(({ id }) => id);

  const { scenario = FIRST_COMPARED, own, data } = route.params;
  const chosen = valueOf(data !== undefined ? { data } : own !== undefined ? { own } : { scenario });

  const examples = COMPARED[language].map((name) => ({
    value: valueOf({ scenario: name }),
    label: titles[name] ?? name,
  }));
  const mine = Object.entries({ ...(inSetup && { [inSetup]: t("inSetup") }), ...saved }).map(([id, label]) => ({
    value: valueOf({ own: id }),
    label,
  }));
  const isListed = [...examples, ...mine].some(({ value }) => value === chosen);
  const unlisted = data === undefined ? (titles[own ?? scenario] ?? t("notFound")) : t("fromLink");

  return (
    <Select
      className="md:max-w-56"
      aria-label={t("scenario")}
      value={chosen}
      options={[
        ...(isListed ? [] : [{ value: chosen, label: unlisted }]),
        ...(mine.length > 0 ? [{ label: t("mine"), options: mine }] : []),
        { label: t("examples"), options: examples },
      ]}
      onChange={(value) =>
        navigate({ ...route, params: { ...Object.fromEntries(new URLSearchParams(value)), fault: route.params.fault } })
      }
    />
  );
}
