import { type FileMap, nameOf, parentOf } from '../../internal/files/folder.ts';
import { readFrontmatter, updateFrontmatter } from '../../internal/frontmatter/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { fitDescription, portableText } from '../../model/skills/portable-skill.ts';
import { asText } from '../../model/skills/skill-file.ts';
import type { Text } from '../../model/sourced.ts';
import type { Writer } from '../writer.ts';
import { writeSkillFolders } from './write.ts';

/** Like `writeSkillFolders`, with each text mended to follow the Agent Skills spec. Every coding tool loads such a skill. */
export function writeLoadableSkills(skills: readonly AgentSkill[], out: Writer, root: string): FileMap {
  const files = writeSkillFolders(skills, out, root);
  for (const { text } of skills) {
    const path = String(text && out.fates.get(text)?.target?.[0]);
    const written = files[path];
    if (text && typeof written === 'string') files[path] = loadable(text, written, path, out);
  }
  return files;
}

function loadable(source: Text, written: string, file: string, out: Writer): string {
  const path = [file];
  const id = { value: nameOf(parentOf(file)), path };
  // Like a command, it gets its name from its place.
  const named = portableText(
    { path, id, kind: 'command', text: { value: written, path }, files: [] },
    id.value,
  );
  const whole = asText(readFrontmatter(named).data.description);
  const description = fitDescription(whole);
  if (description !== whole) {
    const message = 'its description was cut to 1024 characters, since Copilot skips a skill with more';
    return out.change(source, path, updateFrontmatter(named, { description }), message, { impact: 'loses' });
  }
  if (named === written) return written;
  return out.change(source, path, named, "got its folder's name and a description, which a skill needs here");
}
