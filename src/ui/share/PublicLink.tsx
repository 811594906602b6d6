// A link for other people, from an address that they can reach.

import type { ReactNode } from "react";
import { hrefOf, type Destination } from "../app/route";
import { CopyButton } from "../controls/CopyButton";
import { Field } from "../controls/Field";
import { Notice } from "../controls/Notice";
import { remembered } from "../controls/remembered";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";

/** Browsers take more, but chat and mail programs cut longer links. */
const LONGEST_LINK = 30_000;
const LOOPBACK = /^(https?:\/\/)?([\w.-]+\.)?(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)(:|\/|$)/;

const useAddress = remembered<{ typed: string }>("address", { typed: "" });

const deployed = (): string =>
  (import.meta.env.VITE_PUBLIC_URL as string | undefined) || location.origin + location.pathname;

export function usePublicLink(destination: Destination): string {
  return (useAddress(({ typed }) => addressFrom(typed)) ?? deployed()).replace(/#.*/, "") + hrefOf(destination);
}

function addressFrom(typed: string): string | undefined {
  const url = /^https?:/i.test(typed) ? typed : `https://${typed}`;
  return URL.canParse(url) && !/\s/.test(url) ? new URL(url).href : undefined;
}

export function PublicLink({ destination }: { destination: Destination }): ReactNode {
  const t = useMessages(messages);
  const { typed } = useAddress();
  const link = usePublicLink(destination);
  if (link.length > LONGEST_LINK) return <Notice tone="harness">{t("tooLong")}</Notice>;

  return (
    <>
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label={t("address")} error={typed !== "" && !addressFrom(typed) && t("badAddress")}>
          <TextInput
            mono
            placeholder={deployed()}
            value={typed}
            onChange={(text) => useAddress.setState({ typed: text.trim() })}
          />
        </Field>
        <Field label={t("link")} action={<CopyButton text={link} label={t("copyLink")} />}>
          <TextInput mono readOnly value={link} onChange={() => {}} onFocus={({ target }) => target.select()} />
        </Field>
      </div>
      {LOOPBACK.test(link) && <Notice tone="harness">{t("loopback")}</Notice>}
    </>
  );
}
