// The page's entry.

import { lazy, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { followAddress } from "../state/follow";
import { askBeforeLosingWork } from "../state/leaving";
import { askToPersistOnceWorkIsSaved } from "../state/persistence";
import { App } from "./App";
import "./styles.css";

const NeedsHttps = lazy(() => import("./insecure/NeedsHttps"));

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root element");

// Later, so that caching every file does not compete with the first run. A page without its headers needs it at once,
// and so does a gateway's, whose server ends with the agent.
if (import.meta.env.PROD) {
  setTimeout(
    () => void navigator.serviceWorker?.register("./service-worker.js").catch(() => {}),
    crossOriginIsolated && !location.hash.includes("agent=") ? 3000 : 0,
  );
}

askToPersistOnceWorkIsSaved();
askBeforeLosingWork();
if (isSecureContext) followAddress();

createRoot(root).render(
  <StrictMode>
    <ErrorBoundary>{isSecureContext ? <App /> : <NeedsHttps />}</ErrorBoundary>
  </StrictMode>,
);
