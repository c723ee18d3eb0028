let name = 'agentfmt';

/** What users type to start this command. An app that starts it has its own name, and plain `agentfmt` lacks its formats. */
export const commandName = (): string => name;

export function setCommandName(given: string): void {
  name = given;
}
