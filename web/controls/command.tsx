import { CopyButton } from "./button.tsx";

/** The command line that does what the view shows. Each of `commands` is what follows `nqueens`. */
export function Commands({ commands, note }: { commands: readonly string[]; note?: string }) {
  return (
    <div class="stack commands">
      <span class="caption">In a terminal{note && `, ${note}`}</span>
      {commands.map((words) => (
        <div class="command" key={words}>
          <code>
            nqueens
            {words.split(" ").flatMap((word) => [" ", word.startsWith("--") ? <span>{word}</span> : word])}
          </code>
          <CopyButton label="Copy the command" icon="copy" isCompact text={`nqueens ${words}`} />
        </div>
      ))}
    </div>
  );
}
