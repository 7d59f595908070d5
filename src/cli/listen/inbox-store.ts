import type { InboxRow } from '../../delivery/inbox-messages.ts';
import type { Report } from '../../diagnose/report.ts';
import type { Arrival, Delivery } from './delivery.ts';

/** The inbox keeps the newest deliveries that fit both bounds. */
export const MOST_KEPT = 500;
export const MOST_KEPT_BYTES = 64 * 1024 * 1024;

export interface Judged {
  row: InboxRow;
  delivery: Delivery;
  report: Report;
  command?: string;
}

export type Kept = Judged | { row: InboxRow; delivery: Arrival; report?: undefined; command?: undefined };

const sizeOf = ({ delivery, report }: Kept) =>
  delivery.body.length + (report?.signedBytes?.length ?? 0) + (report?.pastedBytes?.length ?? 0);

export class InboxStore {
  /** Grows with each change. */
  revision = 0;
  private readonly kept = new Map<number, Kept>();
  private bytes = 0;

  /** Adds a delivery, or replaces what was kept of it. */
  put(entry: Kept): void {
    const before = this.kept.get(entry.row.id);
    this.kept.set(entry.row.id, entry);
    this.bytes += sizeOf(entry) - (before ? sizeOf(before) : 0);
    this.revision++;
    for (const [id, oldest] of this.kept) {
      if (this.kept.size <= MOST_KEPT && this.bytes <= MOST_KEPT_BYTES) break;
      if (oldest === entry) continue;
      this.kept.delete(id);
      this.bytes -= sizeOf(oldest);
    }
  }

  find(id: number): Kept | undefined {
    return this.kept.get(id);
  }

  /** The newest first. */
  rows(): InboxRow[] {
    return Array.from(this.kept.values(), ({ row }) => row).sort((a, b) => b.id - a.id);
  }
}
