/** Metres in one of each unit, and its spellings. Imperial lengths follow the table's custom that 5 ft are 1.5 m. */
const UNITS: [metres: number, spelling: RegExp][] = [
  [1, /^(m|mts?|met(er|re|ro)s?)$/],
  [0.3, /^(ft|f(ee|oo)t|pes?|['’′])$/],
  [0.9, /^(yds?|yards?|jd|jardas?)$/],
  [0.01, /^(cm|centimet(er|re|ro)s?)$/],
  [1000, /^(kms?|(k|qu)ilomet(er|re|ro)s?)$/],
  [1584, /^(mi|miles?|milhas?)$/],
];

/** Metres in a unit as a GM may have typed it on a scene, in either language; null for one that we do not know. */
export function metresIn(unit: string): number | null {
  const plain = unit
    .normalize("NFD")
    .replace(/[\p{M}\s.]/gu, "")
    .toLowerCase();
  return UNITS.find(([, spelling]) => spelling.test(plain))?.[0] ?? null;
}
