// The scenario that Side by side's address names: a bundled one (`scenario`), one of the user's (`own`), or one that a
// link carries (`data`).

import { useEffect } from "react";
import type { Opened } from "../../../client/worker";
import type { Scenario } from "../../../core/scenario";
import { loadBundledIn } from "../../../scenarios/phrases";
import type { Route } from "../../app/route";
import { navigate, useRoute } from "../../app/router";
import { useLanguage, type Language } from "../../i18n/language";
import { scenarioNamed, useDraft } from "../../state/draft";
import { useQuery, type UseQueryResult } from "../../state/queries";
import { worker } from "../../state/worker";
import { KEPT } from "../runs";

export const FIRST_COMPARED = "weather";

/** Released links use this for the scenario in Setup, without saying which that was. */
export const IN_SETUP = "current";

type Params = Route["params"];

/** Its data is null if nothing has that name. */
export function useChosenScenario(): UseQueryResult<Scenario | null> {
  const language = useLanguage();
  const route = useRoute();
  const { scenario, own, data } = route.params;
  const inSetup = useDraft(({ id }) => (scenario === IN_SETUP && id) || undefined);

  useEffect(() => {
    if (inSetup)
      navigate({ ...route, params: { ...route.params, scenario: undefined, own: inSetup } }, { replace: true });
  }, [inSetup, route]);

  return useQuery({
    queryKey: ["compared", scenario, own, data, language],
    queryFn: async () => (await load(route.params, language)) ?? null,
    enabled: !inSetup,
    // The user's own may have been edited before it is next asked for.
    gcTime: 0,
    ...KEPT,
  });
}

async function load(
  { scenario = FIRST_COMPARED, own, data }: Params,
  language: Language,
): Promise<Scenario | undefined> {
  if (data !== undefined) {
    const opened = await worker.askFiles<Opened>((it) => it.openLink(data));
    return opened.kind === "scenario" ? opened.scenario : undefined;
  }

  return own === undefined ? loadBundledIn(scenario, language) : scenarioNamed(own);
}

/** A scenario as a link's `data`, with what looks like a secret hidden. */
export function usePacked(scenario: Scenario | undefined): string | undefined {
  return useQuery({
    queryKey: ["packed", scenario],
    queryFn: () =>
      worker.askFiles(async (it) =>
        it.packLink((await it.shareScenario({ scenario: scenario as Scenario }, true)).text),
      ),
    enabled: scenario !== undefined,
    gcTime: 0,
  }).data;
}
