// How the command and the page describe a log's groups.
import type { Group, Route } from './groups.ts';

export const deliveries = (count: number) =>
  `${count.toLocaleString('en-GB')} ${count === 1 ? 'delivery' : 'deliveries'}`;

export const someLines = ({ count, sampleLines }: Pick<Route, 'count' | 'sampleLines'>) =>
  `${sampleLines.length > 1 ? 'lines' : 'line'} ${sampleLines.join(', ')}${count > sampleLines.length ? ' and more' : ''}`;

/** Who sent them, to which path, and whether the log shows that any came late. */
export function describeRoute(route: Route): string {
  const { sender, path, late } = route;
  const made = `${sender ?? 'Unknown sender'}${path ? ` to ${path}` : ''}: ${deliveries(route.count)}, ${someLines(route)}.`;
  if (!late) return made;
  return `${made} ${late.count.toLocaleString('en-GB')} arrived too late for the sender's window, up to ${late.longest.toLocaleString('en-GB')} s after signing, going by ${late.source}: ${someLines(late)}.`;
}

/** With no cause to share, the answer for one sender's delivery may be false for another's. */
export const describeAnswer = ({ summary, causes, kind, routes, sampleLines }: Group) =>
  routes.length > 1 && causes.length === 0 && !kind ? `For line ${sampleLines[0]}: ${summary}` : summary;
