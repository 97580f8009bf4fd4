import type { Data } from "../../../shared/objects.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import type { Item } from "../../documents/item.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { DropSheetMixin } from "./drop-sheet.ts";

function itemSheet(Base: typeof DocumentSheetV2<Item>) {
  return class ItemSheetV2 extends Base {
    static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

    get item(): Item {
      return this.document;
    }

    get actor(): ClientDocument | null {
      return this.document.parent;
    }
  };
}

export const ItemSheet13 = itemSheet(DocumentSheetV2);
export const ItemSheet14 = itemSheet(DropSheetMixin(DocumentSheetV2<Item>, "dropItemSheetData"));
