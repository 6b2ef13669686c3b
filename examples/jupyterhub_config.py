"""JupyterHub for a school, on one Linux machine. Run it as root: jupyterhub -f jupyterhub_config.py

People log in with their accounts on the machine. Each is in the group `pupils` or `teachers`, and may be in
a class's group, such as `class-4b`. Pupils need no account for a live class.
Add the school's HTTPS certificate before anyone logs in over a network.
"""

import grp
import os
import pwd
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

RECORDS = Path(os.environ.get("TSQ_SCHOOL_RECORDS", "/srv/times-square"))
PROGRAMS = Path(sys.executable).parent
LESSONS = "times-square-lessons"
try:
    TEACHERS = grp.getgrnam("teachers").gr_gid
except KeyError:
    sys.exit("This machine has no group called teachers. Make it with: groupadd teachers")


def make(folder: Path, owner: int, mode: int) -> Path:
    """Makes a setgid folder, so that whatever is written in it belongs to the teachers' group."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.chown(folder, owner, TEACHERS)
    folder.chmod(0o2000 | mode)
    return folder


def make_folders_for(class_group: str, room: Path) -> None:
    """Makes a folder for each pupil of a class, so that a task can wait for one who has never logged in."""
    for name in set(grp.getgrnam(class_group).gr_mem) - set(grp.getgrgid(TEACHERS).gr_mem):
        make(room / name, pwd.getpwnam(name).pw_uid, 0o770)


def prepare(spawner: Any) -> None:
    account = pwd.getpwnam(spawner.user.name)
    groups = [grp.getgrgid(each).gr_name for each in os.getgrouplist(account.pw_name, account.pw_gid)]
    classes = sorted(name for name in groups if name.startswith("class-"))
    school = make(RECORDS, 0, 0o771)  # Teachers write their class files here.
    if "teachers" in groups:
        # The teacher of one class reports on that class, and any other on the school.
        folder = make(school / classes[0], 0, 0o771) if len(classes) == 1 else school
        room = folder
        for each in classes:
            make_folders_for(each, make(school / each, 0, 0o771))
        page, settings = "/tsq/teacher", {"TSQ_RECORDS": str(folder), "TSQ_TEACHER": account.pw_name}
    else:
        room = make(school / (classes or ["no-class"])[0], 0, 0o771)
        folder = make(room / account.pw_name, account.pw_uid, 0o770)  # Teachers put tasks in it.
        page = f"/voila/render/{LESSONS}/pupils-page.ipynb"
        settings = {"TSQ_RECORDS": str(folder), "TSQ_PUPIL": account.pw_name}
    settings["TSQ_LESSONS"] = str(make(room / "own.lessons", 0, 0o775))  # Teachers write, and pupils read.
    # A socket's path can have only 107 characters, and one under a long home folder would have more.
    sockets = tempfile.mkdtemp(prefix="tsq-")
    os.chown(sockets, account.pw_uid, account.pw_gid)
    spawner.environment = settings | {"PATH": f"{PROGRAMS}:/usr/bin:/bin", "JUPYTER_RUNTIME_DIR": sockets}
    spawner.default_url = page
    spawner.args = [*ARGUMENTS, *([] if "teachers" in groups else [PUPILS_STOP])]


def clear_up(spawner: Any) -> None:
    if sockets := spawner.environment.get("JUPYTER_RUNTIME_DIR"):
        shutil.rmtree(sockets, ignore_errors=True)


c = get_config()  # noqa: F821
c.PAMAuthenticator.allowed_groups = {"pupils", "teachers"}
c.Spawner.pre_spawn_hook = prepare
c.Spawner.post_stop_hook = clear_up
# Tablets are shared, so a login lasts two hours and not the usual 14 days.
c.JupyterHub.cookie_max_age_days = 2 / 24
c.JupyterHub.shutdown_on_logout = True
# The lessons are copied as the pupil, not as root.
c.Spawner.cmd = ["sh", "-c", f'tsq lessons {LESSONS}; exec jupyterhub-singleuser "$@"', "sh"]
ARGUMENTS = [
    # Anyone on the machine can listen to a kernel's TCP port, but not to its socket file.
    "--KernelManager.transport=ipc",
    # It would look for programmers' tools at every start.
    "--ServerApp.jpserver_extensions=jupyter_lsp=False",
    # Give memory back after the lesson. The record is safe in its file.
    "--MappingKernelManager.cull_idle_timeout=1800",
    "--MappingKernelManager.cull_connected=True",
]
PUPILS_STOP = "--ServerApp.shutdown_no_activity_timeout=1200"  # A teacher's server waits for homework.
KEEPER = "keep-classes-open"
c.JupyterHub.services = [
    {
        "name": KEEPER,
        "command": [sys.executable, str(Path(__file__).absolute().with_name("keep_classes_open.py"))],
    }
]
c.JupyterHub.load_roles = [{"name": KEEPER, "services": [KEEPER], "scopes": ["read:users", "servers"]}]
# Four classes may log in at once. Anyone after them is asked to try again.
c.JupyterHub.concurrent_spawn_limit = 130
c.Spawner.http_timeout = c.Spawner.start_timeout = 300
