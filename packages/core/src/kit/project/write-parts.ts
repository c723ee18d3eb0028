import { joinPath, parentOf } from '../../internal/files/folder.ts';
import { claimUnique, slugFor } from '../../internal/text/index.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { findRestriction } from '../../model/permissions/restrictions.ts';
import { embedFiles } from '../skills/embedded-files.ts';
import { writeLoadableSkills } from '../skills/loadable.ts';
import { writeCompanions } from '../skills/write.ts';
import type { PartPlace, Placed, ProjectApp, ProjectWriter } from './app.ts';
import { asFiles } from './placed.ts';
import { stemIn } from './read-parts.ts';
import { partFields, printPart } from './write-part.ts';

const homeOf = (part: AgentSkill, out: ProjectWriter): string | undefined =>
  out.base || out.isOwnApp ? part.homes?.[0] : undefined;

/** The place that has the part's file, or that takes a new one. With none, it becomes a skill. */
function placeFor(part: AgentSkill, { parts }: ProjectApp, out: ProjectWriter): PartPlace | undefined {
  const [home = '', places] = [homeOf(part, out), parts.filter(({ kind }) => kind === part.kind)];
  return (
    places.find((place) => stemIn(place, home) !== undefined) ?? places.find(({ isClosed }) => !isClosed)
  );
}

/** Makes a finder of each part's file. A command is named by its file, and a subagent by its fields. */
function fileFinder(out: ProjectWriter): (part: AgentSkill, place: PartPlace) => string {
  const homes = out.base?.agent.skills.flatMap((skill) => skill.homes ?? []) ?? [];
  const [taken, counts] = [
    new Set(homes.map((home) => home.replace(/(\.\w+){1,2}$/, ''))),
    new Map<string, number>(),
  ];
  return (part, place) => {
    const [home, id] = [homeOf(part, out), out.carry(part.id, [])];
    if (home && (!out.base || out.isKept(part.id) || part.kind === 'subagent')) return home;
    const names = (part.kind === 'command' ? id.split('/') : [id]).map((name) => slugFor(name, place.kind));
    const path = home
      ? joinPath(parentOf(home), names.at(-1) ?? '')
      : joinPath(place.folders[0] ?? '', ...names);
    const file = claimUnique(path, taken, path.length + 10, counts) + place.ending;
    if (home) out.moves.set(file, home);
    if (part.kind === 'command')
      out.change(part.id, [file], names.join('/'), 'respelt in lower case with hyphens');
    return file;
  };
}

/** A project's skills, commands and subagents, and what keeps some skills from the model. */
export function writeProjectParts(agent: Agent, app: ProjectApp, out: ProjectWriter): Placed[] {
  const places = new Map(agent.skills.map((part) => [part, placeFor(part, app, out)]));
  const skills = agent.skills.filter((part) => !places.get(part));
  const files = writeLoadableSkills(skills, out, app.skills.folders[0] ?? '');
  const policies = skills.flatMap(({ text, restrictions = [] }) => {
    const manual = findRestriction(restrictions, 'manual-only');
    if (!text || !manual || (manual.idle && (out.isOwnApp || out.isKept(manual)))) return [];
    return app.skills.makeManual?.(String(out.fates.get(text)?.target?.[0]), files, out) ?? [];
  });

  const olds = new Map(out.base?.agent.skills.map((skill) => [skill.baseId, skill]));
  const fileFor = fileFinder(out);
  const others = agent.skills.flatMap((part): Placed[] => {
    const [place, { text }, old] = [places.get(part), part, olds.get(part.baseId ?? '')];
    if (!place || !text || part.isThere) return [];
    // Only the settings have it, so that is where an edit goes.
    const entry = old?.fields && !old.homes && out.isKept(part.id) && place.putBack && old;
    const file = entry ? String(out.carry(part.id, []) && entry.path[0]) : fileFor(part, place);
    const written = (out.isOwnApp ? text : old?.text)?.written as string | undefined;
    const sections = part.files.filter(({ value }) => !value.homes?.length);
    const whole = { ...part, text: { ...text, value: embedFiles(text.value, sections, out, [file]) } };
    const start = {
      stem: stemIn(place, file) ?? part.id.value,
      written,
      fields: entry ? entry.fields : undefined,
    };
    const spelt = partFields(place, whole, start, agent, out);
    out.change(text, [file], undefined, `respelt for ${out.target.label}`);
    const apart = part.files.filter((one) => !sections.includes(one));
    return [
      ...((entry && place.putBack?.(spelt.fields, entry.path, out)) || [
        [[file], printPart(place, spelt, written)] as const,
      ]),
      ...asFiles(writeCompanions(apart, [app.shelf], true, out)),
    ];
  });
  return [...asFiles(files), ...policies, ...others];
}
