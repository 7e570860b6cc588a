import { randomBytes, timingSafeEqual } from 'node:crypto';
import { dequal } from 'dequal';
import { newTable, type Guest, type TableCaller } from '../../shared/protocol/callers';

export function isSameSecret(offered: string, secret: string): boolean {
  const [a, b] = [Buffer.from(offered), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

const newSecret = (): string => randomBytes(24).toString('base64url');

/** The secrets that say who a caller is. They end with the launch. */
export class Passes {
  /** The table's. */
  readonly token = newSecret();
  private readonly guests: { readonly pass: string; readonly guest: Guest }[] = [];

  passFor(guest: Guest): string {
    const given = this.guests.find((each) => dequal(each.guest, guest));
    if (given) return given.pass;
    const pass = newSecret();
    this.guests.push({ pass, guest });
    return pass;
  }

  holderOf(offered: string): TableCaller | Guest | undefined {
    if (isSameSecret(offered, this.token)) return newTable();
    return this.guests.find(({ pass }) => isSameSecret(offered, pass))?.guest;
  }
}
