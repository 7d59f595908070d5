// Puts together the groups of one log whose deliveries were judged in two places.

import { type Group, MOST_SAMPLES, type Tally } from './groups.ts';

function sum(a: Tally, b: Tally): Tally {
  const times = [a.firstTime, a.lastTime, b.firstTime, b.lastTime].filter((time) => time !== undefined);
  const count = a.count + b.count;
  return times.length > 0
    ? { count, firstTime: Math.min(...times), lastTime: Math.max(...times) }
    : { count };
}

const union = <Each>(a: Each[], b: Each[]) => [...new Set([...a, ...b])];

function joined(a: Group, b: Group): Group {
  const secrets = new Map(a.secrets.map((secret) => [secret.index, secret]));
  for (const secret of b.secrets)
    secrets.set(secret.index, { ...secret, ...sum(secret, secrets.get(secret.index) ?? { count: 0 }) });
  return {
    ...a,
    ...sum(a, b),
    undone: union(a.undone, b.undone),
    cautions: union(a.cautions, b.cautions),
    routes: [...a.routes, ...b.routes],
    schemes: union(a.schemes, b.schemes),
    sampleLines: union(a.sampleLines, b.sampleLines)
      .sort((one, other) => one - other)
      .slice(0, MOST_SAMPLES),
    secrets: [...secrets.values()],
  };
}

/** Only valid deliveries can be in both: a delegate takes every other, and some of those turn out to be valid too. */
export function joinGroups(own: Group[], delegated: Group[]): Group[] {
  const all = [...own];
  for (const group of delegated) {
    const twin = own.find(
      ({ exact }) => group.verdict === 'valid' && !group.notCovered && exact === group.exact,
    );
    if (twin) all[all.indexOf(twin)] = joined(twin, group);
    else all.push(group);
  }
  return all;
}
