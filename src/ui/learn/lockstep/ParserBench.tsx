// Type a reply, and see the real parser read it.

import { useState, type ReactNode } from "react";
import { hrefOf } from "../../app/route";
import { Badge } from "../../controls/Badge";
import { Failure } from "../../controls/Failure";
import { Field } from "../../controls/Field";
import { TextArea } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { keepPreviousData, useQuery } from "../../state/queries";
import { worker } from "../../state/worker";
import { ParsedText } from "../../turns/ParsedText";
import { messages } from "./messages";
import { Block, Caption } from "./parts";
import { Reading } from "./ReactPhase";

const EXAMPLE =
  "**Thought:** I need the weather.\n**Action:** get_weather\n**Action Input:** {city: 'Paris'}\nObservation: Rain all day.";

export function ParserBench(): ReactNode {
  const t = useMessages(messages);
  const [text, setText] = useState(EXAMPLE);
  const { data, error } = useQuery({
    queryKey: ["parse", text],
    queryFn: async () => ({ text, parse: await worker.ask((it) => it.parseReact(text)) }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <div className="mx-auto flex max-w-5xl flex-col gap-3 p-4">
      <div>
        <a className="link text-base" href={hrefOf({ screen: "learn" })}>
          {t("allLessons")}
        </a>
        <h2 className="text-xl font-bold">{t("bench")}</h2>
        <p className="text-muted">{t("benchHint")}</p>
      </div>

      <div className="grid gap-4 rounded-panel border bg-panel p-4 md:grid-cols-2">
        <Field label={t("benchInput")}>
          <TextArea mono rows={12} maxRows={24} className="text-sm!" value={text} onChange={setText} />
        </Field>
        <Failure error={error} />
        {data && (
          <section aria-label={t("read")} className="flex min-w-0 flex-col gap-1.5 leading-[1.7]">
            <h3 className="font-semibold">{t("read")}</h3>
            <Block tone="model">
              <ParsedText {...data} />
            </Block>
            <Reading parse={data.parse} />
            <Caption>{t("repairs")}</Caption>
            <div className="flex flex-wrap gap-1">
              {data.parse.repairs.length > 0
                ? data.parse.repairs.map((repair) => (
                    <Badge key={repair} mono tone="harness">
                      {repair}
                    </Badge>
                  ))
                : t("noRepairs")}
            </div>
          </section>
        )}
      </div>
    </div>
  );
}
