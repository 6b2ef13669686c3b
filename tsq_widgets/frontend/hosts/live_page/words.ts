import type { Trouble } from "./Wire";

const pupil: Record<Trouble, string> = {
  dropped: "The connection has dropped. Stay on this page, and it will catch up.",
  away: "I can't reach your class. Tell your teacher, and stay on this page.",
  stopped: "Your class's computer has stopped. Ask your teacher for a new link.",
  notOpen: "Your class is not open just now. Ask your teacher.",
  ended: "The class has ended. Your work is with your teacher. Well played!",
  elsewhere: "You are playing in another window now. Reload this page to play here.",
};

export const words = {
  tooBig: "That file is too big to send in a live class.",
  pupil,
  teacher: {
    ...pupil,
    away: "The server is not answering. Check the network, or start the server again. This page will rejoin it.",
    stopped:
      "The server has stopped, as Binder does after a while. Download the class, then launch it again.",
    notOpen: "The server is no longer at this address. Download the class, then start the server again.",
  },
};
