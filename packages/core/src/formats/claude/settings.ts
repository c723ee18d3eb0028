// A project's settings. Its limits and hooks are parts of the agent, and the values in it stay home.
import type { Tree } from '../../internal/files/index.ts';
import { findSecrets } from '../../internal/secrets/index.ts';
import { listWords } from '../../internal/text/index.ts';
import { type Fields, isEmpty, isFields, valueAt } from '../../internal/values/index.ts';
import {
  type Agent,
  type Approval,
  approvalOfMode,
  callsOf,
  commonTools,
  limitsOnly,
  notUnderstood,
  type Opaque,
  type Reader,
  type Restriction,
  readHooks,
  restrictionIn,
  type Sourced,
  unasked,
} from '../../kit/index.ts';
import { isConfigFolder } from './layout.ts';

export const SETTINGS = '.claude/settings.json';

export type Settings = Pick<Agent, 'restrictions' | 'approvals' | 'hooks' | 'opaque'>;

/** They change how Claude Code looks, and not what the agent does. */
const LOOKS =
  /^(\$schema|statusLine|includeCoAuthoredBy|attribution|spinner\w*|cleanupPeriodDays|theme|companyAnnouncements)$/;

/** Each holds credentials, or a command that gives them. */
const isPersonal = (key: string): boolean => /^env$|helper$|auth(refresh)?$|credential/i.test(key);

const namesIn = (list: unknown): string[] => [list].flat().filter((rule) => typeof rule === 'string');

/** What may be copied to another project. A command that someone approved may have had a token in it. */
export function shareSettings(settings: Fields): Fields {
  const shared = Object.fromEntries(Object.entries(settings).filter(([key]) => !isPersonal(key)));
  const { permissions } = shared;
  if (!isFields(permissions) || !Array.isArray(permissions.allow)) return shared;
  const allow = permissions.allow.filter((rule) => findSecrets(rule).length === 0);
  return { ...shared, permissions: { ...permissions, allow } };
}

function restrictionAt(key: string, setting: unknown): Restriction | undefined {
  const effect = key === 'permissions.deny' ? 'deny' : key === 'permissions.ask' ? 'ask' : undefined;
  if (effect && !isEmpty(setting)) {
    const tools = listWords(namesIn(setting)) || 'tools';
    const could =
      effect === 'deny' ? `use ${tools}, which the project denies` : `use ${tools} without asking`;
    const calls = namesIn(setting).flatMap((name) => callsOf(name, commonTools));
    if (calls.length === 0) return { kind: 'other', could, setting };
    return { kind: 'rules', could, setting, permissions: calls.map((call) => ({ ...call, effect })) };
  }
  if (key === 'permissions.defaultMode') return restrictionIn('permissionMode', setting);
  const isSandboxed = key === 'sandbox' && valueAt(setting, ['enabled']) === true;
  return isSandboxed ? { kind: 'other', could: 'run commands outside the sandbox' } : undefined;
}

function approvalAt(key: string, setting: unknown): Approval | undefined {
  if (key === 'permissions.defaultMode') return approvalOfMode(setting);
  if (key === 'disableAllHooks' && setting === true)
    return {
      could: 'act with its hooks switched off',
      permissions: unasked([{ tool: 'other:without hooks' }]),
    };
  const names = namesIn(setting);
  const servers =
    key === 'enabledMcpjsonServers' ? names : key === 'enableAllProjectMcpServers' && setting ? ['*'] : [];
  if (servers.length > 0) {
    const calls = servers.map((match) => ({ tool: 'other:start a server', match }) as const);
    return { could: "start the project's servers without asking", permissions: unasked(calls) };
  }
  if (key === 'permissions.additionalDirectories' && names.length > 0) {
    const folders = names.map((match) => ({ tool: 'other:outside the project', match }) as const);
    return { could: 'work in folders outside the project', permissions: unasked(folders) };
  }
  if (key !== 'permissions.allow' || names.length === 0) return undefined;
  const permissions = unasked(names.flatMap((name) => callsOf(name, commonTools)));
  return { could: 'use the tools of its allow list without asking', permissions };
}

function settingsIn(tree: Tree, file: string): Settings {
  const settings = tree.peekJson(file);
  const isLocal = /\.local\.json$/i.test(file) || tree.find(file)?.ignored !== undefined;
  const place = isLocal ? ({ staysHome: true } as const) : {};
  if (!isFields(settings)) {
    const mayRestrict = /permissions|hooks|sandbox/i.test(tree.peekText(file) ?? 'deny');
    const restrictions = mayRestrict
      ? [{ path: [file], value: notUnderstood(file, undefined), ...place }]
      : [];
    return { restrictions, approvals: [], hooks: [], opaque: [] };
  }
  const { hooks: events, permissions, ...others } = settings;
  const inside = isFields(permissions) ? permissions : {};
  const order = [...new Set(['deny', 'ask', 'defaultMode', ...Object.keys(inside)])];
  const entries = [
    ...order.map((key) => [['permissions', key], valueAt(inside, [key])] as const),
    ...Object.entries(others).map(([key, value]) => [[key], value] as const),
  ];
  const [restrictions, approvals, opaque]: [Sourced<Restriction>[], Sourced<Approval>[], Opaque[]] = [
    [],
    [],
    [],
  ];
  for (const [keys, written] of entries.filter(([, value]) => !isEmpty(value))) {
    const [path, key] = [[file, ...keys], keys.join('.')];
    const [restriction, approval] = [restrictionAt(key, written), approvalAt(key, written)];
    const isMinor = isLocal || LOOKS.test(key) || keys.length > 1 || key === 'sandbox';
    const secrecy = (isLocal || isPersonal(key)) && ({ staysHome: true, isSecret: true } as const);
    if (restriction) restrictions.push({ path, value: restriction, written, ...place });
    else if (approval) approvals.push({ path, value: approval, written, impact: 'none', ...place });
    else
      opaque.push({
        path,
        value: written,
        impact: isMinor ? 'none' : 'breaks',
        message: 'this setting stays behind',
        ...secrecy,
      });
  }
  const found = readHooks(events, [file, 'hooks']);
  const hooks = found.hooks.map((hook) => ({ ...hook, ...place }));
  return { restrictions: [...restrictions, ...found.restrictions], approvals, hooks, opaque };
}

export function readSettings(tree: Tree, shelf = '.claude/'): Settings {
  const files = ['settings.json', 'settings.local.json'].flatMap(
    (name) => tree.find(shelf + name)?.path ?? [],
  );
  const all = files.map((file) => settingsIn(tree, file));
  return {
    restrictions: all.flatMap((one) => one.restrictions),
    approvals: all.flatMap((one) => one.approvals),
    hooks: all.flatMap((one) => one.hooks),
    opaque: all.flatMap((one) => one.opaque),
  };
}

export function claudeLimits(tree: Tree, reader: Reader): Agent['restrictions'] {
  const settings = readSettings(tree, isConfigFolder(tree, reader.name) ? '' : undefined);
  return limitsOnly(settings, reader);
}
