/** The names that a system's script can reach. */
import { type Data, deepClone, deepEquals, isPlainObject, randomID } from "../shared/objects.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { DocumentCollection, EmbeddedCollection } from "./collections/embedded.ts";
import { Actors, CombatEncounters, Scenes, Users, WorldCollection } from "./collections/world.ts";
import { CONFIG, getDocumentClass } from "./config.ts";
import { CONST } from "./const.ts";
import { DataModelValidationError, DataModelValidationFailure } from "./data/data-field.ts";
import { DataModel } from "./data/data-model.ts";
import * as fields from "./data/fields.ts";
import { TypeDataModel } from "./data/type-data-model.ts";
import { Die } from "./dice/die.ts";
import { FunctionTerm, ParentheticalTerm } from "./dice/formula.ts";
import { Roll } from "./dice/roll.ts";
import * as terms from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Document } from "./documents/document.ts";
import * as documents from "./documents/index.ts";
import { PrototypeToken } from "./documents/prototype-token.ts";
import { ModifyMovementCostRegionBehaviorType, RegionBehaviorType } from "./documents/region.ts";
import { game } from "./game.ts";
import { BaseGrid } from "./grid/base-grid.ts";
import { GridlessGrid, HexagonalGrid, SquareGrid } from "./grid/grids.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { deprecated, forbid, isV14, PreviewError, strictNamespace as strict } from "./strict.ts";
import { Collection } from "./utils/collection.ts";
import * as misc from "./utils/misc.ts";
import * as objects from "./utils/objects.ts";
import { _del, DataFieldOperator, ForcedDeletion, ForcedReplacement } from "./utils/operators.ts";
import { extendPrimitives } from "./utils/primitives.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.ts";

const RETIRED_GLOBALS = {
  "foundry.utils":
    "mergeObject deepClone duplicate getProperty setProperty hasProperty expandObject flattenObject diffObject randomID isEmpty isNewerVersion debounce Collection",
  "foundry.applications.handlebars": "renderTemplate loadTemplates getTemplate",
  "foundry.applications.ux": "TextEditor DragDrop ContextMenu FormDataExtended",
  "foundry.applications.apps": "DocumentSheetConfig FilePicker",
  "foundry.applications.api": "Application Dialog FormApplication",
  "foundry.applications.sheets": "ActorSheet ItemSheet",
  "foundry.applications.sidebar.tabs": "CombatTracker ChatLog",
  "foundry.documents.collections": "Actors Items",
  "foundry.canvas.placeables": "Token",
  "foundry.dice.terms": "Die DiceTerm NumericTerm OperatorTerm",
};

/** Stands for `Actors` and `Items`, whose static methods pass sheets on to DocumentSheetConfig. */
function sheetRegistrar(documentName: string, foundry: () => Data) {
  const forward =
    (method: string) =>
    (...args: unknown[]) => {
      const config = objects.getProperty(foundry(), "applications.apps.DocumentSheetConfig") as Record<
        string,
        (...args: unknown[]) => void
      >;
      config[method]?.(getDocumentClass(documentName), ...args);
    };
  return { registerSheet: forward("registerSheet"), unregisterSheet: forward("unregisterSheet") };
}

/** Systems name the old sheets in order to unregister them. Opening one throws. */
class LegacySheet {
  constructor() {
    deprecated("A sheet of foundry.appv1", "ApplicationV2");
  }
}

function foundryNamespace(uiNamespaces: object): Data {
  const { splitUuid: _internal, ...tools } = misc;
  const utils = { ...objects, ...tools, Collection, deepClone, randomID, fromUuid, fromUuidSync, parseUuid };
  const v14 = <T>(members: T) => (isV14() ? members : {});
  const operators = { DataFieldOperator, ForcedDeletion, ForcedReplacement };
  const foundry: Data = {
    ...uiNamespaces,
    CONST: strict("CONST", CONST, ["ACTIVE_EFFECT_SHOW_ICON"]),
    appv1: strict("foundry.appv1", {
      sheets: strict("foundry.appv1.sheets", {
        ActorSheet: class ActorSheet extends LegacySheet {},
        ItemSheet: class ItemSheet extends LegacySheet {},
      }),
    }),
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document, EmbeddedCollection }),
    data: strict(
      "foundry.data",
      {
        fields: strict("foundry.data.fields", { ...fields }),
        validation: strict("foundry.data.validation", { DataModelValidationError, DataModelValidationFailure }),
        regionBehaviors: strict("foundry.data.regionBehaviors", {
          ModifyMovementCostRegionBehaviorType,
          RegionBehaviorType,
        }),
        PrototypeToken,
        ...v14({ ActiveEffectTypeDataModel, operators: strict("foundry.data.operators", operators) }),
      },
      ["ActiveEffectTypeDataModel", "operators"],
    ),
    dice: strict("foundry.dice", {
      Roll,
      terms: strict("foundry.dice.terms", { ...terms, Die, FunctionTerm, ParentheticalTerm }),
    }),
    documents: strict("foundry.documents", {
      ...documents,
      abstract: strict("foundry.documents.abstract", { DocumentCollection, WorldCollection }),
      collections: strict("foundry.documents.collections", {
        Actors: Object.assign(
          Actors,
          sheetRegistrar("Actor", () => foundry),
        ),
        Items: sheetRegistrar("Item", () => foundry),
        CombatEncounters,
        CompendiumCollection,
        Scenes,
        Users,
      }),
    }),
    grid: strict("foundry.grid", { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid }),
    helpers: strict("foundry.helpers", {
      Hooks,
      Localization: Object.assign(Localization, { localizeDataModel: game.i18n.localizeDataModel.bind(game.i18n) }),
    }),
    utils: strict("foundry.utils", {
      ...utils,
      ...(isV14() ? { equals: deepEquals, isPlainObject } : { objectsEqual: deepEquals }),
    }),
  };
  return foundry;
}

export function installGlobals(scope: object, uiNamespaces: object): void {
  extendPrimitives();
  const foundry = foundryNamespace(uiNamespaces);
  Object.assign(scope, documents, {
    foundry: strict("foundry", foundry),
    game: strict("game", game, ["dice3d", "babele", game.system.id]),
    CONFIG: strict("CONFIG", CONFIG, [game.system.id.toUpperCase()]),
    CONST: foundry.CONST,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  if (isV14())
    Object.assign(scope, { _del, _replace: ForcedReplacement.create, _loc: game.i18n.localize.bind(game.i18n) });
  for (const [home, names] of Object.entries(RETIRED_GLOBALS)) {
    for (const name of names.split(" ")) forbid(scope, "", name, home);
  }
}

/** Loopback is a secure context, but many tables play over plain HTTP, where these are missing. */
export function hideSecureContext(): void {
  const hidden: [object, string[]][] = [
    [crypto, ["randomUUID", "subtle"]],
    [navigator, ["locks", "clipboard", "storage", "serviceWorker"]],
  ];
  for (const [owner, names] of hidden) {
    for (const name of names) {
      const get = () => {
        throw new PreviewError(`${name} needs a secure context, which a table on plain HTTP does not have.`);
      };
      Object.defineProperty(owner, name, { get, configurable: true });
    }
  }
}
