// What lay idle in the source or the base, and would take effect in the output.
import { hashOf } from '../../internal/text/index.ts';
import type { Grant } from '../../kit/role.ts';
import { cleanContent, isSameFile } from '../../model/opaque.ts';
import { exceeds } from '../../model/permissions/exceeds.ts';
import { gainOf } from '../../model/permissions/gain.ts';
import { isGuard } from '../../model/permissions/settings.ts';
import { grantKey, holdersOf, newGrants } from '../diff/holders.ts';
import type { Reading } from '../read/read.ts';
import type { Found, Subjects, Versions } from './subjects.ts';

/** A grant that approves no tool is known only by what it does. */
function toolsOf({ permissions, could }: Grant): string[] {
  if (permissions) return exceeds(permissions, []);
  return /^(run|start) /.test(could) ? ['shell'] : /^write /.test(could) ? ['edit'] : [];
}

const asFound = (grant: Grant, cause: string): Found => ({
  path: grant.path,
  cause,
  gain: gainOf(grant.part, grant.could, {
    kind: 'grant',
    meaning: grant.permissions ?? grant.setting ?? grant.could,
    former: grantKey(grant),
    tools: toolsOf(grant),
  }),
});

/** What takes effect in the output, and did so neither in the base nor in the source. An approval must be the base's own. */
export function grantsIn(all: readonly Versions[], { source, base, out }: Subjects): Found[] {
  const ofSource = [...holdersOf(source.agent, source.format, out.target).values()].flatMap(
    ({ grants }) => grants,
  );
  const alive = ofSource.filter(({ mayBeIdle }) => !mayBeIdle || (out.isOwnApp && !base));
  const inBase = all.flatMap(({ old }) => old?.grants ?? []);
  const known = [...alive, ...inBase];
  return all.flatMap(({ meant, old, written }) => {
    // The agent's own approvals are settings, which only the output can tell.
    const isSetting = (grant: Grant): boolean =>
      grant.isSetting ?? (meant.part === undefined && grant.permissions !== undefined);
    const grants = [
      ...meant.grants.filter((grant) => !isSetting(grant)),
      ...(written?.grants.filter(isSetting) ?? []),
    ];
    const idle = newGrants(grants, known);
    const raised = old
      ? newGrants(
          grants.filter((one) => one.permissions && !idle.includes(one)),
          old.grants,
        )
      : [];
    const does = (grant: Grant): string => (grant.mayBeIdle && out.source === out.target ? 'may do' : 'does');
    return [
      ...idle.map((grant) =>
        asFound(grant, `this ${does(grant)} nothing in the source, but takes effect in ${out.target.label}`),
      ),
      ...raised.map((grant) => asFound(grant, 'the input approves more than the base does')),
    ];
  });
}

/** A script that is only text in the input, and that a hook or a server of the base runs. A guard's is a loosened limit. */
export function scriptsIn({ base, output, out }: Subjects): Found[] {
  if (!base || !output || out.isOwnApp) return [];
  const filesOf = ({ agent }: Reading) =>
    [...agent.servers, ...agent.hooks.filter(({ value }) => !isGuard(value))].flatMap(
      ({ value }) => value.files?.() ?? [],
    );
  const olds = new Map(filesOf(base).map((file) => [file.name, file]));
  const edited = filesOf(output).filter(
    (file) =>
      olds.has(file.name) && !/\.md$/i.test(file.name) && !isSameFile(olds.get(file.name) ?? file, file),
  );
  return edited.map((file) =>
    asFound(
      {
        path: [file.name],
        could: `run the edited ${file.name} by itself`,
        setting: hashOf(String(cleanContent(file))),
      },
      'this is only text in the source, but a hook or a server of the base runs it',
    ),
  );
}
