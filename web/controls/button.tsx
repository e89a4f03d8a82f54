import { useEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  label: string;
  onClick(): void;
  icon?: IconName;
  /** Shows the icon alone; the label goes to screen readers and the tooltip. */
  isCompact?: boolean;
  isPrimary?: boolean;
  /** Unlike a `disabled` button, it keeps the keyboard's focus when its own click switches it off. */
  isOff?: boolean;
  /** While a field of its `.form` is refused, it takes the user there. Work must not start on the earlier value. */
  usesFields?: boolean;
}

function focusRefusedField(button: Element): boolean {
  const field = button.closest(".form")?.querySelector<HTMLElement>('input[aria-invalid="true"]');
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  return Boolean(field);
}

const isInField = () => document.activeElement?.matches("input[type=text]");

export function Button({ label, onClick, icon, isCompact, isPrimary, isOff, usesFields }: ButtonProps) {
  const act = useRef<(button: Element) => unknown>(undefined);
  act.current = (button) => isOff || (usesFields && focusRefusedField(button)) || onClick();

  /** Leaving a field shows or ends messages, which moves the button. So the field is left only once the click is in. */
  async function click(button: HTMLElement): Promise<void> {
    if (isInField()) {
      button.focus();
      // The page is drawn with the field's value first.
      await Promise.resolve();
    }
    if (button.isConnected) act.current?.(button);
  }

  return (
    <button
      type="button"
      class={`button${isPrimary ? " primary" : ""}${isCompact ? " compact" : ""}`}
      aria-label={isCompact ? label : undefined}
      title={isCompact ? label : undefined}
      aria-disabled={isOff}
      onMouseDown={(event) => isInField() && event.preventDefault()}
      onClick={(event) => click(event.currentTarget)}
    >
      {icon && <Icon name={icon} />}
      {!isCompact && <span>{label}</span>}
    </button>
  );
}

const CONFIRM_MILLISECONDS = 1500;

export function CopyButton({
  text,
  ...button
}: { text: string } & Pick<ButtonProps, "label" | "icon" | "isCompact" | "isOff">) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), CONFIRM_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // A page served over plain HTTP has no clipboard.
      prompt("Copy this:", text);
    }
  }

  return (
    <>
      <Button {...button} icon={isCopied ? "done" : button.icon} onClick={copy} />
      <span class="unseen" aria-live="polite">
        {isCopied && "Copied"}
      </span>
    </>
  );
}
