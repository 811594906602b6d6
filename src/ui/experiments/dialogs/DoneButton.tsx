// Closes a dialog whose edits have been applied as they were made.

import type { ReactNode } from "react";
import { Button } from "../../controls/Button";
import { useTerms } from "../../i18n/terms";
import { closeDialog } from "./open";

export function DoneButton(): ReactNode {
  const terms = useTerms();

  return (
    <Button variant="primary" onClick={closeDialog}>
      {terms("done")}
    </Button>
  );
}
