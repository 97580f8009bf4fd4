import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Data, Doc, Item } from "../host-types.ts";
import { DropSheetMixin } from "./drop-sheet.ts";

function itemSheet(Base: typeof DocumentSheetV2<Item>) {
  return class ItemSheetV2 extends Base {
    static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

    get item(): Item {
      return this.document;
    }

    get actor(): Doc | null {
      return this.document.parent;
    }
  };
}

export const ItemSheet13 = itemSheet(DocumentSheetV2);
export const ItemSheet14 = itemSheet(
  DropSheetMixin(DocumentSheetV2, "dropItemSheetData") as typeof DocumentSheetV2<Item>,
);
