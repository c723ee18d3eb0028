// On the way out a part's files may get a folder of their own, and its text follows them. That is no edit.
import type { AgentSkill } from '../../model/agent.ts';

/** Makes a function that gives a part the base's names for those files, and the base's spelling of their paths. */
export function withFilesBack(
  ours: AgentSkill,
  echoed: AgentSkill | undefined,
): (skill: AgentSkill) => AgentSkill {
  const words = new Set(ours.text?.value.match(/[\w${}./-]*[\w-]/g));
  const moves = (echoed?.files ?? []).flatMap(({ value: { name, homes: [home] = [] } }) => {
    const own = home?.includes('/files/') && ours.files.find(({ value }) => home.endsWith(`/${value.name}`));
    if (!home || !own || words.has(home)) return [];
    const spelling = [...words].find(
      (word) => word === own.value.name || word.endsWith(`/${own.value.name}`),
    );
    return { name, home, own: own.value.name, spelling: spelling ?? own.value.name };
  });
  const names = new Map(moves.map(({ name, own }) => [name, own]));
  return (skill) => {
    if (moves.length === 0 || !skill.text) return skill;
    const value = moves.reduce(
      (text, { home, spelling }) => text.replaceAll(home, () => spelling),
      skill.text.value,
    );
    const files = skill.files.map((file) => ({
      ...file,
      value: { ...file.value, name: names.get(file.value.name) ?? file.value.name },
    }));
    return { ...skill, text: { ...skill.text, value }, files };
  };
}
