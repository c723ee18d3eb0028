import { claimUnique, textOf } from '../../internal/text/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { ValidationError } from '../../validators/index.ts';
import { Reader } from '../reader.ts';
import { readSkills } from '../skills/read.ts';
import { completeParts } from '../skills/read-parts.ts';
import type { OpenProject, PartFile, PartPlace, ProjectApp } from './app.ts';
import { ignoringAllBut, syntaxOf, textOfPart, translatePart } from './translate-part.ts';

/** The stem of a file that belongs to a place. */
export function stemIn({ folders, ending }: PartPlace, path: string): string | undefined {
  const lower = path.toLowerCase();
  const folder = folders.find((one) => lower.startsWith(`${one}/`));
  const end = [ending, ending.slice(ending.lastIndexOf('.'))].find((one) => lower.endsWith(one));
  return folder && end && !/\/readme[^/]*$/.test(lower)
    ? path.slice(folder.length + 1, -end.length)
    : undefined;
}

/** A file that cannot be read stays behind, and does not keep the rest of the project from going. */
function filesIn(place: PartPlace, { tree, reader }: OpenProject): PartFile[] {
  return place.folders
    .flatMap((folder) => tree.walk(folder))
    .flatMap(({ kind, path }) => {
      const stem = kind === 'file' ? stemIn(place, path) : undefined;
      if (stem === undefined || textOf(tree.content(path))?.trim() === '') return [];
      try {
        const text = tree.text(path);
        return { stem, path: [path], text, fields: syntaxOf(place).parse(text, new Reader()) };
      } catch (error) {
        if (!(error instanceof ValidationError)) throw error;
        const [{ code, problem } = { code: 'syntax' as const, problem: '' }] = error.issues;
        reader.leave({ path: [path], impact: 'breaks', message: `it cannot be read: ${problem}` });
        reader.warn(code, [path], problem);
        return [];
      }
    });
}

function readPlace(place: PartPlace, project: OpenProject, app: ProjectApp): AgentSkill[] {
  const found = filesIn(place, project);
  const [taken, counts] = [new Set<string>(), new Map<string, number>()];
  return (place.complete?.(found, project) ?? found).map((file) => {
    const { path, text } = file;
    const part = translatePart(place, file, app.tools);
    const id = claimUnique(part.id, taken, part.id.length + 10, counts);
    const inFile = <One extends { readonly path: typeof path }>(one: One): One => ({
      ...one,
      path: [...path, ...one.path],
    });
    const header = place.kind === 'subagent' ? { ...part.header, name: id } : part.header;
    return {
      kind: place.kind,
      path,
      id: { value: id, path },
      homes: text === undefined ? undefined : [String(path[0])],
      text: { value: textOfPart({ ...part, header }), path, written: text },
      fields: file.fields,
      files: [],
      restrictions: part.restrictions.map(inFile),
      approvals: part.own?.agent.approvals.map(({ value }) => value),
      ignores: ignoringAllBut(part.obeys, app.label),
      opaque: part.opaque.map(inFile),
    };
  });
}

function readOwnSkills(project: OpenProject, { skills, label }: ProjectApp): AgentSkill[] {
  return readSkills(project.tree, skills.folders).map((found) => {
    const skill: AgentSkill = { ...found, kind: 'skill' };
    const path = skills.isManual?.(skill, project);
    return {
      ...skill,
      ignores: ignoringAllBut(path ? ['manual-only'] : [], label),
      restrictions: path && [{ path, value: { kind: 'manual-only' } }],
    };
  });
}

/** A project's skills, commands and subagents. Of two commands or subagents with one name, that of the earlier place counts. */
export function readProjectParts(project: OpenProject, app: ProjectApp): AgentSkill[] {
  const parts = new Map<string, AgentSkill>();
  for (const part of app.parts.flatMap((place) => readPlace(place, project, app))) {
    const key = `${part.kind} ${part.id.value}`;
    const message = `${parts.get(key)?.path[0]} has the same name, and takes its place`;
    if (parts.has(key)) project.reader.leave({ path: part.path, impact: 'none', message });
    else parts.set(key, part);
  }
  const own = { shelf: app.shelf, isPlugin: false };
  return completeParts(project.tree, [...readOwnSkills(project, app), ...parts.values()], own);
}
