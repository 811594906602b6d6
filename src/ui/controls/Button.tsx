// Buttons, with words or with an icon alone.

import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const variants = {
  primary: "border-ink bg-ink text-panel enabled:hover:opacity-85",
  default: "border-line bg-panel text-ink enabled:hover:border-edge enabled:hover:bg-neutral-soft",
  ghost: "border-transparent text-muted enabled:hover:bg-neutral-soft enabled:hover:text-ink",
};

const sizes = {
  small: { box: "h-6.5 gap-1 text-sm", padding: "px-2", square: "w-6.5", icon: "size-3.5" },
  medium: { box: "h-8 gap-1.5 text-sm", padding: "px-3", square: "w-8", icon: "size-3.5" },
  large: { box: "h-10 gap-2 text-[1rem]", padding: "px-4", square: "w-10", icon: "size-4.5" },
};

interface ButtonProps extends ComponentProps<"button"> {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  icon?: LucideIcon;
}

export function Button({
  variant = "default",
  size = "medium",
  icon: Icon,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const { box, padding, square, icon } = sizes[size];

  return (
    <button
      type="button"
      className={clsx(
        "inline-flex shrink-0 items-center justify-center rounded-control border font-medium whitespace-nowrap",
        "transition-colors disabled:opacity-45 aria-pressed:border-edge aria-pressed:bg-neutral-soft aria-pressed:text-ink",
        variants[variant],
        box,
        children === undefined ? square : padding,
        className,
      )}
      {...rest}
    >
      {Icon && <Icon aria-hidden className={clsx("shrink-0", icon)} />}
      {children}
    </button>
  );
}

type IconButtonProps = Omit<ButtonProps, "children"> & { icon: LucideIcon; label: string };

export function IconButton({ label, ...rest }: IconButtonProps): ReactNode {
  return <Button variant="ghost" size="small" aria-label={label} title={label} {...rest} />;
}
