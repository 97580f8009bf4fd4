export * from "./container-fields.ts";
export { DataField } from "./data-field.ts";
export * from "./document-fields.ts";
export * from "./scalar-fields.ts";
