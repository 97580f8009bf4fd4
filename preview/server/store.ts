import { EMBEDDED, mergeDocumentChanges } from "../shared/hierarchy.ts";
import { asData, asList, type Data, deepClone, randomID } from "../shared/objects.ts";
import { isPermitted } from "../shared/permissions.ts";
import type { CommittedWrite, Generation, Manifest, WorldData, Write } from "../shared/protocol.ts";
import { locateShelf, mustExist, type Shelf } from "./locate.ts";
import { sanitize } from "./sanitize.ts";

const CORE_VERSIONS = { 13: "13.351", 14: "14.370" };
const WITHOUT_STATS = new Set(["Token", "Region", "Wall", "Level"]);

/** One world's documents. A write is checked whole, then applied whole. */
export class Store {
  constructor(
    readonly data: WorldData,
    public manifest: Manifest,
    readonly generation: Generation,
  ) {}

  /** Returns the write as it was stored, after any writes that it brings about. */
  apply(write: Write, userId: string): CommittedWrite[] {
    const { action, documentName, parentUuid, options } = write;
    const shelf = locateShelf(this.data, [...(parentUuid?.split(".") ?? []), documentName]);
    for (const entry of write.entries) this.#check(write, shelf, entry, userId);

    const entries = write.entries.map((entry) => {
      if (action === "create") return this.#create(write, shelf, entry, userId);
      if (action === "update") return this.#update(write, shelf, entry, userId);
      shelf.remove(entry._id);
      return entry;
    });
    if (documentName === "Combatant" && shelf.parent && typeof options.combatTurn === "number")
      shelf.parent.turn = options.combatTurn;
    const committed = { ...write, entries, userId, delta: shelf.delta };
    return [...this.#deactivateOthers(committed), ...this.#advanceTime(committed), committed];
  }

  #check({ action, documentName, parentUuid }: Write, shelf: Shelf, entry: Data, userId: string): void {
    const stored = shelf.find(entry._id);
    if (action === "create" && stored && parentUuid) {
      throw new Error(`The _id [${String(entry._id)}] already exists within the parent collection: ${parentUuid}`);
    }
    const source = action === "create" ? entry : mustExist(stored, documentName, entry._id);
    const { role, name } = mustExist(
      this.data.User.find(({ _id }) => _id === userId),
      "User",
      userId,
    );
    const attempt = {
      action,
      documentName,
      source,
      changes: action === "update" ? entry : {},
      embedded: Boolean(parentUuid),
    };
    const user = { id: userId, role: Number(role) };
    const mayReplace = action !== "create" || !stored || user.role >= 3;
    if (!mayReplace || !isPermitted({ ...attempt, user, owner: shelf.isOwner(source, userId) })) {
      throw new Error(`User ${String(name)} lacks permission to ${action} ${documentName} [${String(entry._id)}]`);
    }
  }

  #stats(userId: string): Data {
    const { id: systemId, version: systemVersion } = this.manifest;
    const coreVersion = CORE_VERSIONS[this.generation];
    return { coreVersion, systemId, systemVersion, modifiedTime: Date.now(), lastModifiedBy: userId };
  }

  #stamp(documentName: string, source: Data, userId: string): void {
    source._id ??= randomID();
    sanitize(this.manifest, documentName, source.type, source);
    if (!WITHOUT_STATS.has(documentName)) {
      source._stats = { ...asData(source._stats), ...this.#stats(userId), createdTime: Date.now() };
    }
    for (const [name, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
      for (const child of asList(source[field])) this.#stamp(name, child, userId);
    }
  }

  /** Like Foundry, it lets a world document with a kept id replace the one that has it. */
  #create({ documentName, parentUuid }: Write, shelf: Shelf, source: Data, userId: string): Data {
    this.#stamp(documentName, source, userId);
    if (source.ownership && !parentUuid) asData(source.ownership)[userId] = 3;
    if (shelf.find(source._id)) shelf.remove(source._id);
    shelf.add(deepClone(source));
    return source;
  }

  #update({ documentName }: Write, shelf: Shelf, changes: Data, userId: string): Data {
    sanitize(this.manifest, documentName, shelf.find(changes._id)?.type, changes);
    if (!WITHOUT_STATS.has(documentName)) changes._stats = { ...asData(changes._stats), ...this.#stats(userId) };
    const stored = shelf.edit(changes._id);
    mergeDocumentChanges(documentName, stored, changes);
    if (stored === shelf.delta) for (const key of ["_id", "_stats", "prototypeToken"]) delete stored[key];
    return changes;
  }

  /** Only one scene is active, and only one encounter. */
  #deactivateOthers({ documentName, entries, userId }: CommittedWrite): CommittedWrite[] {
    const activated = entries.findLast(({ active }) => active === true);
    if (!activated || (documentName !== "Scene" && documentName !== "Combat")) return [];
    const others = this.data[documentName].filter(
      ({ _id, active }) => active && entries.every((entry) => entry._id !== _id),
    );
    for (const other of others) other.active = false;
    const changes = others.map(({ _id }) => ({ _id, active: false }));
    return changes.length
      ? [{ action: "update", documentName, parentUuid: null, entries: changes, options: {}, userId }]
      : [];
  }

  /** A round moves the world's clock, whoever ends it. */
  #advanceTime({ documentName, options, userId }: CommittedWrite): CommittedWrite[] {
    const seconds = Number(asData(options.worldTime).delta);
    if (documentName !== "Combat" || !seconds) return [];
    const existing = this.data.Setting.find(({ key }) => key === "core.time");
    const setting = existing ?? { _id: randomID(), key: "core.time", value: "0" };
    if (!existing) this.data.Setting.push(setting);
    setting.value = String(Number(setting.value) + seconds);
    const entries = [existing ? { _id: setting._id, value: setting.value } : setting];
    return [
      {
        action: existing ? "update" : "create",
        documentName: "Setting",
        parentUuid: null,
        entries,
        options: {},
        userId,
      },
    ];
  }
}
