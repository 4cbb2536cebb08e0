import escapeHtml from 'escape-html';

/** Text that is already HTML. Anything else that goes into a page is escaped. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'string' || typeof content === 'number') return escapeHtml(String(content));
  return content ? content.map(sourceOf).join('') : '';
}

export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + sourceOf(contents[index])).join(''));
}

export function section(title: string, lead: string, body: Content): Markup {
  return markup`<section><h2>${title}</h2><p class="lead">${lead}</p>${body}</section>`;
}

/** A heading that begins with `#` is of a column of numbers. */
export function table(headings: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  const kinds = headings.map((heading) => (heading.startsWith('#') ? 'number' : 'text'));
  return markup`<div class="panel"><table>
<thead><tr>${headings.map((heading, place) => markup`<th class="${kinds[place]}">${heading.replace('#', '')}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell, place) => markup`<td class="${kinds[place]}">${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}

/** Keeps a name's writing direction from reordering what stands around it. */
export function named(name: string): Markup {
  return markup`<bdi class="name">${name}</bdi>`;
}

export function whole(count: number): string {
  return count.toLocaleString('en-US');
}

export function width(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}
