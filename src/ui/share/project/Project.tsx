// An imported project: what is ready, whether its packages come too, and where it is to go.

import { useState, type ReactNode } from "react";
import type { Opened } from "../../../client/worker";
import { asText } from "../../../core/json";
import type { Packages } from "../../../core/packages";
import { sizeText } from "../../../workspace/packages/limits";
import { isPackagePath } from "../../../workspace/paths";
import type { Destination } from "../../app/route";
import { showFile } from "../../context/tab";
import { Button } from "../../controls/Button";
import { Checkbox } from "../../controls/Checkbox";
import { Notice, ProblemNotice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { addScenario, editDraft, useDraft } from "../../state/draft";
import type { Source } from "../open";
import { messages } from "./messages";

const MOST_NAMED = 12;

interface Props {
  opened: Extract<Opened, { kind: "project" }>;
  source: Source | undefined;
  onChoose: (destination: Destination) => void;
}

export function Project({ opened, source, onChoose }: Props): ReactNode {
  const t = useMessages(messages);
  const { id, scenario } = useDraft();
  const [includes, setIncludes] = useState(true);

  const { files } = opened.project;
  const packages = includes ? opened.packages : undefined;
  const leftOut = opened.project.leftOut.filter((path) => !(packages && isPackagePath(path)));

  function use(asNew: boolean): void {
    if (!asNew) editDraft(id, { fields: { files, packages }, isImport: true });

    const fresh = { title: opened.name || t("projectTitle"), loop: "coding", task: t("projectTask"), files };
    showFile("");
    onChoose({ screen: "playground", path: [asNew ? addScenario({ ...fresh, ...(packages && { packages }) }) : id] });
  }

  return (
    <>
      <p>{t("project", { count: Object.keys(files).length })}</p>
      {isLinkedFolder(source, opened) && <Notice tone="harness">{t("cutShort")}</Notice>}
      {opened.packages && <Offer packages={opened.packages} isTaken={includes} onChange={setIncludes} />}
      {opened.refusal && <ProblemNotice tone="harness" title={t("packagesRefused")} problem={opened.refusal} />}
      {leftOut.length > 0 && <Notice>{t("leftOut", { list: inBrief(leftOut) })}</Notice>}
      <div hidden={Object.keys(files).length === 0} className="flex flex-wrap justify-end gap-2">
        {scenario && <Button onClick={() => use(false)}>{t("intoCurrent")}</Button>}
        <Button variant="primary" onClick={() => use(true)}>
          {t("asNew")}
        </Button>
      </div>
    </>
  );
}

function Offer(props: { packages: Packages; isTaken: boolean; onChange: (isTaken: boolean) => void }): ReactNode {
  const t = useMessages(messages);
  const { packages, isTaken, onChange } = props;

  return (
    <>
      <div>
        <Checkbox checked={isTaken} onChange={onChange}>
          {t("includePackages")}
        </Checkbox>
        <p className="pl-5.5 wrap-anywhere text-muted">
          {t("packagesOffer", { list: inBrief(packages.names), size: sizeText(packages.bytes) })}
        </p>
      </div>
      {isTaken && packages.native && (
        <Notice tone="harness">{t("nativePackages", { list: inBrief(packages.native) })}</Notice>
      )}
    </>
  );
}

/** Chromium's folder picker stops at the first link to a folder, without a word. pnpm and workspaces make such links. */
function isLinkedFolder(source: Source | undefined, { project }: Props["opened"]): boolean {
  const paths = source && "project" in source ? source.project.map((file) => file.webkitRelativePath) : [];
  const hasWorkspaces = /"workspaces"\s*:/.test(asText(project.files["package.json"]));

  return paths.some((path) => /\/(\.pnpm\/|pnpm-lock\.yaml$)/.test(path)) || (paths.length > 0 && hasWorkspaces);
}

function inBrief(names: string[]): string {
  return names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");
}
