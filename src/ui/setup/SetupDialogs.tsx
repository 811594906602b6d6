// Shows whichever of Setup's dialogs is open. Each is loaded when first asked for.

import { lazy, Suspense, type ReactNode } from "react";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { useHasOwnLoop } from "../state/draft";
import { showSetupDialog, useSetupDialog } from "./dialogs";

const dialogs = {
  yaml: lazy(() => import("../workbench/YamlDialog")),
  connection: lazy(() => import("../connections/ConnectionDialog")),
  browserModel: lazy(() => import("../browser-model/BrowserModelDialog")),
  prompts: lazy(() => import("../workbench/PromptsDialog")),
  tools: lazy(() => import("../workbench/ToolsDialog")),
  script: lazy(() => import("../workbench/ScriptDialog")),
  checks: lazy(() => import("../checks/ChecksDialog")),
  hooks: lazy(() => import("../workbench/HooksDialog")),
};

const NoPreviewDialog = lazy(() => import("../source/NoPreviewDialog"));

export function SetupDialogs(): ReactNode {
  const { open } = useSetupDialog();
  const hasOwnLoop = useHasOwnLoop();
  const Open = open === "prompts" && hasOwnLoop ? NoPreviewDialog : open && dialogs[open];

  return (
    Open && (
      <ErrorBoundary key={open}>
        <Suspense>
          <Open onClose={() => showSetupDialog(undefined)} />
        </Suspense>
      </ErrorBoundary>
    )
  );
}
