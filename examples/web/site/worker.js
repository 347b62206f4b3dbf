// Loads the page's own WebAssembly in a worker, and passes it one task a message.

onmessage = async ({ data: [script, module, task] }) => {
  const app = await import(script);
  await app.default({ module_or_path: module });
  postMessage(app.perform(task));
};

// An error in an async function would not reach the page by itself.
onunhandledrejection = ({ reason }) => reportError(reason);
