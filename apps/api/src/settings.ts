export interface ApiSettings {
  host: string;
  port: number;
  /** The origin at which users reach the server, if a proxy stands before it. */
  publicUrl?: string;
  graphiqlDir: string;
  requestsPerMinute: number;
  queryDepth: number;
  /** The most records that the pages of one request may ask for, together. */
  queryRecords: number;
}
