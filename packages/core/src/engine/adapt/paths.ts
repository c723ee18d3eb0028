// A text may name a skill's file by the folder in which its app keeps skills. The path follows the file.
import { parentOf } from '../../internal/files/folder.ts';
import { slugFor } from '../../internal/text/index.ts';
import { offersOf } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import { namesAt } from '../../model/needs/find.ts';
import { inNote } from '../../model/text/note.ts';

const SKILL_FOLDER =
  /(?<![\w./~-])(?:(?:~|\.|\$\{?(?:HOME|CLAUDE_PROJECT_DIR)\}?)\/)?\.[a-z]{1,20}\/skills\/([\w.-]{1,100})(?=\/)/g;

export interface Paths {
  /** The text with each path as the target has it. */
  respell(text: string): string;
  /** What the paths in a text mean, where they lead nowhere. */
  explain(text: string): string[];
}

const HIDDEN_PATH = /(?<![\w./~-])(?:\.\/)?(\.[a-z]{1,20}\/[\w./-]{0,200}[\w-])/g;

/** A file in a tool's folder moves with the parts that name it. The instructions and rules may name it too. */
export function sharedPaths({ skills }: Agent, out: Writer): Paths {
  const moved = new Map(
    (out.isOwnApp || out.beside ? [] : skills).flatMap(({ id, files }) =>
      files.flatMap(({ value }) => {
        const old = value.isShared && value.isNeeded && (value.wasAt ?? value.homes?.[0]);
        return old ? [[old, { ...value, id: id.value }] as const] : [];
      }),
    ),
  );
  return {
    respell: (text) =>
      moved.size > 0
        ? text.replace(HIDDEN_PATH, (whole, path: string) => {
            const file = moved.get(path);
            return (file?.isPlaced && file.homes?.[0]) || whole;
          })
        : text,
    explain: (text) =>
      (moved.size > 0 && !offersOf(out.target)?.filesAt ? namesAt(text, HIDDEN_PATH) : []).flatMap((path) => {
        const file = moved.get(path);
        return file
          ? `${inNote(path)} is now the file ${inNote(file.name)} of the skill ${inNote(slugFor(file.id, 'skill'))}.`
          : [];
      }),
  };
}

export function movedPaths({ skills }: Agent, out: Writer): Paths {
  const shelf = out.variant || out.base?.variant ? undefined : offersOf(out.target)?.skillsAt;
  const byId = new Map(skills.map((skill) => [skill.id.value, skill]));
  // An update leaves alone the spellings that its base has.
  const { instructions, skills: olds = [] } = out.base?.agent ?? {};
  let settled: Set<string> | undefined;
  const placeOf = (path: string, id: string): { slug: string; folder?: string | undefined } | undefined => {
    const skill = byId.get(id);
    settled ??= new Set(
      [instructions, ...olds.map(({ text }) => text)].flatMap(
        (text) => text?.value.match(SKILL_FOLDER) ?? [],
      ),
    );
    if (!skill || out.isOwnApp || out.beside || (shelf && settled.has(path))) return undefined;
    const slug = slugFor(id, 'skill');
    const home = out.base && skill.baseId !== undefined ? skill.homes?.[0] : undefined;
    return { slug, folder: shelf && (home ? parentOf(home) : `${shelf}/${slug}`) };
  };
  const hasPath = (text: string): boolean => text.includes('/skills/');
  return {
    respell: (text) =>
      hasPath(text)
        ? text.replace(SKILL_FOLDER, (path, id: string) => placeOf(path, id)?.folder ?? path)
        : text,
    explain: (text) =>
      Array.from(hasPath(text) ? text.matchAll(SKILL_FOLDER) : []).flatMap(([path, id = '']) => {
        const place = placeOf(path, id);
        return place && place.folder !== path
          ? `${inNote(path)} is the folder with the files of the skill ${inNote(place.slug)}.`
          : [];
      }),
  };
}
