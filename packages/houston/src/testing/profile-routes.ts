import { maxLength, nonEmpty, nullable, pipe, record, startsWith, string, trim } from 'valibot';
import { isHandle, normalizeHandle } from '../client/addresses.ts';
import { AVATAR_BYTES } from '../client/check.ts';
import type { Profile } from '../client/types.ts';
import { empty, parseOrRefuse, type Routes, refuse } from './exchange.ts';
import { DAY, dayOf, type Records, sum } from './records.ts';

const RESERVED_HANDLES =
  'a about admin agent agents api billing c creator creators dashboard explore gethouston help houston login logout me mod moderator null official root security settings signin signup staff store support system team undefined verified verify www';

/** The signed-in account's profile, avatar and analytics. */
export function profileRoutes(records: Records): Routes {
  function whyUnavailable(handle: string, account: string): 'invalid' | 'reserved' | 'taken' | undefined {
    if (!isHandle(handle)) return 'invalid';
    if (RESERVED_HANDLES.split(' ').includes(handle)) return 'reserved';
    return (records.accountOf(handle) ?? account) === account ? undefined : 'taken';
  }

  function checkedHandle(typed: unknown, account: string): string {
    const handle = normalizeHandle(parseOrRefuse(string(), typed, 'invalid_handle'));
    const reason = whyUnavailable(handle, account);
    if (reason === 'taken') refuse(409, 'handle_taken');
    return reason ? refuse(400, reason === 'invalid' ? 'invalid_handle' : 'handle_reserved') : handle;
  }

  return {
    'GET /me/profile': ({ account }) => Response.json({ profile: records.profileOf(account()) ?? null }),

    'PATCH /me/profile': ({ account, json }) => {
      const { profile: old, handleChangedAt } = records.profiles.get(account()) ?? {};
      const { handle, displayName, bio = null, links = {} } = { ...old, ...json() };
      const now = new Date().toISOString();
      const profile: Profile = {
        handle: checkedHandle(handle, account()),
        displayName: parseOrRefuse(pipe(string(), trim(), nonEmpty()), displayName, 'display_name_required'),
        bio: parseOrRefuse(nullable(pipe(string(), maxLength(500))), bio, 'bio_too_long'),
        links: parseOrRefuse(record(string(), pipe(string(), startsWith('https://'))), links, 'invalid_link'),
        avatarUrl: old?.avatarUrl ?? null,
        verified: false,
        createdAt: old?.createdAt ?? now,
        updatedAt: now,
      };
      const renamed = old && old.handle !== profile.handle;
      if (renamed && handleChangedAt && Date.now() - handleChangedAt < 30 * DAY)
        refuse(400, 'handle_change_too_soon');
      records.profiles.set(account(), { profile, handleChangedAt: renamed ? Date.now() : handleChangedAt });
      return Response.json({ profile });
    },

    'GET /handles/*/available': ({ name, account }) => {
      const reason = whyUnavailable(normalizeHandle(name), account());
      return Response.json({ available: !reason, reason });
    },

    'POST /me/avatar': async ({ request, url, account }) => {
      const profile = records.profileOf(account()) ?? refuse(404, 'not_found');
      const file = (await request.formData().catch(() => undefined))?.get('file');
      if (!file || typeof file === 'string') refuse(400, 'invalid_input');
      if (file.size > AVATAR_BYTES) refuse(413, 'payload_too_large');
      profile.avatarUrl = `${url.origin}/avatars/${crypto.randomUUID()}`;
      return Response.json({ avatarUrl: profile.avatarUrl });
    },

    'DELETE /me/avatar': ({ account }) => {
      const profile = records.profileOf(account());
      if (profile) profile.avatarUrl = null;
      return empty(204);
    },

    'GET /me/analytics': ({ url, account }) => {
      const days = Math.min(Math.max(Number(url.searchParams.get('days') ?? 90) || 1, 1), 90);
      const first = dayOf(Date.now() - (days - 1) * DAY);
      const rows = records
        .ownedBy(account())
        .flatMap(({ id, slug, installs }) =>
          [...installs].map(([day, installs]) => ({ agentId: id, slug, day, installs })),
        )
        .filter(({ day }) => day >= first);
      return Response.json({ rows, totals: { installs: sum(rows.map(({ installs }) => installs)) } });
    },
  };
}
