import { useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import { GraphiQL, type GraphiQLProps } from 'graphiql';
import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { OperationTypeNode, getOperationAST } from 'graphql';
import { createClient } from 'graphql-sse';
import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import welcomeQuery from './welcome.graphql?raw';

const fetcher: NonNullable<GraphiQLProps['fetcher']> = async (request, options) => {
  const headers = (options?.headers ?? {}) as Record<string, string>;
  const operation = options?.documentAST && getOperationAST(options.documentAST, request.operationName);
  if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
    const operationName = request.operationName ?? undefined;
    return createClient({ url: '/graphql/stream', headers }).iterate({ ...request, operationName });
  }
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(request),
  });
  return response.json();
};

/** Only the untouched welcome query runs by itself: whatever else the editor remembers could be a mutation. */
function RunWelcomeQuery(): null {
  const { run } = useGraphiQLActions();
  const editor = useGraphiQL(({ queryEditor, responseEditor }) => responseEditor && queryEditor);
  useEffect(() => {
    if (editor?.getValue() === welcomeQuery) run();
  }, [editor, run]);
  return null;
}

createRoot(document.getElementById('page')!).render(
  <GraphiQL fetcher={fetcher} defaultQuery={welcomeQuery} defaultEditorToolsVisibility={false}>
    <RunWelcomeQuery />
  </GraphiQL>,
);
