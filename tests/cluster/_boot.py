"""Starts one node: ``_boot.py FOLDER`` reads FOLDER/boot.json, and writes FOLDER/pid once the node stands.

Every mount belongs to the node's own namespace, and every process to its PID namespace. So the end of its
first process takes all of the node away, and no crash can leave a mount behind.
"""

import ctypes
import json
import os
import signal
import stat
import sys
from pathlib import Path

NEW_MOUNTS, NEW_HOST_NAME, NEW_IPC, NEW_PIDS, NEW_NETWORK = 0x20000, 0x4000000, 0x8000000, 0x20000000, 0x40000000
READ_ONLY, NO_EXEC, REMOUNT, BIND, RECURSIVE, PRIVATE = 0x1, 0x8, 0x20, 0x1000, 0x4000, 0x40000
DETACH = 2
DEVICES = {"null": (1, 3), "zero": (1, 5), "full": (1, 7), "random": (1, 8), "urandom": (1, 9), "tty": (5, 0)}
DEVICE_LINKS = {
    "ptmx": "pts/ptmx",
    "fd": "/proc/self/fd",
    "stdin": "/proc/self/fd/0",
    "stdout": "/proc/self/fd/1",
    "stderr": "/proc/self/fd/2",
}

libc = ctypes.CDLL(None, use_errno=True)


def init_name(folder):
    """The command name of a node's first process, by which it is found even when its folder is gone."""
    return f"test-node:{folder}"


def call(function, *arguments):
    if getattr(libc, function)(*(os.fsencode(a) if isinstance(a, (str, Path)) else a for a in arguments)):
        raise OSError(ctypes.get_errno(), f"{function}{arguments}: {os.strerror(ctypes.get_errno())}")


def mount(kind, target, options=""):
    target.mkdir(parents=True, exist_ok=True)
    call("mount", kind, target, kind, 0, options)


def bind(source, target, flags=0):
    target.mkdir(parents=True, exist_ok=True)
    call("mount", source, target, None, BIND, None)
    if flags:
        call("mount", None, target, None, REMOUNT | BIND | flags, None)


def mount_root(layers, plan):
    mount("tmpfs", layers, "mode=755")
    os.chdir(layers)
    for name in ("upper", "work"):
        Path(name).mkdir()
    for hidden in plan["hidden"]:
        whiteout = Path("upper", hidden)
        whiteout.parent.mkdir(parents=True, exist_ok=True)
        os.mknod(whiteout, stat.S_IFCHR, 0)
    # Without volatile, ending a node waits until all that the machine has written is on its disk.
    mount("overlay", layers / "root", f"lowerdir={plan['system']},upperdir=upper,workdir=work,volatile")
    return layers / "root"


def mount_kernel_folders(root):
    mount("proc", root / "proc")
    mount("sysfs", root / "sys")
    for folder in ("run", "dev", "proc/driver", "sys/module", "sys/bus"):
        mount("tmpfs", root / folder, "mode=755")
    mount("tmpfs", root / "dev/shm")
    mount("devpts", root / "dev/pts", "newinstance,ptmxmode=666,mode=620,gid=5")
    for name, numbers in DEVICES.items():
        os.mknod(root / "dev" / name, stat.S_IFCHR, os.makedev(*numbers))
        (root / "dev" / name).chmod(0o666)
    for name, target in DEVICE_LINKS.items():
        (root / "dev" / name).symlink_to(target)


def build(folder, plan):
    call("mount", None, "/", None, RECURSIVE | PRIVATE, None)
    call("sethostname", folder.name, len(folder.name))
    root = mount_root(folder / "layers", plan)
    mount_kernel_folders(root)
    for entry in plan["mounts"]:
        target = root / entry["target"].lstrip("/")
        if entry.get("size"):
            mount("tmpfs", target, f"size={entry['size']},mode=755")
        flags = (READ_ONLY if entry.get("read_only") else 0) | (NO_EXEC if entry.get("noexec") else 0)
        bind(target if entry.get("size") else entry["source"], target, flags)
    os.chdir(root)
    call("pivot_root", ".", ".")
    call("umount2", ".", DETACH)
    os.chdir("/")


def main(folder):
    plan = json.loads((folder / "boot.json").read_text())
    os.umask(0o022)
    call("unshare", NEW_MOUNTS | NEW_HOST_NAME | NEW_IPC | NEW_PIDS | (NEW_NETWORK if plan["air_gapped"] else 0))
    if os.fork():
        return
    pid = Path("/proc/self").readlink().name
    with (folder / "pid").open("w") as pid_file:
        build(folder, plan)
        pid_file.write(pid)
    # With SIGCHLD ignored the kernel reaps orphans. `cat` ends when the node's owner does, which holds its input.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for output in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), output)
    program, *arguments = ["/bin/sleep", "infinity"] if plan["detached"] else ["/bin/cat"]
    os.execve(program, [init_name(folder), *arguments], {})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
