import type { ReactNode } from "react";

interface TableButtonProps {
  primary?: boolean;
  /** It does nothing for now, but keeps the focus, which a disabled button would lose. */
  waiting?: boolean;
  /** Pressing it twice in quick succession is meant, as it is for Undo. */
  repeats?: boolean;
  onPress(): void;
  children: ReactNode;
}

/**
 * A button of the action bar. Its meaning can change between the two halves of a double click or
 * while a key is held, so only the first press counts.
 */
export function TableButton({
  primary,
  waiting,
  repeats,
  onPress,
  children,
}: TableButtonProps): ReactNode {
  return (
    <button
      className={primary ? "button primary" : "button"}
      aria-disabled={waiting}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={(event) => !waiting && (repeats || event.detail < 2) && onPress()}
    >
      {children}
    </button>
  );
}
