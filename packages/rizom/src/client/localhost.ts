/** RFC 6761 keeps `localhost`, and every name below it, for the loopback address. */
export function isLocalhost(hostname: string): boolean {
  return /(?:^|\.)localhost\.?$/i.test(hostname);
}
