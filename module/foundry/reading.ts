/** No document changes during a job that neither waits nor writes, so what it searches for need be found only once. */
let found: Map<unknown, WeakMap<object, unknown>> | null = null;

/** Runs such a job. What it found is forgotten as it returns, so nothing can go stale. */
export function inOneReading<Result>(job: () => Result): Result {
  if (found) return job();
  found = new Map();
  try {
    return job();
  } finally {
    found = null;
  }
}

/** A search that runs once for each document in a reading, and every time outside one. */
export function oncePerReading<Subject extends object, Found>(search: (subject: Subject) => Found) {
  return (subject: Subject): Found => {
    if (!found) return search(subject);
    const results = found.get(search) ?? new WeakMap<object, unknown>();
    found.set(search, results);
    if (!results.has(subject)) results.set(subject, search(subject));
    return results.get(subject) as Found;
  };
}
