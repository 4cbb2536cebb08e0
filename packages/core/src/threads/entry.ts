/**
 * The URL of the thread or child entry `<name>.entry.ts` that sits beside the calling module.
 * The package build puts every entry and chunk in one folder, so this holds there too.
 */
export function entryBeside(callerUrl: string, name: string): URL {
  return new URL(`./${name}.entry${callerUrl.slice(callerUrl.lastIndexOf('.'))}`, callerUrl);
}
