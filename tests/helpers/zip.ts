import { inflateRawSync } from 'node:zlib';

/** The text of one file of a ZIP archive, such as a Word file. Its bytes follow the first mention of its name. */
export function unzipped(archive: Uint8Array, name: string): string {
  const bytes = Buffer.from(archive);
  const at = bytes.indexOf(name);
  const extraLength = bytes.readUInt16LE(at - 2);
  return inflateRawSync(bytes.subarray(at + name.length + extraLength)).toString();
}
