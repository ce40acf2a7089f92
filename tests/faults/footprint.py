"""What each process holds, to compare before a run and after it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

MOST_KEPT = 40
"""15 connections to the database, of two files each on SQLite, a few to Redis, and the lexicon."""
MEMORY_ALLOWANCE = 40 * 2**20
"""For caches that fill, and for what Python's allocator keeps."""


class Footprint(NamedTuple):
    descriptors: int
    """All but the kept ones."""
    kept: int
    """Opened at their first use, and then kept: the stores, the lexicon, event loops."""
    memory: int
    """Resident, less the files that are mapped."""
    listing: str = ""
    """What its descriptors are, to find a leak by."""


def footprints(site, to_the_stores):
    """By role. A process that was killed is compared with the one that took its place."""
    return {role: _footprint(site, pid, to_the_stores) for role, pid in site.pids().items()}


def sockets_to_the_stores(site):
    """Note them often. A minute after its store died, a pool's idle socket shows no address."""
    for pid in site.pids().values():
        targets = _targets(pid)
        for link in _links(psutil.Process(pid)):
            if link.raddr.port in site.store_ports and link.fd in targets:
                yield targets[link.fd]


def leaks(before, after):
    for role, end in after.items():
        start = before[role]
        if end.descriptors > start.descriptors:
            counts = f"began with {start.descriptors} descriptors, and has {end.descriptors}"
            yield f"{role} {counts}: {end.listing}"
        if end.kept > MOST_KEPT:
            yield f"{role} keeps {end.kept} descriptors for good"
        if end.memory > start.memory + MEMORY_ALLOWANCE:
            yield f"{role} began with {start.memory:,} bytes, and has {end.memory:,}"


def _footprint(site, pid, to_the_stores):
    """The median of a few looks, since a process opens and closes things all the time."""
    process = psutil.Process(pid)

    def look():
        links = _links(process)
        kept = sum(each.raddr.port in site.store_ports for each in links)
        files = [each.path for each in process.open_files()]
        kept += sum(".sqlite3" in path or "/lexicon/data/" in path for path in files)
        targets = _targets(pid)
        # A worker has two or three of these on Linux, as it happens.
        kept += sum(target.endswith("[eventpoll]") for target in targets.values())
        targets |= {each.fd: f"{each.laddr.port} to {each.raddr.port}" for each in links}
        # Only the dead ones match: the others have just been renamed, and are counted above.
        kept += sum(target in to_the_stores for target in targets.values())
        return process.num_fds() - kept, kept, "; ".join(targets.values())

    memory = process.memory_info()
    private = memory.rss - getattr(memory, "shared", 0)  # Only Linux tells them apart.
    descriptors, kept, listing = sorted(look() for _ in range(5))[2]
    return Footprint(descriptors, kept, private, listing)


def _links(process):
    return [each for each in process.net_connections("tcp") if each.raddr]


def _targets(pid):
    """What each descriptor leads to, on Linux."""
    targets = {}
    for link in Path(f"/proc/{pid}/fd").glob("*"):
        with suppress(FileNotFoundError):  # It was closed meanwhile.
            targets[int(link.name)] = str(link.readlink())
    return targets
