import type { FileContent } from '../../internal/files/folder.ts';
import { findCuts } from '../../internal/frontmatter/cuts.ts';
import { claimUnique, decodeText } from '../../internal/text/index.ts';
import { equal } from '../../internal/values/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { isReadme } from '../../model/clutter.ts';
import { ValidationError } from '../../validators/index.ts';
import { Reader } from '../reader.ts';
import { readSkills } from '../skills/read.ts';
import { completeParts } from '../skills/read-parts.ts';
import type { OpenProject, PartFile, PartPlace, ProjectApp } from './app.ts';
import { ignoringAllBut, syntaxOf, textOfPart, translatePart } from './translate-part.ts';
import { withoutValues } from './values.ts';

/** The stem of a file that belongs to a place. */
export function stemIn({ folders, ending }: PartPlace, path: string): string | undefined {
  const lower = path.toLowerCase();
  const folder = folders.find((one) => lower.startsWith(`${one}/`));
  const end = [ending, ending.slice(ending.lastIndexOf('.'))].find((one) => lower.endsWith(one));
  return folder && end ? path.slice(folder.length + 1, -end.length) : undefined;
}

/** A file that cannot be read stays behind, and does not keep the rest of the project from going. */
function parse(place: PartPlace, path: string, content: FileContent, reader = new Reader()): PartFile[] {
  try {
    const text = decodeText(content, [path]);
    for (const { key, problem } of findCuts(text))
      reader.warn('unreadable-frontmatter', [path, key], problem);
    return [
      {
        stem: stemIn(place, path) ?? '',
        path: [path],
        text,
        fields: syntaxOf(place).parse(text, new Reader()),
      },
    ];
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    for (const { code, problem } of error.issues) {
      reader.leave({ path: [path], impact: 'breaks', message: `it cannot be read: ${problem}` });
      reader.warn(code, [path], problem);
    }
    return [];
  }
}

function filesIn(place: PartPlace, { tree, reader }: OpenProject): PartFile[] {
  // Where its app needs frontmatter, a file with none is a document that subagents may name.
  const isDocument = ({ fields }: PartFile): boolean =>
    place.kind === 'subagent' &&
    Object.keys(fields).join() === 'body' &&
    Boolean(place.format.checks?.errors?.(fields).length);
  const files = place.folders
    .flatMap((folder) => tree.walk(folder))
    .flatMap(({ kind, path }) =>
      kind === 'file' && stemIn(place, path) !== undefined && !isReadme(path, () => tree.peekText(path))
        ? parse(place, path, tree.content(path), reader)
        : [],
    )
    .filter((file) => file.text?.trim() && !isDocument(file));
  for (const { path } of files) tree.use(String(path[0]));
  return files;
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
      opaque: part.opaque.map((one) =>
        inFile(
          equal(withoutValues(one.value), one.value) ? one : { ...one, staysHome: true, isSecret: true },
        ),
      ),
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

/** A project's skills, commands and subagents. Of two of a kind with one name, that of the earlier folder counts. */
export function readProjectParts(project: OpenProject, app: ProjectApp, isPackage: boolean): AgentSkill[] {
  const all = [
    ...readOwnSkills(project, app),
    ...app.parts.flatMap((place) => readPlace(place, project, app)),
  ];
  return completeParts(project.tree, all, { shelf: app.shelf, isPlugin: isPackage }, project.reader);
}

/** A subagent's file, less the values that it has written out. Any other text stays as it is. */
export function sharePart({ parts }: ProjectApp, path: string, text: string): string {
  const place = parts.find((one) => one.kind === 'subagent' && stemIn(one, path) !== undefined);
  const [file] =
    place && /env|header|set|secret|password|token|key/i.test(text) ? parse(place, path, text) : [];
  const shared = file && withoutValues(file.fields);
  if (!place || !file || !shared || equal(shared, file.fields)) return text;
  return syntaxOf(place).print(shared, { text, fields: file.fields, isUpdate: true });
}
