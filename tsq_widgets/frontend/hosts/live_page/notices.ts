// What the page itself says when it cannot reach its class.

import { say } from "../../shared/language/sentences";
import type { Trouble } from "./Wire";

export function pupilsNotices(): Record<Trouble, string> {
  return {
    dropped: say("The connection has dropped. Stay on this page, and it will catch up."),
    away: say("I can't reach your class. Tell your teacher, and stay on this page."),
    stopped: say("Your class's computer has stopped. Ask your teacher for a new link."),
    notOpen: say("Your class is not open just now. Ask your teacher."),
    ended: say("The class has ended. Your work is with your teacher. Well played!"),
    elsewhere: say("You are playing in another window now. Reload this page to play here."),
  };
}

export function teachersNotices(): Record<Trouble, string> {
  return {
    ...pupilsNotices(),
    away: say(
      "The server is not answering. Check the network, or start the server again. This page will rejoin it.",
    ),
    stopped: say(
      "The server has stopped, as Binder does after a while. Download the class, then launch it again.",
    ),
    notOpen: say("The server is no longer at this address. Download the class, then start the server again."),
  };
}
