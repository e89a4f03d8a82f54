import { Fold } from "../controls/fold.tsx";
import { isTyping, usePageEvent } from "../controls/hooks.ts";
import { Loaded } from "../controls/loaded.tsx";
import type { ExportProps } from "./export-panel.tsx";
import { ImportPanel, type ImportProps } from "./import-panel.tsx";

/** Import and export. A paste or a drop anywhere on the page goes to the import panel. */
export function Exchange({
  position,
  figure,
  isShowing,
  ...props
}: ImportProps & ExportProps & { isShowing: boolean }) {
  const { pasted } = props;

  function receive(event: Event, data: DataTransfer | null): void {
    // A spreadsheet copies both its cells and a picture of them; a file manager both a file and its name.
    const [text, file] = [data?.getData("text/plain"), data?.files[0]];
    const source = file && !file.type.startsWith("image/") ? file : text || file;
    if (!source) return;
    event.preventDefault();
    pasted.read(source);
  }
  usePageEvent("paste", isShowing, (event) => isTyping(event) || receive(event, event.clipboardData));
  usePageEvent("dragover", isShowing, (event) => event.preventDefault());
  usePageEvent("drop", isShowing, (event) => receive(event, event.dataTransfer));

  return (
    <div class="exchange">
      <details open={pasted.isOpen} onToggle={(event) => pasted.fold(event.currentTarget.open)}>
        <summary>Import</summary>
        <ImportPanel {...props} />
      </details>
      <Fold summary="Export">
        <Loaded load={() => import("./export-panel.tsx")}>
          {({ ExportPanel }) => <ExportPanel position={position} figure={figure} />}
        </Loaded>
      </Fold>
    </div>
  );
}
