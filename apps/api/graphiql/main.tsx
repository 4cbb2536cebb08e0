import { useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { createClient } from 'graphql-sse';
import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import welcomeQuery from './welcome.graphql?raw';

const stream = createClient({ url: '/graphql/stream' });
const transport = createTransport({
  url: '/graphql',
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  subscriptionClient: {
    iterate: ({ operationName, ...request }) =>
      stream.iterate({ ...request, operationName: operationName ?? undefined }),
  },
});

/** Only the untouched welcome query runs by itself: whatever else the editor remembers could be a mutation. */
function RunWelcomeQuery(): null {
  const actions = useGraphiQLActions();
  const editor = useGraphiQL(({ queryEditor, responseEditor }) => responseEditor && queryEditor);
  useEffect(() => {
    if (editor?.getValue() === welcomeQuery) actions.run();
  }, [editor, actions]);
  return null;
}

createRoot(document.getElementById('page')!).render(
  <GraphiQL transport={transport} defaultQuery={welcomeQuery} defaultEditorToolsVisibility={false}>
    <RunWelcomeQuery />
  </GraphiQL>,
);
