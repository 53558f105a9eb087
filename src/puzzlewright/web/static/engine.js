// Requests -> the engine that `puzzlewright serve` is running. The static site has its own engine.js.

/**
 * @param {(status: import("./types").Status) => void} onStatus
 * @returns {import("./types").Engine}
 */
export function startEngine(onStatus) {
  queueMicrotask(() => onStatus({ stage: "ready" }));
  return {
    async call(request) {
      const headers = { "Content-Type": "application/json" };
      const body = JSON.stringify(request);
      const response = await fetch("api", { method: "POST", headers, body }).catch(() => {
        const message = "engine.not-served";
        onStatus({ stage: "failed", message });
        throw new Error(message);
      });
      if (!response.ok)
        throw new Error(response.status === 413 ? "engine.too-much" : "engine.fault");
      return response.json();
    },
  };
}
