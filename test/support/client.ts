import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-sse';

/** A GraphQL answer is checked by the assertions made on it. */
export type Answer = ReturnType<typeof JSON.parse>;

const RUN = `id kind status progress attempts request failure { code message field retryable }
  dataset { id } version { id number } outputs { name format bytes sha256 }
  result { ... on BalanceResult {
    before { label count } after { label count } holdout { classes { label count } }
    downloadUrl holdoutUrl provenanceUrl weightsUrl
  } ... on PullResult { uploadId } }`;

/** `common` rows of one class and `rare` of another. */
export function imbalancedCsv(common = 40, rare = 10) {
  const rows = Array.from(
    { length: common + rare },
    (_, row) => `${((row * 37) % 101) / 4},${((row * 53) % 103) / 8},${row < common ? 'no' : 'yes'}\n`,
  );
  return `x,y,label\n${rows.join('')}`;
}

export const codesOf = (payload: Answer) => payload.userErrors.map(({ code }: Answer) => code);

export const textAt = async (url: string) => (await fetch(url)).text();

/** Uses a server as its users do: over HTTP, with a token. */
export class Client {
  readonly url: string;
  readonly headers: Record<string, string>;

  constructor(url: string, token?: string) {
    this.url = url;
    this.headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
  }

  post(path: string, body: RequestInit['body'], headers: Record<string, string> = {}) {
    return fetch(this.url + path, {
      method: 'POST',
      body,
      headers: { ...this.headers, ...headers },
      duplex: 'half',
    } as RequestInit);
  }

  send(query: string, variables?: object, headers: Record<string, string> = {}) {
    const body = JSON.stringify({ query, variables });
    return this.post('/graphql', body, { 'content-type': 'application/json', ...headers });
  }

  async answer(query: string, variables?: object): Promise<Answer> {
    return (await this.send(query, variables)).json();
  }

  async data(query: string, variables?: object): Promise<Answer> {
    const { data, errors } = await this.answer(query, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  async errorCode(query: string, variables?: object) {
    return (await this.answer(query, variables)).errors?.[0].extensions.code;
  }

  async mutate(name: string, input: object, fields = 'run { id status }'): Promise<Answer> {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input!`;
    const query = `mutation ($input: ${type}) { ${name}(input: $input) { ${fields} userErrors { code message field } } }`;
    return (await this.data(query, { input }))[name];
  }

  subscribe(query: string, variables?: Record<string, unknown>): AsyncIterableIterator<Answer> {
    const url = `${this.url}/graphql/stream`;
    return createClient({ url, headers: this.headers, retryAttempts: 0 }).iterate({ query, variables });
  }

  updates(id: string) {
    return this.subscribe(`subscription ($id: ID!) { runUpdated(id: $id) { ${RUN} } }`, { id });
  }

  /** Waits until the run is as `wanted`, which by default is ended. */
  async until(id: string, wanted = (run: Answer) => !['QUEUED', 'RUNNING'].includes(run.status)) {
    let last;
    for await (last of this.updates(id)) {
      if (last.data && wanted(last.data.runUpdated)) return last.data.runUpdated;
    }
    throw new Error(`The run never came to that: ${JSON.stringify(last)}`);
  }

  async upload(content: RequestInit['body'], filename = 'table.csv'): Promise<string> {
    const response = await this.post(`/uploads?filename=${encodeURIComponent(filename)}`, content);
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as Answer).uploadId;
  }

  async register(input: object = {}, content = imbalancedCsv()) {
    const defaults = { name: randomUUID(), uploadId: await this.upload(content), labelColumn: 'label' };
    return this.mutate('datasetRegister', { ...defaults, ...input }, 'dataset { id } run { id }');
  }

  /** Registers a dataset, and returns its id once it is imported. */
  async dataset(input?: object, content?: string): Promise<string> {
    const { dataset, run } = await this.register(input, content);
    await this.until(run.id, ({ status }) => status === 'SUCCEEDED');
    return dataset.id;
  }

  startBalance(datasetId: string, input: object = {}) {
    return this.mutate('balanceStart', { datasetId, steps: [{ smote: {} }], ...input });
  }

  async balance(datasetId: string, input?: object) {
    const { run, userErrors } = await this.startBalance(datasetId, input);
    if (!run) throw new Error(JSON.stringify(userErrors));
    return this.until(run.id);
  }
}
