export { asData, type Data, deepClone, isPlainObject, randomID } from "../../shared/objects.ts";
export * from "./collection.ts";
export * from "./misc.ts";
export * from "./objects.ts";
