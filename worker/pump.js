// Feeds the session the page's messages, and between them lets it work a slice at a time.
// Returns the function that takes a message. An exception is left to end the worker.
export function pump(session) {
  // Each look-up of a Python method makes a proxy, so these two are looked up once.
  const { receive, work } = session;
  // Unlike a timer of 0 ms, a channel is not slowed to one call in 4 ms.
  const { port1: wake, port2: woken } = new MessageChannel();
  let timer;
  let awaited = 0;

  function slice() {
    const wait = work();
    if (wait === 0) wake.postMessage(awaited);
    else if (wait !== undefined) timer = setTimeout(slice, wait);
  }

  woken.onmessage = ({ data }) => data === awaited && slice();
  return (text) => {
    clearTimeout(timer);
    awaited += 1; // a wake-up already posted is stale
    receive(text);
    slice();
  };
}
