import { InputError } from '@ballast/core';
import type { Row } from '@ballast/store';

/** Each role may do all that the one before it may. */
export const ROLES = ['VIEWER', 'EDITOR', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];

/** A user in a team. Every use case takes one, and touches only that team's records. */
export type Actor = Row<'Member'>;

export function authorize({ role }: Actor, needed: Role): void {
  if (ROLES.indexOf(role) >= ROLES.indexOf(needed)) return;
  throw new InputError(
    'FORBIDDEN',
    `This needs the ${needed.toLowerCase()} role, and you have the ${role.toLowerCase()} role. Ask an admin.`,
  );
}
