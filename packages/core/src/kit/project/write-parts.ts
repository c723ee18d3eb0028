import { type FileMap, joinPath, parentOf } from '../../internal/files/folder.ts';
import { claimUnique, slugFor } from '../../internal/text/index.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { findRestriction } from '../../model/permissions/restrictions.ts';
import { embedFiles } from '../skills/embedded-files.ts';
import { writeLoadableSkills } from '../skills/loadable.ts';
import { writeCompanions } from '../skills/write.ts';
import type { PartPlace, Placed, ProjectApp, ProjectWriter } from './app.ts';
import { stemIn } from './read-parts.ts';
import { writePart } from './write-part.ts';

const homeOf = (part: AgentSkill, out: ProjectWriter): string | undefined =>
  out.base || out.isOwnApp ? part.homes?.[0] : undefined;

/** The place that has the part's file, or that takes a new one. With none, it becomes a skill. */
function placeFor(part: AgentSkill, { parts }: ProjectApp, out: ProjectWriter): PartPlace | undefined {
  const [home = '', places] = [homeOf(part, out), parts.filter(({ kind }) => kind === part.kind)];
  return (
    places.find((place) => stemIn(place, home) !== undefined) ?? places.find(({ isClosed }) => !isClosed)
  );
}

function writeFiles(
  parts: readonly (readonly [AgentSkill, PartPlace])[],
  agent: Agent,
  app: ProjectApp,
  out: ProjectWriter,
): FileMap {
  const olds = new Map(out.base?.agent.skills.map((skill) => [skill.baseId, skill]));
  const stemsTaken = [...olds.values()].flatMap(({ homes = [] }) =>
    homes.map((home) => home.replace(/(\.\w+){1,2}$/, '')),
  );
  const [taken, counts] = [new Set(stemsTaken), new Map<string, number>()];
  const files: FileMap = {};
  for (const [part, place] of parts) {
    const { text, kind } = part;
    if (!text) continue;
    const home = homeOf(part, out);
    const id = out.carry(part.id, []);
    const stem =
      kind === 'command'
        ? id
            .split('/')
            .map((name) => slugFor(name, 'command'))
            .join('/')
        : slugFor(id, 'agent');
    const path = joinPath(
      home ? parentOf(home) : (place.folders[0] ?? ''),
      home ? stem.replace(/.*\//, '') : stem,
    );
    // A command is named by its file, and a subagent by its fields.
    const staysPut = home && (!out.base || out.isKept(part.id) || kind === 'subagent');
    const file = staysPut ? home : claimUnique(path, taken, path.length + 10, counts) + place.ending;
    if (home && file !== home) out.moves.set(file, home);
    if (kind === 'command' && stem !== id && !staysPut)
      out.change(part.id, [file], stem, 'respelt in lower case with hyphens');
    const written = (out.isOwnApp ? text : olds.get(part.baseId ?? '')?.text)?.written as string | undefined;
    const [apart, sections] = [true, false].map((hasHome) =>
      part.files.filter(({ value }) => Boolean(value.homes?.length) === hasHome),
    );
    const whole = { ...text, value: embedFiles(text.value, sections ?? [], out, [file]) };
    files[file] = writePart(
      place,
      { ...part, text: whole },
      { stem: (home && stemIn(place, home)) ?? stem, written },
      agent,
      out,
    );
    out.change(text, [file], undefined, `respelt for ${out.target.label}`);
    Object.assign(files, writeCompanions(apart ?? [], [app.shelf], true, out));
  }
  return files;
}

/** A project's skills, commands and subagents, and the settings that keep some skills from the model. */
export function writeProjectParts(
  agent: Agent,
  app: ProjectApp,
  out: ProjectWriter,
): { files: FileMap; settings: Placed[] } {
  const placed = agent.skills.map((part) => [part, placeFor(part, app, out)] as const);
  const skills = placed.flatMap(([part, place]) => (place ? [] : part));
  const files = writeLoadableSkills(skills, out, app.skills.folders[0] ?? '');
  const settings = skills.flatMap((skill) => {
    const manual = findRestriction(skill.restrictions ?? [], 'manual-only');
    if (!manual || (manual.idle && (out.isOwnApp || out.isKept(manual)))) return [];
    return (
      app.skills.makeManual?.(String(skill.text && out.fates.get(skill.text)?.target?.[0]), files, out) ?? []
    );
  });
  const others = placed.flatMap(([part, place]) => (place && !part.isThere ? [[part, place] as const] : []));
  return { files: { ...files, ...writeFiles(others, agent, app, out) }, settings };
}
