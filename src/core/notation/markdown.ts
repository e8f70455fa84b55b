import { writeName } from './names';

function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&]/g, '\\$&');
}

/** A stat block as Markdown: the name in bold, the line breaks kept, and users' text left inert. */
export function toMarkdown(name: string, statBlock: string): string {
  const title = writeName(name);
  const body = escaped(statBlock.slice(title.length)).replace(/(?<=[^\n])\n(?=[^\n])/g, '  \n');
  return `**${escaped(title)}**${body}`;
}
