import type { Generation } from "../shared/protocol.ts";

/** The Foundry version being played. Boot sets it before anything reads it. */
export const release = {
  generation: 13 as Generation,
  get build(): number {
    return this.generation === 13 ? 351 : 370;
  },
  get version(): string {
    return `${this.generation}.${this.build}`;
  },
};

export function isV14(): boolean {
  return release.generation === 14;
}

/** Something that Foundry would let pass or only warn about, or an API that the preview lacks. */
export class PreviewError extends Error {
  override name = "PreviewError";
}

export function deprecated(what: string, instead: string): never {
  throw new PreviewError(`${what} is deprecated or removed in Foundry v${release.generation}. Use ${instead}.`);
}

/** Makes reading the member throw. */
export function forbid(target: object, label: string, member: string, instead: string): void {
  Object.defineProperty(target, member, {
    configurable: true,
    enumerable: false,
    get: () => deprecated(label ? `${label}.${member}` : member, instead),
  });
}

/** Names that promises, JSON and test tools look for on any object. */
const PROBES = new Set(["then", "toJSON", "nodeType", "asymmetricMatch", "$$typeof"]);

/** Throws when a missing member is read, unless it is one that this version of Foundry lacks too. */
export function strictNamespace<T extends object>(path: string, members: T, absent: readonly string[] = []): T {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "string" && !(key in target) && !PROBES.has(key) && !absent.includes(key)) {
        throw new PreviewError(`${path}.${key} is not in the preview. If Foundry has it, add it to preview/.`);
      }
      return Reflect.get(target, key, receiver) as unknown;
    },
  });
}
