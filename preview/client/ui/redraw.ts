import { isPlainObject } from "../../shared/objects.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { Hooks } from "../hooks.ts";

/** Runs `listener` after any document of the named kinds is created, updated or deleted without `render: false`. */
export function onDocumentChange(names: string[], listener: (document: ClientDocument) => void): void {
  const onHook = (document: ClientDocument, ...rest: unknown[]) => {
    const options = rest.at(-2);
    if (!isPlainObject(options) || options.render !== false) listener(document);
  };
  for (const name of names) {
    for (const verb of ["create", "update", "delete"]) Hooks.on(`${verb}${name}`, onHook);
  }
}

/** Makes one call of the many that a batch of changes asks for. */
export function coalesce(task: () => unknown): () => void {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      task();
    });
  };
}
