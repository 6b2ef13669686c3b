export const words = {
  reconnecting: "The connection has dropped. Trying again…",
  tooBig: "That file is too big to send in a live class.",
  // By the codes in live/clients.py.
  closed: {
    4000: "The class has ended. Your work is with your teacher. Well played!",
    4001: "You are playing in another window now. Reload this page to play here.",
  } as Record<number, string>,
};
