// Says what will appear in an empty place, and how to make it appear.

import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className="flex min-h-full flex-col items-center justify-center gap-0.5 px-6 py-2 text-center">
      {Icon && <Icon aria-hidden className="mb-1.5 size-8 shrink-0 rounded-control bg-neutral-soft p-2 text-muted" />}
      <p className="font-medium">{title}</p>
      {children && <p className="max-w-sm text-balance text-muted">{children}</p>}
      {action && <div className="mt-2.5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
