export { signInUrl } from './http/sign-in.ts';
export { type RunningApi, startApi } from './server.ts';
export type { ApiSettings } from './settings.ts';
