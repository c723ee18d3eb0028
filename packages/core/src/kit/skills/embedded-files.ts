import { parentOf, resolvePath } from '../../internal/files/folder.ts';
import { inputLimits } from '../../internal/files/limits.ts';
import { windowsProblem } from '../../internal/files/portable-names.ts';
import { isPrivatePath } from '../../internal/files/private-paths.ts';
import { findKeys } from '../../internal/secrets/index.ts';
import { measure, textOf } from '../../internal/text/index.ts';
import type { AgentSkill, CompanionFile } from '../../model/agent.ts';
import type { Sourced } from '../../model/sourced.ts';
import { fold, type Scheme, type Section, unfold } from '../../model/text/sections.ts';
import type { Path } from '../../validators/index.ts';
import type { TextLimit, Writer } from '../writer.ts';

export const FILES: Scheme<'file'> = {
  guide: {
    kind: 'files',
    text: 'The files that this skill names are in the sections below, not on disk: read each one here, and to run a script, first save it and the files beside it at their paths in a working folder.',
  },
  kinds: ['file'],
  // Once the files are apart, it would be false.
  dropsEditedGuide: true,
};

/** More than a section's markers and the guide take, whatever their number. */
const SECTION_ROOM = 80;
const GUIDE_ROOM = 300;

/** Files that an app would load as settings or as another skill, and names that are too long. */
const UNSAFE_NAME = /^skill\.md$|(^|\/)\.(claude(-plugin)?|agents|gitignore)(\/|$)|[^/]{201}/iu;

/** Makes a check of the names that a skill's files come apart into. It refuses one that clashes with an earlier one. */
export function nameChecker(): (name: string) => boolean {
  const [files, folders] = [new Set(['skill.md']), new Set<string>()];
  return (name) => {
    const isPlain =
      name !== '' && resolvePath(name) === name && name.split('/').length < inputLimits.folderDepth / 2;
    if (!isPlain || UNSAFE_NAME.test(name) || isPrivatePath(`skill/${name}`)) return false;
    if (name.split('/').some(windowsProblem)) return false;
    const key = name.toLowerCase();
    const parents: string[] = [];
    for (let parent = parentOf(key); parent; parent = parentOf(parent)) parents.push(parent);
    if (files.has(key) || folders.has(key) || parents.some((parent) => files.has(parent))) return false;
    files.add(key);
    for (const parent of parents) folders.add(parent);
    return true;
  };
}

/** Whether a text still holds the start of a file's section, as it does where a marker was mistyped. */
export const holdsFileMarker = (text = ''): boolean => /^<agentfmt\d*-file /m.test(text);

/** The skill, with the sections of its text as files again. A section with an unsafe path stays text, and so does one with no guide, unless `isUnguided`. */
export function unpackFiles(skill: AgentSkill, isUnguided = false): AgentSkill {
  if (!skill.text) return skill;
  const { path } = skill.text;
  const isFree = nameChecker();
  for (const { value } of skill.files) isFree(value.name);
  const { text, sections, droppedGuide } = unfold(
    FILES,
    skill.text.value,
    ({ attributes }) => isFree(attributes.path ?? ''),
    isUnguided ? 'agentfmt' : undefined,
  );
  if (text === skill.text.value) return skill;
  const files = sections.map(({ attributes: { path: name = '' }, text: content }): Sourced<CompanionFile> => {
    return { value: { name, content: () => content, isNeeded: true }, path, subject: name };
  });
  return {
    ...skill,
    text: { ...skill.text, value: text },
    files: [...files, ...skill.files],
    hasSections: true,
    ...(droppedGuide && { guide: { value: droppedGuide, path: [...path, 'guide'], impact: 'loses' } }),
  };
}

/** A skill's text, followed by each of `files` that it needs, as far as they are text, hold no key and fit. */
export function embedFiles(
  text: string,
  files: AgentSkill['files'],
  out: Writer,
  target: Path,
  { maxLength, unit = 'codePoints' }: TextLimit = { maxLength: Number.POSITIVE_INFINITY },
): string {
  const isFree = nameChecker();
  let room = maxLength - GUIDE_ROOM - (files.length > 0 ? measure(text, unit) : 0);
  const sections = files.flatMap((file): Section<'file'>[] => {
    const { name, content, isNeeded, homes } = file.value;
    const drop = (...why: [string, Parameters<Writer['drop']>[2]?]): [] => out.drop(file, ...why) ?? [];
    if (!isNeeded) return drop('the skill does not name it', { impact: 'none' });
    if (out.options.embedFiles === false && !out.isKept(file))
      return drop('the skill needs it, but embedding files is turned off', {
        remedy: { option: 'embedFiles' },
      });
    const body = textOf(content());
    if (body === undefined) return drop(`the skill needs it, but ${out.target.label} holds only text`);
    // The whole file stays, since a key that is known often lies beside one that is not.
    const [key] = out.isKept(file) ? [] : findKeys(body);
    if (key)
      return drop(
        `the skill needs it, but it stays home for the credential on line ${key.line} of ${name} (${key.kind}); take that from a variable`,
      );
    if (!isFree(name))
      return drop('the skill needs it, but a file of this name could not be unpacked safely');
    const size = measure(body + JSON.stringify(name), unit) + SECTION_ROOM;
    if (size > room)
      return drop(`the skill needs it, but ${out.target.label} takes ${maxLength} characters for a skill`);
    room -= size;
    if (homes) out.change(file, target, undefined, "follows its skill's text, as a section");
    else out.carry(file, target);
    return [{ kind: 'file', attributes: { path: name }, text: body }];
  });
  return fold(FILES, text, sections);
}
