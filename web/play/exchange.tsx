import { useState } from "preact/hooks";
import type { ShownBoard } from "../board/shown-board.ts";
import { isTyping, usePageEvent } from "../controls/hooks.ts";
import { ExportPanel } from "./export-panel.tsx";
import { ImportPanel, type Offer } from "./import-panel.tsx";

interface ExchangeProps {
  board: ShownBoard;
  showsAttacks: boolean;
  isShowing: boolean;
  onRead(board: ShownBoard): void;
}

/** Import and export. A paste or a drop anywhere on the page goes to the import panel. */
export function Exchange({ board, showsAttacks, isShowing, onRead }: ExchangeProps) {
  const [offer, setOffer] = useState<Offer>();
  const [isImporting, setImporting] = useState(false);
  const [isExporting, setExporting] = useState(false);

  function receive(event: Event, data: DataTransfer | null): void {
    // A spreadsheet copies both its cells and a picture of them; a file manager both a file and its name.
    const [text, file] = [data?.getData("text/plain"), data?.files[0]];
    const source = file && !file.type.startsWith("image/") ? file : text || file;
    if (!source) return;
    event.preventDefault();
    setOffer({ source });
    setImporting(true);
  }
  usePageEvent("paste", isShowing, (event) => isTyping(event) || receive(event, event.clipboardData));
  usePageEvent("dragover", isShowing, (event) => event.preventDefault());
  usePageEvent("drop", isShowing, (event) => receive(event, event.dataTransfer));

  return (
    <div class="exchange">
      <details open={isImporting} onToggle={(event) => setImporting(event.currentTarget.open)}>
        <summary>Import</summary>
        <ImportPanel offer={offer} onOffer={setOffer} onRead={onRead} />
      </details>
      <details onToggle={(event) => setExporting(event.currentTarget.open)}>
        <summary>Export</summary>
        {isExporting && <ExportPanel board={board} showsAttacks={showsAttacks} />}
      </details>
    </div>
  );
}
