import { sha256 } from "@/lib/domain/sha256";

/**
 * Marks text as data. The tag ends in a digest of the text, which the text cannot hold, so it cannot close its own
 * fence. Nothing is escaped, so quotations still match their source.
 */
export function fence(name: string, text: string): string {
  const tag = `${name}-${sha256(text).slice(0, 16)}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}
