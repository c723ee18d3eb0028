/** A text with each inline command, and each file that it names with `@`, in another spelling. Code blocks stay as they are. */
export function mapIncludes(
  text: string,
  { shell, file }: { shell(command: string): string; file(path: string): string },
): string {
  return text.replace(
    /^[ \t]{0,8}```(!?)[^\n]{0,80}\n([\s\S]{0,20000}?)\n[ \t]{0,8}```|(?<!\S)!`([^`\n]{1,500})`|(?<!\S)@(\$ARGUMENTS|[\w./-]{1,200}\.(?:md|json|ya?ml|toml|txt|[jt]sx?|py)\b)/gm,
    (whole, runs, block, command, path) =>
      runs ? shell(block) : command ? shell(command) : path ? file(path) : whole,
  );
}
