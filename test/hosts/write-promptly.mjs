// Loaded before the example's server. boardgame.io's file storage writes once a second, and each move waits for that.
import storage from "node-persist";

const { init } = storage;
storage.init = (options) => init({ ...options, writeQueueIntervalMs: 10 });
